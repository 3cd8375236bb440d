#pragma once

#include "runtime/base/Tr.h"
#include "runtime/richtext/RichText.h"

namespace quad {

QList<TextBlock> parseMarkup(const QString& markup, Syntax syntax);

/// The pattern of a formula with the signs round it.
QString formulaPattern();
/// The pattern of what follows the opening bracket of a tag, a link or a picture.
QString bracketPattern();

} // namespace quad
