#pragma once

#include "editor/import/maps/MapData.h"
#include "runtime/model/Project.h"

#include <set>

namespace quad {

/// What has been put on the map so far, for asking what lies at a point.
class MapLayout {
public:
    /// Notes buildings, water, pitches and ways, and passes over the rest.
    void add(const Object& object);

    /// By a building or water.
    bool isBlocked(QVector3D point) const;
    /// Of anything at all, within `margin`.
    bool isClear(QVector3D point, float margin) const;

    struct NearestWay {
        float distance = infinity; ///< To its edge.
        bool ends = false;         ///< There, as a path to a door does.
    };

    /// Of those that may be walked, no further than `reach`.
    NearestWay nearestWay(QVector3D point, float reach) const;
    /// The ground that those ways cover near a box.
    std::vector<Patch> wayPatchesNear(const Box& box) const;

private:
    struct Segment {
        QVector3D from, to;
        float width;
        bool walked, first, last;
    };

    struct Obstacle {
        Patch patch;
        bool blocks;
    };

    struct Cell {
        std::vector<size_t> segments, obstacles;
    };

    static void forEachKey(const Box& box, const std::function<void(quint64)>& visit);
    std::set<size_t> near(const Box& box, std::vector<size_t> Cell::*list) const;

    std::vector<Segment> m_segments;
    std::vector<Obstacle> m_obstacles;
    std::unordered_map<quint64, Cell> m_cells;
};

} // namespace quad
