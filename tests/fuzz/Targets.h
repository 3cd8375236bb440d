#pragma once

#include <QByteArray>
#include <QStringList>

namespace quad {

/// Writes the files of a text in which each follows a line "--- NAME".
void writeListedFiles(const QByteArray& listing, const QString& folder);
QStringList fuzzTargets();
/// Gives the bytes to one of the parsers, and what it accepts to the code that relies on it. True if it was accepted.
/// It aborts where an accepted input breaks a promise, such as that a saved project opens again.
bool feedParser(const QString& target, const QByteArray& bytes);

} // namespace quad
