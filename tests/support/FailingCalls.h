#pragma once

#include <QtGlobal>

namespace quad {

#ifdef Q_OS_LINUX

// The test programs put their own versions of a few system calls in front of the C library's, for Qt and SQLite too.

/// While it lives, one write or flush of a file to its disk fails as on a full disk.
class FailingWrite {
public:
    /// Counted from 0.
    explicit FailingWrite(int which);
    ~FailingWrite();
    Q_DISABLE_COPY_MOVE(FailingWrite)

    static bool happened();
};

/// While it lives, every file lock fails with ENOLCK, as on a network drive without a lock service.
class MissingLockService {
public:
    MissingLockService();
    ~MissingLockService();
    Q_DISABLE_COPY_MOVE(MissingLockService)
};

#endif

} // namespace quad
