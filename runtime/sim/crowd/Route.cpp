#include "runtime/sim/crowd/Route.h"

#include "runtime/nav/Trace.h"

namespace quad::steering {

namespace {
constexpr float cornerReach = 0.1F, repairBerth = 0.02F; // metres

const NavMesh::Link* linkBetween(const NavMesh& mesh, QVector3D from, QVector3D to) {
    for (const NavMesh::Link& link : mesh.links())
        if ((link.from.position - from).lengthSquared() < 1e-6F && (link.to.position - to).lengthSquared() < 1e-6F)
            return &link;
    return nullptr;
}

/// Whether a straight walk ends at `to`, and not on a floor above or below it, without paying more than `cost`.
bool inSight(const NavMesh& mesh, const NavPoint& from, const NavPoint& to, float cost = infinity) {
    const Trace trace = traceLine(mesh, from, to.at);
    return norm(trace.at - to.at) < 0.01 && trace.dearest <= cost &&
           (trace.polygon == to.polygon ||
            std::abs(mesh.heightAt(trace.polygon, trace.at) - to.position.y()) < mesh.data().agentHeight / 2);
}

NavPoint widened(const NavMesh& mesh, QVector3D before, const NavPoint& corner, QVector3D after, float berth) {
    const QVector3D bend = unit(flat(corner.position - before)) + unit(flat(corner.position - after));
    if (bend.lengthSquared() < 1e-5F) return corner;
    const float shift = roomTowards(mesh, corner, unit(bend), 3 * berth) / 3;
    const Trace trace = traceLine(mesh, corner, corner.at + mesh.planOf(unit(bend) * shift));
    return mesh.pointAt(trace.polygon, trace.at);
}
} // namespace

bool Route::plan(const NavMesh& mesh, const NavPoint& from, const NavPoint& goal, float berth) {
    clear();
    const Path path = findPath(mesh, from, goal);
    if (path.status != PathStatus::Complete) return false;
    m_corners.push_back({goal});
    prepend(mesh, path.points, berth);
    return true;
}

/// The first point is where the walker is, and the last is the next corner.
void Route::prepend(const NavMesh& mesh, const std::vector<QVector3D>& points, float berth) {
    const auto add = [&](const NavPoint& point) { m_corners.push_back({point, false, remaining(point.position)}); };
    for (size_t i = points.size() - 1; i-- > 1;) {
        if (const NavMesh::Link* link = linkBetween(mesh, points[i], points[i + 1])) {
            m_corners.back().point = link->to;
            m_corners.back().byLink = true;
            add(link->from);
        } else if (const auto corner = mesh.snap(points[i], cornerReach)) {
            add(widened(mesh, points[i - 1], *corner, points[i + 1], berth));
        }
    }
}

void Route::cutCorners(const NavMesh& mesh, const NavPoint& here, float near) {
    while (size() > 1 && !linkIsNext()) {
        const NavPoint &next = (*this)[0].point, &after = (*this)[1].point;
        const float distance = sizeOf(flat(next.position - here.position));
        const bool passed = dot(after.at - next.at, here.at - next.at) > 0;
        if (distance > near && !passed) return;
        // A corner may be there to keep off costly ground, which is only worth brushing once the corner is at hand.
        const float cost = distance < near / 4 ? infinity : mesh.areaOf(here.polygon).cost;
        if (sizeOf(next.position - here.position) > 0.005F && !inSight(mesh, here, after, cost)) return;
        dropNext();
    }
}

void Route::repair(const NavMesh& mesh, const NavPoint& here) {
    if (empty() || inSight(mesh, here, (*this)[0].point)) return;
    const Path way = findPath(mesh, here, (*this)[0].point);
    if (way.status == PathStatus::Complete) prepend(mesh, way.points, repairBerth);
}

} // namespace quad::steering
