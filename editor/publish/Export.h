#pragma once

#include "editor/publish/Bundler.h"
#include "runtime/base/Progress.h"
#include "runtime/model/ProjectFile.h"

#include <map>

namespace quad {

enum class ExportKind { Folder, CourseFile, Archive };

/// By its ending: .qcourse; .zip, .tar.gz or .tgz; or else a folder.
ExportKind exportKindOf(const QString& path);
/// `path` with the ending of `kind` in place of any other kind's. An archive gets the one that is usual on `system`.
QString withEndingOf(ExportKind kind, QString path, System system = thisSystem);

/// Whether an export with a player was written into this folder.
bool isExportFolder(const QDir& folder);

enum class ExportPart { Campus, Models, Videos, Pdfs, Pictures, Sounds, Player, Fonts, Notices };

constexpr auto choices(ExportPart) {
    return std::to_array<Choice>({{"campus", Tr::later("Campus and navmeshes")},
                                  {"models", Tr::later("Models")},
                                  {"videos", Tr::later("Videos")},
                                  {"pdfs", Tr::later("PDFs")},
                                  {"pictures", Tr::later("Pictures")},
                                  {"sounds", Tr::later("Sounds")},
                                  {"player", Tr::later("Player and libraries")},
                                  {"fonts", Tr::later("Fonts")},
                                  {"notices", Tr::later("Guide, credits and licences")}});
}

struct Exported {
    QString path;
    qint64 bytes = 0; ///< As it lies on the disk.
    qint64 courseBytes = 0;
    qint64 modelBytesBefore = 0, modelBytesAfter = 0;
    QStringList warnings;
    std::map<ExportPart, qint64> sizes; ///< Unpacked.
    int version = 0;
};

struct ExportOptions {
    std::optional<int> version; ///< In place of the one that follows from the project and its history.
    QString note;               ///< What changed, for students who are offered the update.
    System system = thisSystem; ///< That the player is for.
};

/// Its place and sizes, in words.
QStringList describeExport(const Exported& result);

/// Checks and bakes the project, and writes it as `kind`, signed, under a higher version if its content has changed.
/// The export is built beside its place and then renamed, so a failure leaves nothing behind and any earlier export
/// whole. The project's file is not changed.
Result<Exported> exportCourse(const ProjectFile& file, const QString& path, ExportKind kind, Progress& progress,
                              const ExportOptions& options = {});

/// Cleans up after this user's exports that were killed, wherever they were going.
void removeAbandonedStaging();

} // namespace quad
