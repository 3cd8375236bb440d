#include "runtime/assets/Shape.h"

#include "runtime/assets/Pose.h"
#include "runtime/base/Hash.h"

namespace quad {

namespace {
constexpr size_t runIndices = size_t(3) * 64;

QList<Empty> emptiesOf(const Model& model) {
    std::vector<bool> skeleton(model.nodes.size());
    for (const Skin& skin : model.skins)
        for (const int joint : skin.joints)
            for (int n = joint; n >= 0 && !skeleton[n]; n = model.nodes[n].parent) skeleton[n] = true;
    const auto world = Pose::rest(model).worldMatrices(model);
    QList<Empty> empties;
    for (size_t i = 0; i < world.size(); ++i) {
        const Node& node = model.nodes[i];
        if (node.mesh < 0 && node.camera < 0 && node.light < 0 && !skeleton[i] && !node.name.isEmpty())
            empties.append({node.name, world[i].map(QVector3D()), headingOf(world[i].mapVector({0, 0, 1}))});
    }
    return empties;
}
} // namespace

Shape::Shape(Model model) : m_model(std::move(model)) {
    const Pose pose = Pose::rest(m_model);
    const auto world = pose.worldMatrices(m_model);
    Hasher hasher;
    Box undrawn;
    for (size_t n = 0; n < world.size(); ++n) {
        const Node& node = m_model.nodes[n];
        if (node.mesh < 0) continue;
        for (const Primitive& source : m_model.meshes[node.mesh].primitives) {
            const Primitive* primitive = &source;
            const bool skinned = node.skin >= 0 && !source.joints.empty();
            if (skinned || std::ranges::any_of(pose.weights[n], [](float w) { return w != 0; })) {
                Primitive& copy = m_deformed.emplace_back(source);
                applyMorphs(copy, pose.weights[n]);
                copy.morphs.clear();
                if (skinned) applySkin(copy, jointMatrices(m_model.skins[node.skin], world));
                primitive = &copy;
            }
            const Runs& runs = runsOf(*primitive);
            const auto add = [&](const QMatrix4x4& transform) {
                m_parts.push_back({primitive, transform, node.role, runs.bounds, int(n)});
                (isDrawn(node.role) ? m_bounds : undrawn).add(runs.bounds.mapped(transform));
                if (isBaked(node.role))
                    hasher.add(runs.hash, m_model.materialOf(source).doubleSided)
                        .bytes(transform.constData(), 16 * sizeof(float));
            };
            if (skinned)
                add({});
            else if (node.instances.empty())
                add(world[n]);
            else
                for (const Trs& instance : node.instances) add(world[n] * instance.matrix());
        }
    }
    if (m_bounds.empty()) m_bounds = undrawn;
    m_bakeHash = hasher.value();
}

const Shape::Runs& Shape::runsOf(const Primitive& primitive) {
    const auto [found, isNew] = m_runs.try_emplace(&primitive);
    Runs& runs = found->second;
    if (!isNew) return runs;
    runs.boxes.resize((primitive.indices.size() + runIndices - 1) / runIndices);
    for (size_t i = 0; i < primitive.indices.size(); ++i)
        runs.boxes[i / runIndices].add(primitive.positions[primitive.indices[i]]);
    for (const Box& box : runs.boxes) runs.bounds.add(box);
    runs.hash = Hasher().list(primitive.positions).list(primitive.indices).value();
    return runs;
}

std::optional<SurfaceHit> Shape::raycast(const Ray& ray) const {
    std::optional<SurfaceHit> best;
    for (const Part& part : m_parts) {
        if (part.role == MeshRole::Hidden || !part.bounds.mapped(part.transform).hit(ray)) continue;
        const QMatrix4x4 inverse = part.transform.inverted();
        const Ray local{inverse.map(ray.origin), inverse.mapVector(ray.direction)};
        const Primitive& p = *part.primitive;
        const bool frontOnly = !m_model.materialOf(p).doubleSided;
        const std::vector<Box>& boxes = m_runs.at(&p).boxes;
        for (size_t run = 0; run < boxes.size(); ++run) {
            if (!boxes[run].hit(local)) continue;
            for (size_t i = run * runIndices; i < std::min(p.indices.size(), (run + 1) * runIndices); i += 3) {
                const QVector3D a = p.positions[p.indices[i]], b = p.positions[p.indices[i + 1]],
                                c = p.positions[p.indices[i + 2]];
                const auto t = local.hit(a, b, c, frontOnly);
                if (t && (!best || *t < best->distance))
                    best = {*t, unit(normalTransform(part.transform).mapVector(cross(b - a, c - a)))};
            }
        }
    }
    if (best && dot(best->normal, ray.direction) > 0) best->normal = -best->normal;
    return best;
}

ModelFacts Shape::measure() const {
    ModelFacts facts;
    std::vector<QVector3D> points;
    for (const Part& part : m_parts) {
        const Primitive& p = *part.primitive;
        points.resize(p.positions.size());
        std::ranges::transform(p.positions, points.begin(), [&](QVector3D v) { return part.transform.map(v); });
        for (size_t i = 0; i < p.indices.size(); i += 3) {
            const QVector3D a = points[p.indices[i]], b = points[p.indices[i + 1]], c = points[p.indices[i + 2]];
            facts.area += std::sqrt(double(cross(b - a, c - a).lengthSquared())) / 2;
            for (const QVector3D corner : {a, b, c}) facts.bounds.add(corner);
        }
        facts.triangles += p.triangles();
    }
    facts.skinned =
        std::ranges::any_of(m_model.nodes, [](const Node& node) { return node.skin >= 0 && node.mesh >= 0; });
    for (const Clip& clip : m_model.clips) facts.clips << clip.name;
    facts.empties = emptiesOf(m_model);
    return facts;
}

} // namespace quad
