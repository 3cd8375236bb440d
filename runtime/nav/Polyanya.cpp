#include "runtime/nav/Polyanya.h"

#include "runtime/nav/BucketQueue.h"
#include "runtime/nav/CornerGraph.h"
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

enum class TurnKind : quint8 { End, Corner, Gate, LinkStart, LinkEnd };

struct Turn {
    Plan at;
    double g;
    TurnKind kind;
    float cost; ///< Of the ground that is crossed from here.
    int spot;   ///< Under which the best way here is kept: corners come first, then links, then gates. Or -1.
    int item;   ///< The edge of a gate, or the link.
    int parent;
    int trail;
    bool byGraph = false; ///< The trail is among the graph's.
};

/// In place of a cone's entry edge: the node is the turn at its root.
constexpr int isTurn = -1;

struct Best {
    double g = unreached;
};

class AnyAngleSearch {
public:
    /// No path is found that is longer than `limit` cells.
    void begin(const NavMesh& mesh, const FaceMesh& faces, const NavPoint& start, const NavPoint& goal, double limit) {
        constexpr double bucketWidth = 0.1; // metres, and more on a long trip
        constexpr double gatesPerTrip = 200;
        m_navMesh = &mesh;
        m_mesh = &faces;
        m_edges = m_mesh->edges.data();
        m_start = start.at;
        m_goal = goal.at;
        m_goalFace = m_mesh->faceOf(goal.polygon);
        m_aim = lerp(goal.at, mesh.centreOf(goal.polygon), 1e-7);
        m_graph = mesh.islands()[mesh.islandOf(start.polygon)].uniform ? faces.graph.get() : nullptr;
        const double apart = norm(goal.at - start.at), cell = mesh.data().cellSize;
        m_gateStride = std::clamp(int(apart * cell / gatesPerTrip / FaceMesh::gateSpacing), 1, 5);
        m_trails.clear();
        m_open.reset(apart - 1e-3, bucketWidth / cell + apart / 1000);
        m_bestAt.reset(m_mesh->corners.size() + mesh.links().size() + size_t(m_mesh->gates));
        m_arrival = {m_goal, limit, TurnKind::End, 1, -1, -1, -1, -1};
        m_turns.clear();
        lookAllRound({start.at, 0, TurnKind::End, 1, -1, -1, -1, -1}, m_mesh->faceOf(start.polygon));
    }

    /// True once the search is over; false if it has taken this many more nodes first.
    bool advance(int nodes, int& expanded) {
        for (Cone node{}; m_open.pop(m_arrival.g - 1e-9, node);) {
            if (superseded(m_turns[node.root])) continue;
            if (node.entry == isTurn)
                expand(node.root);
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
    bool superseded(const Turn& turn) { return turn.spot >= 0 && m_bestAt[turn.spot].g < turn.g; }

    int addTrail(int edge, int parent) {
        m_trails.push_back({edge, parent});
        return int(m_trails.size()) - 1;
    }

    void arrive(int root, int trail) {
        const double g = m_turns[root].g + m_turns[root].cost * norm(m_goal - m_turns[root].at);
        if (g < m_arrival.g) m_arrival = {m_goal, g, TurnKind::End, 1, -1, -1, root, trail};
    }

    /// Whether this is the best way to a spot yet. If so, it is noted.
    bool improves(int spot, Plan sight, const Turn& root) {
        double& best = m_bestAt[spot].g;
        const double spare = best - 1e-9 - root.g;
        if (spare <= 0 || dot(sight, sight) * root.cost * root.cost >= spare * spare) return false;
        best = root.g + root.cost * norm(sight);
        return true;
    }

    void pushTurn(Plan at, TurnKind kind, int spot, int item, int root, int trail) {
        const double g = m_bestAt[spot].g, f = g + norm(m_goal - at);
        if (f >= m_arrival.g) return;
        m_turns.push_back({at, g, kind, m_turns[root].cost, spot, item, root, trail});
        m_open.push(f, {{}, {}, int(m_turns.size()) - 1, isTurn, -1});
    }

    /// A corner is worth turning at only if this is the shortest way to it yet, and the line of sight grazes it.
    void offerCorner(int index, Plan sight, int root, int trail) {
        if (!improves(index, sight, m_turns[root])) return;
        const FaceMesh::Corner& corner = m_mesh->corners[index];
        if (corner.isGrazedBy(sight)) pushTurn(corner.at, TurnKind::Corner, index, -1, root, trail);
    }

    /// The links and gates of a face that can be seen from the root, all round or within a wedge.
    void offerExits(int index, const std::array<Plan, 2>* wedge, int root, int trail) {
        const auto offer = [&](Plan at, TurnKind kind, int spot, int item) {
            const Plan sight = at - m_turns[root].at;
            if ((!wedge || within(sight, (*wedge)[0], (*wedge)[1])) && improves(spot, sight, m_turns[root]))
                pushTurn(at, kind, spot, item, root, trail);
        };
        const FaceMesh::Face& face = m_mesh->faces[index];
        const int firstLink = int(m_mesh->corners.size()), firstGate = firstLink + int(m_navMesh->links().size());
        if (face.hasLinks)
            for (auto link = std::ranges::lower_bound(m_mesh->linksByFace, std::pair(index, 0));
                 link != m_mesh->linksByFace.end() && link->first == index; ++link)
                offer(m_navMesh->links()[link->second].from.at, TurnKind::LinkStart, firstLink + link->second,
                      link->second);
        for (int e = face.firstEdge; m_mesh->gates > 0 && e < face.firstEdge + face.edgeCount; ++e) {
            if (m_edges[e].firstGate < 0) continue;
            // Both sides count the gates from the same end, and keep them a hair from the corners.
            const FaceMesh::Edge& edge = m_edges[std::min(e, m_edges[e].twin)];
            const Plan from = lerp(edge.from, m_edges[edge.next].from, 1e-5),
                       to = lerp(edge.from, m_edges[edge.next].from, 1 - 1e-5);
            const int spaces = m_mesh->gateSpacesOf(edge), first = firstGate + edge.firstGate;
            for (int i = 0; i < spaces; i += m_gateStride)
                offer(lerp(from, to, double(i) / spaces), TurnKind::Gate, first + i, e);
            offer(to, TurnKind::Gate, first + spaces, e);
            offer(closestOnSegment(m_start, from, to), TurnKind::Gate, first + spaces + 1, e);
            offer(closestOnSegment(m_goal, from, to), TurnKind::Gate, first + spaces + 2, e);
        }
    }

    bool mayHaveExits() const { return m_mesh->gates > 0 || !m_mesh->linksByFace.empty(); }

    bool leadsOn(const FaceMesh::Edge& edge) const {
        return edge.twin >= 0 && edge.firstGate < 0 && (edge.deadEnd < 0 || edge.deadEnd == m_goalFace);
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
            const double spare = corner < 0 ? -1 : root.g + root.cost * length - 1e-6 - m_bestAt[corner].g;
            return spare > 0 && dot(across, across) * root.cost * root.cost < spare * spare;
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
        if (mayHaveExits()) offerExits(m_edges[first].face, wedge, root, trail);
        int e = first;
        do {
            const FaceMesh::Edge& edge = m_edges[e];
            e = edge.next;
            Plan right = edge.from - at, left = m_edges[e].from - at;
            if (edge.corner >= 0 && edge.corner != m_turns[root].spot &&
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

    void lookAllRound(Turn turn, int index) {
        const FaceMesh::Face& face = m_mesh->faces[index];
        // From a point exactly on a portal, that portal would be a cone of no width.
        turn.at = lerp(turn.at, m_navMesh->centreOf(face.polygon), 1e-7);
        turn.cost = face.cost;
        m_turns.push_back(turn);
        leave(int(m_turns.size()) - 1, face.firstEdge, nullptr);
    }

    void expand(int index) {
        const Turn turn = m_turns[index];
        if (turn.kind == TurnKind::Corner) {
            roundCorner(index);
        } else if (turn.kind == TurnKind::Gate) {
            lookAllRound(turn, m_edges[turn.item].face);
            lookAllRound(turn, m_edges[m_edges[turn.item].twin].face);
        } else {
            const NavMesh::Link& link = m_navMesh->links()[turn.item];
            const double g = turn.g + (link.to.position - link.from.position).length() / m_navMesh->data().cellSize;
            lookAllRound({link.to.at, g, TurnKind::LinkEnd, 1, -1, turn.item, index, -1},
                         m_mesh->faceOf(link.to.polygon));
        }
    }

    /// A taut path turns towards the obstacle: between straight on and the wall.
    void roundCorner(int index) {
        const Turn turn = m_turns[index];
        const FaceMesh::Corner& corner = m_mesh->corners[turn.spot];
        if (corner.mixedCosts) {
            for (const int e :
                 std::span(m_mesh->fanEdges).subspan(size_t(corner.firstFanEdge), size_t(corner.fanCount))) {
                m_turns.push_back(turn);
                m_turns.back().cost = m_mesh->faces[m_edges[e].face].cost;
                leave(int(m_turns.size()) - 1, e, nullptr);
            }
            return;
        }
        const Plan onward = turn.at - m_turns[turn.parent].at;
        const bool leftwards = cross(onward, corner.left) > 0;
        const std::array<Plan, 2> wedge{leftwards ? onward : corner.right, leftwards ? corner.left : onward};
        if (m_graph) {
            if (within(m_aim - turn.at, wedge[0], wedge[1])) lookAtGoal(index);
            return followSights(index, onward, leftwards);
        }
        for (int i = 0; i < corner.fanCount; ++i) {
            const int e = m_mesh->fanEdges[corner.firstFanEdge + (leftwards ? corner.fanCount - 1 - i : i)];
            const FaceMesh::Face& face = m_mesh->faces[m_edges[e].face];
            leave(index, e, corner.allRound ? nullptr : &wedge);
            // Faces further round lie behind the line of sight.
            const Plan farSide = m_edges[leftwards             ? m_edges[e].next
                                         : e == face.firstEdge ? e + face.edgeCount - 1
                                                               : e - 1]
                                     .from -
                                 turn.at;
            if (!corner.allRound && (leftwards ? cross(onward, farSide) < 0 : cross(onward, farSide) > 0)) break;
        }
    }

    void followSights(int root, Plan onward, bool leftwards) {
        const Turn turn = m_turns[root];
        const Plan inwards = leftwards ? onward : onward * -1;
        for (const CornerGraph::Sight& sight : m_graph->from(turn.spot, leftwards)) {
            const Plan way{sight.x, sight.z}, rest = m_goal - turn.at - way;
            const double g = turn.g + sight.length, spare = m_arrival.g - g;
            // One test, as each alone is hard to predict.
            if (std::min({cross(inwards, way), spare, spare * spare - dot(rest, rest)}) < 0) continue;
            double& best = m_bestAt[sight.to].g;
            if (g >= best - 1e-9) continue;
            best = g;
            m_turns.push_back({turn.at + way, g, TurnKind::Corner, 1, sight.to, -1, root, sight.trail, true});
            m_open.push(g + norm(rest), {{}, {}, int(m_turns.size()) - 1, isTurn, -1});
        }
    }

    /// Follows the one ray from a corner to the goal.
    void lookAtGoal(int root) {
        const FaceMesh::Corner& corner = m_mesh->corners[m_turns[root].spot];
        const Plan ray = m_aim - corner.at;
        const auto endOf = [&](int edge) { return m_edges[m_edges[edge].next].from - corner.at; };
        const int *fan = &m_mesh->fanEdges[corner.firstFanEdge], *last = fan + corner.fanCount - 1;
        while (fan != last && !within(ray, endOf(fan[0]), endOf(fan[1]))) ++fan;
        for (int entry = *fan, trail = -1; entry >= 0;) {
            trail = addTrail(entry, trail);
            if (m_edges[entry].face == m_goalFace) return arrive(root, trail);
            int exit = m_edges[entry].next;
            while (m_edges[exit].next != entry && cross(ray, endOf(exit)) < 0) exit = m_edges[exit].next;
            const Plan start = m_edges[exit].from - corner.at;
            // The goal may lie above or below this face.
            entry = cross(endOf(exit) - start, ray - start) > 0 ? -1 : m_edges[exit].twin;
        }
    }

    const FaceTrail& trailOf(const Turn& turn, int index) const {
        return turn.byGraph ? m_graph->trails[index] : m_trails[index];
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
            if (m_turns[cone.root].cost == 1) return false;
        }
        if (mayHaveExits()) {
            const std::array wedge{cone.right, cone.left};
            offerExits(m_edges[cone.entry].face, &wedge, cone.root, trail);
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
        const auto levelAt = [&](const FaceTrail& trail) { return m_mesh->faces[m_edges[trail.edge].face].level; };
        const std::optional<int> level = levelAt(m_trails[m_arrival.trail]);
        for (const Turn* turn : m_route) {
            if (turn->kind == TurnKind::LinkEnd) return false;
            for (int t = turn->trail; t >= 0; t = trailOf(*turn, t).parent)
                if (!level || levelAt(trailOf(*turn, t)) != level) return false;
        }
        return true;
    }

    /// Whether the path really bends at the end of a leg. Legs count back from the goal.
    bool bendsAfter(size_t leg) const {
        const Plan at = m_route[leg]->at;
        if (leg == 0 || (leg == 1 && at == m_goal) || (leg + 1 == m_route.size() && at == m_start)) return false;
        const Plan before = m_turns[m_route[leg]->parent].at, after = m_route[leg - 1]->at;
        if (m_route[leg]->kind == TurnKind::Gate && norm(after - at) < 0.1) return false;
        return bends(before, at, after);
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
            if (turn.kind == TurnKind::LinkEnd) {
                heights.follow(mesh.links()[turn.item]);
                continue;
            }
            const Plan from = m_turns[turn.parent].at;
            m_crossed.clear();
            for (int t = turn.trail; t >= 0; t = trailOf(turn, t).parent) m_crossed.push_back(trailOf(turn, t).edge);
            for (size_t i = m_crossed.size(); i-- > 0;) {
                const FaceMesh::Edge* exit = i ? &m_edges[m_crossed[i - 1]] : nullptr;
                heights.advance(m_mesh->faces[m_edges[m_crossed[i]].face].polygon,
                                exit ? crossing(from, turn.at, exit->from, m_edges[exit->next].from) : turn.at);
            }
            if (turn.kind != TurnKind::LinkStart && bendsAfter(leg)) heights.turn();
        }
        return heights.finish(goal);
    }

    const NavMesh* m_navMesh = nullptr;
    const FaceMesh* m_mesh = nullptr;
    const FaceMesh::Edge* m_edges = nullptr;
    const CornerGraph* m_graph = nullptr;
    Plan m_start, m_goal;
    Plan m_aim; ///< A hair inside the goal's polygon.
    int m_goalFace = 0;
    int m_gateStride = 1; ///< A long trip uses only some of the gates.
    Turn m_arrival{};
    std::vector<Turn> m_turns;

    std::vector<FaceTrail> m_trails;
    BucketQueue<Cone> m_open;
    ScratchArray<Best> m_bestAt;
    std::vector<const Turn*> m_route;
    std::vector<int> m_crossed;
};

AnyAnglePath searchWithin(double limit, const NavMesh& mesh, const FaceMesh& faces, const NavPoint& start,
                          const NavPoint& goal) {
    thread_local AnyAngleSearch forward, backward;
    constexpr int trialNodes = 40;
    AnyAnglePath path;
    forward.begin(mesh, faces, start, goal, limit);
    bool done = forward.advance(trialNodes, path.expanded), reversed = false;
    if (!done && mesh.islands()[mesh.islandOf(start.polygon)].uniform) {
        // A detour near the far end widens the whole search, and one near its own end does not. So both ends get a
        // trial, and the one that has found more of a detour goes on.
        backward.begin(mesh, faces, goal, start, limit);
        done = backward.advance(trialNodes, path.expanded);
        reversed = done || backward.lowerBound() > forward.lowerBound();
    }
    const auto budget = int(
        std::min<size_t>(30'000'000, 1'000'000 + 2000 * faces.edges.size())); // only a forged mesh could use this up
    if (!done && !(reversed ? backward : forward).advance(budget, path.expanded)) return path;
    path.points = reversed ? backward.path(mesh, goal, start) : forward.path(mesh, start, goal);
    if (reversed) std::ranges::reverse(path.points);
    return path;
}

} // namespace

AnyAnglePath findAnyAnglePath(const NavMesh& mesh, const FaceMesh& faces, const NavPoint& start, const NavPoint& goal) {
    // A long trip is mostly little longer than the straight line, and a search that assumes so leaves out far more.
    constexpr double longTrip = 100; // metres
    constexpr double likelyDetour = 1.05;
    const double apart = norm(goal.at - start.at);
    AnyAnglePath hopeful;
    if (faces.graph && apart * mesh.data().cellSize > longTrip)
        hopeful = searchWithin(likelyDetour * apart, mesh, faces, start, goal);
    if (!hopeful.points.empty()) return hopeful;
    AnyAnglePath path = searchWithin(unreached, mesh, faces, start, goal);
    path.expanded += hopeful.expanded;
    return path;
}

} // namespace quad
