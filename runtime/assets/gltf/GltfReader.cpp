#include "runtime/assets/gltf/GltfReader.h"

#include "runtime/assets/gltf/GltfMaterial.h"
#include "runtime/assets/gltf/GltfMesh.h"
#include "runtime/base/Files.h"

namespace quad {

namespace {
void checkExtensions(const GltfFile& file, Model& model) {
    static const QStringList known{"KHR_draco_mesh_compression",
                                   "EXT_meshopt_compression",
                                   "KHR_mesh_quantization",
                                   "EXT_mesh_gpu_instancing",
                                   "KHR_texture_transform",
                                   "KHR_materials_unlit",
                                   "KHR_materials_emissive_strength",
                                   "KHR_materials_pbrSpecularGlossiness",
                                   "KHR_lights_punctual",
                                   "EXT_texture_webp",
                                   "KHR_texture_basisu"};
    static const QStringList approximated{"KHR_materials_transmission", "KHR_materials_specular",
                                          "KHR_materials_ior",          "KHR_materials_clearcoat",
                                          "KHR_materials_sheen",        "KHR_materials_volume"};
    for (const QJsonValue name : file.list("extensionsRequired"))
        if (!known.contains(name.toString()) && !approximated.contains(name.toString()))
            refuse(Tr::tr("It needs the extension %1, which Quadrangle does not support. Export it again without that.")
                       .arg(name.toString()));
    for (const QJsonValue name : file.list("extensionsUsed"))
        if (approximated.contains(name.toString()))
            model.warn(Tr::tr("Materials that use %1 are approximated.").arg(name.toString()));
        else if (!known.contains(name.toString()))
            model.warn(Tr::tr("The extension %1 is ignored.").arg(name.toString()));
}

std::vector<float> floatList(const QJsonValue& value) {
    std::vector<float> numbers(size_t(value.toArray().size()));
    readNumbers(value, numbers.data(), int(numbers.size()));
    return numbers;
}

QQuaternion unitRotation(QVector4D xyzw) {
    return xyzw.isNull() ? QQuaternion() : QQuaternion(xyzw).normalized();
}

class SceneReader {
public:
    SceneReader(GltfFile& file, Model& model)
        : m_file(file), m_model(model), m_nodes(file.list("nodes")), m_newIndex(size_t(m_nodes.size()), -1) {}

    void readMeshes(Progress& progress) {
        const QJsonArray meshes = m_file.list("meshes");
        for (const QJsonValue json : meshes) {
            progress.report(float(m_model.meshes.size()) / float(meshes.size()));
            Mesh mesh{json["name"].toString(), {}, floatList(json["weights"]), json["extras"]};
            size_t morphs = 0;
            for (const QJsonValue primitive : json["primitives"].toArray()) {
                if (primitive["attributes"].toObject().contains("JOINTS_1"))
                    m_model.warn(Tr::tr("Only the first four joints of each vertex are used."));
                if (auto read = readPrimitive(m_file, primitive.toObject())) {
                    morphs = std::max(morphs, read->morphs.size());
                    mesh.primitives.push_back(std::move(*read));
                } else {
                    m_model.warn(Tr::tr("Points, lines and empty meshes are left out."));
                }
            }
            mesh.weights.resize(morphs);
            for (Primitive& primitive : mesh.primitives) primitive.morphs.resize(morphs);
            m_model.meshes.push_back(std::move(mesh));
        }
    }

    void readNodes() {
        const size_t count = m_newIndex.size();
        if (count > limits::nodes) refuse(Tr::tr("The model has more than the limit of %1 nodes.").arg(limits::nodes));
        m_parents.assign(count, -1);
        for (size_t n = 0; n < count; ++n)
            for (const QJsonValue child : get(m_nodes.at(qsizetype(n)).toObject(), "children").toArray()) {
                int& parent = m_parents[requiredIndex(child, count, "node")];
                if (parent >= 0)
                    refuse(Tr::tr("Node %1 has two parents, or the nodes form a cycle.").arg(child.toInt()));
                parent = int(n);
            }
        for (size_t n = 0; n < count; ++n) checkAncestry(int(n));
        const QJsonArray scenes = m_file.list("scenes");
        if (scenes.isEmpty()) {
            for (size_t n = 0; n < count; ++n)
                if (m_parents[n] < 0) addTree(int(n));
            return;
        }
        const int shown = std::max(0, optionalIndex(m_file.root()["scene"], scenes.size(), "scene"));
        if (scenes.size() > 1) m_model.warn(Tr::tr("Only the main one of its %1 scenes is read.").arg(scenes.size()));
        for (const QJsonValue root : scenes[shown]["nodes"].toArray()) addTree(requiredIndex(root, count, "node"));
    }

    void readSkins() {
        for (const QJsonValue json : m_file.list("skins")) {
            Skin skin{json["name"].toString()};
            for (const QJsonValue joint : json["joints"].toArray())
                skin.joints.push_back(addNode(requiredIndex(joint, m_newIndex.size(), "node")));
            if (skin.joints.empty()) refuse(Tr::tr("A skin has no joints."));
            skin.inverseBind.resize(skin.joints.size());
            if (!json["inverseBindMatrices"].isUndefined()) {
                const Values values = finiteValues(json["inverseBindMatrices"]);
                if (values.width != 16 || values.count() < skin.joints.size())
                    refuse(Tr::tr("A skin has fewer matrices than joints."));
                for (size_t i = 0; i < skin.joints.size(); ++i)
                    std::copy_n(&values.numbers[16 * i], 16, skin.inverseBind[i].data());
            }
            m_model.skins.push_back(std::move(skin));
        }
    }

    void readClips(Progress& progress) {
        for (const QJsonValue json : m_file.list("animations")) {
            progress.throwIfCancelled();
            Clip clip{json["name"].toString()};
            if (clip.name.isEmpty()) clip.name = QString("clip %1").arg(m_model.clips.size() + 1);
            const QJsonArray samplers = json["samplers"].toArray();
            for (const QJsonValue channel : json["channels"].toArray()) readChannel(channel.toObject(), samplers, clip);
            if (!clip.channels.empty()) m_model.clips.push_back(std::move(clip));
        }
    }

private:
    void checkAncestry(int start) const {
        int depth = 0;
        for (int n = m_parents[start]; n >= 0; n = m_parents[n]) {
            if (n == start) refuse(Tr::tr("The nodes form a cycle: node %1 is its own ancestor.").arg(start));
            if (++depth > limits::nodeDepth)
                refuse(Tr::tr("The nodes form a cycle, or are nested deeper than the limit of %1.")
                           .arg(limits::nodeDepth));
        }
    }

    Values finiteValues(const QJsonValue& accessor) {
        Values values = m_file.values(accessor);
        if (!std::ranges::all_of(values.numbers, [](float v) { return std::isfinite(v); }))
            refuse(Tr::tr("Accessor %1 holds a value that is not a number.").arg(accessor.toInt()));
        return values;
    }

    /// Adds a node, after its ancestors, without anything to draw.
    int addNode(int index) {
        if (m_newIndex[index] >= 0) return m_newIndex[index];
        const QJsonObject json = m_nodes.at(index).toObject();
        Node node{get(json, "name").toString(), m_parents[index] < 0 ? -1 : addNode(m_parents[index])};
        if (QMatrix4x4 matrix; readNumbers(get(json, "matrix"), matrix.data(), 16))
            node.local = Trs::fromMatrix(matrix);
        else
            node.local = {vectorOr(get(json, "translation"), QVector3D()),
                          unitRotation(vectorOr(get(json, "rotation"), QVector4D())),
                          vectorOr(get(json, "scale"), QVector3D(1, 1, 1))};
        node.extras = get(json, "extras");
        m_model.nodes.push_back(std::move(node));
        return m_newIndex[index] = int(m_model.nodes.size()) - 1;
    }

    void addTree(int index) {
        if (m_newIndex[index] >= 0) return;
        const QJsonObject json = m_nodes.at(index).toObject();
        Node& node = m_model.nodes[addNode(index)];
        node.mesh = optionalIndex(get(json, "mesh"), m_model.meshes.size(), "mesh");
        node.camera = optionalIndex(get(json, "camera"), m_model.cameras.size(), "camera");
        node.light =
            optionalIndex(get(extensionOf(json, "KHR_lights_punctual"), "light"), m_model.lights.size(), "light");
        if (node.mesh >= 0) {
            node.skin = optionalIndex(get(json, "skin"), m_file.list("skins").size(), "skin");
            node.weights = floatList(get(json, "weights"));
            if (!node.weights.empty()) node.weights.resize(m_model.meshes[node.mesh].weights.size());
            readInstances(get(extensionOf(json, "EXT_mesh_gpu_instancing"), "attributes").toObject(), node);
        }
        for (const QJsonValue child : get(json, "children").toArray()) addTree(child.toInt());
    }

    void readInstances(const QJsonObject& attributes, Node& node) {
        const auto each = [&](const char* key, auto store) {
            if (!attributes.contains(key)) return;
            const auto values = vectorsOf<QVector4D>(finiteValues(attributes[key]));
            if (values.size() > limits::parts)
                refuse(Tr::tr("The model has more than the limit of %1 parts.").arg(limits::parts));
            if (!node.instances.empty() && node.instances.size() != values.size())
                refuse(Tr::tr("The attributes of a mesh differ in length."));
            m_file.spend(values.size() * 10);
            node.instances.resize(values.size());
            for (size_t i = 0; i < values.size(); ++i) store(node.instances[i], values[i]);
        };
        each("TRANSLATION", [](Trs& t, QVector4D v) { t.translation = v.toVector3D(); });
        each("ROTATION", [](Trs& t, QVector4D v) { t.rotation = unitRotation(v); });
        each("SCALE", [](Trs& t, QVector4D v) { t.scale = v.toVector3D(); });
    }

    void readChannel(const QJsonObject& json, const QJsonArray& samplers, Clip& clip) {
        static const QStringList paths{"translation", "rotation", "scale", "weights"};
        const QJsonObject target = get(json, "target").toObject();
        const int node = optionalIndex(get(target, "node"), m_newIndex.size(), "node");
        const qsizetype path = paths.indexOf(get(target, "path").toString());
        if (node < 0 || path < 0 || m_newIndex[node] < 0) return;
        const QJsonObject sampler =
            samplers.at(requiredIndex(get(json, "sampler"), samplers.size(), "sampler")).toObject();
        const QString how = get(sampler, "interpolation").toString();
        Channel channel{m_newIndex[node], Animated(path),
                        how == u"STEP"          ? Interpolation::Step
                        : how == u"CUBICSPLINE" ? Interpolation::Cubic
                                                : Interpolation::Linear};
        const int mesh = m_model.nodes[channel.node].mesh;
        const size_t width = channel.target == Animated::Weights ? (mesh < 0 ? 0 : m_model.meshes[mesh].weights.size())
                             : channel.target == Animated::Rotation ? 4
                                                                    : 3;
        // Most channels of a clip share their times.
        std::vector<float>& times = m_times[get(sampler, "input").toInt(-1)];
        if (times.empty()) times = finiteValues(get(sampler, "input")).numbers;
        channel.times = times;
        channel.values = finiteValues(get(sampler, "output")).numbers;
        if (width == 0 || times.empty()) return;
        if (channel.values.size() != times.size() * width * (channel.interpolation == Interpolation::Cubic ? 3 : 1) ||
            !std::ranges::is_sorted(times))
            refuse(Tr::tr("The keys of the clip “%1” are damaged.").arg(clip.name));
        clip.channels.push_back(std::move(channel));
    }

    GltfFile& m_file;
    Model& m_model;
    QJsonArray m_nodes;
    std::vector<int> m_newIndex, m_parents;
    std::unordered_map<int, std::vector<float>> m_times;
};
} // namespace

Result<Model> readGltfBytes(const QByteArray& bytes, const ResourceFinder& finder, Progress& progress) {
    return guarded({}, [&] {
        GltfFile file(bytes, finder);
        Model model;
        checkExtensions(file, model);
        model.copyright = file.root()["asset"]["copyright"].toString();
        model.cameras = file.list("cameras");
        model.lights = get(extensionOf(file.root(), "KHR_lights_punctual"), "lights").toArray();
        SceneReader reader(file, model);
        reader.readMeshes(progress);
        reader.readNodes();
        reader.readSkins();
        reader.readClips(progress);
        readMaterials(file, finder, model);
        model.validate().orThrow();
        model.sourceFiles << file.filesRead();
        return model;
    });
}

Result<Model> readGltf(const QString& path, Progress& progress, const QStringList& textureFolders) {
    return guarded(path, [&] {
        Model model = readGltfBytes(readFile(path, limits::modelBytes).orThrow(),
                                    {QFileInfo(path).dir(), textureFolders}, progress)
                          .orThrow();
        model.sourceFiles.prepend(path);
        return model;
    });
}

} // namespace quad
