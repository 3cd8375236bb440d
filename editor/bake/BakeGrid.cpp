#include "editor/bake/BakeGrid.h"

namespace quad {

BakeGrid::BakeGrid(const NavSettings& s)
    : settings(s), radius(std::round(double(s.agentRadius) / s.cellSize * 1000) / 1000),
      height(int(std::ceil(s.agentHeight / s.cellHeight - 1e-3))),
      climb(int(std::floor(s.maxClimb / s.cellHeight + 1e-3))), border(int(std::ceil(radius)) + 3),
      width(s.tileSize + 2 * border), leastUpness(std::cos(double(radians(s.maxSlope))) - 1e-5) {}

PlacedGeometry placeOnGrid(const BakeGrid& grid, std::shared_ptr<const BakeGeometry> geometry,
                           const QMatrix4x4& transform, const std::vector<int>& hollow) {
    PlacedGeometry placed{std::move(geometry)};
    const BakeGeometry& source = *placed.geometry;
    const NavSettings& settings = grid.settings;
    placed.mirrored = mirrors(transform);
    placed.points.reserve(source.positions.size());
    for (const QVector3D p : source.positions) {
        const auto row = [&](int r) {
            return double(transform(r, 0)) * p.x() + double(transform(r, 1)) * p.y() + double(transform(r, 2)) * p.z() +
                   transform(r, 3);
        };
        // Rounding to 1/256 of a cell puts a wall that was drawn on a cell's edge exactly there.
        const auto fine = [](double cells) { return std::floor(cells * 256 + 0.5) / 256; };
        const GridPoint point{fine(row(0) / settings.cellSize), fine(row(1) / settings.cellHeight),
                              fine(row(2) / settings.cellSize)};
        if (!(std::max({std::abs(point.x), std::abs(point.y), std::abs(point.z)}) < 3e7))
            refuse(Tr::tr("Part of the scene is too far from the origin for cells of this size. Move it closer, or "
                          "check the model's units."));
        placed.points.push_back(point);
    }
    for (size_t s = 0; s < source.shells.size(); ++s) {
        const bool roomy =
            source.shells[s].bounds.mapped(transform).size().y() >= settings.agentHeight - settings.cellHeight;
        placed.shellVolumes.push_back(roomy && std::ranges::count(hollow, int(s)) == 0
                                          ? std::abs(source.shells[s].volume * transform.determinant())
                                          : 0);
    }

    const QMatrix4x4 normals = normalTransform(transform);
    std::unordered_map<quint64, size_t> places;
    const auto tileAt = [&](double cell) { return qint32(std::floor(cell / settings.tileSize)); };
    placed.facings.reserve(source.triangles.size());
    for (const BakeGeometry::Triangle& triangle : source.triangles) {
        const auto [i, j, k] = triangle.corners;
        const float upness = unit(normals.mapVector(cross(source.positions[j] - source.positions[i],
                                                          source.positions[k] - source.positions[i])))
                                 .y();
        using enum PlacedGeometry::Facing;
        const auto index = quint32(placed.facings.size());
        placed.facings.push_back(std::abs(upness) < grid.leastUpness ? Steep
                                 : upness > 0 || triangle.twoSided   ? Walkable
                                                                     : Underside);
        const GridPoint &a = placed.points[i], &b = placed.points[j], &c = placed.points[k];
        const qint32 x0 = tileAt(std::min({a.x, b.x, c.x}) - grid.border - 1),
                     x1 = tileAt(std::max({a.x, b.x, c.x}) + grid.border + 1);
        const qint32 z0 = tileAt(std::min({a.z, b.z, c.z}) - grid.border - 1),
                     z1 = tileAt(std::max({a.z, b.z, c.z}) + grid.border + 1);
        for (qint32 z = z0; z <= z1; ++z)
            for (qint32 x = x0; x <= x1; ++x) {
                const auto [place, isNew] = places.try_emplace(tileKey(x, z), placed.tiles.size());
                if (isNew) placed.tiles.push_back({x, z, {}});
                if (placed.tiles.size() > maxTiles) throw TooManyTiles();
                placed.tiles[place->second].triangles.push_back(index);
            }
    }
    return placed;
}

} // namespace quad
