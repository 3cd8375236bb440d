#include "runtime/media/WatchMeter.h"

#include <utility>

namespace quad {

void WatchMeter::advance(qint64 position, qint64 now, qreal speed) {
    // A pipeline's clock wobbles when it starts, changes speed or ends.
    constexpr qint64 slack = 600;
    const qint64 step = position - m_to;
    if (step < -slack || step > qint64(qreal(now - m_movedAt) * speed) + slack) return restart(position, now);
    if (step <= 0) return;
    m_to = position;
    m_movedAt = now;
    if (now - m_reportedAt >= 1000) flush();
}

void WatchMeter::restart(qint64 position, qint64 now) {
    const qint64 from = std::exchange(m_from, position), to = std::exchange(m_to, position);
    m_movedAt = m_reportedAt = now;
    if (to > from) m_report(from, to);
}

void WatchMeter::flush() {
    restart(m_to, m_movedAt);
}

} // namespace quad
