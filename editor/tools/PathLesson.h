#pragma once

// Moved, because the player shows it too.
#include "runtime/lesson/PathLesson.h"
