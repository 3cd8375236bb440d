#pragma once

#include "editor/bake/Baker.h"

namespace quad {

// Finds out why a place cannot be reached by baking again for a slightly different body, and comparing.

enum class Obstacle { Narrow, Low, HighStep, Steep, Blocked, Wall };

QString describe(Obstacle obstacle, const NavSettings& settings);

struct Bottleneck {
    QVector3D position;
    Obstacle obstacle = Obstacle::Wall;
};

/// Keeps its trial bakes, so that asking again after an edit is quick.
class Diagnoser {
public:
    /// Doorways and gaps that are just too narrow or too low, where opening them would save a real detour.
    Result<std::vector<Bottleneck>> findTightSpots(const BakeInput& input, const NavMesh& mesh, Progress& progress);
    /// What most likely stands between two places. For `Wall`, the position is the nearest approach.
    Result<Bottleneck> explain(const BakeInput& input, const NavMesh& mesh, const NavPoint& start, QVector3D goal,
                               Progress& progress);

private:
    /// The mesh of a body that this kind of obstacle hinders less; null if there is none.
    NavMeshPtr relaxed(BakeInput input, Obstacle obstacle, Progress& progress);

    std::map<Obstacle, Baker> m_bakers;
};

} // namespace quad
