#pragma once

#include <QLabel>

namespace quad {

// Users' text, shown as text.

/// A label that never reads its text as markup.
QLabel* plainLabel(const QString& text, const char* role = "");
/// A plain label that wraps, and never forces its panel wider.
QLabel* wrappedLabel(const QString& text, const char* role = "");
/// Escapes the ampersands that a button would take for shortcuts.
QString buttonText(QString text);

} // namespace quad
