#include "editor/document/Autosave.h"

#include "editor/document/ProjectLock.h"
#include "runtime/model/ProjectJson.h"
#include "runtime/platform/FileSystem.h"
#include "runtime/platform/UserFolders.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace quad {

namespace {

QString ownFolder(const QString& name) {
    return userDataFolder() + "/quadrangle/" + name;
}

QString autosaveStem(const QString& projectPath) {
    const QFileInfo file(projectPath);
    const QString real = file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
    return ownFolder("autosave/") + QCryptographicHash::hash(real.toUtf8(), QCryptographicHash::Sha1).toHex().left(16);
}

} // namespace

Status writeAutosave(const ProjectFile& file) {
    const Status named = writePrivateFile(autosaveStem(file.path) + ".origin", file.path.toUtf8());
    return named ? writePrivateFile(autosaveStem(file.path) + ".json", projectToJson(file.project)) : named;
}

void removeAutosave(const QString& projectPath) {
    for (const char* suffix : {".json", ".origin"}) removeFile(autosaveStem(projectPath) + suffix);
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
    if (isUntitled(projectPath)) removeFolder(QDir::cleanPath(projectPath + "/../.."));
}

} // namespace quad
