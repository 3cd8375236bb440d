#pragma once

#include "editor/import/questions/GiftWriter.h"

namespace quad {

/// With pictures, formulas, blanks, units, points and categories. `pictures` is the project that holds the pictures.
BankExport toMoodleXml(const QList<Question>& questions, const ProjectFile& pictures);

} // namespace quad
