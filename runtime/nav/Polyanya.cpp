#include "runtime/nav/Polyanya.h"

#include "runtime/nav/BucketQueue.h"
#include "runtime/nav/FaceMesh.h"
#include "runtime/nav/PathHeights.h"
#include "runtime/nav/ScratchArray.h"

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

/// In place of a cone's entry edge: the node is the turn at its root.
constexpr int isTurn = -1;

struct Best {
    double g = unreached;
};

class AnyAngleSearch {
public:
    void begin(const NavMesh& mesh, const NavPoint& start, const NavPoint& goal) {
        m_mesh = &mesh.faces();
        m_edges = m_mesh->edges.data();
        m_start = start.at;
        m_goal = goal.at;
        m_goalFace = m_mesh->faceOfPolygon[goal.polygon];
        m_trails.clear();
        m_open.reset(norm(goal.at - start.at) - 1e-3, 0.25);
        m_bestAtCorner.reset(m_mesh->corners.size());
        m_arrival = {m_goal, unreached, -1, -1, -1};
        // From a point exactly on a portal, that portal would be a cone of no width.
        const Plan inward = mesh.polygons()[start.polygon].centre - start.at;
        m_turns.assign(1, {start.at + inward * 1e-7, 0, -1, -1, -1});
        leave(0, m_mesh->faces[m_mesh->faceOfPolygon[start.polygon]].firstEdge, nullptr);
    }

    /// True once the search is over; false if it has taken this many more nodes first.
    bool advance(int nodes, int& expanded) {
        for (Cone node{}; m_open.pop(m_arrival.g - 1e-9, node);) {
            if (superseded(m_turns[node.root])) continue;
            if (node.entry == isTurn)
                expandTurn(node.root);
            else
                expandCone(node);
            ++expanded;
            if (--nodes == 0) return false;
        }
        return true;
    }

    /// The path is known to be at least this long.
    double lowerBound() const { return m_open.least(); }

    std::vector<QVector3D> path(const NavMesh& mesh, const NavPoint& start, const NavPoint& goal) {
        return m_arrival.parent < 0 ? std::vector<QVector3D>() : drape(mesh, start, goal);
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

    void arrive(int root, int trail) {
        const double g = m_turns[root].g + norm(m_goal - m_turns[root].at);
        if (g < m_arrival.g) m_arrival = {m_goal, g, -1, root, trail};
    }

    /// A corner is worth turning at only if this is the shortest way to it yet, and the line of sight grazes it.
    void offerCorner(int index, Plan sight, int root, int trail) {
        double& best = m_bestAtCorner[index].g;
        if (const double spare = best - 1e-9 - m_turns[root].g; spare <= 0 || dot(sight, sight) >= spare * spare)
            return;
        const double g = best = m_turns[root].g + norm(sight);
        const FaceMesh::Corner& corner = m_mesh->corners[index];
        const double toRight = cross(sight, corner.right), toLeft = cross(sight, corner.left);
        if (!corner.allRound && !(toLeft > 0 && toRight >= 0) && !(toRight < 0 && toLeft <= 0)) return;
        const double f = g + norm(m_goal - corner.at);
        if (f >= m_arrival.g) return;
        m_turns.push_back({corner.at, g, index, root, trail});
        m_open.push(f, {{}, {}, int(m_turns.size()) - 1, isTurn, -1});
    }

    bool leadsOn(const FaceMesh::Edge& edge) const {
        return edge.twin >= 0 && (edge.deadEnd < 0 || edge.deadEnd == m_goalFace);
    }

    /// The least length of any path through the part of the portal that the cone covers.
    ///
    /// Infinite if a corner at one end of the portal is known to be a shorter way even to the far end of that part, and
    /// so to all of it. This is the window filter of Xin and Wang (ACM Transactions on Graphics, 2009).
    double estimate(const Cone& cone) {
        const Turn& root = m_turns[cone.root];
        const FaceMesh::Edge &leftEnd = m_edges[cone.entry], &rightEnd = m_edges[leftEnd.next];
        const Plan b = leftEnd.from - root.at, a = rightEnd.from - root.at, along = b - a;
        const double reach = cross(a, along);
        const Plan right = cone.right * (reach / cross(cone.right, along)),
                   left = cone.left * (reach / cross(cone.left, along));
        const double toRight = norm(right), toLeft = norm(left);
        const auto beats = [&](int corner, double length, Plan across) {
            const double spare = corner < 0 ? -1 : root.g + length - 1e-6 - m_bestAtCorner[corner].g;
            return spare > 0 && dot(across, across) < spare * spare;
        };
        if (beats(rightEnd.corner, toLeft, left - a) || beats(leftEnd.corner, toRight, right - b)) return unreached;
        Plan goal = m_goal - root.at;
        if (const double side = cross(along, goal - a); side > 0)
            goal = goal - Plan{along.z, -along.x} * (2 * side / dot(along, along));
        const bool pastRight = cross(cone.right, goal) < 0, pastLeft = cross(goal, cone.left) < 0;
        if (!pastRight && !pastLeft) return root.g + norm(goal);
        return root.g + std::min(pastRight ? toRight + norm(goal - right) : unreached,
                                 pastLeft ? toLeft + norm(goal - left) : unreached);
    }

    void offerCone(const Cone& cone) {
        const double f = estimate(cone);
        if (f < m_arrival.g) m_open.push(f, cone);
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
            if (!leadsOn(edge) || cross(right, left) <= 0) continue;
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

    /// A cone that passes through a face whole is followed a little further without being scored.
    void expandCone(Cone cone) {
        for (int followed = 0; crossFace(cone); ++followed)
            if (followed == 6) return offerCone(cone);
    }

    /// True if the whole cone leaves by one portal; `cone` then stands there.
    bool crossFace(Cone& cone) {
        const Plan at = m_turns[cone.root].at;
        const int trail = addTrail(cone.entry, cone.trail);
        if (m_edges[cone.entry].face == m_goalFace && within(m_goal - at, cone.right, cone.left)) {
            arrive(cone.root, trail);
            return false;
        }
        // The far side of the face, from right to left: skip to the edge that the right ray meets, and stop after the
        // left ray's.
        int e = m_edges[cone.entry].next;
        while (m_edges[e].next != cone.entry && cross(cone.right, m_edges[m_edges[e].next].from - at) < 0)
            e = m_edges[e].next;
        for (Plan right = cone.right; e != cone.entry;) {
            const FaceMesh::Edge& edge = m_edges[e];
            e = edge.next;
            const Plan end = m_edges[e].from - at;
            const double beforeLeft = cross(end, cone.left);
            if (beforeLeft >= 0 && m_edges[e].corner >= 0 && e != cone.entry)
                offerCorner(m_edges[e].corner, end, cone.root, trail);
            const Plan left = beforeLeft > 0 ? end : cone.left;
            if (leadsOn(edge) && cross(right, left) > 0 && cross(edge.from - at, end) > 0) {
                const Cone next{right, left, cone.root, edge.twin, trail};
                if (beforeLeft < 0 && right == cone.right) {
                    cone = next;
                    return true;
                }
                offerCone(next);
            }
            if (beforeLeft < 0) break;
            right = end;
        }
        return false;
    }

    /// Whether the route crosses only level faces of one height, so that there is nothing to drape it over.
    bool routeIsLevel() const {
        const auto levelAt = [&](int trail) { return m_mesh->faces[m_edges[m_trails[trail].edge].face].level; };
        const std::optional<int> level = levelAt(m_arrival.trail);
        for (const Turn* turn : m_route)
            for (int t = turn->trail; t >= 0; t = m_trails[t].parent)
                if (!level || levelAt(t) != level) return false;
        return true;
    }

    /// Whether the path really bends at the end of a leg. Legs count back from the goal.
    bool bendsAfter(size_t leg) const {
        const Plan at = m_route[leg]->at;
        if (leg == 0 || (leg == 1 && at == m_goal) || (leg + 1 == m_route.size() && at == m_start)) return false;
        return bends(m_turns[m_route[leg]->parent].at, at, m_route[leg - 1]->at);
    }

    std::vector<QVector3D> drape(const NavMesh& mesh, const NavPoint& start, const NavPoint& goal) {
        m_route.clear();
        for (const Turn* turn = &m_arrival; turn->parent >= 0; turn = &m_turns[turn->parent]) m_route.push_back(turn);
        if (routeIsLevel()) {
            std::vector<QVector3D> points;
            points.reserve(m_route.size() + 1);
            points.push_back(start.position);
            for (size_t leg = m_route.size(); leg-- > 1;)
                if (bendsAfter(leg)) points.push_back(mesh.positionOf(m_route[leg]->at, start.position.y()));
            points.push_back(goal.position);
            return points;
        }
        PathHeights heights(mesh, start);
        for (size_t leg = m_route.size(); leg-- > 0;) {
            const Turn& turn = *m_route[leg];
            const Plan from = m_turns[turn.parent].at;
            m_crossed.clear();
            for (int t = turn.trail; t >= 0; t = m_trails[t].parent) m_crossed.push_back(m_trails[t].edge);
            for (size_t i = m_crossed.size(); i-- > 0;) {
                const FaceMesh::Edge* exit = i ? &m_edges[m_crossed[i - 1]] : nullptr;
                heights.advance(m_mesh->faces[m_edges[m_crossed[i]].face].polygon,
                                exit ? crossing(from, turn.at, exit->from, m_edges[exit->next].from) : turn.at);
            }
            if (bendsAfter(leg)) heights.turn();
        }
        return heights.finish(goal);
    }

    const FaceMesh* m_mesh = nullptr;
    const FaceMesh::Edge* m_edges = nullptr;
    Plan m_start, m_goal;
    int m_goalFace = 0;
    Turn m_arrival{};
    std::vector<Turn> m_turns;

    std::vector<Trail> m_trails;
    BucketQueue<Cone> m_open;
    ScratchArray<Best> m_bestAtCorner;
    std::vector<const Turn*> m_route;
    std::vector<int> m_crossed;
};
} // namespace

AnyAnglePath findAnyAnglePath(const NavMesh& mesh, const NavPoint& start, const NavPoint& goal) {
    thread_local AnyAngleSearch forward, backward;
    constexpr int trialNodes = 80;
    AnyAnglePath path;
    forward.begin(mesh, start, goal);
    bool done = forward.advance(trialNodes, path.expanded), reversed = false;
    if (!done) {
        // A detour near the far end widens the whole search, and one near its own end does not. So both ends get a
        // trial, and the one that has found more of a detour goes on.
        backward.begin(mesh, goal, start);
        done = backward.advance(trialNodes, path.expanded);
        reversed = done || backward.lowerBound() > forward.lowerBound();
    }
    const auto budget = int(
        std::min<size_t>(30'000'000, 1'000'000 + 2000 * mesh.edges().size())); // only a forged mesh could use this up
    if (!done && !(reversed ? backward : forward).advance(budget, path.expanded)) return path;
    path.points = reversed ? backward.path(mesh, goal, start) : forward.path(mesh, start, goal);
    if (reversed) std::ranges::reverse(path.points);
    return path;
}

} // namespace quad
