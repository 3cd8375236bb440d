#pragma once

#include "runtime/model/course/Exercise.h"

namespace quad {

/// Like numbersIn(), in `unit`. The text may use another prefix, such as cm for m, or one of the `others`. Where the
/// question has no unit, a common one is passed over.
QList<double> amountsIn(const QString& text, const QString& unit, const QList<OtherUnit>& others);

} // namespace quad
