#include "runtime/assets/Compression.h"

#include "runtime/assets/Pose.h"
#include "runtime/assets/gltf/GlbWriter.h"
#include "runtime/base/Hash.h"

namespace quad {

namespace {
class SurfaceMatcher {
public:
    SurfaceMatcher(const Primitive& source, const Primitive& decoded, const Tolerance& tolerance)
        : m_a(source), m_b(decoded), m_tolerance(tolerance), m_cell(2.5 * double(tolerance.position)),
          m_matched(source.triangles()) {
        for (size_t t = 0; t < source.triangles(); ++t) m_byCell.emplace_back(cellAt(centre(source, t), 0), quint32(t));
        std::ranges::sort(m_byCell);
    }

    bool matches() {
        for (size_t t = 0; t < m_b.triangles(); ++t)
            if (!claim(t)) return false;
        for (size_t t = 0; t < m_a.triangles(); ++t) {
            const auto corner = [&](size_t c) { return m_a.positions[m_a.indices[3 * t + c]]; };
            if (!m_matched[t] && corner(0) != corner(1) && corner(1) != corner(2) && corner(0) != corner(2))
                return false;
        }
        return true;
    }

private:
    static QVector3D centre(const Primitive& p, size_t t) {
        return (p.positions[p.indices[3 * t]] + p.positions[p.indices[3 * t + 1]] + p.positions[p.indices[3 * t + 2]]) /
               3;
    }

    /// The cell of a point; each bit of `neighbour` steps to the nearer adjacent cell on one axis.
    quint64 cellAt(QVector3D p, int neighbour) const {
        std::array<double, 3> cell{};
        for (int i = 0; i < 3; ++i) {
            const double at = double(p[i]) / m_cell, whole = std::floor(at);
            cell[i] = whole + (neighbour >> i & 1 ? (at - whole < 0.5 ? -1 : 1) : 0);
        }
        return Hasher().add(cell).value();
    }

    /// Marks every source triangle that decoded triangle `t` stands for.
    bool claim(size_t t) {
        bool found = false;
        for (int neighbour = 0; neighbour < 8; ++neighbour) {
            const quint64 cell = cellAt(centre(m_b, t), neighbour);
            for (auto it = std::ranges::lower_bound(m_byCell, std::pair(cell, 0U));
                 it != m_byCell.end() && it->first == cell; ++it) {
                if ((found && m_matched[it->second]) || !sameTriangle(it->second, t)) continue;
                m_matched[it->second] = found = true;
            }
        }
        return found;
    }

    bool sameTriangle(size_t a, size_t b) const {
        for (size_t turn = 0; turn < 3; ++turn) {
            size_t c = 0;
            while (c < 3 && sameVertex(m_a.indices[3 * a + c], m_b.indices[3 * b + (c + turn) % 3])) ++c;
            if (c == 3) return true;
        }
        return false;
    }

    bool sameVertex(size_t a, size_t b) const {
        const auto near = [&](const auto& as, const auto& bs, float limit) {
            return as.empty() ? bs.empty() : !bs.empty() && (as[a] - bs[b]).lengthSquared() <= limit * limit;
        };
        if (!near(m_a.positions, m_b.positions, m_tolerance.position) ||
            !near(m_a.normals, m_b.normals, m_tolerance.normal) || !near(m_a.uv[0], m_b.uv[0], m_tolerance.uv) ||
            !near(m_a.uv[1], m_b.uv[1], m_tolerance.uv) || !near(m_a.colours, m_b.colours, m_tolerance.colour) ||
            !near(m_a.weights, m_b.weights, m_tolerance.weight))
            return false;
        if (m_a.joints.empty()) return true;
        for (int c = 0; c < 4; ++c)
            if (m_b.weights[b][c] > 0 && m_a.joints[a][c] != m_b.joints[b][c]) return false;
        return std::ranges::all_of(m_tolerance.poses, [&](const auto& joints) {
            return (skinMatrix(m_a, a, joints).map(m_a.positions[a]) - skinMatrix(m_b, b, joints).map(m_b.positions[b]))
                       .length() <= m_tolerance.posed;
        });
    }

    const Primitive &m_a, &m_b;
    const Tolerance& m_tolerance;
    double m_cell;
    std::vector<std::pair<quint64, quint32>> m_byCell;
    std::vector<bool> m_matched;
};

float largestScale(const QMatrix4x4& m) {
    return std::max(
        {m.column(0).toVector3D().length(), m.column(1).toVector3D().length(), m.column(2).toVector3D().length()});
}

/// World matrices at rest and part-way through up to eight clips.
std::vector<std::vector<QMatrix4x4>> samplePoses(const Model& model) {
    std::vector<std::vector<QMatrix4x4>> poses{Pose::rest(model).worldMatrices(model)};
    for (size_t c = 0; c < model.clips.size(); c += model.clips.size() / 8 + 1) {
        Pose pose = Pose::rest(model);
        pose.apply(model.clips[c], model.clips[c].duration() * 0.4F);
        poses.push_back(pose.worldMatrices(model));
    }
    return poses;
}

/// A millimetre in the world or a 5,000th of the primitive, whichever is less.
Tolerance toleranceFor(const Model& model, int mesh, const Primitive& primitive, float extent,
                       const std::vector<std::vector<QMatrix4x4>>& worlds) {
    Tolerance tolerance;
    float scale = 0;
    for (size_t n = 0; n < model.nodes.size(); ++n) {
        const Node& node = model.nodes[n];
        if (node.mesh != mesh) continue;
        if (node.skin >= 0 && !primitive.joints.empty()) {
            for (const auto& world : worlds) tolerance.poses.push_back(jointMatrices(model.skins[node.skin], world));
            for (const QMatrix4x4& joint : jointMatrices(model.skins[node.skin], worlds[0]))
                scale = std::max(scale, largestScale(joint));
        } else {
            scale = std::max(scale, largestScale(worlds[0][n]));
            for (const Trs& instance : node.instances)
                scale = std::max(scale, largestScale(worlds[0][n] * instance.matrix()));
        }
    }
    tolerance.position = std::min(extent / 5000, scale > 0 ? 0.001F / scale : infinity);
    tolerance.posed = std::max(0.002F, extent * scale / 2000);
    return tolerance;
}

int bitsFor(float range, float tolerance) {
    return int(std::clamp(std::ceil(std::log2(range / tolerance + 1)), 8.0F, 24.0F));
}
} // namespace

bool sameSurface(const Primitive& source, const Primitive& decoded, const Tolerance& tolerance) {
    return SurfaceMatcher(source, decoded, tolerance).matches();
}

Result<Compressed> compressModel(const Model& model, int level, Progress& progress) {
    return guarded({}, [&] {
        Compressed result;
        const auto worlds = samplePoses(model);
        size_t total = 1, done = 0;
        for (const Mesh& mesh : model.meshes)
            for (const Primitive& primitive : mesh.primitives) total += primitive.triangles();
        result.glb = writeGlb(model, [&](int mesh, const Primitive& primitive) -> std::optional<DracoBlock> {
            progress.report(float(done) / float(total), Tr::tr("Compressing"));
            done += primitive.triangles();
            Box bounds, uvBounds;
            for (const QVector3D position : primitive.positions) bounds.add(position);
            for (const auto& set : primitive.uv)
                for (const QVector2D uv : set) uvBounds.add(QVector3D(uv));
            const float extent = std::max({bounds.size().x(), bounds.size().y(), bounds.size().z()});
            // Draco reorders vertices, which would tear them from their morph targets.
            if (primitive.morphs.empty() && primitive.triangles() > 4 && extent > 1e-12F) {
                const Tolerance tolerance = toleranceFor(model, mesh, primitive, extent, worlds);
                const int positionBits = bitsFor(extent, tolerance.position),
                          uvBits = bitsFor(uvBounds.size().length(), tolerance.uv);
                for (const int extra : {0, 3, 6}) {
                    auto block = encodeDraco(primitive, {level, std::min(positionBits + extra, 26), 10 + extra,
                                                         std::min(uvBits + extra, 26), 10 + extra});
                    if (!block || !sameSurface(primitive, block->decoded, tolerance)) continue;
                    ++(extra ? result.refined : result.compressed);
                    return block;
                }
            }
            ++result.plain;
            return {};
        });
        return result;
    });
}

} // namespace quad
