#pragma once

#include "runtime/base/Result.h"

#include <QList>

namespace quad {

struct Caption {
    qint64 from = 0, to = 0; ///< Milliseconds.
    QString text;            ///< Plain, with its line breaks.

    bool operator==(const Caption&) const = default;
};

struct CaptionFile {
    QList<Caption> captions; ///< In the order in which they start.
    QString warning;         ///< Says that the encoding is a guess, or is empty.
};

/// SRT or WebVTT, told by content.
Result<CaptionFile> parseCaptions(const QByteArray& bytes);
/// Of at most 8 MB.
Result<CaptionFile> readCaptions(const QString& path);

} // namespace quad
