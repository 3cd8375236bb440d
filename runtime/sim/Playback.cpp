#include "runtime/sim/Playback.h"

namespace quad {

Playback::Playback(const Scene& scene, const NavMeshPtr& mesh, quint64 seed, const std::optional<Body>& start)
    : m_simulation(scene, mesh, seed) {
    if (start) m_simulation.placeStudent(start->position, start->heading);
    m_before = bodies();
}

std::vector<Body> Playback::bodies() const {
    std::vector<Body> all{m_simulation.student()};
    for (const Npc& npc : m_simulation.characters()) all.push_back(npc.body);
    return all;
}

std::vector<SimEvent> Playback::advance(float seconds, const std::function<SimInput()>& input) {
    std::vector<SimEvent> events;
    for (m_lag += seconds; m_lag >= Simulation::tick; m_lag -= Simulation::tick) {
        m_before = bodies();
        m_simulation.step(input());
        events.insert(events.end(), m_simulation.events().begin(), m_simulation.events().end());
    }
    return events;
}

std::vector<Playback::Shown> Playback::shown() const {
    const std::vector<Body> now = bodies();
    const auto share = float(m_lag / Simulation::tick);
    std::vector<Shown> shown(now.size());
    for (size_t i = 0; i < now.size(); ++i) {
        const float turn = turnBetween(m_before[i].heading, now[i].heading);
        shown[i] = {
            {lerp(m_before[i].position, now[i].position, share), m_before[i].heading + turn * share, now[i].speed},
            turn / Simulation::tick};
    }
    return shown;
}

} // namespace quad
