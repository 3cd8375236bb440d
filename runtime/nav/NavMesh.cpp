#include "runtime/nav/NavMesh.h"

#include "runtime/geometry/DisjointSets.h"
#include "runtime/geometry/Geometry.h"
#include "runtime/nav/CornerGraph.h"
#include "runtime/nav/Trace.h"

namespace quad {

NavMesh::NavMesh(NavData data, const NavMesh* earlier) : m_data(std::move(data)), m_tiles(m_data.tiles.size()) {
    findNeighbours();
    joinTiles(earlier);
    findIslands();
    attachLinks();
    prune();
}

NavMesh::~NavMesh() = default;

const FaceMesh& NavMesh::faces() const {
    std::call_once(m_facesMade, [this] {
        m_localSearchesLeft = 0;
        m_faces = std::make_unique<FaceMesh>(*this, std::vector<PolygonRange>{{0, polygonCount()}});
        m_faces->graph = CornerGraph::of(*m_faces);
    });
    return *m_faces;
}

void NavMesh::findNeighbours() {
    for (int i = 0, behind = 0; i < int(m_tiles.size()); ++i) {
        const NavTile& tile = *m_data.tiles[i];
        m_tiles[i].key = tileKey(tile.x, tile.z);
        const auto meet = [&](int other, TileSide low, TileSide high) {
            m_tiles[i].neighbours[size_t(low)] = other;
            m_tiles[other].neighbours[size_t(high)] = i;
        };
        if (i > 0 && m_tiles[i - 1].key == tileKey(tile.x - 1, tile.z)) meet(i - 1, TileSide::LowX, TileSide::HighX);
        while (m_tiles[behind].key < tileKey(tile.x, tile.z - 1)) ++behind;
        if (m_tiles[behind].key == tileKey(tile.x, tile.z - 1)) meet(behind, TileSide::LowZ, TileSide::HighZ);
    }
}

void NavMesh::joinTiles(const NavMesh* earlier) {
    std::span<const Tile> known;
    if (earlier) known = earlier->m_tiles;
    const NavTilePtr none;
    int polygons = 0, patches = 0;
    for (size_t i = 0; i < m_tiles.size(); ++i) {
        Tile& tile = m_tiles[i];
        const auto neighbour = [&](size_t side) -> const NavTilePtr& {
            return tile.neighbours[side] < 0 ? none : m_data.tiles[tile.neighbours[side]];
        };
        while (!known.empty() && known.front().key < tile.key) known = known.subspan(1);
        bool unchanged = !known.empty() && known.front().joined->tile == m_data.tiles[i];
        for (size_t side = 0; unchanged && side < 4; ++side)
            unchanged = known.front().joined->neighbours[side] == neighbour(side);
        tile.joined = unchanged ? known.front().joined
                                : std::make_shared<const JoinedTile>(
                                      m_data, m_data.tiles[i],
                                      JoinedTile::Neighbours{neighbour(0), neighbour(1), neighbour(2), neighbour(3)});
        tile.polygons = tile.joined->polygons.data();
        tile.first = polygons;
        tile.end = polygons += int(tile.joined->polygons.size());
        tile.firstPatch = std::exchange(patches, patches + int(tile.joined->patches.size()));
    }
    m_islandOfPatch.resize(size_t(patches));
    m_tileOfPolygon.reserve(size_t(polygons));
    for (size_t i = 0; i < m_tiles.size(); ++i) m_tileOfPolygon.resize(size_t(m_tiles[i].end), int(i));
}

void NavMesh::findIslands() {
    DisjointSets sets(m_islandOfPatch.size());
    for (const Tile& tile : m_tiles)
        for (const JoinedTile::Seam& seam : tile.joined->seams) {
            const Tile& other = m_tiles[tile.neighbours[size_t(seam.side)]];
            sets.join(tile.firstPatch + seam.patch, other.firstPatch + other.polygons[seam.beyond].patch);
        }
    quint64 costly = 0;
    for (size_t area = 0; area < m_data.areas.size(); ++area) costly |= quint64(m_data.areas[area].cost != 1) << area;
    quint32 index = 0;
    for (const Tile& tile : m_tiles)
        for (const JoinedTile::Patch& patch : tile.joined->patches) {
            const quint32 root = sets.rootOf(index);
            if (root == index) {
                m_islandOfPatch[root] = int(m_islands.size());
                m_islands.emplace_back();
            }
            Island& island = m_islands[m_islandOfPatch[index++] = m_islandOfPatch[root]];
            island.area += patch.area * m_data.cellSize * m_data.cellSize;
            island.uniform = island.uniform && (patch.areasUsed & costly) == 0;
        }
}

std::vector<PolygonRange> NavMesh::polygonsNear(Plan centre, double reach) const {
    const auto tileAt = [&](double cell) { return qint32(std::floor(std::clamp(cell, -1e9, 1e9) / m_data.tileSize)); };
    const qint32 left = tileAt(centre.x - reach), right = tileAt(centre.x + reach);
    const quint64 last = tileKey(right, tileAt(centre.z + reach));
    std::vector<PolygonRange> ranges;
    auto tile = std::ranges::lower_bound(m_tiles, tileKey(left, tileAt(centre.z - reach)), {}, &Tile::key);
    while (tile != m_tiles.end() && tile->key <= last) {
        const NavTile& source = *tile->joined->tile;
        if (source.x < left || source.x > right) {
            const quint64 next = tileKey(left, source.x < left ? source.z : source.z + 1);
            tile = std::ranges::lower_bound(tile, m_tiles.end(), next, {}, &Tile::key);
            continue;
        }
        ranges.push_back({tile->first, tile->end});
        ++tile;
    }
    return ranges;
}

void NavMesh::attachLinks() {
    for (const OffMeshLink& link : m_data.links) {
        const auto from = snap(link.from), to = snap(link.to);
        if (!from || !to) {
            m_warnings << Tr::tr("A link ends off the navmesh, at %1, and is not used.")
                              .arg(positionText(from ? link.to : link.from));
            continue;
        }
        m_links.push_back({*from, *to});
        if (link.twoWay) m_links.push_back({*to, *from});
    }
    std::ranges::stable_sort(m_links, {}, [](const Link& link) { return link.from.polygon; });
    for (const Link& link : m_links) m_islands[islandOf(link.from.polygon)].uniform = false;
}

void NavMesh::prune() {
    std::vector<int> seeded;
    for (const QVector3D seed : m_data.seeds) {
        if (const auto point = snap(seed))
            seeded.push_back(islandOf(point->polygon));
        else
            m_warnings
                << Tr::tr("The spawn point at %1 is not on the navmesh. Is it in the air, or inside a closed solid?")
                       .arg(positionText(seed));
    }
    if (seeded.empty()) return;
    const std::vector<bool> reached = islandsReachedFrom(seeded);
    for (size_t i = 0; i < m_islands.size(); ++i) m_islands[i].kept = reached[i];
}

std::vector<bool> NavMesh::islandsReachedFrom(std::vector<int> islands) const {
    std::vector<bool> reached(m_islands.size());
    while (!islands.empty()) {
        const int island = islands.back();
        islands.pop_back();
        if (reached[island]) continue;
        reached[island] = true;
        for (const Link& link : m_links)
            if (islandOf(link.from.polygon) == island) islands.push_back(islandOf(link.to.polygon));
    }
    return reached;
}

bool NavMesh::connected(int fromPolygon, int toPolygon) const {
    const int from = islandOf(fromPolygon), to = islandOf(toPolygon);
    return from == to || (!m_islands[from].uniform && islandsReachedFrom({from})[to]);
}

std::vector<std::array<QVector3D, 3>> NavMesh::trianglesOf(int polygon) const {
    const Polygon& p = this->polygon(polygon);
    std::vector<std::array<QVector3D, 3>> triangles;
    const auto corner = [&](int i) { return pointAt(polygon, p.tile->vertices[p.source->corners[i]].plan()).position; };
    for (int i = 2; p.flat() && i < p.source->count; ++i) triangles.push_back({corner(0), corner(i - 1), corner(i)});
    for (quint32 t = 0; t < p.source->triangleCount; ++t)
        for (QVector3D& v : triangles.emplace_back(p.tile->triangles[p.source->firstTriangle + t]))
            v = positionOf(m_data.planOf(*p.tile, v), v.y() * m_data.cellHeight);
    return triangles;
}

NavPoint NavMesh::closestIn(int polygon, Plan at) const {
    Plan best = at;
    double least = infinity;
    for (const Edge& edge : edgesOf(polygon)) {
        if (cross(edge.to - edge.from, at - edge.from) > 0) continue;
        const Plan on = closestOnSegment(at, edge.from, edge.to);
        if (dot(on - at, on - at) >= least) continue;
        least = dot(on - at, on - at);
        best = on;
    }
    return pointAt(polygon, best);
}

std::optional<NavPoint> NavMesh::snap(QVector3D position, float sideways) const {
    const Plan at = planOf(position);
    if (!finite(position) || norm(at) > 1e8) return {};
    const double reach = double(sideways) / m_data.cellSize + 1e-6;
    std::optional<NavPoint> best;
    std::pair<bool, float> bestRank{true, infinity};
    const auto search = [&](double radius) {
        for (const PolygonRange range : polygonsNear(at, radius)) {
            for (int polygon = range.first; polygon < range.end; ++polygon) {
                const bool beyond = std::ranges::any_of(edgesOf(polygon), [&](const Edge& edge) {
                    const double side = cross(edge.to - edge.from, at - edge.from);
                    return side < 0 && side * side > radius * radius * dot(edge.to - edge.from, edge.to - edge.from);
                });
                if (beyond) continue;
                const NavPoint point = closestIn(polygon, at);
                const std::pair rank{!kept(polygon), (point.position - position).lengthSquared()};
                if (norm(point.at - at) > reach ||
                    std::abs(point.position.y() - position.y()) > m_data.agentHeight / 2 || rank >= bestRank)
                    continue;
                best = point;
                bestRank = rank;
            }
        }
    };
    // Most points lie on the mesh already; a wider look could then only find something further away.
    search(0);
    if (bestRank.first || bestRank.second > m_data.cellHeight * m_data.cellHeight * 4) search(reach);
    return best;
}

std::optional<NavPoint> NavMesh::walkStraight(const NavPoint& from, Plan to) const {
    const Trace trace = traceLine(*this, from, to);
    return trace.wall || trace.at != to ? std::nullopt : std::optional(pointAt(trace.polygon, to));
}

NavMeshPtr meshForStudents(const NavMeshPtr& mesh) {
    if (std::ranges::none_of(mesh->data().areas, &NavArea::staffOnly)) return mesh;
    NavData data = mesh->data();
    const auto staffOnly = [&](const NavPolygon& polygon) { return data.areas[polygon.area].staffOnly; };
    for (NavTilePtr& tile : data.tiles) {
        if (std::ranges::none_of(tile->polygons, staffOnly)) continue;
        NavTile open = *tile;
        std::erase_if(open.polygons, staffOnly);
        open.findTwins();
        tile = std::make_shared<const NavTile>(std::move(open));
    }
    return std::make_shared<const NavMesh>(std::move(data), mesh.get());
}

NavSummary summarise(const NavMesh& mesh) {
    NavSummary summary;
    for (const NavMesh::Island& island : mesh.islands()) {
        (island.kept ? summary.area : summary.prunedArea) += island.area;
        summary.islands += island.kept;
    }
    for (int p = 0; p < mesh.polygonCount(); ++p) summary.polygons += mesh.kept(p);
    return summary;
}

QByteArray navToObj(const NavMesh& mesh) {
    std::map<int, std::vector<int>> byIsland;
    for (int p = 0; p < mesh.polygonCount(); ++p)
        if (mesh.kept(p)) byIsland[mesh.islandOf(p)].push_back(p);
    QByteArray obj = "# Quadrangle navmesh. Metres, Y up.\n";
    int vertices = 0;
    for (const auto& [island, polygons] : byIsland) {
        obj += "o island-" + QByteArray::number(island + 1) + '\n';
        for (const int polygon : polygons)
            for (const auto& triangle : mesh.trianglesOf(polygon)) {
                QByteArray face = "f";
                for (const QVector3D v : triangle) {
                    obj += "v " + QByteArray::number(v.x(), 'f', 4) + ' ' + QByteArray::number(v.y(), 'f', 4) + ' ' +
                           QByteArray::number(v.z(), 'f', 4) + '\n';
                    face += ' ' + QByteArray::number(++vertices);
                }
                obj += face + '\n';
            }
    }
    return obj;
}

} // namespace quad
