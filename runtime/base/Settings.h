#pragma once

#include <QSettings>

namespace quad {

/// This user's settings for one program. They follow QSettings::defaultFormat(), so that tests can keep out of the
/// registry.
inline QSettings userSettings(const QString& program) {
    return {QSettings::defaultFormat(), QSettings::UserScope, "Quadrangle", program};
}

} // namespace quad
