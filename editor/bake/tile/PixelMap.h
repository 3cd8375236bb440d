#pragma once

#include <QRect>

#include <bit>
#include <vector>

namespace quad {

// QRect's own functions for these are not inline.
inline bool holds(const QRect& area, int x, int z) {
    return x >= area.left() && x <= area.right() && z >= area.top() && z <= area.bottom();
}

inline QRect overlapOf(const QRect& a, const QRect& b) {
    return {QPoint(std::max(a.left(), b.left()), std::max(a.top(), b.top())),
            QPoint(std::min(a.right(), b.right()), std::min(a.bottom(), b.bottom()))};
}

/// One bit for each pixel of a rectangle. A pixel's y is its z in the tile. Those just outside can be read, and are
/// off.
class PixelMap {
public:
    explicit PixelMap(QRect area = {})
        : m_area(area), m_stride(size_t(area.width() + 1) / 64 + 1), m_words(m_stride * size_t(area.height() + 2)) {}

    const QRect& area() const { return m_area; }

    bool at(int x, int z) const { return row(z)[bitOf(x) / 64] >> bitOf(x) % 64 & 1; }

    void set(int x, int z) { row(z)[bitOf(x) / 64] |= quint64(1) << bitOf(x) % 64; }

    /// The pixels from `x` up to, but without, `end`.
    void fill(int x, int end, int z, bool on) {
        if (x >= end) return;
        quint64* words = row(z);
        const size_t first = bitOf(x), last = bitOf(end - 1);
        quint64 mask = all << first % 64;
        for (size_t w = first / 64; w < last / 64; ++w, mask = all) words[w] = on ? words[w] | mask : words[w] & ~mask;
        mask &= all >> (63 - last % 64);
        words[last / 64] = on ? words[last / 64] | mask : words[last / 64] & ~mask;
    }

    void copyRow(int from, int to) { std::copy_n(row(from), m_stride, row(to)); }

    /// Turns on what is on in `other`, which has the same area.
    void add(const PixelMap& other) {
        for (size_t i = 0; i < m_words.size(); ++i) m_words[i] |= other.m_words[i];
    }

    /// Keeps only the pixels that are on in `other` too, and turns those off there. Both have the same area.
    void takeFrom(PixelMap& other) {
        for (size_t i = 0; i < m_words.size(); ++i) {
            m_words[i] &= other.m_words[i];
            other.m_words[i] &= ~m_words[i];
        }
    }

    /// Calls `visit(x, z)` for each pixel that is on, below one that is off, unless it is on in `done` by then.
    void eachTopEdge(const PixelMap& done, const auto& visit) const {
        for (int z = m_area.top(); z <= m_area.bottom(); ++z) {
            const quint64 *own = row(z), *above = row(z - 1), *seen = done.row(z);
            quint64 any = 0;
            for (size_t w = 0; w < m_stride; ++w) any |= own[w] & ~above[w] & ~seen[w];
            for (size_t w = 0; any != 0 && w < m_stride; ++w)
                while (const quint64 word = own[w] & ~above[w] & ~seen[w])
                    visit(int(w * 64) + std::countr_zero(word) + m_area.left() - 1, z);
        }
    }

private:
    static constexpr quint64 all = ~quint64(0);

    size_t bitOf(int x) const { return unsigned(x - m_area.left() + 1); }

    quint64* row(int z) { return &m_words[unsigned(z - m_area.top() + 1) * m_stride]; }

    const quint64* row(int z) const { return &m_words[unsigned(z - m_area.top() + 1) * m_stride]; }

    QRect m_area;
    size_t m_stride;
    std::vector<quint64> m_words;
};

} // namespace quad
