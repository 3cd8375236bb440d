#pragma once

#include "runtime/base/Result.h"
#include "runtime/geometry/Geometry.h"
#include "runtime/model/Asset.h"

#include <QJsonArray>
#include <QJsonValue>
#include <QQuaternion>
#include <QVector2D>
#include <QVector4D>

#include <vector>

namespace quad {

// A model as glTF describes it, decoded: every index is in range and every parent comes before its children.

namespace limits {
constexpr qint64 modelBytes = qint64(1) << 30;
constexpr size_t modelValues = 250'000'000; ///< Numbers in all of a model's arrays, once decoded.
constexpr size_t drawnTriangles = 50'000'000;
constexpr size_t nodes = 200'000;
constexpr size_t parts = 500'000; ///< Primitives, counted once for each node and instance that shows them.
constexpr int nodeDepth = 256;
constexpr int imageSide = 16384;
} // namespace limits

struct Trs {
    QVector3D translation;
    QQuaternion rotation;
    QVector3D scale{1, 1, 1};

    QMatrix4x4 matrix() const;
    static Trs fromMatrix(const QMatrix4x4& m);
};

struct Morph {
    std::vector<QVector3D> positions;
    std::vector<QVector3D> normals;
};

using Joints = std::array<quint16, 4>;

/// Triangles of one material. Each attribute is empty or as long as `positions`.
struct Primitive {
    std::vector<QVector3D> positions;
    std::vector<QVector3D> normals; ///< None means flat shading.
    std::array<std::vector<QVector2D>, 2> uv;
    std::vector<QVector4D> colours; ///< Linear.
    std::vector<Joints> joints;
    std::vector<QVector4D> weights;
    std::vector<quint32> indices;
    std::vector<Morph> morphs;
    int material = -1;

    size_t triangles() const { return indices.size() / 3; }

    /// The same primitive with vertex `i` taken from `order[i]`. Indices are left to the caller.
    Primitive reordered(const std::vector<quint32>& order) const;
};

struct Mesh {
    QString name;
    std::vector<Primitive> primitives;
    std::vector<float> weights;
    QJsonValue extras;
};

struct Image {
    QString name;
    QByteArray bytes; ///< PNG or JPEG.
};

enum class Wrap { Repeat = 10497, Clamp = 33071, Mirror = 33648 };

struct TextureUse {
    int image = -1;
    int uvSet = 0;
    Wrap wrapU = Wrap::Repeat;
    Wrap wrapV = Wrap::Repeat;
    bool nearest = false;
    QVector2D offset;
    QVector2D scale{1, 1};
    float rotation = 0;
    float strength = 1; ///< Of a normal or occlusion map.

    bool operator==(const TextureUse&) const = default;
};

enum TextureSlot { BaseColourMap, MetalRoughMap, NormalMap, OcclusionMap, EmissiveMap, TextureSlotCount };
enum class AlphaMode { Opaque, Mask, Blend };

struct Material {
    QString name;
    QVector4D baseColour{1, 1, 1, 1};
    float metallic = 0;
    float roughness = 1;
    QVector3D emissive;
    AlphaMode alpha = AlphaMode::Opaque;
    float alphaCutoff = 0.5F;
    bool doubleSided = false;
    bool unlit = false;
    std::array<TextureUse, TextureSlotCount> textures;
    QJsonValue extras;
};

struct Node {
    QString name;
    int parent = -1;
    Trs local;
    int mesh = -1;
    int skin = -1;
    int camera = -1;
    int light = -1;
    std::vector<float> weights;
    std::vector<Trs> instances;
    QJsonValue extras;
    MeshRole role = MeshRole::Visible;
};

struct Skin {
    QString name;
    std::vector<int> joints;
    std::vector<QMatrix4x4> inverseBind;
};

enum class Animated { Translation, Rotation, Scale, Weights };
enum class Interpolation { Linear, Step, Cubic };

struct Channel {
    int node = 0;
    Animated target = Animated::Translation;
    Interpolation interpolation = Interpolation::Linear;
    std::vector<float> times;
    std::vector<float> values; ///< For Cubic: in-tangent, value and out-tangent for each key.

    size_t width() const { return values.size() / times.size() / (interpolation == Interpolation::Cubic ? 3 : 1); }
};

struct Clip {
    QString name;
    std::vector<Channel> channels;

    float duration() const;
};

struct Model {
    std::vector<Node> nodes;
    std::vector<Mesh> meshes;
    std::vector<Material> materials;
    std::vector<Image> images;
    std::vector<Skin> skins;
    std::vector<Clip> clips;
    QJsonArray cameras; ///< Not drawn; carried along as glTF has them, like the lights.
    QJsonArray lights;
    QString copyright;
    QStringList warnings;
    QStringList missingTextures;
    QStringList sourceFiles; ///< Every file that was read to make it.

    const Material& materialOf(const Primitive& primitive) const;
    /// The name by which staff know a node's mesh.
    QString meshName(const Node& node) const;
    /// Ignores case; -1 if there is none.
    int findClip(const QString& name) const;

    void warn(const QString& warning) {
        if (!warnings.contains(warning)) warnings << warning;
    }

    /// Puts everything under a new, nameless root.
    void addRoot(const Trs& transform);
    /// Fails for a model beyond the limits, or one whose skins and channels do not fit its meshes.
    Status validate() const;
};

} // namespace quad
