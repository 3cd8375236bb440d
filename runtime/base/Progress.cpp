#include "runtime/base/Progress.h"

namespace quad {

void Progress::report(float fraction, const QString& stage) {
    throwIfCancelled();
    if (m_parent) return m_parent->report(m_from + m_span * fraction, stage);
    const std::lock_guard lock(m_mutex);
    m_state.fraction = fraction;
    if (!stage.isEmpty()) m_state.stage = stage;
}

void Progress::throwIfCancelled() const {
    if (cancelled()) throw Error{{}, Tr::tr("Cancelled."), true};
}

Progress::State Progress::state() const {
    const std::lock_guard lock(m_mutex);
    return m_state;
}

} // namespace quad
