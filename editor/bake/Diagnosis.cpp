#include "editor/bake/Diagnosis.h"

#include "runtime/nav/MeshQueries.h"

namespace quad {

namespace {
constexpr float probeStep = 0.1F; // metres

/// Looks straight out through a wall of `mesh` for more floor, to which the relaxed mesh has a much shorter way.
std::optional<QVector3D> shortcutThrough(const NavMesh& mesh, const NavMesh& relaxed, const NavPoint& atWall,
                                         Plan outward) {
    const double longest = (4 * mesh.data().agentRadius + 0.8) / probeStep, step = probeStep / mesh.data().cellSize;
    std::optional<NavPoint> beyond;
    for (int steps = 1; !beyond && steps <= longest; ++steps)
        beyond = mesh.snap(mesh.positionOf(atWall.at + outward * (step * steps), atWall.position.y()), 0);
    constexpr double worthwhileDetour = 6, worthwhileArea = 1.5, wiggle = 0.4;
    if (!beyond || mesh.islands()[mesh.islandOf(beyond->polygon)].area < worthwhileArea) return {};
    const double apart = (beyond->position - atWall.position).length();
    const auto within = [](const Path& path, double length) {
        return path.status == PathStatus::Complete && path.length < length;
    };
    if (within(findPath(mesh, atWall, *beyond), apart + worthwhileDetour) ||
        !within(findPath(relaxed, atWall.position, beyond->position), apart + wiggle))
        return {};
    return (atWall.position + beyond->position) / 2;
}

std::vector<QVector3D> shortcutsFrom(const NavMesh& mesh, const NavMesh& relaxed, int polygon) {
    std::vector<QVector3D> spots;
    for (const NavMesh::Edge& wall : mesh.edgesOf(polygon)) {
        if (!wall.isWall() || !mesh.kept(polygon)) continue;
        const Plan along = wall.to - wall.from, outward = Plan{-along.z, along.x} * (1 / norm(along));
        const int samples = int(norm(along) * mesh.data().cellSize / (2 * probeStep)) + 1;
        for (int i = 0; i < samples; ++i)
            if (const auto spot = shortcutThrough(
                    mesh, relaxed, mesh.pointAt(polygon, lerp(wall.from, wall.to, (i + 0.5) / samples)), outward))
                spots.push_back(*spot);
    }
    return spots;
}

/// The middle of the first stretch of a path that is not on the part of `mesh` which `start` reaches.
QVector3D firstGap(const NavMesh& mesh, const NavPoint& start, const std::vector<QVector3D>& path) {
    std::optional<QVector3D> left;
    for (size_t i = 1; i < path.size(); ++i) {
        const int steps = int((path[i] - path[i - 1]).length() / probeStep) + 1;
        for (int step = 0; step <= steps; ++step) {
            const QVector3D p = lerp(path[i - 1], path[i], float(step) / float(steps));
            const auto on = mesh.snap(p, mesh.data().agentRadius);
            if (on && mesh.connected(start.polygon, on->polygon))
                left = p;
            else if (on && left && (p - *left).length() < 2)
                return (p + *left) / 2;
        }
    }
    return left.value_or(start.position);
}
} // namespace

QString describe(Obstacle obstacle, const NavSettings& s) {
    switch (obstacle) {
    case Obstacle::Narrow: return Tr::tr("too narrow: a gap must be wider than %1 m").arg(2 * s.agentRadius, 0, 'g', 3);
    case Obstacle::Low: return Tr::tr("too low: people need %1 m of headroom").arg(s.agentHeight);
    case Obstacle::HighStep: return Tr::tr("a step higher than %1 m").arg(s.maxClimb);
    case Obstacle::Steep: return Tr::tr("a slope steeper than %1°").arg(s.maxSlope);
    case Obstacle::Blocked: return Tr::tr("a walking area that nobody may enter");
    case Obstacle::Wall: break;
    }
    return Tr::tr("a wall or a drop with no way through");
}

NavMeshPtr Diagnoser::relaxed(BakeInput input, Obstacle obstacle, Progress& progress) {
    NavSettings& s = input.settings;
    input.seeds.clear();
    switch (obstacle) {
    case Obstacle::Narrow: s.agentRadius /= 3; break;
    case Obstacle::Low: s.agentHeight = std::max(s.agentHeight * 0.7F, s.maxClimb + 3 * s.cellHeight); break;
    case Obstacle::HighStep: s.maxClimb = std::min(s.maxClimb + 0.3F, s.agentHeight * 0.9F); break;
    case Obstacle::Steep: s.maxSlope = std::min(85.0F, s.maxSlope + 25); break;
    case Obstacle::Blocked:
        if (std::erase_if(input.volumes, [](const BakeVolume& volume) { return !volume.area; }) == 0) return nullptr;
        break;
    case Obstacle::Wall: return nullptr;
    }
    const auto baked = m_bakers[obstacle].bake(input, progress);
    progress.throwIfCancelled();
    return baked ? baked->mesh : nullptr;
}

Result<std::vector<Bottleneck>> Diagnoser::findTightSpots(const BakeInput& input, const NavMesh& mesh,
                                                          Progress& progress) {
    return guarded({}, [&] {
        std::vector<Bottleneck> spots;
        for (const Obstacle obstacle : {Obstacle::Low, Obstacle::Narrow}) {
            const NavMeshPtr probe = relaxed(input, obstacle, progress);
            for (int polygon = 0; probe && polygon < mesh.polygonCount(); ++polygon) {
                progress.throwIfCancelled();
                for (const QVector3D spot : shortcutsFrom(mesh, *probe, polygon))
                    if (std::ranges::none_of(
                            spots, [&](const Bottleneck& known) { return (known.position - spot).length() < 1.2F; }))
                        spots.push_back({spot, obstacle});
            }
        }
        return spots;
    });
}

Result<Bottleneck> Diagnoser::explain(const BakeInput& input, const NavMesh& mesh, const NavPoint& start,
                                      QVector3D goal, Progress& progress) {
    return guarded({}, [&] {
        for (const Obstacle obstacle :
             {Obstacle::Blocked, Obstacle::Narrow, Obstacle::Low, Obstacle::HighStep, Obstacle::Steep}) {
            const NavMeshPtr probe = relaxed(input, obstacle, progress);
            const Path path = probe ? findPath(*probe, start.position, goal) : Path();
            if (path.status == PathStatus::Complete) return Bottleneck{firstGap(mesh, start, path.points), obstacle};
        }
        return Bottleneck{nearestApproach(mesh, start, goal).position, Obstacle::Wall};
    });
}

} // namespace quad
