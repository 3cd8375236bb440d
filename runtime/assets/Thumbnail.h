#pragma once

#include "runtime/assets/Shape.h"

#include <QImage>

namespace quad {

/// A small picture of a model, drawn on the CPU so that it can be made on any thread.
QImage thumbnailOf(const Shape& shape);
/// `part` of it, from `pitch` degrees above, in a square of `side` pixels.
QImage pictureOf(const Shape& shape, const Box& part, float pitch, int side);
/// A person's head and shoulders.
QImage portraitOf(const Shape& shape, int side);

} // namespace quad
