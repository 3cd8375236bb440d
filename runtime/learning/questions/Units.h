#pragma once

#include "runtime/model/course/Exercise.h"

namespace quad {

/// Like numbersIn(), in `unit`. The text may use other prefixes or another spelling, such as cm s⁻¹ for m/s, or one of
/// the `others`. Where the question has no unit, a common one is passed over.
QList<double> amountsIn(const QString& text, const QString& unit, const QList<OtherUnit>& others);
/// The unit that words such as "m/s, so…" begin with, or nothing.
QString commonUnitAtStart(const QString& text);
/// As it is shown: m/s² for "m/s^2".
QString unitInWords(const QString& unit);

} // namespace quad
