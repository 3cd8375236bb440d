#include "runtime/package/CourseCache.h"

#include "runtime/package/CourseFile.h"
#include "runtime/package/SealedKeys.h"
#include "runtime/platform/FileSystem.h"
#include "runtime/platform/UserFolders.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QRegularExpression>

namespace quad {

namespace {
bool isDigest(const QString& text) {
    static const QRegularExpression hex(R"(\A[0-9a-f]{64}\z)");
    return text.contains(hex);
}

QString digestIn(const QString& link) {
    const auto text = readFile(link, 64);
    return text ? QString(*text) : QString();
}

/// The folder is a temporary one, so an error does not name it.
ProjectFile openUnpacked(const QDir& folder, const Manifest& manifest) {
    auto file = openProject(folder.filePath(courseProjectName));
    if (!file) refuse(file.error().cause);
    if (file->project.edition.course != manifest.course || file->project.edition.version != manifest.version)
        refuse(Tr::tr("The file is damaged: its manifest is that of another course or version."));
    file->project = withKeysUnsealed(file->project).orThrow();
    return *file;
}
} // namespace

CourseCache::CourseCache(const QString& folder)
    : m_root(folder.isEmpty() ? userCacheFolder() + "/quadrangle-player/courses" : folder) {}

Result<OpenedCourse> CourseCache::add(const QString& courseFile, Progress& progress) const {
    return guarded(courseFile, [&] {
        if (const auto known = find(readCourseManifest(courseFile).orThrow().digest())) {
            verifyCourse(courseFile, progress).orThrow();
            return *known;
        }
        const auto staging = scratch().orThrow();
        const QDir unpacked(staging->filePath("new"));
        unpacked.mkpath(".");
        const Manifest manifest = unpackCourse(courseFile, unpacked, progress).orThrow();
        openUnpacked(unpacked, manifest);
        const QString digest = manifest.digest();
        // Another player may have been quicker. If not, what is there has lost files.
        if (!find(digest)) {
            renamePath(m_root.filePath(digest), staging->filePath("old"));
            renamePath(unpacked.path(), m_root.filePath(digest));
        }
        const auto added = find(digest);
        if (!added) throw Error{m_root.path(), Tr::tr("The course cannot be stored in this folder.")};
        prune();
        return *added;
    });
}

std::optional<OpenedCourse> CourseCache::find(const QString& digest) const {
    const QDir folder(m_root.filePath(digest));
    if (!isDigest(digest) || !folder.exists()) return {};
    const auto lock =
        std::make_shared<FileLock>(m_root.filePath(digest + '.' + QString::number(randomIdValue(), 16) + ".lock"));

    const auto manifest = readFolderManifest(folder);
    if (!manifest || manifest->digest() != digest) return {};
    for (const Manifest::File& file : manifest->files)
        if (const QFileInfo info(folder.filePath(file.path)); !info.isFile() || info.size() != file.bytes) return {};
    const auto file = guarded({}, [&] { return openUnpacked(folder, *manifest); });
    if (!file) return {};
    // The manifest's date is that of the last use.
    if (QFile stamp(folder.filePath(manifestName)); stamp.open(QIODevice::Append))
        stamp.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
    return OpenedCourse{*file, *manifest, lock};
}

QString CourseCache::linkPath(const QString& key) const {
    return m_root.filePath("links/" + QCryptographicHash::hash(key.toUtf8(), QCryptographicHash::Sha256).toHex());
}

Status CourseCache::link(const QString& key, const Manifest& manifest) const {
    return writeFile(linkPath(key), manifest.digest().toLatin1());
}

std::optional<OpenedCourse> CourseCache::linked(const QString& key) const {
    return find(digestIn(linkPath(key)));
}

Result<std::shared_ptr<QTemporaryDir>> CourseCache::scratch() const {
    (void)makePrivateFolder(m_root.path());
    const auto folder = std::make_shared<QTemporaryDir>(m_root.filePath("partial-XXXXXX"));
    if (folder->isValid()) return folder;
    return Error{m_root.path(), Tr::tr("The course cannot be stored in this folder.")};
}

bool CourseCache::inUse(const QString& digest) const {
    return std::ranges::any_of(m_root.entryList({digest + ".*.lock"}, QDir::Files),
                               [&](const QString& name) { return FileLock(m_root.filePath(name)).taken(); });
}

void CourseCache::prune() const {
    const QDateTime now = QDateTime::currentDateTimeUtc();
    QSet<QString> downloads;
    for (const QFileInfo& link : QDir(m_root.filePath("links")).entryInfoList(QDir::Files))
        downloads << digestIn(link.filePath());
    QList<std::pair<QDateTime, QString>> copies;
    for (const QFileInfo& entry : QDir(m_root.path()).entryInfoList(QDir::Dirs | QDir::NoSymLinks)) {
        if (isDigest(entry.fileName()))
            copies.append({QFileInfo(QDir(entry.filePath()), manifestName).lastModified(), entry.fileName()});
        else if (entry.fileName().startsWith("partial-") && std::abs(entry.lastModified().daysTo(now)) > 1)
            removeFolder(entry.filePath());
    }
    std::sort(copies.begin(), copies.end(), std::greater<>());
    int spares = 0;
    for (const auto& [used, digest] : std::as_const(copies)) {
        const bool wanted = downloads.contains(digest) ? used.daysTo(now) <= downloadDays : ++spares <= spareCopies;
        if (!wanted && !inUse(digest)) removeFolder(m_root.filePath(digest));
    }
}

} // namespace quad
