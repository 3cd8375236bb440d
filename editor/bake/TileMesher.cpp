#include "editor/bake/TileMesher.h"

#include "editor/bake/Reshape.h"
#include "editor/bake/WalkField.h"

#include <set>

namespace quad {

namespace {
void recastDid(bool succeeded) {
    if (!succeeded) refuse(Tr::tr("A tile has too much detail to mesh. Use a smaller tile size or larger cells."));
}

/// Open, level ground needs none of Recast's stages.
bool meshIfPlain(const BakeGrid& grid, const Floors& floors, NavTile& tile) {
    if (grid.settings.cornersPerPolygon < 4 || floors.floors.size() != size_t(grid.width - 2) * (grid.width - 2))
        return false;
    const Floor first = floors.floors.front();
    if (!std::ranges::all_of(floors.floors, [&](const Floor& f) { return f.y == first.y && f.area == first.area; }))
        return false;
    const qint32 size = grid.settings.tileSize, x = tile.x * size, z = tile.z * size;
    tile.vertices = {{x, first.y, z}, {x, first.y, z + size}, {x + size, first.y, z + size}, {x + size, first.y, z}};
    tile.polygons.push_back({{0, 1, 2, 3}, 4, quint8(first.area), first.y});
    return true;
}

/// Recast's sweeps keep one record for each run of floor in a row, in an array only as long as the row.
bool sweepsWouldOverflow(const rcCompactHeightfield& field) {
    for (int row = 0; row < field.width * field.height; row += field.width) {
        int runs = 0;
        for (int column = row + 1; column < row + field.width; ++column)
            for (unsigned i = field.cells[column].index, end = i + field.cells[column].count; i < end; ++i) {
                const int layer = rcGetCon(field.spans[i], 0);
                runs +=
                    field.areas[i] != RC_NULL_AREA &&
                    (layer == RC_NOT_CONNECTED || field.areas[field.cells[column - 1].index + layer] != field.areas[i]);
            }
        if (runs >= field.width - 2) return true;
    }
    return false;
}

void buildRegions(rcContext& context, const BakeGrid& grid, rcCompactHeightfield& field) {
    const NavSettings& s = grid.settings;
    const auto cells = [&](float area) { return int(std::min(1e8F, area / (s.cellSize * s.cellSize))); };
    if (s.partition == Partition::Watershed || sweepsWouldOverflow(field))
        recastDid(rcBuildDistanceField(&context, field) &&
                  rcBuildRegions(&context, field, grid.border, cells(s.minRegionArea), cells(s.mergeRegionArea)));
    else if (s.partition == Partition::Layers)
        recastDid(rcBuildLayerRegions(&context, field, grid.border, cells(s.minRegionArea)));
    else
        recastDid(
            rcBuildRegionsMonotone(&context, field, grid.border, cells(s.minRegionArea), cells(s.mergeRegionArea)));
}

/// Whether straightening has made the two sides of a narrow passage touch or cross.
bool pinched(const rcContour& contour) {
    const auto corner = [&](int i) {
        const int* v = contour.verts + 4 * (i % contour.nverts);
        return Plan{double(v[0]), double(v[2])};
    };
    double area = 0;
    for (int i = 0; i < contour.nverts; ++i) {
        const Plan a = corner(i), b = corner(i + 1);
        area += cross(a, b);
        for (int k = 0; k < contour.nverts; ++k) {
            const Plan c = corner(k), d = corner(k + 1);
            if (c == a || c == b) continue;
            const double side = cross(b - a, c - a);
            if (side == 0 ? dot(c - a, c - b) < 0
                          : side * cross(b - a, d - a) < 0 && cross(d - c, a - c) * cross(d - c, b - c) < 0)
                return true;
        }
    }
    return contour.nverts > 0 && area <= 0;
}

struct HeightRange {
    int low = 0xFFFF, high = 0, count = 0;

    void add(int y) {
        ++count;
        low = std::min(low, y);
        high = std::max(high, y);
    }
};

class BandMesher {
public:
    BandMesher(const BakeGrid& grid, const Floors& floors, qint32 base, NavTile& tile)
        : m_grid(grid), m_base(base), m_tile(tile), m_field(makeWalkField(grid, floors, base)) {}

    void mesh() {
        const NavSettings& s = m_grid.settings;
        buildRegions(m_context, m_grid, *m_field);
        m_regions.resize(size_t(m_field->maxRegions) + 1);
        for (int i = 0; i < m_field->spanCount; ++i)
            if (const rcCompactSpan& span = m_field->spans[i]; span.reg != 0 && span.reg < m_regions.size())
                m_regions[span.reg].add(span.y);
        const auto outlined =
            std::ranges::count_if(m_regions, [](const HeightRange& region) { return region.count > 1; });
        // Straightening can close a passage or flatten a small region away. Then the tile is outlined more finely.
        for (float error = s.maxEdgeError; outlined > 0; error *= 0.7F) {
            const std::unique_ptr<rcContourSet, decltype(&rcFreeContourSet)> contours(rcAllocContourSet(),
                                                                                      rcFreeContourSet);
            recastDid(rcBuildContours(&m_context, *m_field, error, int(s.maxEdgeLength / s.cellSize), *contours));
            const std::span all(contours->conts, size_t(contours->nconts));
            if (error > 0.5F && (std::ranges::any_of(all, pinched) || lostAPassage(all))) continue;
            if (all.empty()) break;
            recastDid(rcBuildPolyMesh(&m_context, *contours, s.cornersPerPolygon, *m_mesh));
            addHeights(addPolygons());
            break;
        }
        if (std::ranges::count(m_regions, 1, &HeightRange::count) > 0) addSingleCells();
    }

private:
    /// Calls `visit(x, z, span)` for each floor inside the tile whose region is `wanted`.
    void eachSpan(const auto& wanted, const auto& visit) const {
        for (int z = 0; z < m_grid.settings.tileSize; ++z)
            for (int x = 0; x < m_grid.settings.tileSize; ++x) {
                const rcCompactCell cell = m_field->cells[(z + m_grid.border) * m_grid.width + x + m_grid.border];
                for (unsigned i = cell.index, end = i + cell.count; i < end; ++i)
                    if (const quint16 region = m_field->spans[i].reg;
                        region != 0 && region < m_regions.size() && wanted(region))
                        visit(x, z, i);
            }
    }

    /// Whether a region was left without an outline, though it joins two others or two tiles.
    bool lostAPassage(std::span<const rcContour> contours) const {
        std::vector<bool> lost(m_regions.size());
        for (size_t region = 0; region < lost.size(); ++region) lost[region] = m_regions[region].count > 1;
        for (const rcContour& contour : contours) lost[contour.reg] = false;
        if (std::ranges::count(lost, true) == 0) return false;
        std::map<quint16, std::set<quint16>> neighbours;
        eachSpan([&](quint16 region) { return bool(lost[region]); },
                 [&](int x, int z, unsigned i) {
                     const rcCompactSpan& span = m_field->spans[i];
                     for (int direction = 0; direction < 4; ++direction) {
                         if (rcGetCon(span, direction) == RC_NOT_CONNECTED) continue;
                         const int column = (z + m_grid.border + rcGetDirOffsetY(direction)) * m_grid.width + x +
                                            m_grid.border + rcGetDirOffsetX(direction);
                         if (const quint16 other =
                                 m_field->spans[m_field->cells[column].index + rcGetCon(span, direction)].reg;
                             other != 0 && other != span.reg)
                             neighbours[span.reg].insert(other);
                     }
                 });
        return std::ranges::any_of(neighbours, [](const auto& entry) { return entry.second.size() > 1; });
    }

    /// Recast outlines no region of one cell. In the corner of a tile, that cell may be the only way through a door.
    void addSingleCells() {
        eachSpan(
            [&](quint16 region) { return m_regions[region].count == 1; },
            [&](int x, int z, unsigned i) {
                const qint32 size = m_grid.settings.tileSize, y = m_base + m_field->spans[i].y;
                const auto vertexAt = [&](int dx, int dz) {
                    const NavVertex wanted{m_tile.x * size + x + dx, y, m_tile.z * size + z + dz};
                    const auto index = size_t(std::ranges::find_if(m_tile.vertices,
                                                                   [&](const NavVertex& v) {
                                                                       return v.plan() == wanted.plan() &&
                                                                              std::abs(v.y - y) <= m_grid.climb;
                                                                   }) -
                                              m_tile.vertices.begin());
                    if (index == m_tile.vertices.size()) m_tile.vertices.push_back(wanted);
                    recastDid(index < 0xFFFE);
                    return quint16(index);
                };
                const std::array corners{vertexAt(0, 0), vertexAt(0, 1), vertexAt(1, 1), vertexAt(1, 0)};
                const quint8 area = navArea(m_field->areas[i]);
                if (m_grid.settings.cornersPerPolygon > 3)
                    return m_tile.polygons.push_back({{corners[0], corners[1], corners[2], corners[3]}, 4, area, y});
                for (const size_t first : {1, 2})
                    m_tile.polygons.push_back({{corners[0], corners[first], corners[first + 1]}, 3, area, y});
            });
    }

    /// The one height of the floor under a polygon, if it has only one.
    std::optional<int> levelOf(int polygon, std::span<const quint16> corners) const {
        const quint16 region = m_mesh->regs[polygon];
        if (region == 0 || region >= m_regions.size()) return {};
        HeightRange range = m_regions[region];
        if (range.low != range.high) {
            HeightRange xs, zs;
            for (const quint16 corner : corners) {
                xs.add(m_mesh->verts[3 * corner]);
                zs.add(m_mesh->verts[3 * corner + 2]);
            }
            range = {};
            for (int z = zs.low; z < zs.high && range.high <= range.low; ++z)
                for (int x = xs.low; x < xs.high; ++x) {
                    const rcCompactCell cell = m_field->cells[(z + m_grid.border) * m_grid.width + x + m_grid.border];
                    for (unsigned i = cell.index, end = i + cell.count; i < end; ++i)
                        if (m_field->spans[i].reg == region) range.add(m_field->spans[i].y);
                }
        }
        return range.low == range.high ? std::optional(range.low) : std::nullopt;
    }

    /// Leaves only the uneven polygons in Recast's mesh, and returns their places in the tile.
    std::vector<size_t> addPolygons() {
        const size_t firstVertex = m_tile.vertices.size();
        const qint32 size = m_grid.settings.tileSize;
        for (const quint16* v = m_mesh->verts; v < m_mesh->verts + 3 * m_mesh->nverts; v += 3)
            m_tile.vertices.push_back({m_tile.x * size + v[0], m_base + v[1], m_tile.z * size + v[2]});
        recastDid(m_tile.vertices.size() < 0xFFFF && m_tile.polygons.size() + m_mesh->npolys < 0x8000);
        std::vector<size_t> uneven;
        const size_t stride = size_t(m_mesh->nvp) * 2;
        for (int p = 0; p < m_mesh->npolys; ++p) {
            const quint16* corners = m_mesh->polys + p * stride;
            NavPolygon polygon{.area = navArea(m_mesh->areas[p])};
            for (; polygon.count < m_mesh->nvp && corners[polygon.count] != RC_MESH_NULL_IDX; ++polygon.count)
                polygon.corners[polygon.count] = quint16(firstVertex + corners[polygon.count]);
            if (polygon.count < 3 || !m_tile.isConvex(polygon)) continue;
            const auto level = levelOf(p, {corners, polygon.count});
            polygon.level = level ? m_base + *level : m_tile.vertices[polygon.corners[0]].y;
            if (!level) {
                std::memmove(m_mesh->polys + uneven.size() * stride, corners, stride * sizeof *corners);
                m_mesh->regs[uneven.size()] = m_mesh->regs[p];
                uneven.push_back(m_tile.polygons.size());
            }
            m_tile.polygons.push_back(polygon);
        }
        m_mesh->npolys = int(uneven.size());
        return uneven;
    }

    /// Of the four cells round a point. Recast takes the highest, which on stairs is a step too soon.
    float meanHeight(float x, int y, float z) const {
        int sum = 0, count = 0;
        for (int corner = 0; corner < 4; ++corner) {
            const rcCompactCell cell = m_field->cells[(std::lround(z) - corner / 2 + m_grid.border) * m_grid.width +
                                                      std::lround(x) - corner % 2 + m_grid.border];
            for (unsigned i = cell.index, end = i + cell.count; i < end; ++i)
                if (std::abs(m_field->spans[i].y - y) <= m_grid.climb) {
                    sum += m_field->spans[i].y;
                    ++count;
                }
        }
        return count ? float(sum) / float(count) : float(y);
    }

    void addHeights(const std::vector<size_t>& uneven) {
        if (uneven.empty()) return;
        const float ch = m_field->ch;
        const std::unique_ptr<rcPolyMeshDetail, decltype(&rcFreePolyMeshDetail)> detail(rcAllocPolyMeshDetail(),
                                                                                        rcFreePolyMeshDetail);
        recastDid(rcBuildPolyMeshDetail(&m_context, *m_mesh, *m_field, m_grid.settings.detailSampleDistance,
                                        m_grid.settings.detailMaxError * ch, *detail));
        for (size_t p = 0; p < uneven.size(); ++p) {
            const unsigned* range = detail->meshes + 4 * p;
            NavPolygon& polygon = m_tile.polygons[uneven[p]];
            polygon.firstTriangle = quint32(m_tile.triangles.size());
            polygon.triangleCount = range[3];
            for (size_t t = range[2]; t < range[2] + range[3]; ++t) {
                auto& triangle = m_tile.triangles.emplace_back();
                for (size_t c = 0; c < 3; ++c) {
                    const float* v = detail->verts + size_t(3) * (range[0] + detail->tris[4 * t + c]);
                    const int y = int(std::lround(v[1] / ch)) - 1; // Recast lifts the surface by a cell
                    triangle[c] = {v[0], meanHeight(v[0], y, v[2]) + float(m_base), v[2]};
                }
            }
            // The bounding box that levelOf() looked at may have caught a step that is outside the polygon itself.
            const auto own = std::span(m_tile.triangles).subspan(polygon.firstTriangle);
            if (!own.empty() && std::ranges::all_of(own, [&](const auto& t) {
                    return std::ranges::count(t, own[0][0].y(), &QVector3D::y) == 3;
                })) {
                polygon.level = qint32(std::lround(own[0][0].y()));
                m_tile.triangles.resize(polygon.firstTriangle);
                polygon.firstTriangle = polygon.triangleCount = 0;
            }
        }
    }

    const BakeGrid& m_grid;
    qint32 m_base;
    NavTile& m_tile;
    rcContext m_context{false};
    CompactField m_field;
    std::unique_ptr<rcPolyMesh, decltype(&rcFreePolyMesh)> m_mesh{rcAllocPolyMesh(), rcFreePolyMesh};
    std::vector<HeightRange> m_regions;
};
} // namespace

NavTile meshTile(const BakeGrid& grid, qint32 x, qint32 z, const Floors& floors) {
    NavTile tile{x, z};
    if (floors.floors.empty()) return tile;
    if (!meshIfPlain(grid, floors, tile)) {
        const auto [lowest, highest] = std::ranges::minmax(floors.floors, {}, &Floor::y);
        for (qint32 base = lowest.y; base <= highest.y;) {
            BandMesher(grid, floors, base, tile).mesh();
            const qint32 end = base + bandHeight;
            base = std::max(end, highest.y);
            if (end > highest.y) break;
            for (const Floor& floor : floors.floors)
                if (floor.y >= end) base = std::min(base, floor.y);
        }
        reshapeLevelPolygons(tile, grid.settings.cornersPerPolygon);
    }
    tile.findTwins();
    return tile;
}

} // namespace quad
