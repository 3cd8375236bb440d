#pragma once

#include <QSettings>

namespace quad {

// XDG_DATA_HOME, XDG_CACHE_HOME and XDG_CONFIG_HOME move these on Windows too, as a computer room or a test may need.

/// Where all of this user's programs keep their data.
QString userDataFolder();
/// Where they keep what can be made again.
QString userCacheFolder();
/// This user's settings for one program of Quadrangle.
QSettings userSettings(const QString& program);

} // namespace quad
