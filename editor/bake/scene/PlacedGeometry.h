#pragma once

#include "editor/bake/BakeGrid.h"
#include "editor/bake/BakeNote.h"
#include "editor/bake/scene/BakeGeometry.h"

namespace quad {

/// What the rest of the scene decides about a model's shells.
struct ShellUse {
    std::vector<int> hollow; ///< Rooms, whichever way their faces point.
    int sky = -1;            ///< It is hollow, and has no floor.
    bool skyIsFar = false;   ///< Nobody could touch it, so it is no wall either.
};

/// A model where it stands, with its triangles sorted into the tiles that they may matter to.
struct PlacedGeometry {
    enum class Facing : quint8 { Steep, Walkable, Underside, Ignored };

    struct Point {
        double x, y, z;
    };

    struct Face {
        Facing facing = Facing::Steep;
        qint8 turn = 0;       ///< 1 if its corners run anticlockwise from above, -1 if clockwise, 0 if it is upright.
        quint8 openSides = 0; ///< A bit for each side of a walkable face that no other continues.
        quint8 holeSides = 0; ///< Those of them that lie round a hole too small to fall into.
    };

    struct InTile {
        qint32 x, z;
        std::vector<quint32> triangles;
    };

    /// Thrown by the constructor.
    enum class Misfit { TooFar, TooLarge };

    PlacedGeometry(const BakeGrid& grid, quint64 key, std::shared_ptr<const BakeGeometry> geometry,
                   const QMatrix4x4& transform, const ShellUse& use);

    QVector3D position(quint32 point) const {
        return {float(points[point].x), float(points[point].y), float(points[point].z)};
    }

    std::array<QVector3D, 3> cornersOf(quint32 triangle) const {
        const auto [a, b, c] = geometry->triangles[triangle].corners;
        return {position(a), position(b), position(c)};
    }

    quint64 key;
    std::shared_ptr<const BakeGeometry> geometry;
    bool mirrored;
    std::vector<Point> points;
    std::vector<Face> faces;
    std::vector<float> shellSizes; ///< Of its bounds; 0 for a shell that is too low to stand in, or is left hollow.
    std::vector<BakeNote> notes;
    std::vector<InTile> tiles;

private:
    void findFacings(const BakeGrid& grid, const ShellUse& use);
    void findOpenSides();
    void sortIntoTiles(const BakeGrid& grid);
};

} // namespace quad
