#pragma once

#include <QString>

namespace quad {

/// MathML in words, such as "x squared plus 1".
QString spokenMath(const QString& mathMl);

} // namespace quad
