#pragma once

#include "runtime/assets/Shape.h"

namespace quad {

/// The triangles of a model that a bake sees, in the model's space: how they join, and which of them enclose a volume.
/// Side i of triangle t, from its corner i to the next, has the number 3t + i.
struct BakeGeometry {
    struct Triangle {
        std::array<quint32, 3> corners;
        int part = 0;
        int shell = -1;
        bool twoSided = false;
    };

    /// A watertight set of triangles: a solid if it faces outwards, a room if it faces inwards.
    struct Shell {
        Box bounds;
        double volume = 0; ///< Negative if it faces inwards.
        int part = 0;
        bool twoSided = true; ///< By its material, or because each face is there twice, back to back.
    };

    explicit BakeGeometry(const Shape& shape);

    quint32 startOf(quint32 side) const { return triangles[side / 3].corners[side % 3]; }

    quint32 endOf(quint32 side) const { return triangles[side / 3].corners[(side + 1) % 3]; }

    /// Calls `visit(side)` for the other sides between the same two corners.
    void eachBeside(quint32 side, const auto& visit) const {
        for (quint32 other = m_nextSides[side]; other != side; other = m_nextSides[other]) visit(other);
    }

    bool encloses(int shell, QVector3D point) const;

    std::vector<QVector3D> positions;
    std::vector<Triangle> triangles;
    std::vector<Shell> shells;
    std::vector<quint32> pieceOfPosition; ///< A piece is all that hangs together.
    std::vector<Box> pieces;
    Box bounds;
    int largestShell = -1;
    Box boundsOfTheRest; ///< Without the largest shell.

private:
    void weld();
    void findSides();
    void findPieces();
    void findShells();
    void findLargestShell();

    std::vector<quint32> m_nextSides; ///< Rings of the sides along one edge.
};

} // namespace quad
