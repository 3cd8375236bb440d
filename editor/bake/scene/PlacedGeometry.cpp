#include "editor/bake/scene/PlacedGeometry.h"

#include "editor/bake/scene/Repairs.h"
#include "runtime/nav/NavData.h"

namespace quad {

namespace {
/// The least and the greatest x of a triangle between two values of z.
std::pair<double, double> extentBetween(const std::array<PlacedGeometry::Point, 3>& corners, double near, double far) {
    std::pair<double, double> extent{infinity, -infinity};
    for (size_t i = 0; i < 3; ++i) {
        const PlacedGeometry::Point &a = corners[i], &b = corners[(i + 1) % 3];
        if (std::max(a.z, b.z) < near || std::min(a.z, b.z) > far) continue;
        for (const PlacedGeometry::Point& end : {a, b}) {
            const double z = std::clamp(end.z, near, far);
            const double x = z == end.z ? end.x : a.x + (b.x - a.x) * (z - a.z) / (b.z - a.z);
            extent = {std::min(extent.first, x), std::max(extent.second, x)};
        }
    }
    return extent;
}
} // namespace

PlacedGeometry::PlacedGeometry(const BakeGrid& grid, quint64 ownKey, std::shared_ptr<const BakeGeometry> source,
                               const QMatrix4x4& transform, const ShellUse& use)
    : key(ownKey), geometry(std::move(source)), mirrored(mirrors(transform)) {
    points.reserve(geometry->positions.size());
    for (const QVector3D p : geometry->positions) {
        const auto row = [&](int r) {
            return double(transform(r, 0)) * p.x() + double(transform(r, 1)) * p.y() + double(transform(r, 2)) * p.z() +
                   transform(r, 3);
        };
        points.push_back({row(0), row(1), row(2)});
    }
    for (int s = 0; s < int(geometry->shells.size()); ++s) {
        const Box bounds = geometry->shells[s].bounds.mapped(transform);
        const bool filled =
            bounds.size().y() >= grid.headroom && s != use.sky && std::ranges::count(use.hollow, s) == 0;
        shellSizes.push_back(filled ? bounds.volume() : 0);
        if (s == use.sky) notes.push_back({BakeNote::Kind::Sky, key, geometry->shells[s].part, bounds.centre()});
    }
    findFacings(grid, use);
    ignoreSpecks(*this, transform);
    turnReversedFaces(*this, transform, grid);
    findOpenSides();
    closeSmallHoles(*this, grid);
    sortIntoTiles(grid);
}

void PlacedGeometry::findFacings(const BakeGrid& grid, const ShellUse& use) {
    faces.reserve(geometry->triangles.size());
    for (const BakeGeometry::Triangle& triangle : geometry->triangles) {
        const Point &a = points[triangle.corners[0]], &b = points[triangle.corners[1]],
                    &c = points[triangle.corners[2]];
        const Point u{b.x - a.x, b.y - a.y, b.z - a.z}, v{c.x - a.x, c.y - a.y, c.z - a.z};
        const Point normal{u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x};
        const double length = std::sqrt(normal.x * normal.x + normal.y * normal.y + normal.z * normal.z);
        Face face;
        if (std::abs(normal.y) > 1e-5 * length) face.turn = normal.y > 0 ? 1 : -1;
        if (triangle.shell >= 0 && triangle.shell == use.sky)
            face.facing = use.skyIsFar ? Facing::Ignored : Facing::Steep;
        else if (face.turn != 0 && std::abs(normal.y) >= grid.leastUpness * length)
            face.facing = (face.turn > 0) != mirrored || triangle.twoSided ? Facing::Walkable : Facing::Underside;
        faces.push_back(face);
    }
}

void PlacedGeometry::findOpenSides() {
    // Two faces continue each other if they lie on opposite sides of their edge, seen from above.
    const auto handOf = [&](quint32 side) {
        return (geometry->startOf(side) < geometry->endOf(side)) == (faces[side / 3].turn > 0);
    };
    for (quint32 t = 0; t < faces.size(); ++t)
        for (quint32 i = 0; i < 3 && faces[t].facing == Facing::Walkable; ++i) {
            bool open = true;
            geometry->eachBeside(3 * t + i, [&](quint32 other) {
                open = open && (faces[other / 3].facing != Facing::Walkable || handOf(other) == handOf(3 * t + i));
            });
            if (open) faces[t].openSides |= 1 << i;
        }
}

void PlacedGeometry::sortIntoTiles(const BakeGrid& grid) {
    const double width = grid.tileWidth(), margin = grid.margin, perMetre = 1 / width;
    const double farthest = 0.9 * farthestCell * std::min(grid.pixel, grid.settings.cellHeight);
    const auto tileAt = [&](double metres) { return qint32(std::floor(metres * perMetre)); };
    std::unordered_map<quint64, size_t> places;
    size_t last = 0;
    const auto add = [&](qint32 x, qint32 z, quint32 triangle) {
        if (tiles.empty() || tiles[last].x != x || tiles[last].z != z) {
            last = places.try_emplace(tileKey(x, z), tiles.size()).first->second;
            if (last == maxTiles) throw Misfit::TooLarge;
            if (last == tiles.size()) tiles.push_back({x, z, {}});
        }
        tiles[last].triangles.push_back(triangle);
    };
    for (quint32 t = 0; t < faces.size(); ++t) {
        if (faces[t].facing == Facing::Ignored) continue;
        const auto [i, j, k] = geometry->triangles[t].corners;
        const std::array corners{points[i], points[j], points[k]};
        for (const Point& p : corners)
            if (!(std::abs(p.x) < farthest && std::abs(p.y) < farthest && std::abs(p.z) < farthest))
                throw Misfit::TooFar;
        const auto [near, far] = std::minmax({corners[0].z, corners[1].z, corners[2].z});
        const qint32 firstRow = tileAt(near - margin), lastRow = tileAt(far + margin);
        for (qint32 z = firstRow; z <= lastRow; ++z) {
            const auto [left, right] = firstRow == lastRow
                                           ? std::minmax({corners[0].x, corners[1].x, corners[2].x})
                                           : extentBetween(corners, z * width - margin, (z + 1) * width + margin);
            if (left > right) continue;
            for (qint32 x = tileAt(left - margin), end = tileAt(right + margin); x <= end; ++x) add(x, z, t);
        }
    }
}

} // namespace quad
