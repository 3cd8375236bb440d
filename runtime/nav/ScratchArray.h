#pragma once

#include <QtGlobal>

#include <vector>

namespace quad {

/// Scratch values by index that can all be forgotten in constant time, so a short search on a large mesh stays short.
template <class T>
class ScratchArray {
public:
    void reset(size_t size) {
        if (m_entries.size() < size) m_entries.resize(size);
        ++m_stamp;
    }

    T& operator[](int index) {
        Entry& entry = m_entries[size_t(index)];
        if (entry.stamp != m_stamp) entry = {m_stamp, T()};
        return entry.value;
    }

private:
    struct Entry {
        quint64 stamp = 0;
        T value;
    };

    std::vector<Entry> m_entries;
    quint64 m_stamp = 0;
};

} // namespace quad
