#include "tests/support/DetourMesh.h"

#include <DetourNavMeshBuilder.h>

#include <bit>

namespace quad {

DetourMesh::DetourMesh(NavMeshPtr mesh) : m_mesh(std::move(mesh)), m_references(size_t(m_mesh->polygonCount())) {
    const NavData& data = m_mesh->data();
    dtNavMeshParams params{};
    params.tileWidth = params.tileHeight = float(data.tileSize) * data.cellSize;
    params.maxTiles = int(std::bit_ceil(data.tiles.size()));
    params.maxPolys = int(std::bit_ceil(std::ranges::max(data.tiles, {}, [](const NavTilePtr& tile) {
                                            return tile->polygons.size();
                                        })->polygons.size()));
    if (dtStatusFailed(m_detour->init(&params)) || dtStatusFailed(m_query->init(m_detour.get(), 256)))
        throw std::bad_alloc();
    int first = 0;
    for (const NavTilePtr& tile : data.tiles) {
        addTile(first, first + int(tile->polygons.size()));
        first += int(tile->polygons.size());
    }
}

void DetourMesh::addTile(int firstPolygon, int endPolygon) {
    const NavData& data = m_mesh->data();
    const NavTile& tile = *m_mesh->polygon(firstPolygon).tile;
    const auto [lowest, highest] = std::ranges::minmax(tile.vertices, {}, &NavVertex::y);
    const int squeeze = (highest.y - lowest.y) / 0xFFFF + 1; // Detour's heights are 16 bits
    std::vector<quint16> vertices, corners, flags(size_t(endPolygon - firstPolygon), 1);
    for (const NavVertex& v : tile.vertices)
        vertices.insert(vertices.end(), {quint16(v.x - tile.x * data.tileSize), quint16((v.y - lowest.y) / squeeze),
                                         quint16(v.z - tile.z * data.tileSize)});
    for (int p = firstPolygon; p < endPolygon; ++p) {
        const NavPolygon& source = *m_mesh->polygon(p).source;
        const size_t at = corners.size();
        corners.resize(at + size_t(2) * maxPolygonCorners, 0xFFFF);
        for (int i = 0; i < source.count; ++i) {
            corners[at + i] = source.corners[i];
            const quint16 *a = &vertices[size_t(3) * source.corners[i]],
                          *b = &vertices[size_t(3) * source.corners[(i + 1) % source.count]];
            const auto along = [&](int axis, int line) { return a[axis] == line && b[axis] == line; };
            const int neighbour = source.twins[i];
            const int side = along(0, 0)               ? 0
                             : along(2, data.tileSize) ? 1
                             : along(0, data.tileSize) ? 2
                             : along(2, 0)             ? 3
                                                       : 0xF;
            corners[at + maxPolygonCorners + i] = quint16(neighbour >= 0 ? neighbour : 0x8000 | side);
        }
    }
    const std::vector<uchar> areas(flags.size());
    const float width = float(data.tileSize) * data.cellSize;
    dtNavMeshCreateParams params{
        .verts = vertices.data(),
        .vertCount = int(tile.vertices.size()),
        .polys = corners.data(),
        .polyFlags = flags.data(),
        .polyAreas = areas.data(),
        .polyCount = int(flags.size()),
        .nvp = maxPolygonCorners,
        .tileX = tile.x,
        .tileY = tile.z,
        .bmin = {float(tile.x) * width, float(lowest.y) * data.cellHeight, float(tile.z) * width},
        .bmax = {float(tile.x + 1) * width, float(highest.y + 1) * data.cellHeight, float(tile.z + 1) * width},
        .walkableHeight = data.agentHeight,
        .walkableRadius = data.agentRadius,
        .walkableClimb = std::max(data.maxClimb, data.agentHeight / 4),
        .cs = data.cellSize,
        .ch = data.cellHeight * float(squeeze)};
    uchar* bytes = nullptr;
    int size = 0;
    dtTileRef added = 0;
    if (!dtCreateNavMeshData(&params, &bytes, &size)) throw std::bad_alloc();
    if (dtStatusFailed(m_detour->addTile(bytes, size, DT_TILE_FREE_DATA, 0, &added))) {
        dtFree(bytes);
        throw std::bad_alloc();
    }
    const dtPolyRef base = m_detour->getPolyRefBase(m_detour->getTileByRef(added));
    for (int p = firstPolygon; p < endPolygon; ++p) {
        m_references[p] = base + dtPolyRef(p - firstPolygon);
    }
}

} // namespace quad
