#pragma once

#include "runtime/nav/FaceMesh.h"

namespace quad {

/// The faces that a straight line has crossed, newest first.
struct FaceTrail {
    int edge; ///< Of the face; the one it was entered by, except in the first face.
    int parent;
};

/// For each corner, the corners that a taut path can go on to in a straight line. A search that has it need look
/// through faces only from its start, and towards its goal.
struct CornerGraph {
    struct Sight {
        float x, z; ///< From one corner to the other. They are whole numbers.
        int to;
        int trail; ///< It ends early where all the faces before are level with its last.
        double length;
    };

    /// Null where it would take too long or too much memory, as among very many corners that all see each other.
    static std::unique_ptr<CornerGraph> of(const FaceMesh& faces);

    /// Of a path that turns left or right at the corner.
    std::span<const Sight> from(int corner, bool leftwards) const {
        const size_t list = 2 * size_t(corner) + size_t(leftwards);
        return {sights.data() + starts[list], sights.data() + starts[list + 1]};
    }

    std::vector<int> starts{0};
    std::vector<Sight> sights;
    std::vector<FaceTrail> trails;
};

} // namespace quad
