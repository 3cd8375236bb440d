#pragma once

#include <QtGlobal>

#include <functional>

namespace quad {

/// Turns a player's positions into the stretches that really played. Times are in milliseconds.
class WatchMeter {
public:
    using Report = std::function<void(qint64 from, qint64 to)>;

    explicit WatchMeter(Report report) : m_report(std::move(report)) {}

    /// Playback is at `position` at the wall time `now`. A leap that `speed` cannot explain earns nothing.
    void advance(qint64 position, qint64 now, qreal speed);
    /// Ends the stretch, as at a seek, and begins another at `position`.
    void restart(qint64 position, qint64 now);

    /// After a pause, whose length must not excuse a leap.
    void resume(qint64 now) { m_movedAt = now; }

    /// Reports what has played since the last report. The next stretch begins where this one ends.
    void flush();

private:
    Report m_report;
    qint64 m_from = 0, m_to = 0, m_movedAt = 0, m_reportedAt = 0;
};

} // namespace quad
