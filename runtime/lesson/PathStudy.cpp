#include "runtime/lesson/PathStudy.h"

#include "runtime/lesson/NavOverlay.h"

namespace quad {

QVector3D placeOf(const NavMesh& mesh, const CorridorRun& run, FunnelPoint point) {
    return mesh.pointAt(run.polygons[std::min(size_t(point.portal), run.polygons.size() - 1)], point.at).position;
}

PathStudy::PathStudy(NavMeshPtr onMesh, QVector3D from, QVector3D to)
    : mesh(std::move(onMesh)), start(mesh->snap(from)), goal(mesh->snap(to)) {
    if (!start || !goal) return;
    for (const StudiedPath method : {ShortestPath, FunnelPath, CentresPath})
        paths[method] = findPath(*mesh, *start, *goal, PathMethod(method));
    if (status() != PathStatus::Complete) return;
    grid = searchGrid(*mesh, *start, *goal, paths[ShortestPath].length);
    paths[GridPath] = grid.path;
    for (CorridorRun& corridor : splitAtLinks(*mesh, findCorridor(*mesh, *start, *goal, &search), *start, *goal)) {
        Run& run = runs.emplace_back(Run{std::move(corridor)});
        run.corners = pullTight(run.corridor.portals, &run.steps);
    }
}

void PathStudy::drawCorridor(Overlay& overlay) const {
    for (const Run& run : runs)
        for (int p = 0; p < int(run.corridor.polygons.size()); ++p) {
            fillPolygon(overlay, *mesh, run.corridor.polygons[p], QColor(255, 236, 170, 185));
            const Portal& portal = run.corridor.portals[p];
            if (p > 0)
                overlay.lines.push_back({placeOf(*mesh, run.corridor, {portal.left, p}),
                                         placeOf(*mesh, run.corridor, {portal.right, p}), QColor(130, 70, 0), 2});
        }
}

void PathStudy::draw(Overlay& overlay, const std::array<bool, StudiedPathCount>& shown) const {
    if (shown[FunnelPath] || shown[CentresPath]) drawCorridor(overlay);
    const float half = grid.spacing * 0.16F;
    for (const QVector3D cell : shown[GridPath] ? grid.visited : std::vector<QVector3D>())
        overlay.fill(std::array{cell + QVector3D(-half, 0, -half), cell + QVector3D(-half, 0, half),
                                cell + QVector3D(half, 0, half), cell + QVector3D(half, 0, -half)},
                     QColor(15, 105, 60, 210));
    // Widths and dashes tell the paths apart without colour, and where they coincide.
    const auto dash = float(paths[ShortestPath].length / 120);
    const std::array<std::pair<float, float>, StudiedPathCount> strokes{{{2, 0}, {6, 0}, {2.5F, 2 * dash}, {2, 0}}};
    for (const StudiedPath path : {GridPath, CentresPath, FunnelPath, ShortestPath})
        if (shown[path])
            overlay.stroke(paths[path].points, pathColours[path], strokes[path].first, strokes[path].second);
}

} // namespace quad
