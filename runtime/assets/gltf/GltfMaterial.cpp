#include "runtime/assets/gltf/GltfMaterial.h"

#include <QUrl>

namespace quad {

namespace {
constexpr int glNearest = 9728;

float shareAt(const QJsonObject& object, const char* key, double fallback) {
    return float(std::clamp(get(object, key).toDouble(fallback), 0.0, 1.0));
}

class MaterialReader {
public:
    MaterialReader(GltfFile& file, const ResourceFinder& finder, Model& model)
        : m_file(file), m_finder(finder), m_model(model) {}

    Material read(const QJsonObject& json) {
        const QJsonObject pbr = get(json, "pbrMetallicRoughness").toObject();
        Material m{get(json, "name").toString()};
        m_secondSet = secondUvSetOf(json);
        m.baseColour = vectorOr(get(pbr, "baseColorFactor"), m.baseColour);
        m.metallic = shareAt(pbr, "metallicFactor", 1);
        m.roughness = shareAt(pbr, "roughnessFactor", 1);
        m.emissive = vectorOr(get(json, "emissiveFactor"), m.emissive) *
                     float(get(extensionOf(json, "KHR_materials_emissive_strength"), "emissiveStrength").toDouble(1));
        const QString alpha = get(json, "alphaMode").toString();
        m.alpha = alpha == u"MASK" ? AlphaMode::Mask : alpha == u"BLEND" ? AlphaMode::Blend : AlphaMode::Opaque;
        m.alphaCutoff = shareAt(json, "alphaCutoff", 0.5);
        m.doubleSided = get(json, "doubleSided").toBool();
        m.unlit = json["extensions"]["KHR_materials_unlit"].isObject();
        m.extras = get(json, "extras");
        for (int slot = 0; slot < TextureSlotCount; ++slot) {
            const SlotKey& where = slotKeys[slot];
            const QJsonObject info = get(where.insidePbr ? pbr : json, where.key).toObject();
            m.textures[slot] = texture(info);
            if (where.strengthKey) m.textures[slot].strength = float(get(info, where.strengthKey).toDouble(1));
        }
        // Older Sketchfab downloads describe their colour only in this extension.
        if (const QJsonValue old = json["extensions"]["KHR_materials_pbrSpecularGlossiness"]; old.isObject()) {
            m.baseColour = vectorOr(old["diffuseFactor"], QVector4D(1, 1, 1, 1));
            m.textures[BaseColourMap] = texture(old["diffuseTexture"].toObject());
            // A metal has no diffuse colour, and shows its own in what it reflects.
            const QVector3D specular = vectorOr(old["specularFactor"], QVector3D(1, 1, 1));
            const auto brightest = [](QVector3D colour) { return std::max({colour.x(), colour.y(), colour.z()}); };
            const bool metal = brightest(specular) > 0.5F && brightest(m.baseColour.toVector3D()) < 0.2F &&
                               !old["specularGlossinessTexture"].isObject();
            m.metallic = metal ? 1 : 0;
            if (metal) m.baseColour = {specular, m.baseColour.w()};
            m.roughness = std::max(0.3F, 1 - shareAt(old.toObject(), "glossinessFactor", 1));
        }
        if (const float clear = shareAt(extensionOf(json, "KHR_materials_transmission"), "transmissionFactor", 0);
            clear > 0) {
            m.alpha = AlphaMode::Blend;
            m.baseColour[3] *= 1 - 0.75F * clear;
        }
        for (int c = 0; c < 4; ++c) m.baseColour[c] = std::clamp(m.baseColour[c], 0.0F, 1.0F);
        return m;
    }

private:
    TextureUse texture(const QJsonObject& info) {
        TextureUse use;
        if (info.isEmpty()) return use;
        const QJsonArray textures = m_file.list("textures"), samplers = m_file.list("samplers");
        const QJsonObject json = textures[requiredIndex(info["index"], textures.size(), "texture")].toObject();
        use.image = image(json.contains("source") ? json["source"] : json["extensions"]["EXT_texture_webp"]["source"]);
        if (const int index = optionalIndex(json["sampler"], samplers.size(), "sampler"); index >= 0) {
            const auto wrap = [&](const char* key) {
                const int mode = samplers[index][key].toInt();
                return mode == int(Wrap::Clamp) || mode == int(Wrap::Mirror) ? Wrap(mode) : Wrap::Repeat;
            };
            use.wrapU = wrap("wrapS");
            use.wrapV = wrap("wrapT");
            use.nearest = samplers[index]["magFilter"].toInt() == glNearest;
        }
        const QJsonObject transform = extensionOf(info, "KHR_texture_transform");
        const int set = transform["texCoord"].toInt(info["texCoord"].toInt());
        use.uvSet = set > 0 ? 1 : 0;
        if (set > 0 && set != m_secondSet)
            m_model.warn(
                Tr::tr("A material uses more than two sets of texture coordinates, so a texture may lie wrongly."));
        if (use.image < 0 && json["extensions"]["KHR_texture_basisu"].isObject())
            m_model.warn(Tr::tr("Its KTX2 textures are left out. Export it with PNG or JPEG textures to keep them."));
        use.offset = vectorOr(transform["offset"], use.offset);
        use.scale = vectorOr(transform["scale"], use.scale);
        use.rotation = float(transform["rotation"].toDouble());
        return use;
    }

    int image(const QJsonValue& indexValue) {
        const QJsonArray images = m_file.list("images");
        const int index = optionalIndex(indexValue, images.size(), "image");
        if (index < 0) return -1;
        if (m_images.contains(index)) return m_images[index];
        const QJsonValue json = images[index];
        const QString uri = json["uri"].toString(), name = json["name"].toString(QString("image %1").arg(index + 1));
        if (uri.isEmpty() || uri.startsWith("data:")) {
            const QByteArray bytes =
                uri.isEmpty() ? m_file.view(json["bufferView"]).toByteArray() : GltfFile::decodeDataUri(uri);
            m_file.spend(size_t(bytes.size()) / 8);
            return m_images[index] = addImage(m_model, name, bytes);
        }
        // Some exporters leave a literal percent sign unencoded.
        const bool literal = uri.contains('%') && !m_finder.find(uri).isEmpty();
        return m_images[index] =
                   addImageFile(m_model, literal ? uri : QUrl::fromPercentEncoding(uri.toUtf8()), m_finder);
    }

    GltfFile& m_file;
    const ResourceFinder& m_finder;
    Model& m_model;
    QHash<int, int> m_images;
    int m_secondSet = 1;
};
} // namespace

void readMaterials(GltfFile& file, const ResourceFinder& finder, Model& model) {
    MaterialReader reader(file, finder, model);
    for (const QJsonValue json : file.list("materials")) model.materials.push_back(reader.read(json.toObject()));
}

int secondUvSetOf(const QJsonObject& material) {
    for (const SlotKey& where : slotKeys) {
        const QJsonObject info =
            get(where.insidePbr ? get(material, "pbrMetallicRoughness").toObject() : material, where.key).toObject();
        if (const int set =
                get(extensionOf(info, "KHR_texture_transform"), "texCoord").toInt(get(info, "texCoord").toInt());
            set > 0)
            return set;
    }
    return 1;
}

} // namespace quad
