#include "editor/document/Safekeeping.h"

#include "runtime/model/ProjectJson.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QStandardPaths>

namespace quad {

namespace {

QString ownFolder(const QString& name) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/quadrangle/" + name;
}

QString lockPathOf(const QString& projectPath) {
    return QFileInfo(projectPath).dir().filePath('.' + QFileInfo(projectPath).fileName() + ".lock");
}

QString autosaveStem(const QString& projectPath) {
    const QFileInfo file(projectPath);
    const QString real = file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
    return ownFolder("autosave/") + QCryptographicHash::hash(real.toUtf8(), QCryptographicHash::Sha1).toHex().left(16);
}

} // namespace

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
    for (const QFileInfo& old : backupsOf(file).mid(backupsKept)) QFile::remove(old.filePath());
}

Status writeAutosave(const ProjectFile& file) {
    const Status named = writePrivateFile(autosaveStem(file.path) + ".origin", file.path.toUtf8());
    return named ? writePrivateFile(autosaveStem(file.path) + ".json", projectToJson(file.project)) : named;
}

void removeAutosave(const QString& projectPath) {
    for (const char* suffix : {".json", ".origin"}) QFile::remove(autosaveStem(projectPath) + suffix);
}

std::optional<Project> readAutosave(const QString& projectPath) {
    const auto file = openProject(autosaveStem(projectPath) + ".json");
    return file ? std::optional(file->project) : std::nullopt;
}

QStringList projectsToRecover() {
    QStringList paths;
    for (const QFileInfo& origin : QDir(ownFolder("autosave")).entryInfoList({"*.origin"}, QDir::Files, QDir::Time)) {
        const auto bytes = readFile(origin.filePath(), megabyte);
        const QString path = bytes ? QString::fromUtf8(*bytes) : QString();
        if (QFileInfo::exists(path) && QFileInfo::exists(autosaveStem(path) + ".json") &&
            ProjectLock(path).rival().isEmpty())
            paths << path;
    }
    return paths;
}

QString untitledFolder() {
    return ownFolder("untitled/") + SceneId::generate().toString() + '/' + safeFileName(Tr::tr("Untitled"));
}

bool isUntitled(const QString& projectPath) {
    static const QRegularExpression shape("^[0-9a-f]{12}/[^/]+/[^/]+$");
    return QDir(ownFolder("untitled")).relativeFilePath(projectPath).contains(shape);
}

void discardWork(const QString& projectPath) {
    removeAutosave(projectPath);
    if (isUntitled(projectPath)) QDir(QDir::cleanPath(projectPath + "/../..")).removeRecursively();
}

void rebaseSources(Project& project, const QDir& from, const QDir& to) {
    const auto rebase = [&](QString& path) {
        if (!path.isEmpty()) path = to.relativeFilePath(QDir::cleanPath(from.absoluteFilePath(path)));
    };
    for (Asset& asset : project.assets) {
        rebase(asset.source);
        for (QString& textures : asset.settings.textureFolders) rebase(textures);
    }
}

Result<QString> copyProject(const ProjectFile& file, const QString& folder, Progress& progress) {
    ProjectFile copy{{}, file.project};
    const Status copied = fillNewFolder(folder, [&](const QDir& target) {
        copy.path = target.filePath(safeFileName(target.dirName()) + ".quadrangle");
        // All of them, not just those in use: undo can bring back any.
        QSet<QString> paths;
        for (const Asset& asset : file.project.assets) paths << asset.path;
        for (const QString part : {"models", "media", "navmesh"})
            for (const QString& name : QDir(file.folder().filePath(part)).entryList(QDir::Files))
                paths << part + '/' + name;
        paths << "history/" + file.project.courseId().toString() + ".json";
        for (const QString& path : std::as_const(paths))
            if (file.folder().exists(path))
                copyFile(file.folder().filePath(path), target.filePath(path), progress).orThrow();
        rebaseSources(copy.project, file.folder(), target);
        saveProject(copy).orThrow();
    });
    if (!copied) return copied.error();
    return copy.path;
}

std::optional<QString> findRenamedProject(const QString& projectPath) {
    const QFileInfo lost(projectPath);
    const QDir parent = QFileInfo(lost.path()).dir();
    QStringList found;
    for (const QFileInfo& folder : parent.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QString candidate = QDir(folder.filePath()).filePath(lost.fileName());
        if (QFileInfo::exists(candidate) && FileLock::isHeldByThisProgram(lockPathOf(candidate))) found << candidate;
    }
    return found.size() == 1 ? std::optional(found.first()) : std::nullopt;
}

void dropOwnLock(const QString& projectPath) {
    if (FileLock::isHeldByThisProgram(lockPathOf(projectPath))) QFile::remove(lockPathOf(projectPath));
}

ProjectLock::ProjectLock(const QString& projectPath) : m_lock(lockPathOf(projectPath)) {
    if (!m_lock.taken()) return;
    m_rival = m_lock.otherComputer().isEmpty()
                  ? Tr::tr("It is open in another editor on this computer.")
                  : Tr::tr("It is open on the computer “%1”. If that is no longer so, delete %2.")
                        .arg(m_lock.otherComputer(), QDir::toNativeSeparators(m_lock.path()));
}

} // namespace quad
