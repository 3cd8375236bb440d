#pragma once

#include "editor/ui/forms/FieldRow.h"

namespace quad {

void addEditor(const FieldRow& row, const Lens<QList<Book>>& lens);
/// Makes a book of each file in the background, each as one undo step.
void attachBooks(Workspace& workspace, const Lens<QList<Book>>& lens, const QStringList& paths);

} // namespace quad
