#pragma once

#include <algorithm>
#include <vector>

namespace quad {

/// A priority queue that is only roughly in order: items come out by bucket, and within one in any order. For a
/// search that can correct itself, that is several times cheaper than a heap.
template <class Item>
class BucketQueue {
public:
    /// No priority should be below `least`.
    void reset(double least, double bucketWidth) {
        m_least = least;
        m_perUnit = 1 / bucketWidth;
        m_current = 0;
        m_heads.clear();
        m_entries.clear();
    }

    void push(double priority, const Item& item) {
        constexpr double mostBuckets = 1 << 20;
        const size_t bucket =
            std::max(m_current, size_t(int(std::clamp((priority - m_least) * m_perUnit, 0.0, mostBuckets))));
        if (bucket >= m_heads.size()) m_heads.resize(bucket + 64, -1);
        m_entries.push_back({item, priority, m_heads[bucket]});
        m_heads[bucket] = int(m_entries.size()) - 1;
    }

    /// No item that is left has a lower priority.
    double least() const { return m_least + double(m_current) / m_perUnit; }

    /// Takes an item whose priority is below `limit`, dropping others on the way. False if there is none.
    bool pop(double limit, Item& item) {
        for (const double end = (limit - m_least) * m_perUnit; m_current < m_heads.size() && double(m_current) <= end;
             ++m_current)
            for (int& head = m_heads[m_current]; head >= 0;) {
                const Entry& entry = m_entries[size_t(head)];
                head = entry.next;
                if (entry.priority >= limit) continue;
                item = entry.item;
                return true;
            }
        return false;
    }

private:
    struct Entry {
        Item item;
        double priority;
        int next;
    };

    std::vector<Entry> m_entries;
    std::vector<int> m_heads;
    size_t m_current = 0;
    double m_least = 0, m_perUnit = 1;
};

} // namespace quad
