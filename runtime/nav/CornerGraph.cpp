#include "runtime/nav/CornerGraph.h"

namespace quad {

namespace {
/// Looks out from one corner at a time, through all faces that can be seen.
class SightFinder {
public:
    SightFinder(const FaceMesh& faces, CornerGraph& graph) : m_faces(faces), m_edges(faces.edges), m_graph(graph) {}

    /// Between two directions that are less than 180° apart. Returns how many faces it has looked through.
    size_t look(const FaceMesh::Corner& corner, Plan right, Plan left) {
        m_at = corner.at;
        m_views.clear();
        for (const int first :
             std::span(m_faces.fanEdges).subspan(size_t(corner.firstFanEdge), size_t(corner.fanCount))) {
            const FaceMesh::Face& face = m_faces.faces[m_edges[first].face];
            const int last = first == face.firstEdge ? first + face.edgeCount - 1 : first - 1;
            const Plan faceRight = m_edges[m_edges[first].next].from - m_at, faceLeft = m_edges[last].from - m_at;
            const Plan from = within(right, faceRight, faceLeft) ? right : faceRight,
                       to = within(left, faceRight, faceLeft) ? left : faceLeft;
            if (within(from, right, left) && within(to, right, left) && cross(from, to) >= 0)
                m_views.push_back({from, to, first, last, -1, face.level.has_value()});
        }
        for (int view = 0; view < int(m_views.size()); ++view) lookThrough(view);
        return m_views.size();
    }

private:
    struct View {
        Plan right, left;
        int entry, end; ///< The far side of the face runs from the edge after `entry` up to `end`.
        int parent;
        bool level;
    };

    void lookThrough(int index) {
        const View view = m_views[index];
        const std::optional<int> level = m_faces.faces[m_edges[view.entry].face].level;
        for (int e = m_edges[view.entry].next;; e = m_edges[e].next) {
            const FaceMesh::Edge& edge = m_edges[e];
            const Plan start = edge.from - m_at;
            if (cross(start, view.left) < 0) return;
            const bool seen = cross(view.right, start) >= 0;
            if (seen && edge.corner >= 0 && m_faces.corners[edge.corner].isGrazedBy(start))
                addSight(edge.corner, start, index);
            if (e == view.end) return;
            if (edge.twin < 0 || edge.deadEnd >= 0) continue;
            const Plan end = m_edges[edge.next].from - m_at, right = seen ? start : view.right,
                       left = cross(end, view.left) > 0 ? end : view.left;
            if (cross(right, left) > 0 && cross(start, end) > 0)
                m_views.push_back({right, left, edge.twin, edge.twin, index,
                                   view.level && m_faces.faces[m_edges[edge.twin].face].level == level});
        }
    }

    void addSight(int corner, Plan way, int view) {
        // A corner is often on the rim of several views.
        const std::span known = std::span(m_graph.sights).subspan(size_t(m_graph.starts.back()));
        if (std::ranges::count(known.last(std::min<size_t>(known.size(), 16)), corner, &CornerGraph::Sight::to) > 0)
            return;
        m_graph.sights.push_back({float(way.x), float(way.z), corner, int(m_graph.trails.size()), norm(way)});
        for (bool more = true; more; view = m_views[view].parent) {
            more = !m_views[view].level && m_views[view].parent >= 0;
            m_graph.trails.push_back({m_views[view].entry, more ? int(m_graph.trails.size()) + 1 : -1});
        }
    }

    const FaceMesh& m_faces;
    const std::vector<FaceMesh::Edge>& m_edges;
    CornerGraph& m_graph;
    Plan m_at;
    std::vector<View> m_views;
};
} // namespace

std::unique_ptr<CornerGraph> CornerGraph::of(const FaceMesh& faces) {
    const size_t mostSteps = 100'000 + 100 * faces.edges.size();
    auto graph = std::make_unique<CornerGraph>();
    SightFinder finder(faces, *graph);
    size_t steps = 0;
    for (const FaceMesh::Corner& corner : faces.corners) {
        if (corner.allRound || steps + graph->trails.size() > mostSteps) return nullptr;
        steps += finder.look(corner, corner.right, corner.left * -1);
        graph->starts.push_back(int(graph->sights.size()));
        steps += finder.look(corner, corner.right * -1, corner.left);
        graph->starts.push_back(int(graph->sights.size()));
    }
    return graph;
}

} // namespace quad
