#pragma once

#include "runtime/nav/NavMesh.h"

namespace quad {

struct CornerGraph;

/// Whether a direction lies in the anticlockwise sweep between two that are at most 180° apart.
inline bool within(Plan v, Plan right, Plan left) {
    return cross(right, v) >= 0 && cross(v, left) >= 0 &&
           (dot(v, right) > 0 || dot(v, left) > 0 || cross(right, v) > 0);
}

/// The mesh as the exact search wants it: level neighbours merged into large convex faces, and the wall corners at
/// which a shortest path can turn.
class FaceMesh {
public:
    struct Edge {
        Plan from;
        int next = 0;
        int twin = -1;
        int firstGate = -1; ///< Where the cost changes across it: the first number that its gates have, on both sides.
        int face = 0;
        int corner = -1;  ///< At `from`.
        int deadEnd = -1; ///< The face beyond, if this is its only exit.
    };

    struct Face {
        int firstEdge = 0;
        int edgeCount = 0;
        int polygon = 0; ///< One whose heights hold for the whole face.
        int exits = 0;   ///< Portals and links.
        float cost = 1;
        bool hasLinks = false;
        std::optional<int> level;
    };

    /// The open floor sweeps anticlockwise, through more than 180°, from the wall `right` to the wall `left`.
    struct Corner {
        Plan at;
        Plan right, left;
        int firstFanEdge = 0;
        int fanCount = 0;
        bool allRound = false; ///< The floor sweeps 360° or more: the end of a slit, or the axis of a spiral.
        bool mixedCosts = false;

        /// Whether a line of sight in this direction passes it, so that a taut path could turn here.
        bool isGrazedBy(Plan sight) const {
            const double toRight = cross(sight, right), toLeft = cross(sight, left);
            return allRound || (toLeft > 0 && toRight >= 0) || (toRight < 0 && toLeft <= 0);
        }
    };

    /// The least distance between the places where a search crosses into ground of another cost.
    static constexpr double gateSpacing = 0.1; // metres
    /// An edge has that many gates more, for the places nearest to a search's start and goal.
    static constexpr int extraGates = 2;

    /// Of these polygons, as if there were no others.
    FaceMesh(const NavMesh& mesh, std::vector<PolygonRange> ranges);
    ~FaceMesh();
    Q_DISABLE_COPY_MOVE(FaceMesh)

    int faceOf(int polygon) const { return m_faceOfPolygon[ownNumberOf(polygon)]; }

    /// How many spaces lie between the gates of an edge.
    int gateSpacesOf(const Edge& edge) const {
        return int(norm(edges[edge.next].from - edge.from) / m_cellsPerGate) + 1;
    }

    std::vector<Edge> edges;
    std::vector<Face> faces;
    std::vector<Corner> corners;
    std::vector<int> fanEdges;                    ///< For each corner, the edge that leaves it in each face round it.
    std::vector<std::pair<int, int>> linksByFace; ///< The face that each link leaves, and the link; sorted.
    int gates = 0;
    std::unique_ptr<const CornerGraph> graph; ///< Only the faces of a whole mesh may have one.

private:
    /// Its place among the polygons of the ranges, or -1.
    int ownNumberOf(int polygon) const;
    void findExits(const NavMesh& mesh);
    void findCorners();

    std::vector<PolygonRange> m_ranges;
    std::vector<int> m_rangeStarts;
    std::vector<int> m_faceOfPolygon;
    double m_cellsPerGate;
};

} // namespace quad
