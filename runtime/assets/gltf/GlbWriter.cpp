#include "runtime/assets/gltf/GlbWriter.h"

#include "runtime/assets/gltf/GltfMaterial.h"
#include "runtime/assets/gltf/GltfMesh.h"
#include "runtime/base/Hash.h"

#include <QJsonDocument>
#include <QtEndian>

#include <set>

namespace quad {

namespace {
enum GlConstant { GlUnsignedShort = 5123, GlUnsignedInt = 5125, GlFloat = 5126, GlVertices = 34962, GlIndices = 34963 };

QJsonArray jsonNumbers(const float* numbers, size_t count) {
    QJsonArray array;
    for (size_t i = 0; i < count; ++i) array.append(double(numbers[i]));
    return array;
}

template <class Vector>
QJsonArray jsonVector(Vector v) {
    return jsonNumbers(&v[0], sizeof v / sizeof(float));
}

/// glTF forbids empty lists and objects, and defaults only add bytes.
void putIfSet(QJsonObject& object, const char* key, const QJsonValue& value) {
    const bool empty = value.isNull() || value.isUndefined() || value == QJsonValue(QJsonArray()) ||
                       value == QJsonValue(QJsonObject()) || value == QJsonValue("");
    if (!empty) object.insert(QLatin1String(key), value);
}

QJsonValue indexOrNull(int index) {
    return index < 0 ? QJsonValue() : QJsonValue(index);
}

int appendTo(QJsonArray& array, const QJsonValue& value) {
    array.append(value);
    return int(array.size()) - 1;
}

template <class Stored, class List>
QByteArray packed(const List& numbers) {
    QByteArray bytes(qsizetype(numbers.size() * sizeof(Stored)), Qt::Uninitialized);
    char* out = bytes.data();
    for (size_t i = 0; i < numbers.size(); ++i) qToLittleEndian(Stored(numbers[i]), out + i * sizeof(Stored));
    return bytes;
}

class GlbBuilder {
public:
    GlbBuilder(const Model& model, const PrimitiveEncoder& encode) : m_model(model), m_encode(encode) {}

    QByteArray build() {
        QJsonObject root, asset{{"version", "2.0"}, {"generator", "Quadrangle"}};
        putIfSet(asset, "copyright", m_model.copyright);
        root["asset"] = asset;
        const auto all = [&](const char* key, const auto& items, auto convert) {
            QJsonArray array;
            for (const auto& item : items) array.append((this->*convert)(item));
            putIfSet(root, key, array);
        };
        putIfSet(root, "meshes", meshes());
        all("materials", m_model.materials, &GlbBuilder::material);
        all("images", m_model.images, &GlbBuilder::image);
        all("skins", m_model.skins, &GlbBuilder::skin);
        all("animations", m_model.clips, &GlbBuilder::clip);
        nodes(root);
        putIfSet(root, "cameras", m_model.cameras);
        if (!m_model.lights.isEmpty())
            root["extensions"] = extension("KHR_lights_punctual", {{"lights", m_model.lights}});
        putIfSet(root, "textures", m_textures);
        putIfSet(root, "samplers", m_samplers);
        putIfSet(root, "accessors", m_accessors);
        putIfSet(root, "bufferViews", m_views);
        putIfSet(root, "extensionsUsed", QJsonArray::fromStringList({m_extensions.begin(), m_extensions.end()}));
        if (m_extensions.contains("KHR_draco_mesh_compression"))
            root["extensionsRequired"] = QJsonArray{"KHR_draco_mesh_compression"};
        if (!m_binary.isEmpty()) root["buffers"] = QJsonArray{QJsonObject{{"byteLength", m_binary.size()}}};

        QByteArray json = QJsonDocument(root).toJson(QJsonDocument::Compact);
        json.append(-json.size() & 3, ' ');
        const auto words = [](const std::vector<qsizetype>& values) { return packed<quint32>(values); };
        const QByteArray binaryHeader =
            m_binary.isEmpty() ? QByteArray() : words({m_binary.size()}) + QByteArray("BIN\0", 4);
        return "glTF" + words({2, 20 + json.size() + binaryHeader.size() + m_binary.size(), json.size()}) + "JSON" +
               json + binaryHeader + m_binary;
    }

private:
    QJsonObject extension(const QString& name, const QJsonObject& body) {
        m_extensions.insert(name);
        return {{name, body}};
    }

    int view(const QByteArray& bytes, int target = 0) {
        QJsonObject json{{"buffer", 0}, {"byteOffset", m_binary.size()}, {"byteLength", bytes.size()}};
        if (target) json["target"] = target;
        m_binary.append(bytes).append(-bytes.size() & 3, '\0');
        return appendTo(m_views, json);
    }

    struct Storage {
        int componentType = GlFloat;
        int target = 0;
        bool bounds = false;
        bool inDraco = false;
    };

    int accessor(const Values& values, Storage how) {
        static const std::map<size_t, QString> types{
            {1, "SCALAR"}, {2, "VEC2"}, {3, "VEC3"}, {4, "VEC4"}, {16, "MAT4"}};
        QJsonObject json{
            {"componentType", how.componentType}, {"count", qint64(values.count())}, {"type", types.at(values.width)}};
        if (how.bounds) {
            std::vector<float> low(values.width, infinity), high(values.width, -infinity);
            for (size_t i = 0; i < values.numbers.size(); ++i) {
                low[i % values.width] = std::min(low[i % values.width], values.numbers[i]);
                high[i % values.width] = std::max(high[i % values.width], values.numbers[i]);
            }
            json["min"] = jsonNumbers(low.data(), low.size());
            json["max"] = jsonNumbers(high.data(), high.size());
        }
        if (how.inDraco) return appendTo(m_accessors, json);
        const QByteArray bytes =
            how.componentType == GlFloat ? packed<float>(values.numbers) : packed<quint16>(values.numbers);
        if (how.target) {
            json["bufferView"] = view(bytes, how.target);
            return appendTo(m_accessors, json);
        }
        // Clips repeat the same keys many times over.
        const auto [known, isNew] =
            m_shared.try_emplace({bytes, int(values.width) * 2 + how.bounds}, int(m_accessors.size()));
        if (!isNew) return known->second;
        json["bufferView"] = view(bytes);
        return appendTo(m_accessors, json);
    }

    QJsonObject primitive(int mesh, const Primitive& source) {
        const std::optional<DracoBlock> block = m_encode ? m_encode(mesh, source) : std::nullopt;
        const Primitive& p = block ? block->decoded : source;
        QJsonObject json, attributes;
        for (const auto& [name, values] : attributesOf(p))
            attributes[name] = accessor(values, {name == u"JOINTS_0" ? GlUnsignedShort : GlFloat, GlVertices,
                                                 name == u"POSITION", block.has_value()});
        json["attributes"] = attributes;
        const bool narrow = p.positions.size() < 0xFFFF;
        QJsonObject indices{{"componentType", narrow ? GlUnsignedShort : GlUnsignedInt},
                            {"count", qint64(p.indices.size())},
                            {"type", "SCALAR"}};
        if (block) {
            QJsonObject ids;
            for (const DracoAttribute& attribute : block->attributes) ids[attribute.name] = attribute.id;
            json["extensions"] =
                extension("KHR_draco_mesh_compression", {{"bufferView", view(block->bytes)}, {"attributes", ids}});
        } else {
            indices["bufferView"] = view(narrow ? packed<quint16>(p.indices) : packed<quint32>(p.indices), GlIndices);
        }
        json["indices"] = appendTo(m_accessors, indices);
        putIfSet(json, "material", indexOrNull(source.material));
        QJsonArray targets;
        for (Morph morph : p.morphs) {
            morph.positions.resize(p.positions.size());
            QJsonObject target{{"POSITION", accessor(valuesOf(morph.positions), {GlFloat, GlVertices, true})}};
            if (!morph.normals.empty()) target["NORMAL"] = accessor(valuesOf(morph.normals), {GlFloat, GlVertices});
            targets.append(target);
        }
        putIfSet(json, "targets", targets);
        return json;
    }

    QJsonArray meshes() {
        QJsonArray all;
        for (const Mesh& mesh : m_model.meshes) {
            QJsonArray primitives;
            for (const Primitive& p : mesh.primitives) primitives.append(primitive(int(m_meshIndex.size()), p));
            QJsonObject json{{"primitives", primitives}};
            putIfSet(json, "name", mesh.name);
            putIfSet(json, "weights", jsonNumbers(mesh.weights.data(), mesh.weights.size()));
            putIfSet(json, "extras", mesh.extras);
            m_meshIndex.push_back(primitives.isEmpty() ? -1 : appendTo(all, json));
        }
        return all;
    }

    QJsonObject texture(const TextureUse& use, const SlotKey& where) {
        if (use.image < 0) return {};
        const auto indexIn = [](QJsonArray& array, const QJsonObject& item) {
            const auto found = std::find(array.cbegin(), array.cend(), item);
            return found == array.cend() ? appendTo(array, item) : int(found - array.cbegin());
        };
        const int sampler =
            indexIn(m_samplers,
                    {{"wrapS", int(use.wrapU)}, {"wrapT", int(use.wrapV)}, {"magFilter", use.nearest ? 9728 : 9729}});
        QJsonObject json{{"index", indexIn(m_textures, {{"source", use.image}, {"sampler", sampler}})},
                         {"texCoord", use.uvSet}};
        if (where.strengthKey) json[where.strengthKey] = use.strength;
        if (!use.offset.isNull() || use.scale != QVector2D(1, 1) || use.rotation != 0)
            json["extensions"] = extension(
                "KHR_texture_transform",
                {{"offset", jsonVector(use.offset)}, {"scale", jsonVector(use.scale)}, {"rotation", use.rotation}});
        return json;
    }

    QJsonObject material(const Material& m) {
        QJsonObject json, extensions,
            pbr{{"baseColorFactor", jsonVector(m.baseColour)},
                {"metallicFactor", m.metallic},
                {"roughnessFactor", m.roughness}};
        for (int slot = 0; slot < TextureSlotCount; ++slot)
            putIfSet(slotKeys[slot].insidePbr ? pbr : json, slotKeys[slot].key,
                     texture(m.textures[slot], slotKeys[slot]));
        json["pbrMetallicRoughness"] = pbr;
        const float glow = std::max({1.0F, m.emissive.x(), m.emissive.y(), m.emissive.z()});
        if (!m.emissive.isNull()) json["emissiveFactor"] = jsonVector(m.emissive / glow);
        if (m.unlit)
            extensions = extension("KHR_materials_unlit", {});
        else if (glow > 1)
            extensions = extension("KHR_materials_emissive_strength", {{"emissiveStrength", glow}});
        if (m.alpha != AlphaMode::Opaque) json["alphaMode"] = m.alpha == AlphaMode::Mask ? "MASK" : "BLEND";
        if (m.alpha == AlphaMode::Mask) json["alphaCutoff"] = m.alphaCutoff;
        if (m.doubleSided) json["doubleSided"] = true;
        putIfSet(json, "name", m.name);
        putIfSet(json, "extensions", extensions);
        putIfSet(json, "extras", m.extras);
        return json;
    }

    QJsonObject image(const Image& image) {
        const auto [known, isNew] = m_imageViews.try_emplace(image.bytes, int(m_views.size()));
        if (isNew) view(image.bytes);
        return {{"name", image.name},
                {"bufferView", known->second},
                {"mimeType", image.bytes.startsWith("\x89PNG") ? "image/png" : "image/jpeg"}};
    }

    QJsonObject skin(const Skin& skin) {
        Values matrices{{}, 16};
        QJsonArray joints;
        for (size_t i = 0; i < skin.joints.size(); ++i) {
            joints.append(skin.joints[i]);
            QMatrix4x4 matrix = skin.inverseBind[i];
            matrix.setRow(3, {0, 0, 0, 1});
            matrices.numbers.insert(matrices.numbers.end(), matrix.constData(), matrix.constData() + 16);
        }
        QJsonObject json{{"joints", joints}, {"inverseBindMatrices", accessor(matrices, {})}};
        putIfSet(json, "name", skin.name);
        return json;
    }

    QJsonObject clip(const Clip& clip) {
        constexpr std::array paths{"translation", "rotation", "scale", "weights"};
        QJsonArray channels, samplers;
        for (const Channel& c : clip.channels) {
            QJsonObject sampler{{"input", accessor({c.times, 1}, {.bounds = true})},
                                {"output", accessor({c.values, c.target == Animated::Weights ? 1 : c.width()}, {})}};
            if (c.interpolation != Interpolation::Linear)
                sampler["interpolation"] = c.interpolation == Interpolation::Step ? "STEP" : "CUBICSPLINE";
            channels.append(QJsonObject{{"sampler", appendTo(samplers, sampler)},
                                        {"target", QJsonObject{{"node", c.node}, {"path", paths[size_t(c.target)]}}}});
        }
        return {{"name", clip.name}, {"channels", channels}, {"samplers", samplers}};
    }

    QJsonObject instancing(const std::vector<Trs>& instances) {
        std::vector<QVector3D> translations, scales;
        std::vector<QVector4D> rotations;
        for (const Trs& instance : instances) {
            translations.push_back(instance.translation);
            rotations.push_back(instance.rotation.toVector4D());
            scales.push_back(instance.scale);
        }
        return extension("EXT_mesh_gpu_instancing",
                         {{"attributes", QJsonObject{{"TRANSLATION", accessor(valuesOf(translations), {})},
                                                     {"ROTATION", accessor(valuesOf(rotations), {})},
                                                     {"SCALE", accessor(valuesOf(scales), {})}}}});
    }

    void nodes(QJsonObject& root) {
        std::map<int, QJsonArray> children;
        for (size_t n = 0; n < m_model.nodes.size(); ++n) children[m_model.nodes[n].parent].append(int(n));
        QJsonArray all;
        for (const Node& node : m_model.nodes) {
            QJsonObject json, extensions;
            putIfSet(json, "name", node.name);
            putIfSet(json, "children", children[int(all.size())]);
            if (!node.local.translation.isNull()) json["translation"] = jsonVector(node.local.translation);
            if (!node.local.rotation.isIdentity()) json["rotation"] = jsonVector(node.local.rotation.toVector4D());
            if (node.local.scale != QVector3D(1, 1, 1)) json["scale"] = jsonVector(node.local.scale);
            if (node.mesh >= 0 && m_meshIndex[node.mesh] >= 0) {
                json["mesh"] = m_meshIndex[node.mesh];
                putIfSet(json, "skin", indexOrNull(node.skin));
                putIfSet(json, "weights", jsonNumbers(node.weights.data(), node.weights.size()));
                if (!node.instances.empty()) extensions = instancing(node.instances);
            }
            putIfSet(json, "camera", indexOrNull(node.camera));
            if (node.light >= 0) extensions["KHR_lights_punctual"] = QJsonObject{{"light", node.light}};
            putIfSet(json, "extensions", extensions);
            putIfSet(json, "extras", node.extras);
            all.append(json);
        }
        root["nodes"] = all;
        root["scenes"] = QJsonArray{QJsonObject{{"nodes", children[-1]}}};
        root["scene"] = 0;
    }

    const Model& m_model;
    const PrimitiveEncoder& m_encode;
    QByteArray m_binary;
    QJsonArray m_views, m_accessors, m_textures, m_samplers;
    std::set<QString> m_extensions;
    std::map<std::pair<QByteArray, int>, int> m_shared;
    std::map<QByteArray, int> m_imageViews;
    std::vector<int> m_meshIndex;
};
} // namespace

QByteArray writeGlb(const Model& model, const PrimitiveEncoder& encode) {
    return GlbBuilder(model, encode).build();
}

} // namespace quad
