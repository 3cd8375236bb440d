#pragma once

#include "runtime/nav/NavMesh.h"

namespace quad {

/// The mesh as the exact search wants it: level neighbours merged into large convex faces, and the wall corners at
/// which a shortest path can turn.
class FaceMesh {
public:
    struct Edge {
        Plan from;
        int next = 0;
        int twin = -1;
        int face = 0;
        int corner = -1;  ///< At `from`.
        int deadEnd = -1; ///< The face beyond, if this is its only portal.
    };

    struct Face {
        int firstEdge = 0;
        int edgeCount = 0;
        int polygon = 0; ///< One whose heights hold for the whole face.
        int portals = 0;
        std::optional<int> level;
    };

    /// The open floor sweeps anticlockwise, through more than 180°, from the wall `right` to the wall `left`.
    struct Corner {
        Plan at;
        Plan right, left;
        int firstFanEdge = 0;
        int fanCount = 0;
        bool allRound = false; ///< The floor sweeps 360° or more: the end of a slit, or the axis of a spiral.
    };

    explicit FaceMesh(const NavMesh& mesh);

    std::vector<Edge> edges;
    std::vector<Face> faces;
    std::vector<Corner> corners;
    std::vector<int> fanEdges; ///< For each corner, the edge that leaves it in each face round it.
    std::vector<int> faceOfPolygon;

private:
    void findCorners();
};

} // namespace quad
