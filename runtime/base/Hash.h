#pragma once

#include <QtGlobal>

#include <algorithm>
#include <cstring>
#include <span>
#include <type_traits>

namespace quad {

/// A quick 64-bit fingerprint that, unlike qHash, is the same in every run. It is not cryptographic.
class Hasher {
public:
    Hasher& bytes(const void* data, size_t size) {
        for (size_t at = 0; at < size; at += 8) {
            quint64 word = 0;
            std::memcpy(&word, static_cast<const char*>(data) + at, std::min<size_t>(8, size - at));
            m_state = (m_state ^ word) * 0xD6E8FEB86659FD93ULL;
            m_state = (m_state ^ (m_state >> 32)) + size;
        }
        return *this;
    }

    /// For values without padding.
    template <class... T>
    Hasher& add(const T&... values) {
        static_assert((std::is_trivially_copyable_v<T> && ...));
        (bytes(&values, sizeof(T)), ...); // NOLINT(bugprone-sizeof-expression): a pointer's own bytes are meant
        return *this;
    }

    template <class List>
    Hasher& list(const List& values) {
        return bytes(values.data(), size_t(values.size()) * sizeof(*values.data()));
    }

    quint64 value() const { return m_state; }

private:
    quint64 m_state = 0x9E3779B97F4A7C15ULL;
};

} // namespace quad
