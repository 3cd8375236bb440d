#include "runtime/assets/Model.h"

#include "runtime/base/Result.h"

#include <QGenericMatrix>

namespace quad {

QMatrix4x4 Trs::matrix() const {
    const QMatrix3x3 r = rotation.toRotationMatrix();
    const QVector3D s = scale, t = translation;
    return {r(0, 0) * s.x(),
            r(0, 1) * s.y(),
            r(0, 2) * s.z(),
            t.x(),
            r(1, 0) * s.x(),
            r(1, 1) * s.y(),
            r(1, 2) * s.z(),
            t.y(),
            r(2, 0) * s.x(),
            r(2, 1) * s.y(),
            r(2, 2) * s.z(),
            t.z(),
            0,
            0,
            0,
            1};
}

Trs Trs::fromMatrix(const QMatrix4x4& m) {
    Trs result{m.column(3).toVector3D(), {}, {}};
    std::array<QVector3D, 3> axes;
    for (int i = 0; i < 3; ++i) {
        result.scale[i] = m.column(i).toVector3D().length() * (i == 0 && mirrors(m) ? -1.0F : 1.0F);
        if (result.scale[i] != 0) axes[i] = m.column(i).toVector3D() / result.scale[i];
    }
    for (int i = 0; i < 3; ++i)
        if (result.scale[i] == 0) axes[i] = cross(axes[(i + 1) % 3], axes[(i + 2) % 3]);
    result.rotation = QQuaternion::fromAxes(axes[0], axes[1], axes[2]).normalized();
    return result;
}

Primitive Primitive::reordered(const std::vector<quint32>& order) const {
    const auto pick = [&](const auto& values) {
        std::decay_t<decltype(values)> picked(values.empty() ? 0 : order.size());
        for (size_t i = 0; i < picked.size(); ++i) picked[i] = values[order[i]];
        return picked;
    };
    Primitive result{
        pick(positions), pick(normals), {pick(uv[0]), pick(uv[1])}, pick(colours), pick(joints), pick(weights), {}, {},
        material};
    for (const Morph& morph : morphs) result.morphs.push_back({pick(morph.positions), pick(morph.normals)});
    return result;
}

float Clip::duration() const {
    float end = 0;
    for (const Channel& channel : channels) end = std::max(end, channel.times.back());
    return end;
}

const Material& Model::materialOf(const Primitive& primitive) const {
    static const Material plain{.baseColour = {0.7F, 0.7F, 0.7F, 1}};
    return primitive.material < 0 ? plain : materials[primitive.material];
}

QString Model::meshName(const Node& node) const {
    if (!node.name.isEmpty()) return node.name;
    return meshes[node.mesh].name.isEmpty() ? QString("mesh %1").arg(node.mesh + 1) : meshes[node.mesh].name;
}

int Model::findClip(const QString& name) const {
    for (size_t i = 0; i < clips.size(); ++i)
        if (clips[i].name.compare(name, Qt::CaseInsensitive) == 0) return int(i);
    return -1;
}

void Model::addRoot(const Trs& transform) {
    for (Node& node : nodes) ++node.parent;
    nodes.insert(nodes.begin(), Node{.local = transform});
    for (Skin& skin : skins)
        for (int& joint : skin.joints) ++joint;
    for (Clip& clip : clips)
        for (Channel& channel : clip.channels) ++channel.node;
}

Status Model::validate() const {
    return guarded({}, [this] {
        if (nodes.size() > limits::nodes)
            refuse(Tr::tr("The model has more than the limit of %1 nodes.").arg(limits::nodes));
        std::vector<size_t> jointsNeeded(meshes.size());
        for (size_t m = 0; m < meshes.size(); ++m)
            for (const Primitive& primitive : meshes[m].primitives)
                for (const Joints& joints : primitive.joints)
                    jointsNeeded[m] = std::max(jointsNeeded[m], size_t(std::ranges::max(joints)) + 1);
        size_t triangles = 0, parts = 0;
        for (const Node& node : nodes) {
            if (!finite(node.local.translation) || !finite(node.local.scale) ||
                !std::isfinite(node.local.rotation.lengthSquared()))
                refuse(Tr::tr("The node “%1” has a transform that is not a number.").arg(node.name));
            if (node.mesh < 0) continue;
            const size_t copies = std::max<size_t>(1, node.instances.size());
            for (const Primitive& primitive : meshes[node.mesh].primitives) {
                triangles += copies * primitive.triangles();
                parts += copies;
            }
            if (triangles > limits::drawnTriangles)
                refuse(Tr::tr("The model draws more than the limit of %1 triangles.").arg(limits::drawnTriangles));
            if (parts > limits::parts)
                refuse(Tr::tr("The model has more than the limit of %1 parts.").arg(limits::parts));
            if (node.skin >= 0 && jointsNeeded[node.mesh] > skins[node.skin].joints.size())
                refuse(Tr::tr("The mesh “%1” uses a joint index that is out of range.").arg(meshName(node)));
        }
        if (triangles == 0 && nodes.empty()) refuse(Tr::tr("The file holds no meshes and no empties."));
    });
}

} // namespace quad
