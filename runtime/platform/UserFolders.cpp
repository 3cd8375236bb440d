#include "runtime/platform/UserFolders.h"

#include <QDir>
#include <QStandardPaths>

namespace quad {

namespace {
/// Empty unless the variable holds an absolute path.
QString folderNamedBy(const char* variable) {
    const QString path = QDir::fromNativeSeparators(qEnvironmentVariable(variable));
    return QDir::isAbsolutePath(path) ? QDir::cleanPath(path) : QString();
}

QString userFolder(const char* variable, QStandardPaths::StandardLocation usual) {
    const QString named = folderNamedBy(variable);
    return named.isEmpty() ? QStandardPaths::writableLocation(usual) : named;
}
} // namespace

QString userDataFolder() {
    return userFolder("XDG_DATA_HOME", QStandardPaths::GenericDataLocation);
}

QString userCacheFolder() {
    return userFolder("XDG_CACHE_HOME", QStandardPaths::GenericCacheLocation);
}

QSettings userSettings(const QString& program) {
    const QString named = folderNamedBy("XDG_CONFIG_HOME");
    if (named.isEmpty()) return QSettings("Quadrangle", program);
    return {named + "/Quadrangle/" + program + ".conf", QSettings::IniFormat};
}

} // namespace quad
