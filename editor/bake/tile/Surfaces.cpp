#include "editor/bake/tile/Surfaces.h"

#include "editor/bake/tile/Fragment.h"

namespace quad {

namespace {
TileSurface surfaceOf(const PlacedGeometry& placed, quint32 index, Plan origin) {
    const BakeGeometry::Triangle& triangle = placed.geometry->triangles[index];
    TileSurface surface{.face = placed.faces[index], .part = triangle.part, .model = placed.key};
    const auto point = [&](size_t i) { return placed.points[triangle.corners[i]]; };
    for (size_t i = 0; i < 3; ++i) {
        surface.corners[i] = {float(point(i).x - origin.x), float(point(i).y), float(point(i).z - origin.z)};
        surface.bounds.add(surface.corners[i]);
    }
    if (surface.face.turn == 0) return surface;
    surface.outward = qint8(placed.mirrored ? -surface.face.turn : surface.face.turn);
    const Plan u{point(1).x - point(0).x, point(1).z - point(0).z}, v{point(2).x - point(0).x, point(2).z - point(0).z};
    const double riseU = point(1).y - point(0).y, riseV = point(2).y - point(0).y, area = cross(u, v);
    surface.slopeX = float((riseV * u.z - riseU * v.z) / area);
    surface.slopeZ = float((riseU * v.x - riseV * u.x) / area);
    return surface;
}
} // namespace

bool TileSurface::covers(float x, float z) const {
    for (size_t i = 0, before = 2; i < 3; before = i++) {
        const Plan a{double(corners[before].x()) - x, double(corners[before].z()) - z},
            b{double(corners[i].x()) - x, double(corners[i].z()) - z};
        if (cross(a, b) * face.turn < 0) return false;
    }
    return true;
}

TileSurfaces::TileSurfaces(const BakeGrid& grid, const TileSource& source) {
    const Plan corner = Plan{double(source.x), double(source.z)} * grid.tileWidth();
    origin = {float(corner.x), 0, float(corner.z)};
    const auto width = float(grid.tileWidth());
    reach = Box{{0, -infinity, 0}, {width, infinity, width}}.grown(grid.settings.agentRadius + grid.pixel);

    size_t count = 0;
    for (const TileSource::Member& member : source.members) count += member.triangles->size();
    all.reserve(count);
    std::vector<BoxIndex::Item> items;
    items.reserve(count);
    for (const auto& [placed, triangles] : source.members) {
        std::map<int, int> numbers;
        for (const quint32 t : *triangles) {
            TileSurface& surface = all.emplace_back(surfaceOf(*placed, t, corner));
            if (surface.face.turn == 0) continue;
            items.push_back({surface.bounds, quint32(all.size() - 1)});
            const int shell = placed->geometry->triangles[t].shell;
            if (shell < 0 || placed->shellSizes[shell] == 0) continue;
            surface.shell = numbers.try_emplace(shell, int(shells.size())).first->second;
            if (surface.shell == int(shells.size()))
                shells.push_back({placed->shellSizes[shell], placed->geometry->shells[shell].twoSided});
        }
    }
    lying = BoxIndex(std::move(items), reach);
}

const TileSurface* TileSurfaces::openGround(const BakeGrid& grid) const {
    bool covered = false;
    for (const TileSurface& surface : all) {
        if (!surface.walkable()) return nullptr;
        for (const float x : {reach.low.x(), reach.high.x()})
            for (const float z : {reach.low.z(), reach.high.z()})
                if (std::abs(surface.planeAt(x, z) - all.front().planeAt(x, z)) >
                    std::min(grid.settings.cellHeight, grid.climb) / 4)
                    return nullptr;
        for (size_t i = 0; i < 3; ++i) {
            if ((surface.face.openSides >> i & 1) == 0) continue;
            Fragment side(surface.corners[i], surface.corners[(i + 1) % 3]);
            if (side.clip(Fragment::X, reach.low.x(), reach.high.x()) &&
                side.clip(Fragment::Z, reach.low.z(), reach.high.z()))
                return nullptr;
        }
        covered = covered || surface.covers(0, 0);
    }
    return covered ? &all.front() : nullptr;
}

} // namespace quad
