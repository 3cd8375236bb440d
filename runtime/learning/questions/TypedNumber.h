#pragma once

#include <QList>
#include <QString>

namespace quad {

/// What typed text can mean as a number: nothing, one value, or two for "1,250", the decimal first. It takes decimal
/// commas, groups of digits, fractions such as "1½", and powers of ten such as "1.6 × 10⁻¹⁹". `unit` may follow.
QList<double> numbersIn(const QString& text, const QString& unit = {});

/// In the user's language, without groups of digits, so that it can be read in one way only.
QString numberInWords(double value);

} // namespace quad
