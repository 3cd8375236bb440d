#pragma once

// Kept for code that includes Camera from here.
#include "runtime/base/Camera.h"
