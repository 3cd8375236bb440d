#include "runtime/sim/npc/Patrol.h"

namespace quad {

namespace {

constexpr float shortestLeg = 1; // metres that are worth setting off for

std::optional<QVector3D> randomSpot(const NavMesh& mesh, const QList<QVector3D>& zone, const NavPoint& from,
                                    std::mt19937_64& random, int attempts) {
    Box bounds;
    for (const QVector3D corner : zone) bounds.add(corner);
    // Not std::uniform_real_distribution, whose values differ between standard libraries.
    const auto share = [&] { return float(random() >> 40) / float(1 << 24); };
    while (attempts-- > 0) {
        const auto spot = mesh.snap(bounds.low + bounds.size() * QVector3D{share(), share(), share()});
        if (spot && zoneContains(zone, spot->position) && mesh.connected(from.polygon, spot->polygon))
            return spot->position;
    }
    return {};
}

} // namespace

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

bool zoneHasFloor(const NavMesh& mesh, const QList<QVector3D>& zone, const NavPoint& from) {
    std::mt19937_64 random;
    return randomSpot(mesh, zone, from, random, 2000).has_value();
}

Patrol::Patrol(ObjectId id, Character settings, quint64 seed)
    : m_id(id), m_settings(std::move(settings)), m_random(seed ^ id.value) {
    restart(m_settings);
}

void Patrol::restart(const Character& settings) {
    m_settings = settings;
    m_point = 0;
    m_spot.reset();
    m_finished = !usesZone() && m_settings.points.isEmpty();
    m_reportedBlocked.assign(size_t(m_settings.points.size()), false);
}

std::optional<PatrolPoint> Patrol::stop(const NavMesh& mesh, QVector3D from) {
    if (m_finished) return {};
    if (!usesZone()) return m_settings.points.at(m_point);
    if (const auto feet = m_spot ? std::nullopt : mesh.snap(from)) {
        constexpr int mostDraws = 4;
        m_wayToSpot = -1;
        for (int draw = 0; draw < mostDraws && m_wayToSpot < shortestLeg + m_settings.stoppingDistance; ++draw) {
            const auto spot = randomSpot(mesh, m_settings.zone, *feet, m_random, 40);
            if (!spot || (*spot - from).length() <= m_wayToSpot) continue;
            m_spot = spot;
            m_wayToSpot = (*spot - from).length();
        }
    }
    return m_spot ? std::optional(PatrolPoint{*m_spot}) : std::nullopt;
}

float Patrol::stoppingDistance() const {
    const QList<PatrolPoint>& points = m_settings.points;
    if (!usesZone() && points.size() < 2) return m_settings.stoppingDistance;
    const float leg =
        usesZone()
            ? m_wayToSpot
            : (points[m_point].position - points[(m_point + points.size() - 1) % points.size()].position).length();
    return leg >= 2 * m_settings.stoppingDistance + shortestLeg ? m_settings.stoppingDistance
                                                                : std::min(m_settings.stoppingDistance, leg / 8);
}

float Patrol::arrive(std::vector<SimEvent>& events) {
    const float wait =
        usesZone() ? m_settings.patrolWait : m_settings.points.at(m_point).wait.value_or(m_settings.patrolWait);
    events.push_back({SimEventKind::PatrolPointReached, m_id, index()});
    nextPoint(events);
    return wait;
}

void Patrol::skip(std::vector<SimEvent>& events) {
    if (!usesZone() && !m_reportedBlocked[m_point]) {
        events.push_back({SimEventKind::PathBlocked, m_id, m_point});
        m_reportedBlocked[m_point] = true;
    }
    nextPoint(events);
}

void Patrol::nextPoint(std::vector<SimEvent>& events) {
    m_spot.reset();
    if (usesZone()) return;
    m_point = (m_point + 1) % int(m_settings.points.size());
    m_finished = m_point == 0 && !m_settings.loop;
    if (m_finished) events.push_back({SimEventKind::PatrolCompleted, m_id});
}

} // namespace quad
