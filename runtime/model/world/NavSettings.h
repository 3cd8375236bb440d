#pragma once

#include "runtime/model/Field.h"

namespace quad {

/// Whom a navmesh is for. Each scene has one of each.
enum class Profile { Walking, StepFree };
inline constexpr std::array bothProfiles{Profile::Walking, Profile::StepFree};

/// How a scene's navmesh is baked. The defaults suit people indoors.
struct NavSettings {
    float agentRadius = 0.3F;
    float agentHeight = 1.8F;
    float maxClimb = 0.4F;
    float maxSlope = 45;
    float cellSize = 0.1F;
    float cellHeight = 0.05F;
    int tileSize = 96;
    float minRegionArea = 0.25F;
    float maxEdgeLength = 0;
    float maxEdgeError = 1.4F;
    int cornersPerPolygon = 6;
    float detailSampleDistance = 3;
    float detailMaxError = 1;

    static NavSettings indoor() { return {}; }

    static NavSettings outdoor() {
        return {.cellSize = 0.3F, .cellHeight = 0.1F, .tileSize = 64, .minRegionArea = 2, .detailSampleDistance = 6};
    }

    /// The same scene for a wheelchair: 0.8 m wide, over thresholds of 4 cm and ramps of 1 in 8.
    NavSettings stepFree() const {
        NavSettings result = *this;
        result.agentRadius = 0.4F;
        result.agentHeight = 1.4F;
        result.maxClimb = 0.04F;
        result.maxSlope = 7.2F;
        result.cellHeight = 0.01F;
        result.detailMaxError = 5;
        result.detailSampleDistance = 10;
        return result;
    }

    bool operator==(const NavSettings&) const = default;

    static void table(auto&& row) {
        using S = NavSettings;
        constexpr Edit advanced = Edit::Advanced;
        row(&S::agentRadius, {"agentRadius", Tr::later("Body radius"), "m", 0, 50,
                              Tr::later("People keep this far from walls. A door needs twice this.")});
        row(&S::agentHeight, {"agentHeight", Tr::later("Body height"), "m", 0.05, 100,
                              Tr::later("The lowest ceiling people can pass under.")});
        row(&S::maxClimb,
            {"maxClimb", Tr::later("Highest step"), "m", 0, 50, Tr::later("Anything higher is walked round.")});
        row(&S::maxSlope,
            {"maxSlope", Tr::later("Steepest slope"), "°", 0, 89, Tr::later("Steeper ground counts as a wall.")});
        row(&S::cellSize, {"cellSize", Tr::later("Cell size"), "m", 0.005, 10,
                           Tr::later("Floors are looked for in columns this wide. Walls and edges are measured "
                                     "exactly, whatever the size."),
                           advanced});
        row(&S::cellHeight, {"cellHeight", Tr::later("Cell height"), "m", 0.005, 10,
                             Tr::later("Heights are rounded to this."), advanced});
        row(&S::tileSize,
            {"tileSize", Tr::later("Tile size"), Tr::later("cells"), 16, 512,
             Tr::later(
                 "An edit rebuilds whole tiles. Smaller tiles follow edits faster; larger ones make fewer polygons."),
             advanced});
        row(&S::minRegionArea, {"minRegionArea", Tr::later("Smallest island"), "m²", 0, 1e4,
                                Tr::later("Smaller patches that lie within one tile are dropped."), advanced});
        row(&S::maxEdgeLength, {"maxEdgeLength", Tr::later("Longest edge"), "m", 0, 1e3,
                                Tr::later("Longer edges along walls are split. 0 means no limit."), advanced});
        row(&S::maxEdgeError,
            {"maxEdgeError", Tr::later("Edge error"), Tr::later("cells"), 0.1, 5,
             Tr::later(
                 "How much floor a straightened edge may give up, where there is room. It never moves into a wall."),
             advanced});
        row(&S::cornersPerPolygon, {"cornersPerPolygon", Tr::later("Polygon corners"), "", 3, 6,
                                    Tr::later("The most corners of one polygon. 3 gives triangles."), advanced});
        row(&S::detailSampleDistance,
            {"detailSampleDistance", Tr::later("Height sampling"), Tr::later("cells"), 1, 64,
             Tr::later("How far apart heights are measured on stairs and slopes."), advanced});
        row(&S::detailMaxError,
            {"detailMaxError", Tr::later("Height error"), Tr::later("cells"), 0.1, 64,
             Tr::later("How far, in cell heights, the surface may stray from those samples."), advanced});
    }
};

} // namespace quad
