#pragma once

#include "runtime/sim/crowd/Agent.h"

namespace quad::steering {

/// Finds who is near a place, on the same floor. Cells are hashed, so the size of the world does not matter.
class NeighbourGrid {
public:
    /// Files everybody where they are now, and gives each their neighbours.
    void update(CrowdState& crowd);
    /// The nearest few within `range` metres, nearest first, leaving out the agent `except`.
    void find(QVector3D position, float range, int except, std::vector<int>& found);

private:
    struct Entry {
        QVector3D position;
        int x = 0, z = 0;
        int agent = 0;
        int next = -1; ///< In the same bucket.
    };

    int cellOf(float metres) const { return int(std::floor(std::clamp(metres / m_cell, -1e9F, 1e9F))); }

    int& bucket(int x, int z) {
        return m_buckets[(quint32(x) * 0x9E3779B1U + quint32(z) * 0x85EBCA77U) >> 8 & (m_buckets.size() - 1)];
    }

    float m_cell = 1, m_storey = 1;
    std::vector<int> m_buckets;
    std::vector<Entry> m_entries;
    std::vector<std::pair<float, int>> m_candidates;
};

} // namespace quad::steering
