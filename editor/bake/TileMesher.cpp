#include "editor/bake/TileMesher.h"

#include "editor/bake/WalkField.h"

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

struct HeightRange {
    int low = 0xFFFF, high = 0;

    void add(int y) {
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
        const std::unique_ptr<rcContourSet, decltype(&rcFreeContourSet)> contours(rcAllocContourSet(),
                                                                                  rcFreeContourSet);
        recastDid(rcBuildContours(&m_context, *m_field, s.maxEdgeError, int(s.maxEdgeLength / s.cellSize), *contours));
        if (contours->nconts == 0) return;
        recastDid(rcBuildPolyMesh(&m_context, *contours, s.cornersPerPolygon, *m_mesh));
        m_regions.resize(size_t(m_field->maxRegions) + 1);
        for (int i = 0; i < m_field->spanCount; ++i)
            if (const rcCompactSpan& span = m_field->spans[i]; span.reg != 0 && span.reg < m_regions.size())
                m_regions[span.reg].add(span.y);
        addHeights(addPolygons());
    }

private:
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
                    triangle[c] = {v[0], std::round(v[1] / ch) - 1 + float(m_base),
                                   v[2]}; // Recast lifts the surface by a cell
                }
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
    }
    tile.findTwins();
    return tile;
}

} // namespace quad
