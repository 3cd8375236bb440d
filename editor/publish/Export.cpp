#include "editor/publish/Export.h"

#include "editor/check/Playthrough.h"
#include "editor/identity/CourseVault.h"
#include "editor/publish/ExportContent.h"
#include "editor/publish/ExportNotes.h"
#include "editor/publish/ExportSigning.h"
#include "editor/publish/ExportTarget.h"
#include "editor/publish/Sizes.h"
#include "runtime/package/Archive.h"
#include "runtime/package/CourseFile.h"

namespace quad {

namespace {
/// All that must hold before a course is handed out. Bakes what is stale, refuses on errors and passes on warnings.
Checked checkForExport(ModelLibrary& library, const ProjectFile& file, Progress& progress, QStringList& warnings) {
    Progress checking(progress, 0, 0.5F), playing(progress, 0.5F, 1);
    Checked checked = Checker().check(library, file, checking).orThrow();
    if (std::ranges::count(checked.problems, Severity::Error, &Problem::severity) == 0)
        checked.problems << playThrough(library, file, checked, playing).orThrow().problems;
    QStringList errors;
    for (const Problem& problem : std::as_const(checked.problems))
        if (!problem.staleBake) (problem.severity == Severity::Error ? errors : warnings) << problem.message;
    if (!errors.isEmpty()) refuse(Tr::tr("Nothing was exported.") + '\n' + errors.join('\n'));
    return checked;
}

void addPlayer(const Bundler& bundler, const ProjectFile& course, const QDir& package, Progress& progress,
               Exported& result) {
    bundler.bundle(package, progress).orThrow();
    const qint64 fonts = folderBytes(package.filePath("fonts"));
    const qint64 player =
        folderBytes(package.path()) - result.courseBytes - fonts - folderBytes(package.filePath("licences"));
    writeExportNotes(course, bundler, package).orThrow();
    writeFile(package.filePath(exportMarker), "Exporting again replaces this whole folder.\n").orThrow();
    result.sizes[ExportPart::Player] = player;
    result.sizes[ExportPart::Fonts] = fonts;
    result.sizes[ExportPart::Notices] = folderBytes(package.path()) - result.courseBytes - fonts - player;
}

/// Everything lies in one folder named `top`. The manifest comes first, so that a later export finds it quickly.
Status packFolder(const Bundler& bundler, const QDir& package, const QString& target, const QString& path,
                  Progress& progress) {
    const QString top = safeFileName(withEndingOf(ExportKind::Folder, QFileInfo(target).fileName()));
    QStringList names = filesBelow(package);
    names.move(names.indexOf(QString("course/") + manifestName), 0);
    QList<ArchiveMember> members;
    for (const QString& name : std::as_const(names))
        members.append({top + '/' + name, package.filePath(name), bundler.executables().contains(name)});
    return writeArchive(path, archiveFormatOf(target), members, progress);
}

struct Ending {
    const char* text;
    ExportKind kind;
};

constexpr auto exportEndings = std::to_array<Ending>({{".qcourse", ExportKind::CourseFile},
                                                      {".zip", ExportKind::Archive},
                                                      {".tar.gz", ExportKind::Archive},
                                                      {".tgz", ExportKind::Archive}});
} // namespace

ExportKind exportKindOf(const QString& path) {
    for (const Ending& ending : exportEndings)
        if (path.endsWith(ending.text, Qt::CaseInsensitive)) return ending.kind;
    return ExportKind::Folder;
}

bool isExportFolder(const QDir& folder) {
    return folder.exists(exportMarker);
}

QString withEndingOf(ExportKind kind, QString path, System system) {
    if (exportKindOf(path) == kind) return path;
    while (path.size() > 1 && (path.endsWith('/') || path.endsWith(QDir::separator()))) path.chop(1);
    for (const Ending& ending : exportEndings)
        if (path.endsWith(ending.text, Qt::CaseInsensitive)) path.chop(qsizetype(qstrlen(ending.text)));
    if (kind == ExportKind::CourseFile) return path + ".qcourse";
    return kind == ExportKind::Archive ? path + bundlerFor(system).archiveEnding() : path;
}

QStringList describeExport(const Exported& result) {
    const QString place = QDir::toNativeSeparators(result.path);
    qint64 unpacked = 0;
    for (const auto& [part, bytes] : result.sizes) unpacked += bytes;
    QStringList lines{unpacked == 0 || unpacked == result.bytes
                          ? Tr::tr("Exported to %1: %2, of which the course is %3.")
                                .arg(place, sizeInWords(result.bytes), sizeInWords(result.courseBytes))
                          : Tr::tr("Exported to %1: %2, or %3 unpacked.")
                                .arg(place, sizeInWords(result.bytes), sizeInWords(unpacked))};
    lines << Tr::tr("This is version %1 of the course.").arg(result.version);
    if (result.modelBytesBefore > 0)
        lines << Tr::tr("Models: %1 before compression, %2 after.")
                     .arg(sizeInWords(result.modelBytesBefore), sizeInWords(result.modelBytesAfter));
    return lines;
}

Result<Exported> exportCourse(const ProjectFile& file, const QString& path, ExportKind kind, Progress& progress,
                              const ExportOptions& options) {
    return guarded(path, [&] {
        if (!file.project.edition.sealedKeys.isEmpty())
            refuse(Tr::tr("This is a course as students get it, without its answer keys. Use the project that it was "
                          "exported from."));
        const Bundler& bundler = bundlerFor(options.system);
        if (kind != ExportKind::CourseFile) bundler.available().orThrow();
        removeAbandonedStaging();
        ExportTarget target(file, path, kind);
        Exported result{.path = target.path()};
        ModelLibrary library;
        Progress checking(progress, 0, 0.25F), writing(progress, 0.25F, 0.45F), summing(progress, 0.45F, 0.5F);
        const Checked checked = checkForExport(library, file, checking, result.warnings);

        const QDir staging = target.staging(), package(staging.filePath("new"));
        ProjectFile course = writeCourse(file, checked, QDir(package.filePath("course")), library, writing, result);
        const CourseVault vault(file);
        const PastExport signedAs = signCourse(course, vault, target.earlier(), options, summing, result.warnings);
        result.version = signedAs.version;
        result.sizes[ExportPart::Campus] += QFileInfo(course.path).size();
        result.courseBytes = folderBytes(course.folder().path());
        result.sizes[ExportPart::Campus] += QFileInfo(course.folder(), manifestName).size();

        const QString made = kind == ExportKind::Folder ? package.path() : staging.filePath("packed");
        const float split = kind == ExportKind::Folder ? 1 : 0.65F;
        Progress first(progress, 0.5F, split), second(progress, split, 1);
        if (kind == ExportKind::CourseFile) {
            packCourse(course.folder(), made, first).orThrow();
            if (const auto sound = verifyCourse(made, second); !sound)
                throw Error{{}, sound.error().cause, sound.error().cancelled};
        } else {
            addPlayer(bundler, course, package, first, result);
        }
        if (kind == ExportKind::Archive) packFolder(bundler, package, result.path, made, second).orThrow();
        result.bytes = kind == ExportKind::Folder ? folderBytes(made) : QFileInfo(made).size();
        progress.throwIfCancelled();
        // Before it is out, so that no version is ever used twice.
        vault.record(signedAs).orThrow();
        target.replaceWith(made);
        return result;
    });
}

} // namespace quad
