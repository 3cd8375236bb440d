#pragma once

#include "runtime/base/Progress.h"
#include "runtime/model/ProjectFile.h"

namespace quad {

struct Exported {
    QString path;
    qint64 bytes = 0;
    qint64 courseBytes = 0;
    qint64 modelBytesBefore = 0, modelBytesAfter = 0;
    QStringList warnings;
};

/// Its place and sizes, in words.
QStringList describeExport(const Exported& result);

/// Checks and bakes the project, and writes a folder with the player, started by `./play`. The folder is built
/// beside its place and then renamed, so a failure leaves nothing behind and any earlier export whole.
Result<Exported> exportPlayer(const ProjectFile& file, const QString& folder, Progress& progress);

} // namespace quad
