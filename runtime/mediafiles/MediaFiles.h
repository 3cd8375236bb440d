#pragma once

#include "runtime/base/Result.h"

namespace quad {

// Quick checks that a file is of its kind and whole. They decode nothing, so the command line can use them.

/// MP4 or WebM.
Status checkVideoFile(const QString& path);
Status checkPdfFile(const QString& path);
/// WAV, MP3, Ogg or M4A.
Status checkSoundFile(const QString& path);

} // namespace quad
