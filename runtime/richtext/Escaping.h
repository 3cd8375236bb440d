#pragma once

#include "runtime/richtext/RichText.h"

namespace quad {

/// Markup that shows these very characters, but for their formulas, which are drawn. It may stand beside other markup.
QString escapedText(const QString& text, Syntax syntax);
/// For what would start a heading, a quotation, a list or a rule in Markdown.
QString escapedLineStart(QString line);
/// A whole text with its lines and paragraphs. What needs no escapes gets none.
QString markdownOfPlain(const QString& plain);

} // namespace quad
