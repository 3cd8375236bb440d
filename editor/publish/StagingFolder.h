#pragma once

#include "runtime/base/FileLock.h"

#include <QDir>

#include <memory>

namespace quad {

/// Where an export is built, on the same disk as its place. It goes when this object does or, if the program is killed,
/// with the next removeAbandonedStaging(). It refuses on failure, so it belongs inside guarded().
class StagingFolder {
public:
    explicit StagingFolder(const QString& target);
    ~StagingFolder();
    Q_DISABLE_COPY_MOVE(StagingFolder)

    QDir folder() const { return m_path; }

    /// Where the folder that is being replaced waits. If its place stays empty, it is put back.
    QString earlierPath() const;

private:
    QString m_target, m_path, m_note;
    std::unique_ptr<FileLock> m_lock;
};

} // namespace quad
