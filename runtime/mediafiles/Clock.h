#pragma once

#include <QString>

namespace quad {

/// Such as "1:05" or "1:15:00".
inline QString videoClock(qint64 ms) {
    const auto padded = [](qint64 number) { return QString::number(number).rightJustified(2, '0'); };
    const qint64 minutes = ms / 60000;
    return (minutes < 60 ? QString::number(minutes) : QString::number(minutes / 60) + ':' + padded(minutes % 60)) +
           ':' + padded(ms / 1000 % 60);
}

} // namespace quad
