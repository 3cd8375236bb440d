#include "runtime/lesson/NavOverlay.h"

#include "runtime/nav/MeshQueries.h"

#include <set>

namespace quad {

namespace {
constexpr QColor openFloor{30, 160, 255}, prunedFloor{120, 112, 140}, costlyFloor{255, 150, 40},
    staffFloor{190, 110, 255}, stepsOnly{240, 70, 70}, wallLine{10, 62, 112};
constexpr int floorAlpha = 150;

QColor distanceColour(float share) {
    return QColor::fromHsvF(0.58F * (1 - std::clamp(share, 0.0F, 1.0F)), 0.8F, 1, 0.62F);
}

void fillByDistance(const NavMesh& mesh, NavPicture& picture) {
    std::vector<NavPoint> sources;
    for (const QVector3D seed : mesh.data().seeds)
        if (const auto point = mesh.snap(seed)) sources.push_back(*point);
    if (sources.empty())
        return picture.legend.push_back({prunedFloor, Tr::tr("Place a spawn point on the floor to measure from")});
    const DistanceField field(mesh, sources);
    float furthest = 1;
    for (int p = 0; p < mesh.polygonCount(); ++p)
        for (const NavMesh::Edge& edge : mesh.edgesOf(p))
            if (const float distance = field.at(p, edge.from); std::isfinite(distance))
                furthest = std::max(furthest, distance);
    // Colours are blended between corners, so long triangles are split.
    const auto fill = [&](const auto& self, int polygon, std::array<QVector3D, 3> t) -> void {
        for (int turn = 0;
             turn < 2 && (t[0] - t[1]).length() < std::max((t[1] - t[2]).length(), (t[2] - t[0]).length()); ++turn)
            std::rotate(t.begin(), t.begin() + 1, t.end());
        if ((t[0] - t[1]).length() > furthest / 12) {
            self(self, polygon, {t[0], (t[0] + t[1]) / 2, t[2]});
            return self(self, polygon, {(t[0] + t[1]) / 2, t[1], t[2]});
        }
        for (const QVector3D corner : t)
            picture.overlay.triangles.push_back(
                {corner, distanceColour(field.at(polygon, mesh.planOf(corner)) / furthest)});
    };
    for (int p = 0; p < mesh.polygonCount(); ++p)
        for (const auto& triangle : mesh.kept(p) ? mesh.trianglesOf(p) : decltype(mesh.trianglesOf(p))())
            fill(fill, p, triangle);
    for (const float share : {0.0F, 0.5F, 1.0F})
        picture.legend.emplace_back(distanceColour(share), Tr::tr("%1 m").arg(share * furthest, 0, 'f', 0));
}

QColor colourOf(const NavMesh& mesh, int polygon, NavColouring colouring) {
    if (colouring == NavColouring::Islands)
        return QColor::fromHsv((200 + mesh.islandOf(polygon) * 137) % 360, 200, 245);
    if (!mesh.kept(polygon)) return prunedFloor;
    if (colouring == NavColouring::StepFree) return stepsOnly;
    const NavArea& area = mesh.areaOf(polygon);
    return area.staffOnly                     ? staffFloor
           : area.cost > 1                    ? costlyFloor.darker(100 + int(25 * std::log2(area.cost)))
           : colouring == NavColouring::Costs ? QColor(150, 220, 160)
                                              : openFloor;
}

void drawEdges(const NavMesh& mesh, int polygon, const NavView& view, Overlay& overlay) {
    for (const NavMesh::Edge& edge : mesh.edgesOf(polygon)) {
        if (mesh.across(polygon, edge) > polygon) continue;
        const auto [a, b] = endsOf(mesh, polygon, edge);
        if (edge.isWall())
            overlay.lines.push_back(
                {a, b, mesh.kept(polygon) ? wallLine : prunedFloor.darker(), mesh.kept(polygon) ? 2.0F : 1.0F});
        else if (view.portals)
            overlay.lines.push_back({lerp(a, b, 0.06F), lerp(a, b, 0.94F), Qt::white, 2.5F});
        else if (view.polygons)
            overlay.lines.push_back({a, b, withAlpha(wallLine, 90), 1});
    }
}

void drawTiles(const NavData& data, Overlay& overlay) {
    const float width = float(data.tileSize) * data.cellSize;
    for (const auto& tile : data.tiles) {
        const QVector3D low(float(tile->x) * width,
                            float(std::ranges::min(tile->vertices, {}, &NavVertex::y).y) * data.cellHeight,
                            float(tile->z) * width);
        const std::array<QVector3D, 5> corners{low, low + QVector3D(width, 0, 0), low + QVector3D(width, 0, width),
                                               low + QVector3D(0, 0, width), low};
        for (size_t i = 0; i < 4; ++i)
            overlay.topLines.push_back({corners[i], corners[i + 1], QColor(40, 40, 50, 200), 1.5F});
    }
}
} // namespace

void fillPolygon(Overlay& overlay, const NavMesh& mesh, int polygon, const QColor& colour) {
    for (const auto& triangle : mesh.trianglesOf(polygon)) overlay.fill(triangle, colour);
}

std::array<QVector3D, 2> endsOf(const NavMesh& mesh, int polygon, const NavMesh::Edge& edge) {
    return {mesh.pointAt(polygon, edge.from).position, mesh.pointAt(polygon, edge.to).position};
}

NavPicture drawNavMesh(const NavMesh& mesh, const NavView& view, const NavMesh* stepFree) {
    using enum NavColouring;
    NavPicture picture;
    std::set<NavArea> areas;
    bool pruned = false;
    for (int p = 0; p < mesh.polygonCount(); ++p) {
        const QColor colour = colourOf(mesh, p, view.colouring);
        if (view.colouring != Distance || !mesh.kept(p))
            fillPolygon(picture.overlay, mesh, p, withAlpha(colour, floorAlpha));
        pruned = pruned || !mesh.kept(p);
        const NavArea& area = mesh.areaOf(p);
        if ((view.colouring == Plain || view.colouring == Costs) && mesh.kept(p) && areas.insert(area).second)
            picture.legend.emplace_back(colour, area.staffOnly ? Tr::tr("Staff only")
                                                : area.cost > 1 || view.colouring == Costs
                                                    ? Tr::tr("Cost ×%1").arg(area.cost)
                                                    : Tr::tr("Walkable"));
    }
    if (view.colouring == Distance) fillByDistance(mesh, picture);
    if (view.colouring == StepFree) {
        for (int p = 0; stepFree && p < stepFree->polygonCount(); ++p)
            if (stepFree->kept(p)) fillPolygon(picture.overlay, *stepFree, p, withAlpha(openFloor, 225));
        picture.legend = {{openFloor, Tr::tr("A wheelchair user can get here")}, {stepsOnly, Tr::tr("On foot only")}};
    }
    if (pruned && view.colouring != Islands)
        picture.legend.emplace_back(prunedFloor, Tr::tr("Left out: nobody can walk there from a spawn point"));
    for (int p = 0; p < mesh.polygonCount(); ++p) drawEdges(mesh, p, view, picture.overlay);
    if (view.tiles) drawTiles(mesh.data(), picture.overlay);
    return picture;
}

} // namespace quad
