#include "runtime/assets/Textures.h"
#include "runtime/assets/kit/Builder.h"
#include "runtime/render/AutoQuality.h"
#include "runtime/render/Viewport.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

#define VERIFY_COLOUR(actual, expected)                                                                                \
    QVERIFY2(quad::alike(actual, expected), qPrintable((actual).name() + " is not " + QColor(expected).name()))

namespace quad {
namespace {
bool alike(const QColor& a, const QColor& b) {
    return std::max({std::abs(a.red() - b.red()), std::abs(a.green() - b.green()), std::abs(a.blue() - b.blue())}) <= 3;
}

ShapePtr shapeOf(Model model) {
    return std::make_shared<const Shape>(std::move(model));
}

Material unlit(QVector4D colour) {
    return {.baseColour = colour, .unlit = true};
}

/// Red and green above blue and clear.
Model withQuarters(Material material, TextureSlot slot, TextureUse use = {}) {
    QImage image(2, 2, QImage::Format_ARGB32);
    for (int i = 0; i < 4; ++i)
        image.setPixel(i % 2, i / 2, std::array<QRgb, 4>{0xFFFF0000, 0xFF008000, 0xFF0000FF, 0x00FFFFFF}[size_t(i)]);
    use.image = 0;
    use.nearest = true;
    material.textures[slot] = use;
    Model model = quadModel(material);
    model.images = {{"quarters", encodePng(image)}};
    return model;
}

constexpr QColor backdrop{20, 40, 60};
constexpr QVector3D topLeft{-0.5F, 0.5F, 0}, topRight{0.5F, 0.5F, 0}, bottomLeft{-0.5F, -0.5F, 0},
    bottomRight{0.5F, -0.5F, 0};
} // namespace

/// Rendered pixels against answers worked out by hand. The camera looks down -Z at the origin.
class RenderTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Viewport> m_view;

    void show(Model model, const QMatrix4x4& transform = {}) {
        m_view->setPlacements({{shapeOf(std::move(model)), transform}});
    }

    QColor at(QVector3D point) {
        return QColor(m_view->renderNow().pixel(m_view->project(point).value_or(QPointF()).toPoint()));
    }

    void setSun(float heading, float elevation) {
        m_view->setEnvironment({heading, elevation, backdrop, backdrop, 1e5F});
    }

private slots:

    void init() {
        m_view = std::make_unique<Viewport>();
        m_view->resize(240, 240);
        m_view->setQuality(Quality::High);
        m_view->setCamera({{}, 0, 0, 8});
        setSun(0, 30);
    }

    void cleanup() { m_view.reset(); }

    void baseAndVertexColoursAreLinear() {
        Model model = quadModel(unlit({1, 0.5F, 0.2F, 1}));
        show(model);
        VERIFY_COLOUR(at({}), QColor(255, 188, 124));
        VERIFY_COLOUR(at({2, 0, 0}), backdrop);
        model.meshes[0].primitives[0].colours.assign(4, {0.5F, 1, 0, 1});
        show(model);
        VERIFY_COLOUR(at({}), QColor(188, 188, 0));
    }

    void texturesAndTheirTransforms() {
        show(withQuarters(unlit({1, 1, 1, 1}), BaseColourMap));
        VERIFY_COLOUR(at(topLeft), Qt::red);
        VERIFY_COLOUR(at(topRight), QColor(0, 128, 0));
        VERIFY_COLOUR(at(bottomLeft), Qt::blue);
        show(withQuarters(unlit({1, 1, 1, 1}), BaseColourMap, {.offset = {0.5F, 0}, .scale = {0.5F, 0.5F}}));
        VERIFY_COLOUR(at(bottomLeft), QColor(0, 128, 0));
        // A quarter turn sends (u, v) to (v, -u): the top left, (0.25, 0.25), reads (0.25, 0.75).
        show(withQuarters(unlit({1, 1, 1, 1}), BaseColourMap, {.rotation = pi / 2}));
        VERIFY_COLOUR(at(topLeft), Qt::blue);
    }

    void maskCutsAndBlendMixesInOrder() {
        show(withQuarters({.alpha = AlphaMode::Mask, .unlit = true}, BaseColourMap));
        VERIFY_COLOUR(at(bottomRight), backdrop);
        VERIFY_COLOUR(at(topLeft), Qt::red);
        const auto glass = [](QVector3D colour) {
            return shapeOf(quadModel(
                {.baseColour = {colour, 0.5F}, .alpha = AlphaMode::Blend, .doubleSided = true, .unlit = true}));
        };
        m_view->setPlacements({{glass({1, 0, 0}), Trs{{0, 0, 1}}.matrix()}, {glass({0, 1, 0}), {}}});
        VERIFY_COLOUR(at({}), QColor(133, 74, 15));
        m_view->setCamera({{}, 180, 0, 8});
        VERIFY_COLOUR(at({}), QColor(69, 138, 15));
    }

    void sidesAndMirrors() {
        const QMatrix4x4 turned = Trs{{}, QQuaternion::fromAxisAndAngle(up, 180)}.matrix(),
                         mirrored = Trs{{}, {}, {-1, 1, 1}}.matrix();
        show(quadModel({}));
        const QColor lit = at({});
        show(quadModel({}), turned);
        VERIFY_COLOUR(at({}), backdrop);
        show(quadModel({.doubleSided = true}), turned);
        VERIFY_COLOUR(at({}), lit);
        for (const bool batch : {true, false}) {
            m_view->setPlacements({{shapeOf(quadModel({})), mirrored}}, batch);
            VERIFY_COLOUR(at({}), lit);
        }
    }

    void sunSkyAndEmission() {
        // Facing the horizon, with the sun 30° up: ambient (0.55, 0.545, 0.56) × 1.139, plus sun (0.58, 0.52, 0.41) ×
        // 0.866.
        show(quadModel({.baseColour = {0.5F, 0.5F, 0.5F, 1}}));
        VERIFY_COLOUR(at({}), QColor(198, 193, 187));
        setSun(180, 30);
        VERIFY_COLOUR(at({}), QColor(134, 133, 135));
        show(quadModel({.baseColour = {0, 0, 0, 1}, .emissive = {0, 0.5F, 0}}));
        VERIFY_COLOUR(at({}), QColor(0, 188, 0));
        show(withQuarters({.baseColour = {0, 0, 0, 1}, .emissive = {1, 1, 1}}, EmissiveMap));
        VERIFY_COLOUR(at(bottomLeft), Qt::blue);
    }

    void smoothMetalHasATintedHighlight() {
        setSun(0, 5);
        const auto contrast = [&](float metallic, float roughness) {
            show(quadModel({.baseColour = {0.3F, 0, 0, 1}, .metallic = metallic, .roughness = roughness}, 5));
            return std::pair(at({0, 0.7F, 0}), at({2, -2, 0}));
        };
        const auto [metalPeak, metalEdge] = contrast(1, 0.25F);
        VERIFY_COLOUR(metalPeak, Qt::red);
        QVERIFY2(metalEdge.red() < 160 && metalEdge.green() == 0, qPrintable(metalEdge.name()));
        QVERIFY(contrast(0, 0.25F).first.green() > 200);
        const auto [mattePeak, matteEdge] = contrast(0, 1);
        VERIFY_COLOUR(mattePeak, matteEdge);
    }

    void normalMapsTiltTheLight() {
        const auto brightness = [&](QRgb normal) {
            QImage image(1, 1, QImage::Format_RGB32);
            image.fill(normal);
            Model model = quadModel({.baseColour = {0.5F, 0.5F, 0.5F, 1}});
            model.materials[0].textures[NormalMap].image = 0;
            model.images = {{"", encodePng(image)}};
            show(model);
            return at({}).red();
        };
        setSun(60, 40);
        QVERIFY(brightness(0xDA80DA) > brightness(0x2680DA) + 30);
        QVERIFY(brightness(0x80DADA) > brightness(0x8026DA) + 30);
    }

    void shadowsFallAndFollowAnEdit() {
        const ShapePtr wall = shapeOf(quadModel({.baseColour = {0.5F, 0.5F, 0.5F, 1}}, 5)),
                       shade = shapeOf(quadModel({}, 0.8F));
        setSun(0, 45);
        for (const float x : {-1.0F, 1.0F}) {
            m_view->setPlacements({{wall, {}}, {shade, Trs{{x, 1, 2}}.matrix()}});
            VERIFY_COLOUR(at({x, -1, 0}), QColor(150, 149, 151));
            QVERIFY(at({-x, -1, 0}).red() > 185);
        }
    }

    void hazeCoversHalfAtItsDistance() {
        show(quadModel(unlit({0, 0, 0, 1})));
        m_view->setCamera({{}, 0, 0, 10});
        m_view->setEnvironment({0, 30, Qt::blue, QColor(200, 100, 0), 10});
        VERIFY_COLOUR(at({}), QColor(100, 50, 0));
    }

    void edgesAreSmoothed() {
        show(quadModel(unlit({1, 1, 1, 1})), Trs{{}, QQuaternion::fromAxisAndAngle(0, 0, 1, 17)}.matrix());
        for (const Quality quality : {Quality::Low, Quality::Medium, Quality::High, Quality::Low}) {
            m_view->setQuality(quality);
            const QImage image = m_view->renderNow();
            int between = 0;
            for (int i = 0; i < image.width() * image.height(); ++i)
                between += std::abs(qRed(image.pixel(i % image.width(), i / image.width())) - 137) < 90;
            QCOMPARE(between > 100, quality != Quality::Low);
            QCOMPARE(image.width(), quality == Quality::Low ? 156 : 240);
        }
    }

    void skinsOfAnySizeFollowTheirLastJoint() {
        for (const int joints : {2, 128, 340, 500}) {
            Model model = quadModel(unlit({1, 0, 0, 1}), 1);
            model.meshes[0].primitives[0].joints.assign(4, {0, quint16(joints - 1), 0, 0});
            model.meshes[0].primitives[0].weights.assign(4, {0.5F, 0.5F, 0, 0});
            model.nodes[0].skin = 0;
            model.nodes.resize(size_t(joints) + 1);
            model.skins = {{"", std::vector<int>(size_t(joints)), std::vector<QMatrix4x4>(size_t(joints))}};
            std::iota(model.skins[0].joints.begin(), model.skins[0].joints.end(), 1);
            Actor actor{1, shapeOf(model), Trs{{0, 1, 0}}.matrix(), Pose::rest(model)};
            for (const float x : {-3.0F, 3.0F}) {
                actor.pose.locals.back().translation.setX(x);
                m_view->setActors({actor});
                VERIFY_COLOUR(at({x / 2, 1.2F, 0}), Qt::red);
                VERIFY_COLOUR(at({0, 1.2F, 0}), backdrop);
            }
        }
    }

    void nodesAndMorphsMove() {
        Model model = quadModel(unlit({0, 0, 1, 1}), 1);
        model.meshes[0].primitives[0].morphs = {{std::vector<QVector3D>(4, {0, 2, 0}), {}}};
        model.meshes[0].weights = {0};
        Actor actor{1, shapeOf(model), {}, Pose::rest(model)};
        m_view->setActors({actor});
        VERIFY_COLOUR(at({0, 0.2F, 0}), Qt::blue);
        actor.pose.locals[0].translation.setX(1.5F);
        actor.pose.weights[0] = {0.75F};
        m_view->setActors({actor});
        VERIFY_COLOUR(at({1.5F, 1.5F, 0}), Qt::blue);
        VERIFY_COLOUR(at({1.5F, 0.2F, 0}), backdrop);
    }

    void propsAreBatchedAndCulled() {
        std::vector<Placement> props(900, {shapeOf(quadModel(unlit({1, 1, 0, 1}), 1)), {}});
        for (int i = 0; i < 900; ++i)
            props[size_t(i)].transform.translate(float(i % 30 * 6 - 90), 0, float(i - i % 30) / -5);
        m_view->setPlacements(props);
        VERIFY_COLOUR(at({}), Qt::yellow);
        m_view->drawFrame();
        const int ahead = m_view->batchesDrawn();
        QVERIFY(ahead > 4 && ahead < 40);
        m_view->setCamera({{0, 0, 20}, 180, 0, 8});
        m_view->renderNow();
        QCOMPARE(m_view->batchesDrawn(), 0);
    }

    void overlaysStackInOrder() {
        for (const int layer : {1, 0}) {
            Overlay overlay;
            overlay.fill(std::array<QVector3D, 3>{{{-2, -2, 0}, {2, -2, 0}, {0, 2, 0}}}, layer ? Qt::green : Qt::red);
            overlay.topLines.push_back({{-2, -1, 0}, {2, -1, 0}, layer ? Qt::cyan : Qt::magenta, 6});
            m_view->setOverlay(layer, overlay);
        }
        VERIFY_COLOUR(at({}), Qt::green);
        VERIFY_COLOUR(at({0, -1, 0}), Qt::cyan);
    }

    void drawingStopsWhenNothingChanges() {
        m_view->setQuality(Quality::Auto);
        m_view->show();
        show(quadModel(unlit({1, 0, 1, 1})));
        QTRY_VERIFY_WITH_TIMEOUT(m_view->idle(), 30000);
        VERIFY_COLOUR(m_view->grab().toImage().pixelColor(120, 120), Qt::magenta);
    }

    void autoSettlesOnWhatTheMachineCanHold() {
        for (const auto& [fullFrameMs, scale] :
             {std::pair(4.0F, 1.0F), std::pair(70.0F, 0.65F), std::pair(900.0F, 0.5F)}) {
            AutoQuality autoQuality(true);
            for (int frame = 0; frame < 300; ++frame) {
                const Effort effort = autoQuality.effort();
                if (frame > 100) QCOMPARE(effort.scale, scale);
                autoQuality.frameTook(fullFrameMs * effort.scale * effort.scale *
                                      (effort.smoothing == Smoothing::None ? 1.0F : 2.0F));
            }
            QCOMPARE(autoQuality.effort().smoothing == Smoothing::Multisample, fullFrameMs < 10);
        }
    }

    void anOutlineIsHiddenOnlyByPeopleInFront() {
        m_view->setOutlined({{shapeOf(quadModel({}, 1)), {}}}, Qt::magenta);
        const ShapePtr person = shapeOf(quadModel(unlit({0, 1, 0, 1}), 0.4F));
        const auto outlineWithPersonAt = [&](QVector3D place) {
            m_view->setActors({{1, person, Trs{place}.matrix(), Pose::rest(person->model())}});
            m_view->renderNow();
            const QImage shown = m_view->grab().toImage();
            int pixels = 0;
            for (int y = 0; y < shown.height(); ++y)
                for (int x = 0; x < shown.width(); ++x) pixels += shown.pixelColor(x, y) == Qt::magenta;
            return pixels;
        };
        const int whole = outlineWithPersonAt({50, 0, 0}), covered = outlineWithPersonAt({0.45F, 0, 0.2F});
        QVERIFY(covered < whole * 0.95 && covered > whole * 0.8);
        QCOMPARE(outlineWithPersonAt({0.45F, 0, -0.2F}), whole);
    }

    void aPointBesideTheEyeHasNoPixel() {
        const Camera camera{{}, 0, 0, 1};
        const QVector3D ahead = camera.eye() - camera.backward() * 0.001F;
        QVERIFY(camera.project(ahead + camera.right(), {1280, 720}));
        QVERIFY(!camera.project(ahead + camera.right() * 5000, {1280, 720}));
    }
};

QUAD_TEST(RenderTest)
} // namespace quad

#include "RenderTest.moc"
