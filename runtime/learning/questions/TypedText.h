#pragma once

#include <QString>

#include <functional>

namespace quad {

/// For comparing student ids and names: without case, spaces or the difference between full-width and ordinary
/// characters. Folder names and stored marks depend on it.
QString foldedName(const QString& text);

/// For comparing answers: without spaces or full-width forms, but "x²" is "x^2" and "1 1/2" is not "11/2".
QString tidiedAnswer(const QString& text);

/// `*` in `pattern` stands for any characters, and `\*` for a star. `tidy` does to the rest what was done to `text`.
bool matchesWildcards(const QString& pattern, const QString& text, const std::function<QString(const QString&)>& tidy);

/// Ordinary characters for full-width and typographic ones, "^2" for "²" and " 1/2" for "½". Spaces stay.
QString inPlainCharacters(const QString& text);

} // namespace quad
