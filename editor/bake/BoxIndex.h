#pragma once

#include "runtime/geometry/Geometry.h"

#include <vector>

namespace quad {

/// Finds the boxes that meet another, by sorting them into buckets on the ground plan.
class BoxIndex {
public:
    struct Item {
        Box box;
        quint32 number;
    };

    BoxIndex() = default;
    /// Questions outside `region` are answered too, but slowly.
    BoxIndex(std::vector<Item> items, const Box& region);

    /// Calls `visit(number)` once for each.
    void visit(const Box& box, const auto& visit) const {
        const Buckets asked = bucketsOf(box);
        for (int z = asked.z0; z <= asked.z1; ++z)
            for (int x = asked.x0; x <= asked.x1; ++x)
                for (quint32 i = m_starts[z * m_side + x]; i < m_starts[z * m_side + x + 1]; ++i) {
                    const Entry entry = m_entries[i];
                    if ((x == asked.x0 || entry.firstInRow) && (z == asked.z0 || entry.firstInColumn) &&
                        m_items[entry.item].box.meets(box))
                        visit(m_items[entry.item].number);
                }
    }

private:
    struct Buckets {
        int x0, x1, z0, z1;
    };

    struct Entry {
        quint32 item : 30;
        quint32 firstInRow : 1;
        quint32 firstInColumn : 1;
    };

    Buckets bucketsOf(const Box& box) const {
        const auto bucket = [&](float offset) { return int(std::clamp(offset * m_perMetre, 0.0F, float(m_side - 1))); };
        return {bucket(box.low.x() - m_origin.x()), bucket(box.high.x() - m_origin.x()),
                bucket(box.low.z() - m_origin.z()), bucket(box.high.z() - m_origin.z())};
    }

    std::vector<Item> m_items;
    QVector3D m_origin;
    float m_perMetre = 0;
    int m_side = 1;
    std::vector<quint32> m_starts{0, 0};
    std::vector<Entry> m_entries;
};

} // namespace quad
