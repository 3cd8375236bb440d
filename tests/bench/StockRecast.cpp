#include "tests/bench/StockRecast.h"

#include "editor/bake/BakeGrid.h"

#include <DetourNavMeshBuilder.h>
#include <Recast.h>

namespace quad {

StockRecast::StockRecast(const BakeInput& input) : m_settings(input.settings) {
    for (const BakeModel& model : input.models)
        for (const Part& part : model.shape->parts()) {
            for (const quint32 index : part.primitive->indices) m_indices.push_back(int(m_vertices.size() + index));
            for (const QVector3D position : part.primitive->positions)
                m_vertices.push_back((model.transform * part.transform).map(position));
        }
}

void StockRecast::bake() {
    const NavSettings& s = m_settings;
    const BakeGrid grid(s);
    const float* vertices = &m_vertices[0][0];
    const int vertexCount = int(m_vertices.size()), triangles = int(m_indices.size() / 3);
    const auto must = [](bool ok) {
        if (!ok) qFatal("stock Recast failed");
    };
    rcContext context(false);
    std::array<float, 3> low{}, high{};
    int width = 0, depth = 0;
    rcCalcBounds(vertices, vertexCount, low.data(), high.data());
    rcCalcGridSize(low.data(), high.data(), s.cellSize, &width, &depth);
    rcCompactHeightfield compact;
    {
        rcHeightfield field;
        std::vector<uchar> areas(m_indices.size() / 3);
        must(rcCreateHeightfield(&context, field, width, depth, low.data(), high.data(), s.cellSize, s.cellHeight));
        rcMarkWalkableTriangles(&context, s.maxSlope, vertices, vertexCount, m_indices.data(), triangles, areas.data());
        must(rcRasterizeTriangles(&context, vertices, vertexCount, m_indices.data(), areas.data(), triangles, field,
                                  grid.climb));
        rcFilterLowHangingWalkableObstacles(&context, grid.climb, field);
        rcFilterLedgeSpans(&context, grid.height, grid.climb, field);
        rcFilterWalkableLowHeightSpans(&context, grid.height, field);
        must(rcBuildCompactHeightfield(&context, grid.height, grid.climb, field, compact));
    }
    rcContourSet contours;
    rcPolyMesh polygons;
    const std::unique_ptr<rcPolyMeshDetail, decltype(&rcFreePolyMeshDetail)> detail(rcAllocPolyMeshDetail(),
                                                                                    rcFreePolyMeshDetail);
    must(rcErodeWalkableArea(&context, int(std::ceil(grid.radius)), compact) &&
         rcBuildDistanceField(&context, compact) && rcBuildRegions(&context, compact, 0, 8 * 8, 20 * 20) &&
         rcBuildContours(&context, compact, 1.3F, int(12 / s.cellSize), contours) &&
         rcBuildPolyMesh(&context, contours, 6, polygons) &&
         rcBuildPolyMeshDetail(&context, polygons, compact, 6 * s.cellSize, s.cellHeight, *detail));
    m_polygons = polygons.npolys;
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
    m_mesh.reset(dtAllocNavMesh());
    must(dtCreateNavMeshData(&params, &bytes, &size) && dtStatusSucceed(m_mesh->init(bytes, size, DT_TILE_FREE_DATA)));
}

} // namespace quad
