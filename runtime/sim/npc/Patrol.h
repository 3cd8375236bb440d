#pragma once

#include "runtime/model/world/Object.h"
#include "runtime/sim/Events.h"
#include "runtime/sim/Mover.h"

#include <random>

namespace quad {

/// Where a character goes next: from point to point, or to random reachable spots in its zone.
class Patrol {
public:
    Patrol(ObjectId id, Character settings, quint64 seed);

    /// The present stop, which stays the same until it is reached or found blocked. Nothing while there is none.
    std::optional<PatrolPoint> stop(const NavMesh& mesh, QVector3D from);
    /// Moves on, and returns how long to wait first.
    float arrive(std::vector<SimEvent>& events);
    /// Moves on. Each point is reported only once.
    void skip(std::vector<SimEvent>& events);

    bool finished() const { return m_finished; }

    bool usesZone() const { return m_settings.usesZone(); }

    int index() const { return usesZone() || m_settings.points.isEmpty() ? -1 : m_point; }

    /// How near to its next stop counts as there. It is less than the setting where that would leave no way to walk.
    float stoppingDistance() const;

    /// Takes other points or another zone, and begins again.
    void restart(const Character& settings);

private:
    void nextPoint(std::vector<SimEvent>& events);

    ObjectId m_id;
    Character m_settings;
    std::mt19937_64 m_random;

    int m_point = 0;

    bool m_finished = false;
    std::optional<QVector3D> m_spot;
    float m_wayToSpot = 0; ///< Metres, when it was chosen.
    std::vector<bool> m_reportedBlocked;
};

/// Whether a polygon holds a point, seen from above.
bool zoneContains(const QList<QVector3D>& zone, QVector3D point);
/// Whether any of the zone can be walked to.
bool zoneHasFloor(const NavMesh& mesh, const QList<QVector3D>& zone, const NavPoint& from);

} // namespace quad
