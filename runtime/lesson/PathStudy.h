#pragma once

#include "runtime/assets/Overlay.h"
#include "runtime/nav/MeshQueries.h"

namespace quad {

/// The rows of the Path Lab. The first three are the PathMethods.
enum StudiedPath { ShortestPath, FunnelPath, CentresPath, GridPath, StudiedPathCount };

constexpr std::array<QColor, StudiedPathCount> pathColours{QColor(255, 255, 255), QColor(255, 140, 20),
                                                           QColor(255, 110, 180), QColor(110, 235, 150)};

/// One trip worked out by every method, with each step that A* and the funnel took.
struct PathStudy {
    PathStudy(NavMeshPtr onMesh, QVector3D from, QVector3D to);

    struct Run {
        CorridorRun corridor;
        std::vector<FunnelPoint> corners;
        std::vector<FunnelStep> steps;
    };

    NavMeshPtr mesh;
    std::optional<NavPoint> start, goal;
    std::array<Path, StudiedPathCount> paths;
    GridSearch grid;
    std::vector<SearchStep> search;
    std::vector<Run> runs;

    PathStatus status() const { return paths[ShortestPath].status; }

    /// The corridor, its portals and the chosen paths.
    void draw(Overlay& overlay, const std::array<bool, StudiedPathCount>& shown) const;
    void drawCorridor(Overlay& overlay) const;
};

/// The place of a portal's end, or of any point in the polygon beyond the portal.
QVector3D placeOf(const NavMesh& mesh, const CorridorRun& run, FunnelPoint point);

} // namespace quad
