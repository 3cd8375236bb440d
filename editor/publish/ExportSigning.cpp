#include "editor/publish/ExportSigning.h"

#include "runtime/model/ProjectJson.h"

#include <QCryptographicHash>

namespace quad {

namespace {
constexpr int longestNote = 2000, mostAncestors = 500;

QString contentOf(Project project, const QList<Manifest::File>& files) {
    project.edition.version = 1;
    QCryptographicHash sum(QCryptographicHash::Sha256);
    sum.addData(projectToJson(project));
    for (const Manifest::File& file : files) sum.addData(file.path.toUtf8() + file.sha256);
    return sum.result().toHex().left(24);
}

PastExport asPastExport(const Manifest& manifest) {
    PastExport past{manifest.version, manifest.content, manifest.exam};
    for (const QByteArray& key : manifest.keys) past.keys << key;
    return past;
}
} // namespace

PastExport signCourse(ProjectFile& course, const CourseVault& vault, const std::optional<Manifest>& earlier,
                      const ExportOptions& options, Progress& progress, QStringList& warnings) {
    Edition& edition = course.project.edition;
    Manifest manifest{.course = edition.course,
                      .name = course.project.name,
                      .files = sumFiles(course.folder(), progress).orThrow(),
                      .exam = edition.exam,
                      .note = options.note.trimmed().left(longestNote)};
    manifest.content = contentOf(course.project, manifest.files);

    ExportHistory history = vault.history();
    if (earlier && earlier->course == edition.course) history.add({asPastExport(*earlier)});
    if (earlier && earlier->course != edition.course)
        warnings << Tr::tr("The export that was here held another course, “%1”. Students' progress in that one "
                           "does not carry over.")
                        .arg(earlier->name);
    edition.version = options.version.value_or(history.versionFor(manifest.content, edition.exam, edition.version));
    manifest.version = edition.version;
    if (edition.version < history.versionFor(manifest.content, edition.exam, 1))
        warnings
            << Tr::tr("You asked for version %1, but version %2 has been exported. Players offer an update only if its "
                      "version is higher.")
                   .arg(edition.version)
                   .arg(history.highestVersion());
    for (const PastExport& past : vault.lineage().exports)
        if (past.version < edition.version && !manifest.follows.contains(past.content))
            manifest.follows << past.content;
    manifest.follows = manifest.follows.last(std::min<qsizetype>(mostAncestors, manifest.follows.size()));

    const QByteArray project = projectToJson(course.project);
    writeFile(course.path, project).orThrow();
    manifest.files.prepend(
        {courseProjectName, project.size(), QCryptographicHash::hash(project, QCryptographicHash::Sha256).toHex()});
    manifest = signedManifest(manifest, vault.keysToSignWith().orThrow());
    const QList<QString> lastKeys = history.exports.isEmpty() ? QList<QString>() : history.exports.last().keys;
    if (!lastKeys.isEmpty() &&
        std::ranges::none_of(manifest.keys, [&](const QByteArray& key) { return lastKeys.contains(key); }))
        warnings << Tr::tr(
            "The key that signed the last export is not on this computer, so this one has another. Give "
            "students this export itself; they keep their progress, and later updates reach them again.");
    writeFile(course.folder().filePath(manifestName), manifest.text).orThrow();
    // Reading it back holds the course to the limits that the player will apply.
    if (const auto written = manifestFromJson(manifest.text); !written) refuse(written.error().cause);
    return asPastExport(manifest);
}

} // namespace quad
