#pragma once

#include "runtime/base/Result.h"

#include <QStringList>

namespace quad {

struct VideoFacts {
    qint64 milliseconds = 0;
    QStringList unplayable;   ///< The codecs that the exported player lacks, such as "HEVC (H.265)".
    bool statesLength = true; ///< Some live recordings do not, and must be read to their end to tell.
    int turn = 0;             ///< Degrees clockwise, by which its pictures must be turned.
    double pixelAspect = 1;   ///< A pixel's width over its height.
    bool fullRange = false;   ///< Its greys run from 0 to 255, which not every decoder passes on.
};

/// Reads the headers of an MP4 or WebM file. Decodes nothing, so the command line can use it.
Result<VideoFacts> probeVideo(const QString& path);

/// The same for WAV, MP3, Ogg and M4A, and for MP4 or WebM without pictures.
Result<VideoFacts> probeSound(const QString& path);
bool holdsOnlySound(const QString& path);

} // namespace quad
