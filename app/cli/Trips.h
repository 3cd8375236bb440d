#pragma once

#include <QString>
#include <QVector3D>

#include <array>
#include <optional>
#include <vector>

namespace quad {

/// A start and a goal.
using Trip = std::array<QVector3D, 2>;

/// Exactly `count` points, one or two, their numbers apart by spaces, commas or semicolons.
std::optional<Trip> pointsIn(const QString& text, int count);
/// One trip on each line of a file, or of the standard input if `path` is "-". Throws an Error.
std::vector<Trip> readTrips(const QString& path);

} // namespace quad
