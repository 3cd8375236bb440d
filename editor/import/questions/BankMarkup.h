#pragma once

#include <QString>

namespace quad {

/// Markdown that shows exactly this text.
QString markdownOfPlain(const QString& plain);
QString markdownOfHtml(const QString& html);
QString plainOfHtml(const QString& html);
/// Markdown as a person would read it.
QString plainOfMarkdown(const QString& markdown);

} // namespace quad
