#pragma once

#include "runtime/base/Result.h"

#include <atomic>
#include <mutex>

namespace quad {

/// Shared between long work and whoever watches it. Every member may be called from any thread.
class Progress {
public:
    struct State {
        float fraction = 0;
        QString stage;
    };

    Progress() = default;

    /// A step of `parent` that covers the fractions `from` to `to`.
    Progress(Progress& parent, float from, float to) : m_parent(&parent), m_from(from), m_span(to - from) {}

    /// Also leaves the enclosing guarded() if the work has been cancelled.
    void report(float fraction, const QString& stage = {});
    void throwIfCancelled() const;
    State state() const;

    void cancel() { m_cancelled = true; }

    bool cancelled() const { return m_cancelled || (m_parent && m_parent->cancelled()); }

private:
    Progress* m_parent = nullptr;
    float m_from = 0;
    float m_span = 1;
    std::atomic<bool> m_cancelled = false;
    mutable std::mutex m_mutex;
    State m_state;
};

} // namespace quad
