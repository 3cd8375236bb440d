#pragma once

// Kept for code that includes triangulate() from here.
#include "runtime/base/Polygon.h"
