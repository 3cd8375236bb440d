#include "runtime/model/Field.h"

#include <cmath>

namespace quad {

QString rangeProblem(const Field& field, double value) {
    // Compared as floats, because that is how the limits themselves get stored.
    if (value >= field.min && value <= field.max) return {};
    if (std::abs(value) < 1e30 && float(value) >= float(field.min) && float(value) <= float(field.max)) return {};
    return Tr::tr("%1 is outside the range %2 to %3").arg(value).arg(field.min).arg(field.max);
}

} // namespace quad
