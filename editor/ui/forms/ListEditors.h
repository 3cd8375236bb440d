#pragma once

#include "editor/ui/forms/FieldRow.h"

namespace quad {

// Editors for lists of things that have fields of their own.

void addEditor(const FieldRow& row, const Lens<QList<Step>>& lens);
void addEditor(const FieldRow& row, const Lens<QList<Draw>>& lens);
void addEditor(const FieldRow& row, const Lens<QList<PatrolPoint>>& lens);
void addEditor(const FieldRow& row, const Lens<QList<Opening>>& lens);
void addEditor(const FieldRow& row, const Lens<QList<Trail>>& lens);
void addEditor(const FieldRow& row, const Lens<QList<Line>>& lens);
void addEditor(const FieldRow& row, const Lens<QList<Reply>>& lens);
void addEditor(const FieldRow& row, const Lens<QList<Reaction>>& lens);
void addEditor(const FieldRow& row, const Lens<QList<Achievement>>& lens);

} // namespace quad
