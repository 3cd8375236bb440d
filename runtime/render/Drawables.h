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
};

/// A model that moves or is animated. It gets a soft contact shadow instead of a cast one.
struct Actor {
    quint64 key = 0;
    ShapePtr shape;
    QMatrix4x4 transform;
    Pose pose;
};

enum class Quality { Auto, Low, Medium, High };

constexpr auto choices(Quality) {
    return std::to_array<Choice>({{"auto", Tr::later("Auto")},
                                  {"low", Tr::later("Low")},
                                  {"medium", Tr::later("Medium")},
                                  {"high", Tr::later("High")}});
}

} // namespace quad
