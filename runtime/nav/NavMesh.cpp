#include "runtime/nav/NavMesh.h"

#include "runtime/geometry/Geometry.h"
#include "runtime/nav/FaceMesh.h"
#include "runtime/nav/TileJoining.h"
#include "runtime/nav/Trace.h"

namespace quad {

namespace {
Plan inTile(const NavTile& tile, int tileSize, QVector3D corner) {
    return {double(tile.x) * tileSize + corner.x(), double(tile.z) * tileSize + corner.z()};
}

QString positionText(QVector3D p) {
    return QString("%1, %2, %3").arg(p.x(), 0, 'f', 1).arg(p.y(), 0, 'f', 1).arg(p.z(), 0, 'f', 1);
}
} // namespace

NavMesh::NavMesh(NavData data, Walker walker) : m_data(std::move(data)) {
    JoinedTiles joined = joinTiles(m_data, walker);
    m_polygons = std::move(joined.polygons);
    m_edges = std::move(joined.edges);
    m_tileRanges = std::move(joined.tileRanges);
    findIslands();
    attachLinks();
    prune();
}

NavMesh::~NavMesh() = default;

const FaceMesh& NavMesh::faces() const {
    std::call_once(m_facesMade, [this] { m_faces = std::make_unique<FaceMesh>(*this); });
    return *m_faces;
}

void NavMesh::findIslands() {
    std::vector<int> waiting;
    for (size_t seed = 0; seed < m_polygons.size(); ++seed) {
        if (m_polygons[seed].island >= 0) continue;
        Island& island = m_islands.emplace_back();
        m_polygons[seed].island = int(m_islands.size()) - 1;
        for (waiting = {int(seed)}; !waiting.empty();) {
            const int polygon = waiting.back();
            waiting.pop_back();
            island.uniform = island.uniform && areaOf(polygon).cost == 1;
            for (const Edge& edge : edgesOf(polygon)) {
                island.area += cross(edge.from - m_polygons[polygon].centre, edge.to - edge.from) / 2 *
                               m_data.cellSize * m_data.cellSize;
                const int next = across(edge);
                if (next < 0 || m_polygons[next].island >= 0) continue;
                m_polygons[next].island = m_polygons[seed].island;
                waiting.push_back(next);
            }
        }
    }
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
    for (const Link& link : m_links) m_islands[m_polygons[link.from.polygon].island].uniform = false;
}

void NavMesh::prune() {
    std::vector<int> seeded;
    for (const QVector3D seed : m_data.seeds) {
        if (const auto point = snap(seed))
            seeded.push_back(m_polygons[point->polygon].island);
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
            if (m_polygons[link.from.polygon].island == island) islands.push_back(m_polygons[link.to.polygon].island);
    }
    return reached;
}

bool NavMesh::connected(int fromPolygon, int toPolygon) const {
    const int from = m_polygons[fromPolygon].island, to = m_polygons[toPolygon].island;
    return from == to || (!m_islands[from].uniform && islandsReachedFrom({from})[to]);
}

float NavMesh::Polygon::heightAt(const NavData& data, Plan at) const {
    double height = source->level, leastOutside = infinity;
    for (quint32 t = 0; t < source->triangleCount && leastOutside > 0; ++t) {
        const auto& corners = tile->triangles[source->firstTriangle + t];
        const Plan a = inTile(*tile, data.tileSize, corners[0]), b = inTile(*tile, data.tileSize, corners[1]),
                   c = inTile(*tile, data.tileSize, corners[2]);
        const double whole = cross(b - a, c - a);
        if (std::abs(whole) < 1e-6) continue;
        const std::array<double, 3> shares{cross(b - at, c - at) / whole, cross(c - at, a - at) / whole,
                                           cross(a - at, b - at) / whole};
        const double outside = -std::ranges::min(shares);
        if (outside >= leastOutside) continue;
        leastOutside = outside;
        double sum = 0;
        height = 0;
        for (size_t i = 0; i < 3; ++i) {
            sum += std::max(0.0, shares[i]);
            height += std::max(0.0, shares[i]) * corners[i].y();
        }
        height /= sum;
    }
    return float(height * data.cellHeight);
}

std::vector<std::array<QVector3D, 3>> NavMesh::trianglesOf(int polygon) const {
    const Polygon& p = m_polygons[polygon];
    std::vector<std::array<QVector3D, 3>> triangles;
    const auto corner = [&](int i) { return pointAt(polygon, p.tile->vertices[p.source->corners[i]].plan()).position; };
    for (int i = 2; p.flat() && i < p.source->count; ++i) triangles.push_back({corner(0), corner(i - 1), corner(i)});
    for (quint32 t = 0; t < p.source->triangleCount; ++t)
        for (QVector3D& v : triangles.emplace_back(p.tile->triangles[p.source->firstTriangle + t]))
            v = positionOf(inTile(*p.tile, m_data.tileSize, v), v.y() * m_data.cellHeight);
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
        const auto tileAt = [&](double cell) { return qint32(std::floor(cell / m_data.tileSize)); };
        for (qint32 z = tileAt(at.z - radius); z <= tileAt(at.z + radius); ++z)
            for (qint32 x = tileAt(at.x - radius); x <= tileAt(at.x + radius); ++x) {
                const auto range = m_tileRanges.find(tileKey(x, z));
                if (range == m_tileRanges.end()) continue;
                for (int polygon = range->second.first; polygon < range->second.second; ++polygon) {
                    const bool beyond = std::ranges::any_of(edgesOf(polygon), [&](const Edge& edge) {
                        const double side = cross(edge.to - edge.from, at - edge.from);
                        return side < 0 &&
                               side * side > radius * radius * dot(edge.to - edge.from, edge.to - edge.from);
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

NavSummary summarise(const NavMesh& mesh) {
    NavSummary summary;
    for (const NavMesh::Island& island : mesh.islands()) {
        (island.kept ? summary.area : summary.prunedArea) += island.area;
        summary.islands += island.kept;
    }
    for (size_t p = 0; p < mesh.polygons().size(); ++p) summary.polygons += mesh.kept(int(p));
    return summary;
}

QByteArray navToObj(const NavMesh& mesh) {
    std::map<int, std::vector<int>> byIsland;
    for (int p = 0; p < int(mesh.polygons().size()); ++p)
        if (mesh.kept(p)) byIsland[mesh.polygons()[p].island].push_back(p);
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
