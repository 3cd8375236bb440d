#pragma once

#include "runtime/base/FileLock.h"
#include "runtime/package/Manifest.h"

#include <QTemporaryDir>

namespace quad {

/// A course that is ready to play.
struct OpenedCourse {
    ProjectFile file;
    std::optional<Manifest> manifest; ///< A project that was never exported has none, and gets no updates.
    std::shared_ptr<FileLock> inUse;  ///< Keeps an unpacked copy from being pruned.
};

/// Unpacked courses, each in a folder named by its digest. A folder appears in one step, once all of it is verified.
/// Several players may share the cache.
class CourseCache {
public:
    /// Copies besides the linked ones: each course's newest version, and each address's latest download.
    static constexpr int spareCopies = 4;
    static constexpr int downloadDays = 365;

    /// By default, this user's.
    explicit CourseCache(const QString& folder = {});

    /// Verifies the whole file every time, and unpacks it unless a whole copy is here.
    Result<OpenedCourse> add(const QString& courseFile, Progress& progress) const;
    /// None if it is not here, or has lost files.
    std::optional<OpenedCourse> find(const QString& digest) const;

    /// Makes `key` stand for a downloaded course, in one step.
    Status link(const QString& key, const Manifest& manifest) const;
    std::optional<OpenedCourse> linked(const QString& key) const;

    /// For work in progress, on the cache's own disk.
    Result<std::shared_ptr<QTemporaryDir>> scratch() const;
    /// Removes the copies used longest ago, and whatever interrupted work has left.
    void prune() const;

private:
    QString linkPath(const QString& key) const;
    bool inUse(const QString& digest) const;

    QDir m_root;
};

} // namespace quad
