#pragma once

#include <algorithm>
#include <cmath>

namespace quad {

/// A point or direction on the ground plan, in navmesh cells. Mesh corners are whole numbers, so tests between
/// them are exact.
struct Plan {
    double x = 0;
    double z = 0;

    bool operator==(const Plan&) const = default;

    Plan operator+(Plan o) const { return {x + o.x, z + o.z}; }

    Plan operator-(Plan o) const { return {x - o.x, z - o.z}; }

    Plan operator*(double s) const { return {x * s, z * s}; }
};

/// Positive when `b` points to the left of `a`, seen from above.
inline double cross(Plan a, Plan b) {
    return a.z * b.x - a.x * b.z;
}

inline double dot(Plan a, Plan b) {
    return a.x * b.x + a.z * b.z;
}

inline double norm(Plan a) {
    return std::sqrt(dot(a, a));
}

inline Plan lerp(Plan a, Plan b, double t) {
    return a + (b - a) * t;
}

/// Whether a path changes direction at `at`. Doubling back, as from a ramp to the floor below it, counts.
inline bool bends(Plan from, Plan at, Plan to) {
    return cross(at - from, to - at) != 0 || dot(at - from, to - at) <= 0;
}

inline Plan closestOnSegment(Plan p, Plan a, Plan b) {
    const double square = dot(b - a, b - a);
    return square > 0 ? lerp(a, b, std::clamp(dot(p - a, b - a) / square, 0.0, 1.0)) : a;
}

/// Where the line through `from` and `to` meets the segment a–b, or the segment's end nearest to that line.
inline Plan crossing(Plan from, Plan to, Plan a, Plan b) {
    const double across = cross(to - from, b - a);
    return across == 0 ? closestOnSegment(from, a, b)
                       : lerp(a, b, std::clamp(cross(a - from, to - from) / across, 0.0, 1.0));
}

} // namespace quad
