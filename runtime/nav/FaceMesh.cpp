#include "runtime/nav/FaceMesh.h"

#include <numeric>

namespace quad {

namespace {
/// Rings of edges that are spliced together wherever the result stays convex.
class FaceMerger {
public:
    explicit FaceMerger(const NavMesh& mesh)
        : m_mesh(mesh), m_edges(mesh.edges()), next(m_edges.size()), previous(m_edges.size()),
          m_owner(mesh.polygons().size()), m_size(mesh.polygons().size()) {
        std::iota(m_owner.begin(), m_owner.end(), 0);
        for (size_t p = 0; p < m_owner.size(); ++p) {
            const NavMesh::Polygon& polygon = mesh.polygons()[p];
            m_size[p] = polygon.edgeCount;
            for (int i = 0; i < polygon.edgeCount; ++i)
                join(polygon.firstEdge + i, polygon.firstEdge + (i + 1 == polygon.edgeCount ? 0 : i + 1));
        }
        // Long portals first, which leaves plump faces. A rough order is enough.
        std::array<std::vector<int>, 32> byLength;
        for (int e = 0; e < int(m_edges.size()); ++e) {
            if (m_edges[e].twin < e) continue;
            const NavMesh::Polygon &a = mesh.polygons()[m_edges[e].polygon],
                                   &b = mesh.polygons()[mesh.across(m_edges[e])];
            const Plan along = m_edges[e].to - m_edges[e].from;
            if (a.flat() && b.flat() && a.source->level == b.source->level)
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
        const int a = ownerOf(m_edges[e].polygon), b = ownerOf(m_mesh.across(m_edges[e]));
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

    const NavMesh& m_mesh;
    const std::vector<NavMesh::Edge>& m_edges;

public:
    std::vector<int> next, previous; ///< `next` is -1 once an edge is gone.

private:
    std::vector<int> m_owner, m_size;
};
} // namespace

FaceMesh::FaceMesh(const NavMesh& mesh) : faceOfPolygon(mesh.polygons().size(), -1) {
    FaceMerger merger(mesh);
    const auto& source = mesh.edges();
    std::vector<int> newIndex(source.size(), -1);
    edges.reserve(source.size());
    for (int start = 0; start < int(source.size()); ++start) {
        if (merger.next[start] < 0 || newIndex[start] >= 0 || merger.continues(start)) continue;
        Face face{int(edges.size()), 0, merger.ownerOf(source[start].polygon)};
        if (const NavMesh::Polygon& polygon = mesh.polygons()[face.polygon]; polygon.flat())
            face.level = polygon.source->level;
        int e = start;
        do {
            if (!merger.continues(e)) {
                edges.push_back({source[e].from, int(edges.size()) + 1, source[e].twin, int(faces.size())});
                face.portals += source[e].twin >= 0;
            }
            newIndex[e] = int(edges.size()) - 1;
            e = merger.next[e];
        } while (e != start);
        edges.back().next = face.firstEdge;
        face.edgeCount = int(edges.size()) - face.firstEdge;
        faceOfPolygon[face.polygon] = int(faces.size());
        faces.push_back(face);
    }
    for (Edge& edge : edges)
        if (edge.twin >= 0) {
            edge.twin = newIndex[edge.twin];
            if (const int beyond = edges[edge.twin].face; faces[beyond].portals == 1) edge.deadEnd = beyond;
        }
    for (int p = 0; p < int(faceOfPolygon.size()); ++p) faceOfPolygon[p] = faceOfPolygon[merger.ownerOf(p)];
    findCorners();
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
