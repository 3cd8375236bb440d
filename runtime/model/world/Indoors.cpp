#include "runtime/model/world/Indoors.h"

namespace quad {

Stairs Stairs::fitted(float height) const {
    constexpr float steepestStairs = 0.8F, steepestRamp = 1.0F / 12;
    const float run = height / (ramp ? steepestRamp : steepestStairs);
    const auto lengthFor = [&](int count) { return run / float(count) + float(std::min(count - 1, 2)) * landing(); };
    // Beyond these, it grows longer rather than turn again.
    const int mostFlights = ramp ? 8 : 2;
    Stairs result = *this;
    result.rise = height;
    result.flights = std::max(1, flights);
    while (flights == 0 && result.flights < mostFlights && lengthFor(result.flights) > length &&
           lengthFor(result.flights + 1) < lengthFor(result.flights))
        ++result.flights;
    result.length = std::max(length, lengthFor(result.flights));
    return result;
}

Polygon Stairs::footprint() const {
    const float left = -width / 2, right = left + width * float(flights);
    if (flights % 2 == 0) return {{left, 0, 0}, {left, 0, length}, {right, 0, length}, {right, 0, 0}};
    return {{right, 0, length}, {right, 0, 0}, {left, 0, 0}, {left, 0, length}};
}

QString Storey::title() const {
    if (!name.trimmed().isEmpty()) return name;
    if (number == 0) return Tr::tr("Ground floor");
    if (number == -1) return Tr::tr("Basement");
    return number > 0 ? Tr::tr("Floor %1").arg(number) : Tr::tr("Basement %1").arg(-number);
}

} // namespace quad
