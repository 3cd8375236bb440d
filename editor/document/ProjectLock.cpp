#include "editor/document/ProjectLock.h"

#include "runtime/base/Tr.h"
#include "runtime/platform/FileSystem.h"

#include <QDir>

namespace quad {

namespace {
QString lockPathOf(const QString& projectPath) {
    return QFileInfo(projectPath).dir().filePath('.' + QFileInfo(projectPath).fileName() + ".lock");
}

} // namespace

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
    if (FileLock::isHeldByThisProgram(lockPathOf(projectPath))) removeFile(lockPathOf(projectPath));
}

ProjectLock::ProjectLock(const QString& projectPath) : m_lock(lockPathOf(projectPath)) {
    if (!m_lock.taken()) return;
    m_rival = m_lock.otherComputer().isEmpty()
                  ? Tr::tr("It is open in another editor on this computer.")
                  : Tr::tr("It is open on the computer “%1”. If that is no longer so, delete %2.")
                        .arg(m_lock.otherComputer(), QDir::toNativeSeparators(m_lock.path()));
}

} // namespace quad
