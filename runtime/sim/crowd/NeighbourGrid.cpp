#include "runtime/sim/crowd/NeighbourGrid.h"

#include <bit>

namespace quad::steering {

void NeighbourGrid::update(CrowdState& crowd) {
    m_cell = std::max(4.0F, 12 * crowd.radius);
    m_storey = crowd.storey;
    m_buckets.assign(std::bit_ceil(4 * crowd.agents.size()), -1);
    m_entries.clear();
    for (const Agent& agent : crowd.agents) {
        if (!agent.present) continue;
        const int x = cellOf(agent.position().x()), z = cellOf(agent.position().z());
        const int next = std::exchange(bucket(x, z), int(m_entries.size()));
        m_entries.push_back({agent.position(), x, z, crowd.indexOf(agent), next});
    }
    for (const Entry& entry : m_entries) {
        Agent& agent = crowd.agents[entry.agent];
        constexpr float seconds = 2, furthest = 16;
        const float speed = std::max(sizeOf(agent.velocity), agent.walking ? agent.gait.speed : 0.5F);
        find(entry.position, 4 * crowd.radius + std::min(furthest, seconds * speed), entry.agent, agent.neighbours);
    }
}

void NeighbourGrid::find(QVector3D position, float range, int except, std::vector<int>& found) {
    m_candidates.clear();
    const int west = cellOf(position.x() - range), east = cellOf(position.x() + range);
    for (int z = cellOf(position.z() - range), south = cellOf(position.z() + range); z <= south; ++z)
        for (int x = west; x <= east; ++x)
            for (int i = bucket(x, z); i >= 0; i = m_entries[i].next) {
                const Entry& entry = m_entries[i];
                const QVector3D apart = entry.position - position;
                const float square = flat(apart).lengthSquared();
                if (entry.x == x && entry.z == z && entry.agent != except && square < range * range &&
                    std::abs(apart.y()) < m_storey)
                    m_candidates.emplace_back(square, entry.agent);
            }
    constexpr size_t most = 18; // two full rings of a packed crowd
    found.resize(std::min(most, m_candidates.size()));
    std::partial_sort(m_candidates.begin(), m_candidates.begin() + std::ssize(found), m_candidates.end());
    for (size_t i = 0; i < found.size(); ++i) found[i] = m_candidates[i].second;
}

} // namespace quad::steering
