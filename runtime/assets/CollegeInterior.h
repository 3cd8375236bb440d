#pragma once

#include "runtime/assets/ModelLibrary.h"

namespace quad {

/// What a student sees on entering a college: its floors, and a volume for each studio.
struct CollegeInterior {
    struct Floor {
        int number = 1;
        ShapePtr shape;
        QVector3D offset; ///< Floors stand apart, so that each can be seen into.
    };

    struct Suite {
        SceneId studio;
        size_t floor = 0;
        ShapePtr shape;
        QVector3D position; ///< On its floor, before that is offset.
    };

    std::vector<Floor> floors; ///< From the bottom up.
    std::vector<Suite> suites;
    ShapePtr grounds; ///< Null for a model of the staff's own, as the roof is.
    ShapePtr roof;
    QVector3D roofOffset;
};

/// From the college's own floor model if it has one, or else from its list of studios.
CollegeInterior interiorOf(ModelLibrary& library, const ProjectFile& file, const College& college);

/// The colour that stands for a studio, in its college and on cards.
QRgb colourOfStudio(const Project& project, const Scene& studio);

} // namespace quad
