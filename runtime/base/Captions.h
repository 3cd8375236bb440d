#pragma once

#include "runtime/base/Result.h"

#include <QList>

namespace quad {

struct Caption {
    qint64 from = 0, to = 0; ///< Milliseconds.
    QString text;            ///< Plain, with its line breaks.

    bool operator==(const Caption&) const = default;
};

/// SRT or WebVTT, told by content. The captions come in the order in which they start.
Result<QList<Caption>> parseCaptions(const QByteArray& bytes);
/// Of at most 8 MB.
Result<QList<Caption>> readCaptions(const QString& path);

} // namespace quad
