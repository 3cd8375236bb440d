#pragma once

#include "editor/import/text/TextImport.h"

namespace quad {

/// Keeps what rich text can show, and drops colours, fonts and layout. `import` finds the pictures.
QString markupOfHtml(const QString& html, Syntax syntax, TextImport& import);
QString linkMarkup(const QString& words, const QString& address);

} // namespace quad
