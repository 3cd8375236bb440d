#pragma once

#include "runtime/model/ProjectFile.h"

namespace quad {

constexpr int backupsKept = 10;

/// Copies the file as it is on disk into `backups/`, and drops the oldest. A failure must not stop a save, so none is
/// reported.
void keepBackup(const ProjectFile& file);
/// Newest first.
QFileInfoList backupsOf(const ProjectFile& file);

} // namespace quad
