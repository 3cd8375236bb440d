#include "editor/publish/StagingFolder.h"

#include "editor/publish/Export.h"
#include "runtime/base/Files.h"
#include "runtime/platform/FileSystem.h"
#include "runtime/platform/UserFolders.h"

#include <QDateTime>
#include <QTemporaryDir>

namespace quad {

namespace {
constexpr const char *stagingPrefix = ".quadrangle-staging-", *stagingLock = "lock", *stagingTarget = "target",
                     *stagingEarlier = "earlier";

/// A note there names each staging folder that exists.
QDir stagingNotes() {
    return userDataFolder() + "/quadrangle/staging";
}

/// Whether it is gone.
bool removeStaging(const QDir& staging, const QString& target) {
    if (staging.exists(stagingEarlier) && !QFileInfo::exists(target) &&
        !renamePath(staging.filePath(stagingEarlier), target))
        return false;
    return removeFolder(staging.path());
}

bool removeIfAbandoned(const QDir& staging) {
    if (!staging.exists()) return true;
    if (!staging.dirName().startsWith(stagingPrefix)) return false;
    // One without a lock has only just been made, or is from a version that had none.
    constexpr int safeAgeSeconds = 3600;
    if (!staging.exists(stagingLock) &&
        std::abs(QFileInfo(staging.path()).lastModified().secsTo(QDateTime::currentDateTime())) < safeAgeSeconds)
        return false;
    if (FileLock(staging.filePath(stagingLock)).taken()) return false;
    const auto target = readFile(staging.filePath(stagingTarget), megabyte);
    return removeStaging(staging, target ? QString::fromUtf8(*target) : QString());
}
} // namespace

StagingFolder::StagingFolder(const QString& target) : m_target(target) {
    // Folders that are still missing are made last, so that a failure leaves none.
    QFileInfo above(QFileInfo(target).path());
    while (!above.exists() && above.path() != above.filePath()) above = QFileInfo(above.path());
    const QDir parent(above.filePath());
    for (const QString& name :
         parent.entryList({QString(stagingPrefix) + '*'}, QDir::Dirs | QDir::Hidden | QDir::NoSymLinks))
        removeIfAbandoned(parent.filePath(name));

    QTemporaryDir made(parent.filePath(QString(stagingPrefix) + "XXXXXX"));
    if (!made.isValid()) refuse(Tr::tr("Its folder cannot be written: %1.").arg(made.errorString()));
    m_path = made.path();
    hideDotFile(m_path);
    m_lock = std::make_unique<FileLock>(made.filePath(stagingLock));
    if (const Status noted = writeFile(made.filePath(stagingTarget), target.toUtf8()); !noted)
        refuse(noted.error().cause);
    m_note = stagingNotes().filePath(QFileInfo(m_path).fileName().mid(1));
    writePrivateFile(m_note, m_path.toUtf8()).orThrow();
    made.setAutoRemove(false);
}

StagingFolder::~StagingFolder() {
    m_lock.reset();
    if (removeStaging(m_path, m_target)) removeFile(m_note);
}

QString StagingFolder::earlierPath() const {
    return folder().filePath(stagingEarlier);
}

void removeAbandonedStaging() {
    for (const QFileInfo& note : stagingNotes().entryInfoList(QDir::Files)) {
        const auto path = readFile(note.filePath(), megabyte);
        if (path && removeIfAbandoned(QString::fromUtf8(*path))) removeFile(note.filePath());
    }
}

} // namespace quad
