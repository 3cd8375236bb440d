#include "runtime/render/Surfaces.h"

#include "runtime/base/Hash.h"

#include <QImageReader>
#include <Qt3DRender/QAbstractTextureImage>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QTextureImageDataGenerator>
#include <Qt3DRender/QTextureWrapMode>
#include <QtCore/QBuffer>

namespace quad {

namespace {
struct PassSpec {
    Pass pass;
    const char* vertex;
    const char* fragment;
    QByteArray defines;
    bool cull = false;
    bool onTop = false;
};

QByteArray shaderSource(const QString& name) {
    QFile file(":/shaders/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

gl3d::QRenderPass* makePass(const PassSpec& spec) {
    auto* pass = new gl3d::QRenderPass;
    pass->addFilterKey(filterKey(spec.pass));
    const QByteArray header = "#version 330 core\n" + spec.defines + shaderSource("common.glsl");
    auto* program = new gl3d::QShaderProgram(pass);
    program->setVertexShaderCode(header + shaderSource(spec.vertex));
    program->setFragmentShaderCode(header + shaderSource(spec.fragment));
    pass->setShaderProgram(program);
    auto* cull = new gl3d::QCullFace;
    cull->setMode(spec.cull ? gl3d::QCullFace::Back : gl3d::QCullFace::NoCulling);
    pass->addRenderState(cull);
    auto* depth = new gl3d::QDepthTest;
    depth->setDepthFunction(spec.onTop ? gl3d::QDepthTest::Always : gl3d::QDepthTest::LessOrEqual);
    pass->addRenderState(depth);
    if (spec.pass == Pass::Blended || spec.pass == Pass::Fill || spec.pass == Pass::Lines) {
        using Blend = gl3d::QBlendEquationArguments;
        auto* blend = new Blend;
        blend->setSourceRgb(Blend::SourceAlpha);
        blend->setDestinationRgb(Blend::OneMinusSourceAlpha);
        blend->setSourceAlpha(Blend::Zero);
        blend->setDestinationAlpha(Blend::One);
        pass->addRenderState(blend);
        pass->addRenderState(new gl3d::QBlendEquation);
        pass->addRenderState(new gl3d::QNoDepthMask);
    }
    return pass;
}

gl3d::QEffect* makeEffect(core3d::QNode* owner, const std::vector<PassSpec>& passes) {
    auto* technique = new gl3d::QTechnique;
    technique->graphicsApiFilter()->setApi(gl3d::QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(gl3d::QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(3);
    for (const PassSpec& spec : passes) technique->addRenderPass(makePass(spec));
    auto* effect = new gl3d::QEffect(owner);
    effect->addTechnique(technique);
    return effect;
}

gl3d::QMaterial* makeMaterial(core3d::QNode* owner, gl3d::QEffect* effect) {
    auto* material = new gl3d::QMaterial(owner);
    material->setEffect(effect);
    return material;
}

/// Decodes a PNG or JPEG when the renderer asks for it.
class EncodedImage : public gl3d::QAbstractTextureImage {
public:
    explicit EncodedImage(QByteArray bytes) : m_bytes(std::move(bytes)) {}

protected:
    struct Decoder : gl3d::QTextureImageDataGenerator {
        QByteArray bytes;

        gl3d::QTextureImageDataPtr operator()() override {
            constexpr int largest = 4096; // what every OpenGL 3.3 driver in use accepts
            QBuffer buffer(&bytes);
            QImageReader reader(&buffer);
            if (const QSize size = reader.size(); std::max(size.width(), size.height()) > largest)
                reader.setScaledSize(size.boundedTo({largest, largest}));
            QImage image = reader.read();
            if (image.isNull()) {
                image = QImage(1, 1, QImage::Format_RGB32);
                image.fill(Qt::white);
            }
            auto data = gl3d::QTextureImageDataPtr::create();
            data->setImage(image);
            return data;
        }

        bool operator==(const QTextureImageDataGenerator& other) const override { return this == &other; }
        QT3D_FUNCTOR(Decoder)
    };

    gl3d::QTextureImageDataGeneratorPtr dataGenerator() const override {
        if (!m_decoder) {
            m_decoder = QSharedPointer<Decoder>::create();
            m_decoder->bytes = m_bytes;
        }
        return m_decoder;
    }

private:
    QByteArray m_bytes;
    mutable QSharedPointer<Decoder> m_decoder;
};

QMatrix4x4 mappingOf(const TextureUse& use) {
    const float c = std::cos(use.rotation), s = std::sin(use.rotation);
    const auto fromSet = [&](float u, float v) {
        return use.uvSet == 0 ? QVector4D(u, v, 0, 0) : QVector4D(0, 0, u, v);
    };
    QMatrix4x4 mapping;
    mapping.setColumn(0, fromSet(c * use.scale.x(), s * use.scale.y()));
    mapping.setColumn(1, fromSet(-s * use.scale.x(), c * use.scale.y()));
    mapping.setColumn(2, {use.offset.x(), use.offset.y(), use.strength, 0});
    return mapping;
}

/// The cached value for a key, or a new one. Entries that nobody holds any more are dropped.
template <class T>
std::shared_ptr<T> cached(std::map<quint64, std::weak_ptr<T>>& cache, quint64 key, const auto& make) {
    if (auto held = cache[key].lock()) return held;
    std::erase_if(cache, [](const auto& entry) { return entry.second.expired(); });
    std::shared_ptr<T> made = make();
    cache[key] = made;
    return made;
}
} // namespace

gl3d::QFilterKey* filterKey(Pass pass) {
    auto* key = new gl3d::QFilterKey;
    key->setName("pass");
    key->setValue(int(pass));
    return key;
}

gl3d::QMaterial* screenMaterial(core3d::QNode* owner) {
    return makeMaterial(owner, makeEffect(owner, {{Pass::Sky, "screen.vert", "sky.frag"},
                                                  {Pass::Smooth, "screen.vert", "smooth.frag", {}, false, true}}));
}

gl3d::QMaterial* overlayMaterial(core3d::QNode* owner, Pass pass, bool onTop) {
    return makeMaterial(owner, makeEffect(owner, {{pass, "overlay.vert", "overlay.frag", {}, false, onTop}}));
}

gl3d::QMaterial* oceanMaterial(core3d::QNode* owner) {
    return makeMaterial(owner,
                        makeEffect(owner, {{Pass::Sea, "ocean.vert", "ocean.frag", shaderSource("waves.glsl")}}));
}

gl3d::QMaterial* fenceMaterial(core3d::QNode* owner) {
    return makeMaterial(owner, makeEffect(owner, {{Pass::Blended, "fence.vert", "fence.frag"}}));
}

gl3d::QAbstractTextureImage* textureImageOf(const QByteArray& png) {
    return new EncodedImage(png);
}

quint64 Surfaces::keyOf(const Model& model, const Material& m) {
    Hasher hasher;
    hasher.add(m.metallic, m.roughness, m.emissive, m.alpha, m.alphaCutoff, m.doubleSided, m.unlit);
    // A texture keeps its bytes alive, so their address identifies the image.
    for (const TextureUse& use : m.textures)
        if (use.image < 0)
            hasher.add(0);
        else
            hasher.add(model.images[use.image].bytes.constData(), use.uvSet, use.wrapU, use.wrapV, use.nearest,
                       use.offset, use.scale, use.rotation, use.strength);
    return hasher.value();
}

gl3d::QEffect* Surfaces::effectFor(const Material& m, Placing placing, bool castsShadow) {
    QByteArray defines;
    const auto define = [&](bool wanted, const QByteArray& name) {
        if (wanted) defines += "#define " + name + '\n';
    };
    for (int slot = 0; slot < TextureSlotCount; ++slot)
        define(m.textures[slot].image >= 0, "MAP" + QByteArray::number(slot));
    const bool textured = !defines.isEmpty();
    define(textured, "TEXTURED");
    define(!textured && (m.unlit || (m.metallic == 0 && m.roughness >= 0.8F && !m.doubleSided)), "VERTEX_LIT");
    define(m.unlit, "UNLIT");
    define(m.alpha == AlphaMode::Mask, "MASK");
    define(m.alpha == AlphaMode::Blend, "BLEND");
    define(placing == Placing::Instanced, "INSTANCED");
    define(placing == Placing::Skinned, "SKINNED");
    gl3d::QEffect*& effect = m_effects[defines + char(m.doubleSided) + char(castsShadow)];
    if (effect) return effect;
    std::vector<PassSpec> passes{{m.alpha == AlphaMode::Blend ? Pass::Blended : Pass::Opaque, "surface.vert",
                                  "surface.frag", defines, !m.doubleSided}};
    if (castsShadow && m.alpha != AlphaMode::Blend)
        passes.push_back(
            {Pass::Shadow, "surface.vert", "surface.frag", defines + "#define SHADOW_PASS\n", !m.doubleSided});
    return effect = makeEffect(m_owner, passes);
}

std::shared_ptr<gl3d::QAbstractTexture> Surfaces::textureFor(const Image& image, const TextureUse& use, bool colour) {
    return cached(m_textures, Hasher().add(image.bytes.constData(), use.wrapU, use.wrapV, use.nearest, colour).value(),
                  [&] {
                      using T = gl3d::QAbstractTexture;
                      auto texture = std::make_shared<gl3d::QTexture2D>(m_owner);
                      texture->setFormat(colour ? T::SRGB8_Alpha8 : T::RGBA8_UNorm);
                      texture->setGenerateMipMaps(true);
                      texture->setMinificationFilter(T::LinearMipMapLinear);
                      texture->setMagnificationFilter(use.nearest ? T::Nearest : T::Linear);
                      texture->wrapMode()->setX(gl3d::QTextureWrapMode::WrapMode(use.wrapU));
                      texture->wrapMode()->setY(gl3d::QTextureWrapMode::WrapMode(use.wrapV));
                      texture->addTextureImage(new EncodedImage(image.bytes));
                      return texture;
                  });
}

SurfacePtr Surfaces::make(const Model& model, const Material& m, Placing placing, bool castsShadow) {
    auto surface = std::make_shared<Surface>();
    surface->material.reset(makeMaterial(m_owner, effectFor(m, placing, castsShadow)));
    const auto set = [&](const QString& name, const auto& value) {
        surface->material->addParameter(new gl3d::QParameter(name, value));
    };
    set("emissive", m.emissive);
    set("finish", QVector3D(m.metallic, m.roughness, m.alphaCutoff));
    for (int slot = 0; slot < TextureSlotCount; ++slot) {
        const TextureUse& use = m.textures[slot];
        if (use.image < 0) continue;
        surface->textures.push_back(
            textureFor(model.images[use.image], use, slot == BaseColourMap || slot == EmissiveMap));
        set(QString("map%1").arg(slot), surface->textures.back().get());
        set(QString("mapping%1").arg(slot), mappingOf(use));
    }
    return surface;
}

SurfacePtr Surfaces::shared(const Model& model, const Material& material, Placing placing, bool castsShadow) {
    return cached(m_surfaces, Hasher().add(keyOf(model, material), placing, castsShadow).value(),
                  [&] { return make(model, material, placing, castsShadow); });
}

} // namespace quad
