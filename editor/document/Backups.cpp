#include "editor/document/Backups.h"

#include "runtime/model/ProjectJson.h"
#include "runtime/platform/FileSystem.h"

#include <QDateTime>
#include <QRegularExpression>

namespace quad {

QFileInfoList backupsOf(const ProjectFile& file) {
    const QRegularExpression ours('^' + QRegularExpression::escape(QFileInfo(file.path).completeBaseName()) +
                                  R"(-\d{8}-\d{9}\.backup$)");
    QFileInfoList found =
        QDir(file.folder().filePath("backups")).entryInfoList(QDir::Files, QDir::Name | QDir::Reversed);
    found.removeIf([&](const QFileInfo& info) { return !info.fileName().contains(ours); });
    return found;
}

void keepBackup(const ProjectFile& file) {
    const auto bytes = readFile(file.path, maxProjectBytes);
    if (!bytes || *bytes == projectToJson(file.project)) return;
    const QString stem = file.folder().filePath("backups/" + QFileInfo(file.path).completeBaseName());
    // The names give the order, so a new one must come last even if the clock has been set back.
    QDateTime time = QDateTime::currentDateTimeUtc();
    if (const QFileInfoList earlier = backupsOf(file); !earlier.isEmpty()) {
        const QString stamp = earlier.first().completeBaseName().right(int(qstrlen("-yyyyMMdd-HHmmsszzz")));
        const QDateTime newest(QDate::fromString(stamp.mid(1, 8), "yyyyMMdd"),
                               QTime::fromString(stamp.right(9), "HHmmsszzz"), Qt::UTC);
        if (newest.isValid()) time = std::max(time, newest);
    }
    const auto name = [&] { return stem + time.toString("-yyyyMMdd-HHmmsszzz") + ".backup"; };
    while (QFileInfo::exists(name())) time = time.addMSecs(1);
    if (!writeFile(name(), *bytes)) return;
    if (const QString ignore = file.folder().filePath("backups/.gitignore"); !QFileInfo::exists(ignore))
        (void)writeFile(ignore, "*\n");
    for (const QFileInfo& old : backupsOf(file).mid(backupsKept)) removeFile(old.filePath());
}

} // namespace quad
