#pragma once

#include "runtime/model/Object.h"
#include "runtime/sim/Mover.h"

#include <random>

namespace quad {

enum class SimEventKind { PatrolPointReached, PatrolCompleted, PathBlocked, DestinationReached };

struct SimEvent {
    SimEventKind kind;
    ObjectId character; ///< None for the student.
    int point = -1;
};

/// Sends a character from point to point, or to random reachable spots in its zone.
class Patrol {
public:
    Patrol(ObjectId id, Character settings, quint64 seed);
    void step(const NavMesh& mesh, Body& body, float seconds, std::vector<SimEvent>& events);

private:
    void setOff(const NavMesh& mesh, const Body& body, std::vector<SimEvent>& events);
    void nextPoint(std::vector<SimEvent>& events);

    bool usesZone() const { return m_settings.zone.size() >= 3; }

    ObjectId m_id;
    Character m_settings;
    std::mt19937_64 m_random;
    Mover m_mover;
    int m_point = 0;
    float m_wait = 0;
    bool m_finished = false;
    std::vector<bool> m_reportedBlocked;
};

/// Whether a polygon holds a point, seen from above.
bool zoneContains(const QList<QVector3D>& zone, QVector3D point);

} // namespace quad
