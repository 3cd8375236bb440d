#pragma once

#include <QObject>

namespace quad {

/// A text field takes Ctrl+Z even when nothing has been typed into it. This gives the key to the project then. It
/// lives as long as `owner`.
void passUndoKeysToProject(QObject* owner);

} // namespace quad
