#include "editor/publish/PrebuiltPlayer.h"

#include "editor/publish/Bundler.h"
#include "runtime/base/Files.h"
#include "runtime/package/Archive.h"
#include "runtime/platform/FileSystem.h"

namespace quad {

namespace {
/// The usual one comes first.
QStringList foldersOfPlayers() {
    if (const QString named = qEnvironmentVariable("QUADRANGLE_PLAYERS"); !named.isEmpty())
        return {QDir(named).absolutePath()};
    const QString beside = QCoreApplication::applicationDirPath() + "/players";
    if (thisSystem == System::Windows) return {beside};
    return {QDir::cleanPath(beside + "/../../lib/quadrangle/players"), beside};
}

QByteArray versionIn(const QString& folder) {
    constexpr qint64 mostBytes = 100;
    const auto text = readFile(folder + '/' + playerVersionName, mostBytes);
    return text ? text->trimmed() : QByteArray();
}
} // namespace

Result<QString> findPrebuiltPlayer(const Bundler& bundler) {
    const QString key = '/' + QString(keyOf(bundler.system()));
    const QString system = labelOf(bundler.system());
    for (const QString& players : foldersOfPlayers()) {
        const QDir folder(players + key);
        if (!folder.exists(bundler.launcher()) || !folder.exists(bundler.program())) continue;
        if (versionIn(folder.path()) == versionIn(":")) return folder.path();
        return Error{{},
                     Tr::tr("The player for %1 in %2 belongs to another version of Quadrangle.")
                             .arg(system, QDir::toNativeSeparators(folder.path())) +
                         ' ' + bundler.howToGetPlayer()};
    }
    return Error{{},
                 Tr::tr("This copy of Quadrangle has no player for %1. It would be in %2.")
                         .arg(system, QDir::toNativeSeparators(foldersOfPlayers().first() + key)) +
                     ' ' + bundler.howToGetPlayer()};
}

PlayerFiles filesOfPrebuiltPlayer(const QString& folder) {
    PlayerFiles files;
    for (const QString& name : filesBelow(QDir(folder)))
        if (name != playerVersionName && !isFileManagerLitter(QFileInfo(name).fileName()))
            files[name] = folder + '/' + name;
    return files;
}

} // namespace quad
