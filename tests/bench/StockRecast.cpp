#include "tests/bench/StockRecast.h"

#include <DetourNavMeshBuilder.h>
#include <Recast.h>

namespace quad {

namespace {
void must(bool ok) {
    if (!ok) qFatal("stock Recast failed");
}
} // namespace

StockRecast::StockRecast(const BakeInput& input) : m_settings(input.settings) {
    for (const BakeModel& model : input.models)
        for (const Part& part : model.shape->parts()) {
            for (const quint32 index : part.primitive->indices)
                m_whole.indices.push_back(int(m_vertices.size() + index));
            for (const QVector3D position : part.primitive->positions)
                m_vertices.push_back((model.transform * part.transform).map(position));
        }
    rcCalcBounds(&m_vertices[0][0], int(m_vertices.size()), &m_whole.low[0], &m_whole.high[0]);
}

bool StockRecast::fitsOnePiece() const {
    const QVector3D cells = (m_whole.high - m_whole.low) / m_settings.cellSize;
    return cells.x() * cells.z() < float(1 << 24);
}

void StockRecast::bake() {
    m_polygons = 0;
    const std::span<uchar> data = bakePiece(m_whole);
    m_mesh.reset(dtAllocNavMesh());
    must(dtStatusSucceed(m_mesh->init(data.data(), int(data.size()), DT_TILE_FREE_DATA)));
}

void StockRecast::prepareTiles(int cells) {
    const int border = int(std::ceil(m_settings.agentRadius / m_settings.cellSize - 1e-3F)) + 3;
    const float margin = float(border) * m_settings.cellSize;
    m_tileWidth = float(cells) * m_settings.cellSize;
    const auto tileOf = [this](float place, int axis) {
        return int(std::floor((place - m_whole.low[axis]) / m_tileWidth));
    };
    const int columns = tileOf(m_whole.high.x(), 0) + 1, rows = tileOf(m_whole.high.z(), 2) + 1;
    m_tiles.clear();
    for (int z = 0; z < rows; ++z)
        for (int x = 0; x < columns; ++x) {
            const QVector3D low =
                m_whole.low + QVector3D(float(x) * m_tileWidth - margin, 0, float(z) * m_tileWidth - margin);
            const float side = m_tileWidth + 2 * margin;
            m_tiles.push_back({low, {low.x() + side, m_whole.high.y(), low.z() + side}, {}, x, z, border});
        }
    for (auto corner = m_whole.indices.begin(); corner != m_whole.indices.end(); corner += 3) {
        Box box;
        for (int i = 0; i < 3; ++i) box.add(m_vertices[corner[i]]);
        const int lastX = std::min(columns - 1, tileOf(box.high.x() + margin, 0));
        const int lastZ = std::min(rows - 1, tileOf(box.high.z() + margin, 2));
        for (int z = std::max(0, tileOf(box.low.z() - margin, 2)); z <= lastZ; ++z)
            for (int x = std::max(0, tileOf(box.low.x() - margin, 0)); x <= lastX; ++x)
                std::copy_n(corner, 3, std::back_inserter(m_tiles[z * columns + x].indices));
    }
}

void StockRecast::bakeTiled() {
    m_polygons = 0;
    dtNavMeshParams params{.tileWidth = m_tileWidth,
                           .tileHeight = m_tileWidth,
                           .maxTiles = int(m_tiles.size()),
                           .maxPolys = std::min(1024, (1 << 22) / int(std::bit_ceil(m_tiles.size())))};
    rcVcopy(params.orig, &m_whole.low[0]);
    m_mesh.reset(dtAllocNavMesh());
    must(dtStatusSucceed(m_mesh->init(&params)));
    for (const Piece& tile : m_tiles)
        if (const std::span<uchar> data = bakePiece(tile); !data.empty())
            must(dtStatusSucceed(m_mesh->addTile(data.data(), int(data.size()), DT_TILE_FREE_DATA, 0, nullptr)));
}

std::span<uchar> StockRecast::bakePiece(const Piece& piece) {
    if (piece.indices.empty()) return {};
    const NavSettings& s = m_settings;
    const int radius = int(std::ceil(s.agentRadius / s.cellSize - 1e-3F)),
              height = int(std::ceil(s.agentHeight / s.cellHeight - 1e-3F)),
              climb = int(s.maxClimb / s.cellHeight + 1e-3F);
    const float* vertices = &m_vertices[0][0];
    const int vertexCount = int(m_vertices.size()), triangles = int(piece.indices.size() / 3);
    rcContext context(false);
    const std::array low{piece.low.x(), piece.low.y(), piece.low.z()},
        high{piece.high.x(), piece.high.y(), piece.high.z()};
    int width = 0, depth = 0;

    rcCalcGridSize(low.data(), high.data(), s.cellSize, &width, &depth);
    rcCompactHeightfield compact;
    {
        rcHeightfield field;
        std::vector<uchar> areas(piece.indices.size() / 3);
        must(rcCreateHeightfield(&context, field, width, depth, low.data(), high.data(), s.cellSize, s.cellHeight));
        rcMarkWalkableTriangles(&context, s.maxSlope, vertices, vertexCount, piece.indices.data(), triangles,
                                areas.data());
        must(rcRasterizeTriangles(&context, vertices, vertexCount, piece.indices.data(), areas.data(), triangles, field,
                                  climb));
        rcFilterLowHangingWalkableObstacles(&context, climb, field);
        rcFilterLedgeSpans(&context, height, climb, field);
        rcFilterWalkableLowHeightSpans(&context, height, field);
        must(rcBuildCompactHeightfield(&context, height, climb, field, compact));
    }
    rcContourSet contours;
    rcPolyMesh polygons;
    const std::unique_ptr<rcPolyMeshDetail, decltype(&rcFreePolyMeshDetail)> detail(rcAllocPolyMeshDetail(),
                                                                                    rcFreePolyMeshDetail);
    must(rcErodeWalkableArea(&context, radius, compact));
    if (piece.border > 0)
        must(rcBuildRegionsMonotone(&context, compact, piece.border, 8 * 8, 20 * 20));
    else
        must(rcBuildDistanceField(&context, compact) && rcBuildRegions(&context, compact, 0, 8 * 8, 20 * 20));
    must(rcBuildContours(&context, compact, 1.3F, int(12 / s.cellSize), contours));
    if (contours.nconts == 0) return {};
    must(rcBuildPolyMesh(&context, contours, 6, polygons) &&
         rcBuildPolyMeshDetail(&context, polygons, compact, 6 * s.cellSize, s.cellHeight, *detail));
    if (polygons.npolys == 0) return {};
    m_polygons += polygons.npolys;
    std::fill_n(polygons.flags, polygons.npolys, 1);
    dtNavMeshCreateParams params{.verts = polygons.verts,
                                 .vertCount = polygons.nverts,
                                 .polys = polygons.polys,
                                 .polyFlags = polygons.flags,
                                 .polyAreas = polygons.areas,
                                 .polyCount = polygons.npolys,
                                 .nvp = 6,
                                 .detailMeshes = detail->meshes,
                                 .detailVerts = detail->verts,
                                 .detailVertsCount = detail->nverts,
                                 .detailTris = detail->tris,
                                 .detailTriCount = detail->ntris,
                                 .tileX = piece.x,
                                 .tileY = piece.z,
                                 .walkableHeight = s.agentHeight,
                                 .walkableRadius = s.agentRadius,
                                 .walkableClimb = s.maxClimb,
                                 .cs = s.cellSize,
                                 .ch = s.cellHeight,
                                 .buildBvTree = true};
    rcVcopy(params.bmin, polygons.bmin);
    rcVcopy(params.bmax, polygons.bmax);
    uchar* bytes = nullptr;
    int size = 0;
    must(dtCreateNavMeshData(&params, &bytes, &size));
    return {bytes, size_t(size)};
}

} // namespace quad
