#pragma once

#include "runtime/assets/Shape.h"

#include <QImage>

namespace quad {

/// A small picture of a model, drawn on the CPU so that it can be made on any thread.
QImage thumbnailOf(const Shape& shape);

} // namespace quad
