#pragma once

// Kept for code that includes thumbnailOf() from here.
#include "runtime/assets/Thumbnail.h"
