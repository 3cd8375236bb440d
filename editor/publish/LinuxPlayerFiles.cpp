#include "editor/publish/LinuxPlayerFiles.h"

#include "runtime/base/Files.h"
#include "runtime/base/Languages.h"

#include <QLibraryInfo>
#include <QProcess>
#include <QRegularExpression>

namespace quad {

namespace {
/// Our own small FFmpeg, whose libraries have the same names as the system's.
QString ffmpegFolder() {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../lib/quadrangle/ffmpeg");
}

QString outputOf(const QString& program, const QStringList& arguments, const QString& librariesFirst = {}) {
    QProcess process;
    if (!librariesFirst.isEmpty()) {
        // By its own name, the folder could have a colon in it, where the loader would split it.
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        const QString others = environment.value("LD_LIBRARY_PATH");
        environment.insert("LD_LIBRARY_PATH", others.isEmpty() ? "." : ".:" + others);
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(librariesFirst);
    }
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

PlayerFiles librariesOf(const QStringList& binaries) {
    static const QRegularExpression line(R"(^\s*(\S+) => (?:(\.?/.*) \(0x|not found))",
                                         QRegularExpression::MultilineOption);
    PlayerFiles libraries;
    if (!QFileInfo::exists(ffmpegFolder()))
        throw Error{ffmpegFolder(), Tr::tr("The exported player needs this file, but it is not installed.")};
    for (auto matches = line.globalMatch(outputOf("ldd", binaries, ffmpegFolder())); matches.hasNext();) {
        const auto match = matches.next();
        if (match.captured(2).isEmpty())
            refuse(Tr::tr("The player needs the library %1, which is not installed.").arg(match.captured(1)));
        if (const QString place = placeOfLibrary(match.captured(1)); !place.isEmpty())
            libraries[place] = QDir(ffmpegFolder()).absoluteFilePath(match.captured(2));
    }
    // The system's FFmpeg is under the GPL, and must never take the place of ours.
    for (const auto& [place, source] : libraries)
        if ((place.startsWith("lib/libav") || place.startsWith("lib/libsw")) && !source.startsWith(ffmpegFolder()))
            refuse(Tr::tr("The player needs the library %1, which is not installed.")
                       .arg(ffmpegFolder() + '/' + QFileInfo(place).fileName()));
    if (libraries.empty()) refuse(Tr::tr("The player's libraries cannot be listed. Is ldd installed?"));
    return libraries;
}

PlayerFiles filesToBundle() {
    PlayerFiles files;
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
          "imageformats/libqjpeg.so", "sqldrivers/libqsqlite.so", "tls/libqopensslbackend.so"})
        need("plugins/" + name, qt + name);
    // For typing accents, and Chinese.
    for (const QString method : {"compose", "ibus"}) {
        const QString name = "platforminputcontexts/lib" + method + "platforminputcontextplugin.so";
        want("plugins/" + name, qt + name);
    }
#if QT_VERSION < QT_VERSION_CHECK(6, 5, 0)
    need("plugins/multimedia/libgstreamermediaplugin.so", qt + "multimedia/libgstreamermediaplugin.so");
    // Enough for MP4 with H.264 and AAC, and for WebM. The libav plugin finds only an AAC decoder in our FFmpeg.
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
                               "libav",
                               "wavparse",
                               "ogg",
                               "id3demux",
                               "mpg123"})
        need("gstreamer/libgst" + name + ".so", gstreamer + "libgst" + name + ".so");
#else
    need("plugins/multimedia/libffmpegmediaplugin.so", qt + "multimedia/libffmpegmediaplugin.so");
#endif
    // OpenSSL, which the TLS plugin loads by name, is left to the computer: it is 5 MB, and needs security fixes.
    QStringList binaries;
    for (const auto& [place, source] : files) binaries << source;
    files.merge(librariesOf(binaries));
    need("licences/ffmpeg.txt", ffmpegFolder() + "/notice.txt");
    for (const Language& language : knownLanguages())
        if (const QString name = "qtbase_" + language.code + ".qm"; !language.code.isEmpty())
            want("translations/" + name, QLibraryInfo::path(QLibraryInfo::TranslationsPath) + '/' + name);
    for (const QString font : {"opentype/inter/Inter-Regular.otf", "opentype/inter/Inter-Medium.otf",
                               "opentype/inter/Inter-SemiBold.otf", "truetype/wqy/wqy-microhei.ttc"})
        want("fonts/" + font.section('/', -1), "/usr/share/fonts/" + font);
    return files;
}

/// The copyright file of each Debian package that a file came from.
void addLicences(PlayerFiles& files) {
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
    files["licences/draco.txt"] = ":/resources/package/draco-notice.txt";
    files["licences/quadrangle.txt"] = ":/LICENSE";
}

} // namespace

PlayerFiles installedLinuxPlayerFiles() {
    PlayerFiles files = filesToBundle();
    addLicences(files);
    files["play"] = ":/resources/package/play";
    files["bin/qt.conf"] = ":/resources/package/qt.conf";
    return files;
}

} // namespace quad
