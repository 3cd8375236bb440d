#pragma once

#include "editor/tools/Tool.h"

namespace quad {

/// What goes along when the selection is moved or turned: whatever stands on it, and what is in a selected room.
/// Each maps to the selected object that carries it, directly or not.
QHash<ObjectId, ObjectId> objectsCarriedBySelection(const ToolContext& context);

} // namespace quad
