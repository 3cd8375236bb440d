#pragma once

#include "editor/ui/forms/FieldRow.h"

namespace quad {

// Editors for plain values.

void addEditor(const FieldRow& row, const Lens<bool>& lens);
void addEditor(const FieldRow& row, const Lens<int>& lens);
void addEditor(const FieldRow& row, const Lens<float>& lens);
void addEditor(const FieldRow& row, const Lens<std::optional<float>>& lens);
void addEditor(const FieldRow& row, const Lens<QVector3D>& lens);
void addEditor(const FieldRow& row, const Lens<QColor>& lens);
void addEditor(const FieldRow& row, const Lens<QDateTime>& lens);

template <class Enum>
requires std::is_enum_v<Enum>

void addEditor(const FieldRow& row, const Lens<Enum>& lens) {
    Options<Enum> options;
    for (const Choice& choice : choices(Enum())) options.append({Tr::tr(choice.label), Enum(options.size())});
    addChoice(row, lens, [options] { return options; });
}

} // namespace quad
