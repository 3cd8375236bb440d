#pragma once

#include "editor/ui/forms/FieldRow.h"

namespace quad {

// Editors for references to the parts of a course.

void addEditor(const FieldRow& row, const Lens<TaskId>& lens);
void addEditor(const FieldRow& row, const Lens<ExerciseId>& lens);
void addEditor(const FieldRow& row, const Lens<SceneId>& lens);
void addEditor(const FieldRow& row, const Lens<BookId>& lens);
void addEditor(const FieldRow& row, const Lens<QList<ExerciseId>>& lens);
void addEditor(const FieldRow& row, const Lens<QList<TaskId>>& lens);

} // namespace quad
