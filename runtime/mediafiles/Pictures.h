#pragma once

#include "runtime/base/Result.h"

#include <QImage>

namespace quad {

/// A PNG, JPEG or other picture, upright as its camera meant it and no larger than `longest` pixels a side.
Result<QImage> readPicture(const QString& path, int longest = 1024);

} // namespace quad
