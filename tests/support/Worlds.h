#pragma once

#include "editor/bake/Baker.h"
#include "runtime/nav/Path.h"
#include "tests/support/Fixtures.h"

namespace quad {

/// A scene of boxes, described in its own coordinates and baked wherever `frame` puts it.
struct World {
    QMatrix4x4 frame;
    BakeInput input;

    explicit World(float heading = 0, QVector3D offset = {});

    void add(Model model, const QMatrix4x4& transform = {});
    void box(QVector3D foot, QVector3D size, float heading = 0);
    /// A single sheet, facing up.
    void floor(float width, float depth, QVector3D centre = {});
    /// From `foot`, rising towards +X.
    void ramp(QVector3D foot, float run, float rise, float width);
    /// A wall along Z through x = 0, with an opening in the middle.
    void wallWithDoor(float length, float doorWidth, float doorHeight);
    void volume(QVector3D foot, QVector3D size, std::optional<NavArea> area);

    Result<Baked> tryBake(int threads = 0) const;

    NavMeshPtr bake() const { return tryBake().orThrow().mesh; }

    QVector3D at(QVector3D local) const { return frame.map(local); }

    QVector3D local(QVector3D position) const { return frame.inverted().map(position); }

    Path path(const NavMesh& mesh, QVector3D from, QVector3D to, PathMethod method = PathMethod::Shortest) const {
        return findPath(mesh, at(from), at(to), method);
    }

    float heading = 0;
};

/// A 20 m floor strewn with boxes and walls at all angles, baked in small tiles.
World clutteredWorld(quint64 seed);
/// Grounds with buildings and props: 200 and 2,000 of them when the side is 500 m.
World campusWorld(float side);

NavPoint randomPoint(const NavMesh& mesh, SeededRandom& random);
double planLength(const std::vector<QVector3D>& points);

} // namespace quad
