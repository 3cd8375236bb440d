#pragma once

#include "runtime/assets/SceneModels.h"
#include "runtime/base/Progress.h"
#include "runtime/model/ProjectFile.h"

#include <QDateTime>

#include <atomic>
#include <mutex>

namespace quad {

/// Loads each model of a project once. Safe to use from several threads.
class ModelLibrary {
public:
    /// An empty reference gives a null shape, not an error.
    Result<ShapePtr> load(const ProjectFile& file, const ModelRef& model);
    /// Null where load() would fail.
    ShapePtr find(const ProjectFile& file, const ModelRef& model);
    /// Loads what a scene shows, so that find() will not have to. Returns what could not be loaded.
    QList<Error> preload(const ProjectFile& file, const Scene& scene, Progress& progress);
    bool isLoaded(const ProjectFile& file, const Scene& scene);

    /// Forgets failures, and models that nothing else holds.
    void trim();
    /// Forgets models whose files have changed, come back or gone, and those that `file` no longer has. True if one of
    /// its own must be loaded again.
    bool forgetStale(const ProjectFile& file);

    /// Rises whenever that is so.
    int generation() const { return m_generation; }

private:
    struct Loaded {
        Result<ShapePtr> shape;
        QDateTime modified; ///< Of the file, just before it was read.
    };

    static QString keyOf(const ProjectFile& file, const Asset& asset);
    Result<ShapePtr> generate(const ProjectFile& file, const ModelRef& model);

    std::mutex m_mutex;
    std::map<QString, Loaded> m_loaded;
    std::atomic<int> m_generation = 0;
    /// A drag makes a new room or island at every step, so only the latest are kept once nothing else holds them.
    std::map<quint64, std::weak_ptr<const Shape>> m_generated;
    std::deque<ShapePtr> m_latest;
};

} // namespace quad
