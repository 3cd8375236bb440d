#include "runtime/assets/kit/Kit.h"

#include "runtime/assets/CollegeInterior.h"
#include "runtime/assets/Ground.h"
#include "runtime/assets/Locomotion.h"
#include "runtime/assets/Seabed.h"
#include "runtime/assets/gltf/GlbWriter.h"
#include "runtime/assets/kit/Builder.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

#include <QTemporaryDir>

namespace quad {

class KitTest : public QObject {
    Q_OBJECT

private slots:

    void aClipThatMovesItsRootIsPlayedOnTheSpotAtItsOwnPace() {
        Model model;
        model.nodes = {{.local = {{}, QQuaternion::fromAxisAndAngle(1, 0, 0, 90), {0.01F, 0.01F, 0.01F}}},
                       {.parent = 0},
                       {.parent = 1}};
        model.clips = {{"Walk",
                        {{1, Animated::Translation, Interpolation::Linear, {0, 2}, {0, 0, 0, 0, 160, 0}},
                         {2, Animated::Scale, Interpolation::Linear, {0, 2}, {0, 0, 0, 1, 1, 1}}}}};
        Locomotion locomotion(model, {});
        float phase = locomotion.advance(model, {0.8F}, 2).locals[2].scale.x();
        for (int step = 0; step < 20; ++step) {
            const Pose pose = locomotion.advance(model, {0.8F}, 0.3F);
            VERIFY_NEAR(pose.locals[1].translation.length(), 0, 1e-3);
            VERIFY_NEAR(std::remainder(pose.locals[2].scale.x() - phase, 1.0F), 0.15, 1e-3);
            phase = pose.locals[2].scale.x();
        }
    }

    void piecesAreManySmallAndSound() {
        QSet<quint64> shapes;
        size_t small = 0, colleges = 0;
        for (const KitPiece& piece : kitPieces()) {
            const ShapePtr shape = kitShape(piece.name);
            shape->model().validate().orThrow();
            const ModelFacts facts = shape->measure();
            QVERIFY2(facts.area > 0 && std::isfinite(facts.area), piece.name);
            small += facts.triangles < 1000;
            if (piece.isPerson()) QCOMPARE(facts.clips, (QStringList{"idle", "walk", "run", "turn", "wave", "talk"}));
            if (piece.group != KitGroup::Colleges) continue;
            ++colleges;
            shapes << shape->bakeHash();
            QVERIFY2(Shape(styledPiece(piece, {9}, {})).bounds().size().y() >
                         Shape(styledPiece(piece, {1}, {})).bounds().size().y() + 25,
                     piece.name);
        }
        QVERIFY(kitPieces().size() >= 50 && small > kitPieces().size() * 9 / 10);
        QVERIFY(colleges >= 6 && size_t(shapes.size()) == colleges);
    }

    void everyOfferedColourChangesItsPiece() {
        for (const KitPiece& piece : kitPieces())
            for (const auto member : {&Style::colour, &Style::trim}) {
                Style style;
                style.*member = QColor(1, 2, 3);
                bool painted = false;
                const Model model = styledPiece(piece, style, {});
                for (const Primitive& primitive : model.meshes[0].primitives)
                    painted =
                        painted || std::ranges::count(primitive.colours, QVector4D(linearColour(qRgb(1, 2, 3)), 1)) > 0;
                QVERIFY2(painted == piece.takes(member == &Style::colour ? "colour" : "trim"), piece.name);
            }
    }

    void aPosterShowsItsPicture() {
        QImage picture(40, 60, QImage::Format_RGB32);
        picture.fill(Qt::magenta);
        const QImage face = QImage::fromData(styledPiece(*findKitPiece("poster"), {}, picture).images.at(0).bytes);
        QCOMPARE(face.pixelColor(face.rect().center()), QColor(Qt::magenta));
    }

    void aPlantedFootDoesNotSlide() {
        const Model& model = kitShape("person-teal")->model();
        const auto foot = size_t(std::ranges::find(model.nodes, "foot.L", &Node::name) - model.nodes.begin());
        for (const float speed : {0.5F, 1.0F, 1.5F, 2.2F, 3.6F, 6.0F}) {
            Locomotion locomotion(model, {});
            std::vector<float> slips;
            QVector3D before;
            for (int frame = 0; frame < 1200; ++frame) {
                const QVector3D ankle =
                    locomotion.advance(model, {speed}, 1.0F / 240).worldMatrices(model)[foot].map(QVector3D()) +
                    facing(0) * speed * float(frame) / 240;
                if (frame > 240) slips.push_back(std::abs(ankle.z() - before.z()) * 240 / speed);
                before = ankle;
            }
            // It is down for a quarter of a running stride at least; a rigid figure would slip by 100% throughout.
            std::ranges::sort(slips);
            QVERIFY2(slips[slips.size() / 5] < 0.15F,
                     qPrintable(QString("%1 at %2 m/s").arg(slips[slips.size() / 5]).arg(speed)));
        }
    }

    void clipsOfAnImportedFigureCanBeMapped() {
        Model model = kitShape("person-teal")->model();
        const auto thighAt = [&](const ClipMap& names) {
            return Locomotion(model, names).advance(model, {1.5F}, 0.8F).locals[6].rotation;
        };
        const QQuaternion walking = thighAt({});
        model.clips[1].name = "Take 001";
        QVERIFY(thighAt({}) != walking);
        QCOMPARE(thighAt({.walk = "Take 001"}), walking);
    }

    void aSeedAlwaysGrowsTheSameIsland() {
        const Ground ground({3, 230, 13});
        QCOMPARE(ground.heightAt({10, 0, 20}), Ground::plateau);
        VERIFY_NEAR(ground.heightAt({0, 0, 80}), 0.7642, 0.001);
        VERIFY_NEAR(ground.heightAt({-24, 0, -66}), 5.3339, 0.001);
        QVERIFY(ground.heightAt({0, 0, 80}) != Ground({4, 230, 13}).heightAt({0, 0, 80}));
        const Shape shape(ground.model());
        SeededRandom random(1);
        for (int i = 0; i < 200; ++i) {
            const QVector3D spot{random.between(-50, 50), 100, random.between(-70, 50)};
            VERIFY_NEAR(100 - shape.raycast({spot, -up}).value_or(SurfaceHit()).distance, ground.heightAt(spot), 0.01);
        }
    }

    void theSeaDeepensAwayFromTheShore() {
        ModelLibrary library;
        SceneIndex index;
        const Seabed seabed =
            soundSeabed({index.of(library, {}, {.objects = {Object{.id = {1}, .data = Terrain()}}}).data()}, 0);
        const int middle = seabed.depths.width() / 2;
        QCOMPARE(qGray(seabed.depths.pixel(middle, middle)), 0);
        for (int y = middle + 1; y < seabed.depths.height(); ++y)
            QVERIFY(qGray(seabed.depths.pixel(middle, y)) + 1 >= qGray(seabed.depths.pixel(middle, y - 1)));
        for (const QPoint edge :
             {QPoint(1, middle), QPoint(middle, 1), QPoint(2 * middle - 2, middle), QPoint(middle, 2 * middle - 2)})
            QCOMPARE(qGray(seabed.depths.pixel(edge)), 255);
    }

    void anyNumberOfStudiosGetsVolumesThatDoNotOverlap() {
        ProjectFile file{{}, {.colleges = {{CollegeId{1}}}}};
        for (int i = 0; i < 40; ++i)
            file.project.scenes << Scene{SceneId{quint64(i + 2)}, SceneKind::Studio, {}, {1}, i < 11 ? 1 : i - 12};
        ModelLibrary library;
        const CollegeInterior interior = interiorOf(library, file, file.project.colleges[0]);
        QCOMPARE(interior.suites.size(), 40U);
        for (const auto& suite : interior.suites) {
            const Box& floor = interior.floors[suite.floor].shape->bounds();
            QCOMPARE(interior.floors[suite.floor].number, file.project.scene(suite.studio)->floor);
            QVERIFY(std::abs(suite.position.x()) + suite.shape->bounds().high.x() < floor.high.x());
            for (const auto& other : interior.suites)
                QVERIFY(&other == &suite || other.floor != suite.floor ||
                        (other.position - suite.position).length() >= suite.shape->bounds().size().x());
        }
    }

    void aCutawayHasItsCollegesColoursAndRoof() {
        const QColor walls(10, 200, 30);
        QSet<quint64> roofs;
        ModelLibrary library;
        for (const char* building : {"college-hall", "college-dome", "college-tower", "college-workshop", "sofa"}) {
            const College college{.id = {1}, .model = kitModel(building), .style = {.colour = walls}};
            const CollegeInterior interior = interiorOf(library, {{}, {.colleges = {college}}}, college);
            const Shape& floor = *interior.floors.at(0).shape;
            QVERIFY(std::ranges::count(floor.model().meshes[0].primitives[0].colours,
                                       QVector4D(linearColour(walls.rgb()), 1)) > 0);
            interior.roof->model().validate().orThrow();
            VERIFY_NEAR(interior.roofOffset.y() + interior.roof->bounds().low.y(), floor.bounds().high.y(), 0.01);
            roofs << interior.roof->bakeHash();
        }
        QCOMPARE(roofs.size(), 5);
    }

    void aFloorModelIsCutAtItsAnchors() {
        const QTemporaryDir folder;
        Builder b;
        for (const float y : {-0.1F, 3.9F}) b.box({0, y, 0}, {20, 0.1F, 10}, palette::stone);
        writeFixture(folder.filePath("floors.glb"), writeGlb(b.finish()));
        const Asset asset{.id = {9}, .path = "floors.glb", .empties = {{"down", {-5, 0, 0}}, {"up", {5, 4, 0}}}};
        const ProjectFile file{folder.filePath("a"),
                               {{},
                                {asset},
                                {{.id = {1}, .floors = {asset.id}}},
                                {{.id = {2}, .college = {1}, .floor = 1, .place = "down"},
                                 {.id = {3}, .college = {1}, .floor = 2, .place = "up"}}}};
        ModelLibrary library;
        const CollegeInterior interior = interiorOf(library, file, file.project.colleges[0]);
        QCOMPARE(interior.floors.size(), 2U);
        VERIFY_NEAR(interior.floors[0].shape->bounds().high.y(), 0, 1e-4);
        VERIFY_NEAR(interior.floors[1].shape->bounds().low.y(), 3.9, 1e-4);
        QCOMPARE(interior.suites.at(1).position, QVector3D(5, 4, 0));
    }
};

QUAD_TEST(KitTest)

} // namespace quad

#include "KitTest.moc"
