#pragma once

#include "runtime/assets/SceneIndex.h"

namespace quad {

/// One measure of a scene, against what an old laptop without a graphics card draws smoothly.
struct Statistic {
    QString name;
    qint64 amount = 0;
    qint64 budget = 0;
    ObjectId largest; ///< What adds most to it, where that means anything.
};

QList<Statistic> statisticsOf(const std::vector<SceneIndex::Entry>& entries, const Scene& scene = {});

} // namespace quad
