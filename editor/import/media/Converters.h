#pragma once

#include "runtime/base/Progress.h"

namespace quad {

// FFmpeg and LibreOffice, as child processes that stop at a time limit or on cancelling. They write into a folder
// of their own. QUADRANGLE_FFMPEG and QUADRANGLE_LIBREOFFICE name the programs where they are not found.

enum class Recoding {
    Video,  ///< To MP4 with H.264 and AAC, of at most 1920 pixels a side.
    Repack, ///< The same pictures and sound, in a file that states its length.
    Sound   ///< To M4A with AAC.
};

/// Each returns the new file in `folder`.
Result<QString> convertRecording(const QString& path, Recoding conversion, const QDir& folder, Progress& progress);
Result<QString> convertToPdf(const QString& path, const QDir& folder, Progress& progress);

bool hasLibreOffice();
/// Slides and texts, such as PPTX and ODT.
QStringList documentSuffixes();

} // namespace quad
