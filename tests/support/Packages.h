#pragma once

#include "editor/publish/Export.h"
#include "runtime/package/Archive.h"
#include "tests/support/Fixtures.h"

namespace quad {

/// Exports `file` as this version of a .qcourse, and returns the bytes.
inline QByteArray packaged(ProjectFile file, const QString& path, int version = 1, const QString& updateUrl = {}) {

    file.project.edition.updateUrl = updateUrl;
    Progress progress;
    return contentsOf(exportCourse(file, path, ExportKind::CourseFile, progress, {version}).orThrow().path);
}

inline QDir unzip(const QString& path, const QDir& folder) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) refuse(file.errorString());
    QString name;
    const auto note = [&](const QString& next) {
        name = next;
        return true;
    };
    const auto write = [&](const QByteArray& bytes) { return bool(writeFile(folder.filePath(name), bytes)); };
    readArchive(file, ArchiveFormat::Zip, 100 * megabyte, note, write).orThrow();
    return folder;
}

inline QStringList entriesOf(const QString& folder) {
    return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

} // namespace quad
