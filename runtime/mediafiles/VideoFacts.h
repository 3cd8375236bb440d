#pragma once

#include "runtime/base/Result.h"

#include <QStringList>

namespace quad {

struct VideoFacts {
    qint64 milliseconds = 0; ///< 0 if the file does not say, as in some live recordings.
    QStringList unplayable;  ///< The codecs that the exported player lacks, such as "HEVC (H.265)".
};

/// Reads the headers of an MP4 or WebM file. Decodes nothing, so the command line can use it.
Result<VideoFacts> probeVideo(const QString& path);

} // namespace quad
