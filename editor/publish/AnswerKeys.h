#pragma once

#include "runtime/model/Project.h"

namespace quad {

/// Only the exercises that students can open, without the names that staff gave their questions. Those that are
/// assessed lose their keys.
Project withoutTeachersOwn(Project project);
/// The keys that are left, sealed. The project's id must be fixed by now.
Project withKeysSealed(Project project);

} // namespace quad
