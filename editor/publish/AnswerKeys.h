#pragma once

#include "runtime/model/Project.h"

namespace quad {

/// The project as students get it in exam mode: they can answer every question, but nothing says what is right.
/// Ids are kept, so that the original can mark their answers.
Project withoutAnswerKeys(Project project);

} // namespace quad
