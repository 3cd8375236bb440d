#include "editor/publish/WindowsBundler.h"

namespace quad {

System WindowsBundler::system() const {
    return System::Windows;
}

QString WindowsBundler::launcher() const {
    return "play.exe";
}

QString WindowsBundler::program() const {
    return "bin/quadrangle-player.exe";
}

QStringList WindowsBundler::executables() const {
    return {};
}

QString WindowsBundler::archiveEnding() const {
    return ".zip";
}

QString WindowsBundler::howToStart() const {
    return Tr::tr("If this is a zip file, right-click it and choose Extract All. Then double-click play.exe in the "
                  "new folder. Nothing is installed, and the folder may be on a USB stick. You need 64-bit Windows 10 "
                  "or 11.") +
           "\n\n" +
           Tr::tr("The first time, Windows may say “Windows protected your PC”, because it does not know the program. "
                  "If you got this course from your teacher, choose “More info” and then “Run anyway”.");
}

QString WindowsBundler::selfTestCommand() const {
    return ".\\play.exe --self-test | more";
}

QString WindowsBundler::howToGetPlayer() const {
    return Tr::tr("Install a Quadrangle that includes it, or build it with “./run windows player”.");
}

} // namespace quad
