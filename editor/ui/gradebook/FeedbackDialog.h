#pragma once

#include "editor/ui/gradebook/AnswerPanel.h"

namespace quad {

/// Asks how marks and comments are to go back to students, and writes their files into or beside `folder`.
void askToReturnFeedback(QWidget* parent, const MarkingDesk& desk, const QDir& folder);

} // namespace quad
