#pragma once

#include <QtGlobal>

#include <algorithm>
#include <numeric>
#include <vector>

namespace quad {

/// Numbers from 0, sorted into sets that can be joined. A set is known by its lowest number.
class DisjointSets {
public:
    explicit DisjointSets(size_t count) : m_parents(count) { std::iota(m_parents.begin(), m_parents.end(), 0); }

    quint32 rootOf(quint32 member) {
        while (m_parents[member] != member) member = m_parents[member] = m_parents[m_parents[member]];
        return member;
    }

    void join(quint32 a, quint32 b) {
        a = rootOf(a);
        b = rootOf(b);
        m_parents[std::max(a, b)] = std::min(a, b);
    }

private:
    std::vector<quint32> m_parents;
};

} // namespace quad
