#include "runtime/nav/Polyanya.h"

#include "runtime/nav/Draper.h"
#include "runtime/nav/FaceMesh.h"
#include "runtime/nav/Stamped.h"

namespace quad {

namespace {
constexpr double unreached = std::numeric_limits<double>::infinity();

/// A straight look from a turn. Rays are directions from the root; the cone sweeps anticlockwise from `right`.
struct Cone {
    Plan right, left;
    int root;  ///< Index of a Turn.
    int entry; ///< The edge by which it enters a face, as that face has it.
    int trail;
};

/// The faces a cone has crossed, newest first.
struct Trail {
    int edge; ///< Of the face; the one it was entered by, except in the face of the root.
    int parent;
};

struct Turn {
    Plan at;
    double g;
    int corner;
    int parent;
    int trail;
};

struct Queued {
    double f;
    int node; ///< A cone's index, or the complement of a turn's.

    bool operator<(const Queued& other) const { return f > other.f; }
};

struct Best {
    double g = unreached;
};

class AnyAngleSearch {
public:
    AnyAnglePath run(const NavMesh& mesh, const NavPoint& start, const NavPoint& goal) {
        m_mesh = &mesh.faces();
        m_edges = m_mesh->edges.data();
        m_goal = goal.at;
        m_goalFace = m_mesh->faceOfPolygon[goal.polygon];
        m_cones.clear();
        m_trails.clear();
        m_open.clear();
        m_bestAtCorner.reset(m_mesh->corners.size());
        m_arrival = {m_goal, unreached, -1, -1, -1};
        // From a point exactly on a portal, that portal would be a cone of no width.
        const Plan inward = mesh.polygons()[start.polygon].centre - start.at;
        m_turns.assign(1, {start.at + inward * 1e-7, 0, -1, -1, -1});
        leave(0, m_mesh->faces[m_mesh->faceOfPolygon[start.polygon]].firstEdge, nullptr);

        AnyAnglePath path;
        m_budget = 1'000'000 + 2000 * qint64(m_mesh->edges.size()); // only a forged mesh could use this up
        while (!m_open.empty() && m_open.front().f < m_arrival.g - 1e-9) {
            std::pop_heap(m_open.begin(), m_open.end());
            const Queued top = m_open.back();
            m_open.pop_back();
            ++path.expanded;
            if (top.node < 0)
                expandTurn(~top.node);
            else
                expandCone(m_cones[size_t(top.node)]);
            if (m_budget < 0) return path;
        }
        if (m_arrival.parent >= 0) path.points = drape(mesh, start, goal);
        return path;
    }

private:
    static bool within(Plan v, Plan right, Plan left) {
        return cross(right, v) >= 0 && cross(v, left) >= 0 &&
               (dot(v, right) > 0 || dot(v, left) > 0 || cross(right, v) > 0);
    }

    bool superseded(const Turn& turn) { return turn.corner >= 0 && m_bestAtCorner[turn.corner].g < turn.g; }

    int addTrail(int edge, int parent) {
        m_trails.push_back({edge, parent});
        return int(m_trails.size()) - 1;
    }

    void push(double f, int node) {
        m_open.push_back({f, node});
        std::push_heap(m_open.begin(), m_open.end());
    }

    void arrive(int root, int trail) {
        const double g = m_turns[root].g + norm(m_goal - m_turns[root].at);
        if (g < m_arrival.g) m_arrival = {m_goal, g, -1, root, trail};
    }

    /// A corner in view is worth turning at only if the line of sight grazes it.
    void offerCorner(int index, Plan sight, int root, int trail) {
        const FaceMesh::Corner& corner = m_mesh->corners[index];
        const double toRight = cross(sight, corner.right), toLeft = cross(sight, corner.left);
        if (!corner.allRound && !(toLeft > 0 && toRight >= 0) && !(toRight < 0 && toLeft <= 0)) return;
        const double g = m_turns[root].g + norm(sight);
        double& best = m_bestAtCorner[index].g;
        if (g >= best - 1e-9) return;
        best = g;
        const double f = g + norm(m_goal - corner.at);
        if (f >= m_arrival.g) return;
        m_turns.push_back({corner.at, g, index, root, trail});
        push(f, ~(int(m_turns.size()) - 1));
    }

    bool leadsOn(int twin) const {
        const int face = m_edges[twin].face;
        return m_mesh->faces[face].portals > 1 || face == m_goalFace;
    }

    /// The least length of any path through the part of the portal that the cone covers.
    double estimate(const Cone& cone) const {
        const Turn& root = m_turns[cone.root];
        const FaceMesh::Edge& edge = m_edges[cone.entry];
        const Plan b = edge.from - root.at, a = m_edges[edge.next].from - root.at, along = b - a;
        Plan goal = m_goal - root.at;
        if (const double side = cross(along, goal - a); side > 0)
            goal = goal - Plan{along.z, -along.x} * (2 * side / dot(along, along));
        const bool pastRight = cross(cone.right, goal) < 0, pastLeft = cross(goal, cone.left) < 0;
        if (!pastRight && !pastLeft) return root.g + norm(goal);
        const auto via = [&](Plan ray) {
            const Plan end = ray * (cross(a, along) / cross(ray, along));
            return norm(end) + norm(goal - end);
        };
        return root.g + (pastRight && pastLeft ? std::min(via(cone.right), via(cone.left))
                                               : via(pastRight ? cone.right : cone.left));
    }

    void offerCone(const Cone& cone) {
        const double f = estimate(cone);
        if (!(f < m_arrival.g)) return;
        m_cones.push_back(cone);
        push(f, int(m_cones.size()) - 1);
    }

    /// Looks out of the face of edge `first` from a root in it, all round or within a wedge of under 180°.
    void leave(int root, int first, const std::array<Plan, 2>* wedge) {
        const Plan at = m_turns[root].at;
        const int trail = addTrail(first, -1);
        if (m_edges[first].face == m_goalFace) arrive(root, trail);
        int e = first;
        do {
            const FaceMesh::Edge& edge = m_edges[e];
            e = edge.next;
            Plan right = edge.from - at, left = m_edges[e].from - at;
            if (edge.corner >= 0 && edge.corner != m_turns[root].corner &&
                (!wedge || within(right, (*wedge)[0], (*wedge)[1])))
                offerCorner(edge.corner, right, root, trail);
            if (edge.twin < 0 || cross(right, left) <= 0 || !leadsOn(edge.twin)) continue;
            if (wedge) {
                const auto [wedgeRight, wedgeLeft] = *wedge;
                const Plan edgeRight = right, edgeLeft = left;
                if (within(wedgeRight, edgeRight, edgeLeft))
                    right = wedgeRight;
                else if (!within(edgeRight, wedgeRight, wedgeLeft))
                    continue;
                if (within(wedgeLeft, edgeRight, edgeLeft)) left = wedgeLeft;
                if (cross(right, left) <= 0) continue;
            }
            offerCone({right, left, root, edge.twin, trail});
        } while (e != first);
    }

    /// A taut path turns towards the obstacle: between straight on and the wall.
    void expandTurn(int index) {
        const Turn turn = m_turns[index];
        if (superseded(turn)) return;
        const FaceMesh::Corner& corner = m_mesh->corners[turn.corner];
        const Plan onward = turn.at - m_turns[turn.parent].at;
        const bool leftwards = cross(onward, corner.left) > 0;
        const std::array<Plan, 2> wedge{leftwards ? onward : corner.right, leftwards ? corner.left : onward};
        for (int i = 0; i < corner.fanCount; ++i) {
            const int e = m_mesh->fanEdges[corner.firstFanEdge + (leftwards ? corner.fanCount - 1 - i : i)];
            leave(index, e, corner.allRound ? nullptr : &wedge);
            // Faces further round lie behind the line of sight.
            const FaceMesh::Face& face = m_mesh->faces[m_edges[e].face];
            const Plan farSide = m_edges[leftwards             ? m_edges[e].next
                                         : e == face.firstEdge ? e + face.edgeCount - 1
                                                               : e - 1]
                                     .from -
                                 turn.at;
            if (!corner.allRound && (leftwards ? cross(onward, farSide) < 0 : cross(onward, farSide) > 0)) break;
        }
    }

    void expandCone(Cone cone) {
        if (superseded(m_turns[cone.root])) return;
        const Plan at = m_turns[cone.root].at;
        // While a cone has only one way on, it is followed without going through the queue.
        for (int ways = 1; ways == 1 && --m_budget >= 0;) {
            const Cone here = cone;
            const int trail = addTrail(here.entry, here.trail);
            if (m_edges[here.entry].face == m_goalFace && within(m_goal - at, here.right, here.left))
                return arrive(here.root, trail);
            ways = 0;
            int e = m_edges[here.entry].next;
            Plan a = m_edges[e].from - at;
            bool started = false;
            while (e != here.entry) {
                const FaceMesh::Edge& edge = m_edges[e];
                e = edge.next;
                const Plan b = m_edges[e].from - at;
                const double pastRight = cross(here.right, b), beforeLeft = cross(b, here.left);
                if (started || pastRight >= 0) {
                    if (beforeLeft >= 0 && m_edges[e].corner >= 0 && e != here.entry)
                        offerCorner(m_edges[e].corner, b, here.root, trail);
                    if (edge.twin >= 0 && cross(a, b) > 0 && leadsOn(edge.twin)) {
                        const Cone next{started ? a : here.right, beforeLeft > 0 ? b : here.left, here.root, edge.twin,
                                        trail};
                        if (cross(next.right, next.left) > 0) {
                            if (ways == 1) offerCone(cone);
                            if (++ways == 1)
                                cone = next;
                            else
                                offerCone(next);
                        }
                    }
                    if (beforeLeft < 0) break;
                    started = true;
                }
                a = b;
            }
        }
    }

    std::vector<QVector3D> drape(const NavMesh& mesh, const NavPoint& start, const NavPoint& goal) {
        m_route.clear();
        for (const Turn* turn = &m_arrival; turn->parent >= 0; turn = &m_turns[turn->parent]) m_route.push_back(turn);
        Draper draper(mesh, start);
        for (size_t leg = m_route.size(); leg-- > 0;) {
            const Turn& turn = *m_route[leg];
            const Plan from = m_turns[turn.parent].at;
            m_crossed.clear();
            for (int t = turn.trail; t >= 0; t = m_trails[t].parent) m_crossed.push_back(m_trails[t].edge);
            for (size_t i = m_crossed.size(); i-- > 0;) {
                const FaceMesh::Edge* exit = i ? &m_edges[m_crossed[i - 1]] : nullptr;
                draper.advance(m_mesh->faces[m_edges[m_crossed[i]].face].polygon,
                               exit ? crossing(from, turn.at, exit->from, m_edges[exit->next].from) : turn.at);
            }
            if (leg > 0 && cross(turn.at - from, m_route[leg - 1]->at - turn.at) != 0) draper.turn();
        }
        return draper.finish(goal);
    }

    const FaceMesh* m_mesh = nullptr;
    const FaceMesh::Edge* m_edges = nullptr;
    Plan m_goal;
    int m_goalFace = 0;
    qint64 m_budget = 0;
    Turn m_arrival{};
    std::vector<Turn> m_turns;
    std::vector<Cone> m_cones;
    std::vector<Trail> m_trails;
    std::vector<Queued> m_open;
    Stamped<Best> m_bestAtCorner;
    std::vector<const Turn*> m_route;
    std::vector<int> m_crossed;
};
} // namespace

AnyAnglePath findAnyAnglePath(const NavMesh& mesh, const NavPoint& start, const NavPoint& goal) {
    thread_local AnyAngleSearch search;
    return search.run(mesh, start, goal);
}

} // namespace quad
