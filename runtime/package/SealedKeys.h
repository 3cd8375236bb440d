#pragma once

#include "runtime/base/Result.h"
#include "runtime/model/Project.h"

namespace quad {

// Practice is marked at once, so its keys must ship. They are encrypted with a key that every player can work out,
// which stops only casual reading.

/// For Edition::sealedKeys.
QByteArray sealExercises(CourseId course, const QList<Exercise>& exercises);
/// The project with each sealed exercise in place of its twin without keys.
Result<Project> withKeysUnsealed(Project project);

} // namespace quad
