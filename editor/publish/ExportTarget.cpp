#include "editor/publish/ExportTarget.h"

#include "runtime/package/Archive.h"
#include "runtime/package/CourseFile.h"
#include "runtime/platform/FileSystem.h"

namespace quad {

namespace {
Result<Manifest> manifestOfArchive(const QString& path) {
    return guarded(path, [&] {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly)) refuse(file.errorString());
        QByteArray text;
        const auto isManifest = [](const QString& name) {
            return name.section('/', 1) == QString("course/") + manifestName;
        };
        const auto keep = [&text](const QByteArray& bytes) {
            text = bytes;
            return false;
        };
        readArchive(file, archiveFormatOf(path), maxManifestBytes, isManifest, keep).orThrow();
        return manifestFromJson(text).orThrow();
    });
}
} // namespace

ExportTarget::ExportTarget(const ProjectFile& file, const QString& path, ExportKind kind)
    : m_project(file.folder().canonicalPath()), m_kind(kind) {
    const QFileInfo named(QDir::cleanPath(QDir(path).absolutePath()));
    m_path = named.exists() ? named.canonicalFilePath() : named.filePath();
    check();
}

void ExportTarget::check() const {
    const QFileInfo existing(m_path);
    if (!existing.exists()) return;
    if (m_kind == ExportKind::Folder) return checkFolder();
    if (!existing.isFile()) refuse(Tr::tr("It is a folder, not a file. Choose another name."));
    // A course file that is damaged may be just what is being replaced.
    QFile file(m_path);
    const bool course = m_kind == ExportKind::CourseFile && file.open(QIODevice::ReadOnly) && file.read(2) == "PK";
    if (existing.size() > 0 && !course && !earlier())
        refuse(Tr::tr("The file is not an earlier export, so it is left alone. Choose another name."));
}

void ExportTarget::checkFolder() const {
    const QDir target(m_path);
    if (!target.exists()) refuse(Tr::tr("It is a file, not a folder. Choose another name."));
    QStringList entries = target.entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
    entries.removeIf(isFileManagerLitter);
    if (entries.isEmpty()) return;
    if (!entries.contains(exportMarker))
        refuse(Tr::tr("The folder is not an earlier export, so it is left alone. Choose a new or empty folder."));
    QStringList ours{exportMarker, "play",  "play.exe",     "bin",      "lib",   "plugins",
                     "gstreamer",  "fonts", "translations", "licences", "course"};
    // Quadrangle 0.1 wrote neither these nor a manifest, so in its exports they are somebody's own.
    if (target.exists(QString("course/") + manifestName))
        ours << "README.txt"
             << "CREDITS.txt"
             << "icon.png"
             << "play.desktop";
    const auto refuseFor = [](const QString& entry) {
        refuse(
            Tr::tr("“%1” has been added to this earlier export, and would be lost. Move it, or choose another folder.")
                .arg(entry));
    };
    for (const QString& entry : entries)
        if (!ours.contains(entry)) refuseFor(entry);
    if (const auto manifest = earlier()) {
        QSet<QString> listed{manifestName};
        for (const Manifest::File& file : manifest->files) listed << file.path;
        for (const QString& path : filesBelow(QDir(target.filePath("course")))) {
            const QString name = QFileInfo(path).fileName();
            if (!listed.contains(path) && !name.startsWith('.') && !isFileManagerLitter(name))
                refuseFor("course/" + path);
        }
    }
    if (staysInside(QDir(target.canonicalPath()).relativeFilePath(m_project)))
        refuse(Tr::tr("The project itself is inside this folder."));
}

std::optional<Manifest> ExportTarget::earlier() const {
    const auto manifest = m_kind == ExportKind::Folder       ? readFolderManifest(QDir(m_path + "/course"))
                          : m_kind == ExportKind::CourseFile ? readCourseManifest(m_path)
                                                             : manifestOfArchive(m_path);
    return manifest ? std::optional(*manifest) : std::nullopt;
}

QDir ExportTarget::staging() {
    if (!m_staging) m_staging = std::make_unique<StagingFolder>(m_path);
    return m_staging->folder();
}

void ExportTarget::replaceWith(const QString& made) {
    check();
    if (!QFileInfo(m_path).dir().mkpath(".")) refuse(Tr::tr("Its folder cannot be created."));
    if (m_kind != ExportKind::Folder) {
        // In one step, so that a web server never finds it missing.
        if (const std::error_code error = replaceFileWith(made, m_path))
            refuse(Tr::tr("The file cannot be written: %1.").arg(describeError(error)));
        return;
    }
    const QString aside = m_staging->earlierPath();
    const QString stuck = Tr::tr("The folder cannot be replaced. Is it in use?");
    if (QFileInfo::exists(m_path) && !renamePath(m_path, aside)) refuse(stuck);
    if (!renamePath(made, m_path)) refuse(stuck);
}

} // namespace quad
