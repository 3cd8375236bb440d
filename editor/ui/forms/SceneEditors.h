#pragma once

#include "editor/ui/forms/FieldRow.h"

namespace quad {

// Editors for references to models, files and things in scenes.

void addEditor(const FieldRow& row, const Lens<ModelRef>& lens);
void addEditor(const FieldRow& row, const Lens<AssetId>& lens);
void addEditor(const FieldRow& row, const Lens<CollegeId>& lens);
void addEditor(const FieldRow& row, const Lens<ObjectId>& lens);
void addEditor(const FieldRow& row, const Lens<Target>& lens);
void addEditor(const FieldRow& row, const Lens<LineId>& lens);
void addEditor(const FieldRow& row, const Lens<Style>& lens);
void addEditor(const FieldRow& row, const Lens<ClipMap>& lens);
/// A patrol zone.
void addEditor(const FieldRow& row, const Lens<QList<QVector3D>>& lens);

} // namespace quad
