#include "editor/import/models/AssimpScene.h"

#include "editor/import/models/Simplify.h"
#include "runtime/assets/gltf/GltfMesh.h"
#include "runtime/assets/kit/Builder.h"
#include "runtime/geometry/Polygon.h"

namespace quad {

namespace {
QString textOf(const aiString& text) {
    return QString::fromUtf8(text.C_Str());
}

QVector3D vectorOf(const aiVector3D& v) {
    return {v.x, v.y, v.z};
}

QMatrix4x4 matrixOf(const aiMatrix4x4& m) {
    return QMatrix4x4(&m.a1);
}

class SceneConverter {
public:
    SceneConverter(const aiScene& scene, const ResourceFinder& finder, FormatTraits traits, Model& model)
        : m_scene(scene), m_finder(finder), m_traits(traits), m_model(model) {}

    void convert() {
        for (const aiMaterial* source : std::span(m_scene.mMaterials, m_scene.mNumMaterials))
            m_model.materials.push_back(material(*source));
        addNode(*m_scene.mRootNode, -1, 0);
        for (size_t n = 0; n < m_sources.size(); ++n) addMesh(*m_sources[n], m_model.nodes[n]);
        for (const aiAnimation* animation : std::span(m_scene.mAnimations, m_scene.mNumAnimations)) addClip(*animation);
        // Nodes that are not empties lose their names, so that they are not offered as anchors.
        QSet<QString> fixtures;
        for (const aiCamera* camera : std::span(m_scene.mCameras, m_scene.mNumCameras))
            fixtures << textOf(camera->mName);
        for (const aiLight* light : std::span(m_scene.mLights, m_scene.mNumLights)) fixtures << textOf(light->mName);
        for (Node& node : m_model.nodes)
            if (node.mesh < 0 && (node.parent < 0 || !m_traits.hasEmpties || node.name.contains("$Assimp") ||
                                  node.name.startsWith("$Collada") || fixtures.contains(node.name)))
                node.name.clear();
    }

private:
    int image(const aiMaterial& source, std::initializer_list<aiTextureType> types) {
        aiString path;
        if (std::ranges::none_of(types, [&](aiTextureType type) {
                return source.GetTexture(type, 0, &path) == AI_SUCCESS && path.length > 0;
            }))
            return -1;
        const QString name = textOf(path);
        if (m_images.contains(name)) return m_images[name];
        const aiTexture* embedded = m_scene.GetEmbeddedTexture(path.C_Str());
        if (!embedded) return m_images[name] = addImageFile(m_model, name, m_finder);
        const auto* data = reinterpret_cast<const uchar*>(embedded->pcData);
        const QByteArray bytes =
            embedded->mHeight
                ? encodePng(QImage(data, int(embedded->mWidth), int(embedded->mHeight), QImage::Format_ARGB32))
                : QByteArray(reinterpret_cast<const char*>(data), embedded->mWidth);
        return m_images[name] = addImage(m_model, QString(name).replace('\\', '/').section('/', -1), bytes);
    }

    Material material(const aiMaterial& source) {
        aiString name;
        aiColor3D diffuse(0.7F), glow(0);
        float opacity = 1;
        int twoSided = 0;
        source.Get(AI_MATKEY_NAME, name);
        source.Get(AI_MATKEY_COLOR_DIFFUSE, diffuse);
        source.Get(AI_MATKEY_COLOR_EMISSIVE, glow);
        source.Get(AI_MATKEY_OPACITY, opacity);
        source.Get(AI_MATKEY_TWOSIDED, twoSided);
        Material m{textOf(name)};
        m.textures[BaseColourMap].image = image(source, {aiTextureType_DIFFUSE, aiTextureType_BASE_COLOR});
        m.textures[NormalMap].image = image(source, {aiTextureType_NORMALS});
        m.textures[EmissiveMap].image = image(source, {aiTextureType_EMISSIVE});
        if (m.textures[BaseColourMap].image >= 0) diffuse = aiColor3D(1);
        if (m.textures[EmissiveMap].image >= 0) glow = aiColor3D(1);
        const auto share = [](float v) { return v > 0 ? std::min(v, 1.0F) : 0; };
        // Exporters disagree on whether 0 means clear or opaque; nobody means an invisible material.
        m.baseColour = {share(diffuse.r), share(diffuse.g), share(diffuse.b), opacity > 0 ? share(opacity) : 1};
        m.emissive = {share(glow.r), share(glow.g), share(glow.b)};
        m.alpha = m.baseColour.w() < 0.99F                            ? AlphaMode::Blend
                  : source.GetTextureCount(aiTextureType_OPACITY) > 0 ? AlphaMode::Mask
                                                                      : AlphaMode::Opaque;
        m.doubleSided = twoSided != 0;
        return m;
    }

    void addNode(const aiNode& source, int parent, int depth) {
        if (depth > limits::nodeDepth)
            refuse(Tr::tr("The nodes form a cycle, or are nested deeper than the limit of %1.").arg(limits::nodeDepth));
        const int index = int(m_model.nodes.size());
        m_model.nodes.push_back({textOf(source.mName), parent, Trs::fromMatrix(matrixOf(source.mTransformation))});
        m_sources.push_back(&source);
        m_nodeNamed.try_emplace(textOf(source.mName), index);
        for (const aiNode* child : std::span(source.mChildren, source.mNumChildren)) addNode(*child, index, depth + 1);
    }

    void addWeights(const aiMesh& source, Primitive& p, Skin& skin) const {
        p.joints.resize(p.positions.size());
        p.weights.resize(p.positions.size());
        for (const aiBone* bone : std::span(source.mBones, source.mNumBones)) {
            const auto node = m_nodeNamed.find(textOf(bone->mName));
            if (node == m_nodeNamed.end()) continue;
            const auto joint = size_t(std::ranges::find(skin.joints, node->second) - skin.joints.begin());
            if (joint == skin.joints.size()) {
                skin.joints.push_back(node->second);
                skin.inverseBind.push_back(matrixOf(bone->mOffsetMatrix));
            }
            for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights))
                for (int slot = 0; slot < 4 && weight.mVertexId < p.weights.size(); ++slot)
                    if (p.weights[weight.mVertexId][slot] == 0) {
                        p.weights[weight.mVertexId][slot] = weight.mWeight;
                        p.joints[weight.mVertexId][slot] = quint16(joint);
                        break;
                    }
        }
    }

    Primitive primitive(const aiMesh& source) {
        Primitive p{.material = source.mMaterialIndex < m_model.materials.size() ? int(source.mMaterialIndex) : -1};
        for (unsigned v = 0; v < source.mNumVertices; ++v) {
            p.positions.push_back(vectorOf(source.mVertices[v]));
            if (source.mNormals && m_traits.trustNormals) p.normals.push_back(vectorOf(source.mNormals[v]));
            if (source.mTextureCoords[0]) p.uv[0].emplace_back(vectorOf(source.mTextureCoords[0][v]));
            if (const aiColor4D* c = source.mColors[0])
                p.colours.emplace_back(
                    linearColour(QColor::fromRgbF(qBound(0.0F, c[v].r, 1.0F), qBound(0.0F, c[v].g, 1.0F),
                                                  qBound(0.0F, c[v].b, 1.0F))
                                     .rgb()),
                    1);
        }
        if (p.material >= 0 && !p.colours.empty() && m_model.materials[p.material].name.contains("DefaultMaterial"))
            m_model.materials[p.material].baseColour = {1, 1, 1, 1};
        if (p.material >= 0 && p.uv[0].empty() && m_model.materials[p.material].textures != Material().textures)
            p.uv[0].resize(p.positions.size());
        std::vector<QVector3D> outline;
        for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
            outline.clear();
            for (const unsigned index : std::span(face.mIndices, face.mNumIndices)) {
                if (index >= p.positions.size())
                    refuse(Tr::tr("The vertex index %1 is out of range: the mesh has %2 vertices.")
                               .arg(index)
                               .arg(p.positions.size()));
                outline.push_back(p.positions[index]);
            }
            if (outline.size() < 3)
                m_model.warn(Tr::tr("Points, lines and empty meshes are left out."));
            else if (outline.size() == 3)
                p.indices.insert(p.indices.end(), face.mIndices, face.mIndices + 3);
            else
                for (const quint32 corner : triangulate(outline)) p.indices.push_back(face.mIndices[corner]);
        }
        for (const aiAnimMesh* target : std::span(source.mAnimMeshes, source.mNumAnimMeshes)) {
            Morph& morph = p.morphs.emplace_back();
            for (unsigned v = 0;
                 target->mVertices && target->mNumVertices == source.mNumVertices && v < source.mNumVertices; ++v)
                morph.positions.push_back(vectorOf(target->mVertices[v]) - p.positions[v]);
        }
        return p;
    }

    void addMesh(const aiNode& source, Node& node) {
        if (source.mNumMeshes == 0) return;
        const auto [known, isNew] =
            m_meshes.try_emplace({source.mMeshes, source.mMeshes + source.mNumMeshes}, int(m_model.meshes.size()), -1);
        if (isNew) {
            Mesh mesh{node.name};
            Skin skin;
            for (const unsigned index : known->first) {
                const aiMesh& part = *m_scene.mMeshes[index];
                Primitive p = primitive(part);
                if (part.mNumBones > 0) addWeights(part, p, skin);
                settle(p);
                mesh.weights.resize(std::max(mesh.weights.size(), p.morphs.size()));
                if (!p.indices.empty()) mesh.primitives.push_back(welded(p));
            }
            for (Primitive& p : mesh.primitives) p.morphs.resize(mesh.weights.size());
            m_model.meshes.push_back(std::move(mesh));
            if (!skin.joints.empty()) {
                known->second.second = int(m_model.skins.size());
                m_model.skins.push_back(std::move(skin));
            }
        }
        std::tie(node.mesh, node.skin) = known->second;
    }

    void addClip(const aiAnimation& source) {
        Clip clip{textOf(source.mName)};
        if (clip.name.isEmpty()) clip.name = QString("clip %1").arg(m_model.clips.size() + 1);
        const double ticks = source.mTicksPerSecond > 0 ? source.mTicksPerSecond : 25;
        const auto add = [&](int node, Animated target, const auto& keys, const auto& numbersOf) {
            Channel channel{node, target};
            for (const auto& key : keys) {
                const auto time = float(std::max(0.0, key.mTime / ticks));
                if (!channel.times.empty() && !(time > channel.times.back())) continue;
                channel.times.push_back(time);
                for (const float number : numbersOf(key)) channel.values.push_back(number);
            }
            const bool repeated = std::ranges::any_of(
                clip.channels, [&](const Channel& c) { return c.node == node && c.target == target; });
            if (!channel.values.empty() && !repeated) clip.channels.push_back(std::move(channel));
        };
        for (const aiNodeAnim* track : std::span(source.mChannels, source.mNumChannels)) {
            const auto node = m_nodeNamed.find(textOf(track->mNodeName));
            if (node == m_nodeNamed.end()) continue;
            const auto xyz = [](const aiVectorKey& key) {
                return std::array{key.mValue.x, key.mValue.y, key.mValue.z};
            };
            add(node->second, Animated::Translation, std::span(track->mPositionKeys, track->mNumPositionKeys), xyz);
            add(node->second, Animated::Scale, std::span(track->mScalingKeys, track->mNumScalingKeys), xyz);
            add(node->second, Animated::Rotation, std::span(track->mRotationKeys, track->mNumRotationKeys),
                [](aiQuatKey key) {
                    key.mValue.Normalize();
                    return std::array{key.mValue.x, key.mValue.y, key.mValue.z, key.mValue.w};
                });
        }
        for (const aiMeshMorphAnim* track : std::span(source.mMorphMeshChannels, source.mNumMorphMeshChannels)) {
            const auto node = m_nodeNamed.find(textOf(track->mName).section('*', 0, 0));
            const int mesh = node == m_nodeNamed.end() ? -1 : m_model.nodes[node->second].mesh;
            if (mesh < 0) continue;
            add(node->second, Animated::Weights, std::span(track->mKeys, track->mNumKeys),
                [&](const aiMeshMorphKey& key) {
                    std::vector<float> weights(m_model.meshes[mesh].weights.size());
                    for (unsigned i = 0; i < key.mNumValuesAndWeights; ++i)
                        if (key.mValues[i] < weights.size()) weights[key.mValues[i]] = float(key.mWeights[i]);
                    return weights;
                });
        }
        if (!clip.channels.empty()) m_model.clips.push_back(std::move(clip));
    }

    const aiScene& m_scene;
    const ResourceFinder& m_finder;
    FormatTraits m_traits;
    Model& m_model;
    std::vector<const aiNode*> m_sources;
    std::map<QString, int> m_nodeNamed;
    std::map<std::vector<unsigned>, std::pair<int, int>> m_meshes; ///< Mesh and skin.
    QHash<QString, int> m_images;
};
} // namespace

void convertScene(const aiScene& scene, const ResourceFinder& finder, FormatTraits traits, Model& model) {
    SceneConverter(scene, finder, traits, model).convert();
}

} // namespace quad
