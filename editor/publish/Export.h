#pragma once

#include "runtime/base/Progress.h"
#include "runtime/model/ProjectFile.h"

#include <map>

namespace quad {

enum class ExportKind { Folder, CourseFile, Archive };

/// By its ending: .qcourse, .tar.gz or .tgz, or else a folder.
ExportKind exportKindOf(const QString& path);
/// `path` with the ending of `kind` in place of any other kind's.
QString withEndingOf(ExportKind kind, QString path);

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
    /// Set if the export at `path` was this course with other content, but not a lower version: its version.
    std::optional<int> rivalVersion;
    bool written = true; ///< False only after OnRival::Stop.
};

/// What to do on meeting an Exported::rivalVersion, which would keep players from offering the update.
enum class OnRival { Warn, Stop };

/// Its place and sizes, in words.
QStringList describeExport(const Exported& result);

/// Checks and bakes the project, and writes it as `kind`. The export is built beside its place and then renamed, so a
/// failure leaves nothing behind and any earlier export whole. The project itself is not changed.
Result<Exported> exportCourse(const ProjectFile& file, const QString& path, ExportKind kind, Progress& progress,
                              OnRival onRival = OnRival::Warn);
/// A folder with the player, started by `./play`. Kept for released callers.
Result<Exported> exportPlayer(const ProjectFile& file, const QString& folder, Progress& progress);

} // namespace quad
