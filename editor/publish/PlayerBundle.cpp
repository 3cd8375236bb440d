#include "editor/publish/PlayerBundle.h"

#include "runtime/base/Files.h"
#include "runtime/base/Languages.h"

#include <QLibraryInfo>
#include <QProcess>
#include <QRegularExpression>

#include <map>

namespace quad {

namespace {
QString outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished(60000);
    return QFile::decodeName(process.readAllStandardOutput());
}

/// Where a library goes in the package; nowhere if every Linux has it. Those that must match the computer's drivers
/// and font set-up each have a folder of their own, which `play` uses only if the computer lacks that library.
QString placeOfLibrary(const QString& name) {
    static const QRegularExpression everywhere(R"(^(ld-linux|lib(c|m|dl|rt|pthread|resolv|stdc\+\+|gcc_s|z)"
                                               // What coreutils, grep, mount and the package manager link.
                                               "|zstd|lzma|acl|pcre2-8|mount|blkid"
                                               // What comes with any OpenGL driver for X11.
                                               R"(|GL|GLX|GLdispatch|X11|xcb|Xau|Xdmcp)\.so))");
    static const QRegularExpression spare(
        R"(^lib(EGL|OpenGL|gbm|drm|X11-xcb|Xext|fontconfig|freetype|expat|bsd|md|wayland-client|wayland-server)\.so)");
    return name.contains(everywhere) ? QString()
           : name.contains(spare)    ? "lib/spare/" + name + '/' + name
                                     : "lib/" + name;
}

/// Sources by their place in the package.
std::map<QString, QString> librariesOf(const QStringList& binaries) {
    static const QRegularExpression line(R"(^\s*(\S+) => (?:(/.*) \(0x|not found))",
                                         QRegularExpression::MultilineOption);
    std::map<QString, QString> libraries;
    for (auto matches = line.globalMatch(outputOf("ldd", binaries)); matches.hasNext();) {
        const auto match = matches.next();
        if (match.captured(2).isEmpty())
            refuse(Tr::tr("The player needs the library %1, which is not installed.").arg(match.captured(1)));
        if (const QString place = placeOfLibrary(match.captured(1)); !place.isEmpty())
            libraries[place] = match.captured(2);
    }
    if (libraries.empty()) refuse(Tr::tr("The player's libraries cannot be listed. Is ldd installed?"));
    return libraries;
}

/// Sources by their place in the package.
std::map<QString, QString> filesToBundle() {
    std::map<QString, QString> files;
    const auto need = [&](const QString& place, const QString& source) {
        if (!QFileInfo::exists(source))
            throw Error{source, Tr::tr("The exported player needs this file, but it is not installed.")};
        files[place] = source;
    };
    const auto want = [&](const QString& place, const QString& source) {
        if (QFileInfo::exists(source)) files[place] = source;
    };
    need("bin/quadrangle-player", QCoreApplication::applicationDirPath() + "/quadrangle-player");
    const QString qt = QLibraryInfo::path(QLibraryInfo::PluginsPath) + '/';
    for (const QString name :
         {"platforms/libqxcb.so", "xcbglintegrations/libqxcb-glx-integration.so", "renderers/libopenglrenderer.so",
          "imageformats/libqjpeg.so", "multimedia/libgstreamermediaplugin.so", "sqldrivers/libqsqlite.so",
          "tls/libqopensslbackend.so"})
        need("plugins/" + name, qt + name);
    // For typing accents, and Chinese.
    for (const QString method : {"compose", "ibus"}) {
        const QString name = "platforminputcontexts/lib" + method + "platforminputcontextplugin.so";
        want("plugins/" + name, qt + name);
    }
    // Enough for MP4 with H.264 and AAC, and for WebM. GStreamer's libav plugin would add 160 MB.
    const QString gstreamer = QLibraryInfo::path(QLibraryInfo::LibrariesPath) + "/gstreamer-1.0/";
    for (const QString name : {"coreelements",
                               "playback",
                               "typefindfunctions",
                               "app",
                               "audioconvert",
                               "audioresample",
                               "volume",
                               "videoconvertscale",
                               "autodetect",
                               "pulseaudio",
                               "isomp4",
                               "matroska",
                               "audioparsers",
                               "videoparsersbad",
                               "vpx",
                               "opus",
                               "vorbis",
                               "openh264",
                               "faad",
                               "wavparse",
                               "ogg",
                               "id3demux",
                               "mpg123"})
        need("gstreamer/libgst" + name + ".so", gstreamer + "libgst" + name + ".so");
    // OpenSSL, which the TLS plugin loads by name, is left to the computer: it is 5 MB, and needs security fixes.
    QStringList binaries;
    for (const auto& [place, source] : files) binaries << source;
    files.merge(librariesOf(binaries));
    for (const Language& language : knownLanguages())
        if (const QString name = "qtbase_" + language.code + ".qm"; !language.code.isEmpty())
            want("translations/" + name, QLibraryInfo::path(QLibraryInfo::TranslationsPath) + '/' + name);
    for (const QString font : {"opentype/inter/Inter-Regular.otf", "opentype/inter/Inter-Medium.otf",
                               "opentype/inter/Inter-SemiBold.otf", "truetype/wqy/wqy-microhei.ttc"})
        want("fonts/" + font.section('/', -1), "/usr/share/fonts/" + font);
    return files;
}

/// The copyright file of each Debian package that a file came from.
void addLicences(std::map<QString, QString>& files) {
    QStringList search{"--search"};
    // dpkg knows some libraries under /lib and others under /usr/lib, which are the same folder.
    for (const auto& [place, source] : files)
        if (const QString real = QFileInfo(source).canonicalFilePath(); real.startsWith("/usr/"))
            search << real << real.mid(4);
    for (const QString& line : outputOf("dpkg-query", search).split('\n', Qt::SkipEmptyParts)) {
        const QString package = line.section(':', 0, 0), copyright = "/usr/share/doc/" + package + "/copyright";
        if (QFileInfo::exists(copyright)) files["licences/" + package + ".txt"] = copyright;
    }
    for (const QFileInfo& text : QDir("/usr/share/common-licenses").entryInfoList(QDir::Files | QDir::NoSymLinks))
        files["licences/common/" + text.fileName()] = text.filePath();
    files["licences/quadrangle.txt"] = ":/LICENSE";
}

/// Qt's many packages share one long notice. Each repeat becomes a line that names the first.
void mergeNotices(const QDir& licences) {
    QHash<QByteArray, QString> first;
    for (const QString& name : licences.entryList(QDir::Files, QDir::Name)) {
        const QByteArray text = readFile(licences.filePath(name), 16 * megabyte).orThrow();
        if (first.contains(text))
            writeFile(licences.filePath(name),
                      Tr::tr("The notice in %1 covers this too.").arg(first[text]).toUtf8() + '\n')
                .orThrow();
        else
            first[text] = name;
    }
}
} // namespace

Status bundlePlayer(const QDir& package, Progress& progress) {
    return guarded({}, [&] {
        if (QSysInfo::kernelType() != "linux") refuse(Tr::tr("A player can be exported only on Linux."));
        auto files = filesToBundle();
        addLicences(files);
        files["play"] = ":/resources/package/play";
        files["bin/qt.conf"] = ":/resources/package/qt.conf";
        float done = 0;
        for (const auto& [place, source] : files) {
            const float share = done++ / float(files.size());
            progress.report(share, Tr::tr("Copying the player"));
            Progress copying(progress, share, share);
            copyFile(source, package.filePath(place), copying).orThrow();
        }
        mergeNotices(QDir(package.filePath("licences")));
        for (const char* program : {"play", "bin/quadrangle-player"}) {
            QFile file(package.filePath(program));
            if (!file.setPermissions(file.permissions() | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther))
                throw Error{file.fileName(), Tr::tr("The file cannot be made executable on this disk.")};
        }
    });
}

} // namespace quad
