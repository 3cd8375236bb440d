#pragma once

#include "runtime/assets/Overlay.h"
#include "runtime/assets/Pose.h"
#include "runtime/assets/Shape.h"

namespace quad {

/// A model that stands still, in its rest pose.
struct Placement {
    ShapePtr shape;
    QMatrix4x4 transform;
    bool castsShadow = true;
    int storey = 0; ///< Each is batched by itself, so that hiding one leaves the others alone.
};

/// A round window through whatever stands between the camera and the student.
struct Peephole {
    /// Metres from its centre, below which and behind which nothing is cut. surface.vert has them too.
    static constexpr float below = 0.85F, inFront = 0.3F;

    QVector3D centre;
    float radius = 0;

    bool operator==(const Peephole&) const = default;

    bool holds(QVector3D point, QVector3D eye) const {
        const QVector3D off = point - centre, back = unit(eye - centre);
        return off.y() > -below && dot(off, unit(flat(back))) > inFront &&
               (off - back * dot(off, back)).length() < radius;
    }
};

/// A model that moves or is animated. It gets a soft contact shadow instead of a cast one.
struct Actor {
    quint64 key = 0;
    ShapePtr shape;
    QMatrix4x4 transform;
    Pose pose;
    bool contactShadow = true;
};

/// Four striped walls round a plot.
struct Fence {
    std::array<QVector3D, 4> corners;
    float height = 1;
    float rise = 1; ///< The share that is above the ground; a little over 1 while it overshoots.
};

enum class Smoothing { None, Blur, Multisample };

/// How much work goes into a frame.
struct Effort {
    float scale = 1; ///< Of the pixels drawn, along each side.
    Smoothing smoothing = Smoothing::None;
    bool softShadows = false;

    bool operator==(const Effort&) const = default;
};

enum class Quality { Auto, Low, Medium, High };

constexpr auto choices(Quality) {
    return std::to_array<Choice>({{"auto", Tr::later("Auto")},
                                  {"low", Tr::later("Low")},
                                  {"medium", Tr::later("Medium")},
                                  {"high", Tr::later("High")}});
}

} // namespace quad
