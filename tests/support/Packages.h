#pragma once

#include "editor/publish/Export.h"
#include "tests/support/Fixtures.h"

namespace quad {

/// Exports `file` as this version of a .qcourse, and returns the bytes.
inline QByteArray packaged(ProjectFile file, const QString& path, int version = 1, const QString& updateUrl = {}) {

    file.project.edition.updateUrl = updateUrl;
    Progress progress;
    return contentsOf(exportCourse(file, path, ExportKind::CourseFile, progress, {version}).orThrow().path);
}

inline QStringList entriesOf(const QString& folder) {
    return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

} // namespace quad
