#pragma once

#include <QString>

namespace quad {

/// TeX or MathML as letters on one line, such as "(a+b)/2" or "√(x²+1)", for lists and spreadsheets.
QString linearMath(const QString& code);
/// In small digits where there are any, and otherwise as "^(…)" or "_(…)".
QString linearScript(QString text, bool raised);

} // namespace quad
