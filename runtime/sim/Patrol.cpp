#include "runtime/sim/Patrol.h"

#include "runtime/base/Geometry.h"

namespace quad {

bool zoneContains(const QList<QVector3D>& zone, QVector3D point) {
    bool inside = false;
    for (qsizetype i = 0; i < zone.size(); ++i) {
        const QVector3D a = zone[i], b = zone[(i + 1) % zone.size()];
        if ((a.z() > point.z()) != (b.z() > point.z()) &&
            point.x() < std::lerp(a.x(), b.x(), (point.z() - a.z()) / (b.z() - a.z())))
            inside = !inside;
    }
    return inside;
}

Patrol::Patrol(ObjectId id, Character settings, quint64 seed)
    : m_id(id), m_settings(std::move(settings)), m_random(seed ^ id.value),
      m_finished(!usesZone() && m_settings.points.isEmpty()), m_reportedBlocked(size_t(m_settings.points.size())) {}

void Patrol::step(const NavMesh& mesh, Body& body, float seconds, std::vector<SimEvent>& events) {
    if (!m_finished && !m_mover.moving() && (m_wait -= seconds) <= 0) setOff(mesh, body, events);
    if (!m_mover.step(body, m_settings.walkSpeed, seconds)) return;
    m_wait = m_settings.patrolWait;
    events.push_back({SimEventKind::PatrolPointReached, m_id, usesZone() ? -1 : m_point});
    if (!usesZone()) nextPoint(events);
}

void Patrol::nextPoint(std::vector<SimEvent>& events) {
    m_point = (m_point + 1) % int(m_settings.points.size());
    m_finished = m_point == 0 && !m_settings.loop;
    if (m_finished) events.push_back({SimEventKind::PatrolCompleted, m_id});
}

void Patrol::setOff(const NavMesh& mesh, const Body& body, std::vector<SimEvent>& events) {
    constexpr float retrySeconds = 0.5F;
    m_wait = retrySeconds;
    if (!usesZone()) {
        if (m_mover.setDestination(mesh, body, m_settings.points[m_point].position)) return;
        if (!m_reportedBlocked[m_point]) events.push_back({SimEventKind::PathBlocked, m_id, m_point});
        m_reportedBlocked[m_point] = true;
        return nextPoint(events);
    }
    Box bounds;
    for (const QVector3D corner : m_settings.zone) bounds.add(corner);
    // Not std::uniform_real_distribution, whose values differ between standard libraries.
    const auto share = [&] { return float(m_random() >> 40) / float(1 << 24); };
    for (int attempt = 0; attempt < 20; ++attempt) {
        const auto spot = mesh.snap(bounds.low + bounds.size() * QVector3D{share(), share(), share()});
        if (spot && zoneContains(m_settings.zone, spot->position) && m_mover.setDestination(mesh, body, spot->position))
            return;
    }
}

} // namespace quad
