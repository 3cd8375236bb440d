#pragma once

#include "runtime/lesson/PathStudy.h"
#include "runtime/model/world/Character.h"

namespace quad {

/// One step of a simulated patrol.
struct Snapshot {
    QVector3D guard, student;
    std::vector<QVector3D> way;
    int point = 0;
    bool following = false, moving = false;
};

/// The room that the whole course is about, really baked, searched and patrolled. Plans are in metres, as (x, z).
struct Hall {
    Hall();

    static constexpr QRectF floor{0, 0, 16, 9};
    static constexpr std::array<QRectF, 3> furniture{{{3.6, 2, 0.8, 5}, {7.8, 0, 0.4, 5.2}, {11, 3.6, 2.2, 3}}};
    static constexpr int ticksPerSecond = 60;

    NavMeshPtr mesh;
    PathStudy trip;
    std::vector<int> polygons; ///< Those on the floor, from left to right.
    Character guard;
    std::vector<Snapshot> patrol;
    int chaseStarts = 0, chaseEnds = 0; ///< Indices into `patrol`.

    const PathStudy::Run& run() const { return trip.runs.front(); }

    QPointF metres(Plan at) const { return QPointF(at.x, at.z) * mesh->data().cellSize; }

    QString nameOf(int polygon) const;
    QPolygonF outlineOf(int polygon) const;
    /// The open list after a turn of A*, with the least f first.
    std::vector<Scored> openAfter(int turn) const;
    /// The first turn of A* that closes a polygon which the turn before did not open.
    int firstChangeOfRoute() const;
    /// The index of the first step at which either rule meets an open funnel and a new portal end.
    int firstStep(FunnelRule either, FunnelRule other) const;
    /// The portal end that a funnel step tests.
    Plan testedBy(const FunnelStep& step) const;
    /// The same trips every time, each at least 5 m long as the crow flies.
    std::vector<std::array<QVector3D, 2>> randomTrips() const;
    /// Of those, the one on which the funnel falls furthest behind the shortest path.
    PathStudy worstTrip() const;
};

inline QPointF onPlan(QVector3D position) {
    return {position.x(), position.z()};
}

bool testsRight(FunnelRule rule);
/// "Narrow", "Keep", "Corner" and so on, as the Path Lab has them.
QString ruleName(FunnelRule rule);

} // namespace quad
