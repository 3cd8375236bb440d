#include "editor/publish/LinuxBundler.h"

#include "editor/publish/LinuxPlayerFiles.h"
#include "runtime/base/Files.h"

namespace quad {

namespace {
constexpr const char* desktopEntryName = "play.desktop";

/// A desktop entry cannot name a relative path, so it finds `play` from its own place, which is %k.
QString desktopEntryFor(const QString& courseName) {
    return "[Desktop Entry]\nType=Application\nName=" + courseName.simplified().replace('\\', "\\\\") + '\n' +
           R"(Exec=sh -c "exec \\"\\$(dirname \\"\\${1#file://}\\")/play\\"" sh %k)" +
           "\nIcon=applications-education\nTerminal=false\n";
}
} // namespace

System LinuxBundler::system() const {
    return System::Linux;
}

QString LinuxBundler::launcher() const {
    return "play";
}

QString LinuxBundler::program() const {
    return "bin/quadrangle-player";
}

QStringList LinuxBundler::executables() const {
    return {launcher(), desktopEntryName, program()};
}

QString LinuxBundler::archiveEnding() const {
    return ".tar.gz";
}

QString LinuxBundler::howToStart() const {
    return Tr::tr("To start, run “play” in this folder: double-click it, or type ./play in a terminal. Nothing is "
                  "installed, and the folder may be on a read-only disk. You need Linux with OpenGL 3.3.");
}

QString LinuxBundler::selfTestCommand() const {
    return "./play --self-test";
}

QString LinuxBundler::howToGetPlayer() const {
    return Tr::tr("Install a Quadrangle that includes it, or make that folder on Linux with “quadrangle player”.");
}

Status LinuxBundler::available() const {
    return thisSystem == System::Linux ? Status() : Bundler::available();
}

Status LinuxBundler::addNamedLauncher(const QString& courseName, const QDir& package) const {
    const QString path = package.filePath(desktopEntryName);
    Status written = writeFile(path, desktopEntryFor(courseName).toUtf8());
    if (written) QFile::setPermissions(path, QFile::permissions(package.filePath(launcher())));
    return written;
}

PlayerFiles LinuxBundler::files() const {
    return thisSystem == System::Linux ? installedLinuxPlayerFiles() : Bundler::files();
}

} // namespace quad
