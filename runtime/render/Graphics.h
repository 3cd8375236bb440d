#pragma once

#include "runtime/base/Result.h"

namespace quad {

/// Call before QApplication is made.
void prepareGraphics();

/// The name of the OpenGL renderer; or, where OpenGL 3.3 is missing, what to do about it.
const Result<QString>& graphicsRenderer();
bool graphicsAreSoftware();

} // namespace quad
