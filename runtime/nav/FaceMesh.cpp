#include "runtime/nav/FaceMesh.h"

#include "runtime/nav/CornerGraph.h"

#include <numeric>

namespace quad {

namespace {
/// An edge of a polygon. Polygons are numbered as the FaceMesh has them.
struct RingEdge {
    Plan from, to;
    int twin = -1;
    int polygon = 0;
};

struct Ring {
    int polygon; ///< In the NavMesh.
    int firstEdge, edgeCount;
    std::optional<int> level;
    float cost;
};

/// Rings of edges that are spliced together wherever the result stays convex.
class FaceMerger {
public:
    FaceMerger(const std::vector<Ring>& rings, const std::vector<RingEdge>& edges)
        : m_edges(edges), next(edges.size()), previous(edges.size()), m_owner(rings.size()), m_size(rings.size()) {
        std::iota(m_owner.begin(), m_owner.end(), 0);
        for (size_t p = 0; p < m_owner.size(); ++p) {
            const Ring& ring = rings[p];
            m_size[p] = ring.edgeCount;
            for (int i = 0; i < ring.edgeCount; ++i)
                join(ring.firstEdge + i, ring.firstEdge + (i + 1 == ring.edgeCount ? 0 : i + 1));
        }
        // Long portals first, which leaves plump faces. A rough order is enough.
        std::array<std::vector<int>, 32> byLength;
        for (int e = 0; e < int(m_edges.size()); ++e) {
            if (m_edges[e].twin < e) continue;
            const Ring &a = rings[m_edges[e].polygon], &b = rings[m_edges[m_edges[e].twin].polygon];
            const Plan along = m_edges[e].to - m_edges[e].from;
            if (a.level && a.level == b.level && a.cost == b.cost)
                byLength[31 - std::clamp(std::ilogb(dot(along, along)), 0, 31)].push_back(e);
        }
        for (int pass = 0; pass < 2; ++pass)
            for (const auto& portals : byLength)
                for (const int e : portals) tryMerge(e);
    }

    int ownerOf(int polygon) {
        while (m_owner[polygon] != polygon) polygon = m_owner[polygon] = m_owner[m_owner[polygon]];
        return polygon;
    }

    /// Whether this edge merely continues the one before it: in line, and with the same thing beyond.
    bool continues(int e) const {
        const int before = previous[e];
        if (cross(direction(before), direction(e)) != 0 || dot(direction(before), direction(e)) <= 0) return false;
        return m_edges[e].twin < 0 ? m_edges[before].twin < 0 : next[m_edges[e].twin] == m_edges[before].twin;
    }

private:
    Plan direction(int e) const { return m_edges[e].to - m_edges[e].from; }

    void join(int a, int b) {
        next[a] = b;
        previous[b] = a;
    }

    bool convexAt(int in, int out) const {
        const double turn = cross(direction(in), direction(out));
        return turn > 0 || (turn == 0 && dot(direction(in), direction(out)) > 0);
    }

    void tryMerge(int e) {
        constexpr int mostEdges = 40; // every edge of a face is looked at whenever a search enters it
        if (next[e] < 0) return;
        const int a = ownerOf(m_edges[e].polygon), b = ownerOf(m_edges[m_edges[e].twin].polygon);
        if (a == b || m_size[a] + m_size[b] > mostEdges) return;
        int first = e, last = e;
        while (continues(first)) first = previous[first];
        while (continues(next[last])) last = next[last];
        const int inA = previous[first], outA = next[last], inB = previous[m_edges[last].twin],
                  outB = next[m_edges[first].twin];
        if (!convexAt(inA, outB) || !convexAt(inB, outA)) return;
        for (int gone = first; gone != outA; m_size[a] -= 2) {
            const int after = next[gone];
            next[gone] = next[m_edges[gone].twin] = -1;
            gone = after;
        }
        join(inA, outB);
        join(inB, outA);
        m_owner[b] = a;
        m_size[a] += m_size[b];
    }

    const std::vector<RingEdge>& m_edges;

public:
    std::vector<int> next, previous; ///< `next` is -1 once an edge is gone.

private:
    std::vector<int> m_owner, m_size;
};

void pairLastEdge(std::vector<RingEdge>& edges, const Ring& beyond) {
    for (int e = beyond.firstEdge; e < beyond.firstEdge + beyond.edgeCount; ++e)
        if (edges[e].twin < 0 && edges[e].from == edges.back().to && edges[e].to == edges.back().from) {
            edges[e].twin = int(edges.size()) - 1;
            edges.back().twin = e;
            return;
        }
}
} // namespace

FaceMesh::FaceMesh(const NavMesh& mesh, std::vector<PolygonRange> ranges)
    : m_ranges(std::move(ranges)), m_rangeStarts{0}, m_cellsPerGate(gateSpacing / mesh.data().cellSize) {
    for (const PolygonRange range : m_ranges) m_rangeStarts.push_back(m_rangeStarts.back() + range.end - range.first);
    std::vector<Ring> rings;
    std::vector<RingEdge> source;
    for (const PolygonRange range : m_ranges)
        for (int p = range.first; p < range.end; ++p) {
            const NavMesh::Polygon& polygon = mesh.polygon(p);
            Ring ring{p, int(source.size()), int(polygon.edges.size()), {}, mesh.areaOf(p).cost};
            if (polygon.flat()) ring.level = polygon.source->level;
            for (const NavMesh::Edge& edge : polygon.edges) {
                source.push_back({edge.from, edge.to, -1, int(rings.size())});
                const int beyond = ownNumberOf(mesh.across(p, edge));
                if (beyond >= 0 && beyond < int(rings.size())) pairLastEdge(source, rings[beyond]);
            }
            rings.push_back(ring);
        }
    FaceMerger merger(rings, source);
    m_faceOfPolygon.resize(rings.size());
    std::vector<int> newIndex(source.size(), -1);
    edges.reserve(source.size());
    for (int start = 0; start < int(source.size()); ++start) {
        if (merger.next[start] < 0 || newIndex[start] >= 0 || merger.continues(start)) continue;
        const int owner = merger.ownerOf(source[start].polygon);
        Face face{.firstEdge = int(edges.size()),
                  .polygon = rings[owner].polygon,
                  .cost = rings[owner].cost,
                  .level = rings[owner].level};
        int e = start;
        do {
            if (!merger.continues(e)) {
                edges.push_back({source[e].from, int(edges.size()) + 1, source[e].twin, -1, int(faces.size())});
                face.exits += source[e].twin >= 0;
            }
            newIndex[e] = int(edges.size()) - 1;
            e = merger.next[e];
        } while (e != start);
        edges.back().next = face.firstEdge;
        face.edgeCount = int(edges.size()) - face.firstEdge;
        m_faceOfPolygon[owner] = int(faces.size());
        faces.push_back(face);
    }
    for (Edge& edge : edges)
        if (edge.twin >= 0) edge.twin = newIndex[edge.twin];
    for (int p = 0; p < int(rings.size()); ++p) m_faceOfPolygon[p] = m_faceOfPolygon[merger.ownerOf(p)];
    findExits(mesh);
    findCorners();
}

FaceMesh::~FaceMesh() = default;

int FaceMesh::ownNumberOf(int polygon) const {
    const auto range = std::ranges::upper_bound(m_ranges, polygon, {}, &PolygonRange::end);
    if (range == m_ranges.end() || polygon < range->first) return -1;
    return m_rangeStarts[size_t(range - m_ranges.begin())] + polygon - range->first;
}

void FaceMesh::findExits(const NavMesh& mesh) {
    for (int link = 0; link < int(mesh.links().size()); ++link) {
        const int polygon = mesh.links()[link].from.polygon;
        if (ownNumberOf(polygon) < 0) continue;
        linksByFace.emplace_back(faceOf(polygon), link);
        faces[faceOf(polygon)].hasLinks = true;
        ++faces[faceOf(polygon)].exits;
    }
    std::ranges::sort(linksByFace);
    for (Edge& edge : edges) {
        if (edge.twin < 0) continue;
        Edge& twin = edges[edge.twin];
        if (faces[twin.face].exits == 1) edge.deadEnd = twin.face;
        if (faces[edge.face].cost >= faces[twin.face].cost) continue;
        edge.firstGate = twin.firstGate = gates;
        gates += gateSpacesOf(edge) + 1 + extraGates;
    }
}

void FaceMesh::findCorners() {
    for (int wall = 0; wall < int(edges.size()); ++wall) {
        if (edges[wall].twin >= 0) continue;
        Corner corner{edges[wall].from, edges[edges[wall].next].from - edges[wall].from, {}, int(fanEdges.size())};
        bool reflex = false;
        for (int e = wall; e >= 0;) {
            fanEdges.push_back(e);
            const Face& face = faces[edges[e].face];
            const Edge& arriving = edges[e == face.firstEdge ? e + face.edgeCount - 1 : e - 1];
            corner.mixedCosts = corner.mixedCosts || arriving.firstGate >= 0;
            const Plan before = corner.left;
            corner.left = arriving.from - corner.at;
            const double side = cross(corner.right, corner.left);
            // Each face sweeps at most 180°, so the sign of `side` follows the running angle.
            const bool wasStraight = e != wall && cross(corner.right, before) == 0 && dot(corner.right, before) < 0;
            if ((reflex && side >= 0) || (wasStraight && side == 0 && dot(corner.right, corner.left) > 0))
                corner.allRound = true;
            reflex = reflex || side < 0 || corner.allRound;
            e = arriving.twin;
        }
        corner.fanCount = int(fanEdges.size()) - corner.firstFanEdge;
        if (!reflex) {
            fanEdges.resize(size_t(corner.firstFanEdge));
            continue;
        }
        for (int i = 0; i < corner.fanCount; ++i) edges[fanEdges[corner.firstFanEdge + i]].corner = int(corners.size());
        corners.push_back(corner);
    }
}

} // namespace quad
