#include "runtime/media/Video.h"

#include "runtime/base/Files.h"
#include "runtime/media/VideoView.h"
#include "runtime/platform/UserFolders.h"

#include <QEventLoop>
#include <QLibrary>

#ifdef Q_OS_LINUX
#include <fcntl.h>
#endif

namespace quad {

namespace {
bool gstreamerHasPlugins() {
    QLibrary library("gstreamer-1.0", 0);
    const auto init = reinterpret_cast<int (*)(int*, char***, void**)>(library.resolve("gst_init_check"));
    const auto find = reinterpret_cast<void* (*)(const char*)>(library.resolve("gst_element_factory_find"));
    const auto release = reinterpret_cast<void (*)(void*)>(library.resolve("gst_object_unref"));
    if (!init || !find || !release || !init(nullptr, nullptr, nullptr)) return false;
    return std::ranges::all_of(std::array{"uridecodebin", "input-selector", "videoconvert", "audioconvert",
                                          "audioresample", "volume", "autoaudiosink"},
                               [&](const char* name) {
                                   void* factory = find(name);
                                   if (factory) release(factory);
                                   return factory != nullptr;
                               });
}
} // namespace

void prepareVideo([[maybe_unused]] const QString& bundle) {
#if defined(Q_OS_LINUX) && QT_VERSION < QT_VERSION_CHECK(6, 5, 0)
    // Qt 6.4's FFmpeg backend crashes without a sound device, hangs on MP4 and cannot seek in WebM. Later ones use it.
    qputenv("QT_MEDIA_BACKEND", "gstreamer");
    if (bundle.isEmpty()) return;
    const QString cache = userCacheFolder() + "/quadrangle-player";
    // GStreamer would split the path at a colon, so such a folder is named by a descriptor that stays open.
    const QByteArray plugins = QFile::encodeName(bundle + "/gstreamer");
    qputenv("GST_PLUGIN_SYSTEM_PATH_1_0",
            plugins.contains(':') ? "/proc/self/fd/" + QByteArray::number(::open(plugins.constData(), O_DIRECTORY))
                                  : plugins);
    qputenv("GST_PLUGIN_PATH_1_0", "");
    qputenv("GST_REGISTRY_FORK", "no");
    qputenv("GST_REGISTRY_1_0", QFile::encodeName(cache + "/gstreamer-registry.bin"));
#endif
}

Status videoAvailable() {
    static const bool available = [] {
        const bool gstreamer = qgetenv("QT_MEDIA_BACKEND") == "gstreamer";
        const bool backend = std::ranges::any_of(QCoreApplication::libraryPaths(), [&](const QString& folder) {
            return !QDir(folder + "/multimedia").entryList({gstreamer ? "*gstreamer*" : "*"}, QDir::Files).isEmpty();
        });
        return backend && (!gstreamer || gstreamerHasPlugins());
    }();
    if (available) return {};
    return Error{{},
                 Tr::tr("Videos cannot be played, because this computer has no video backend. On Linux, install "
                        "GStreamer's base, good and bad plugins.")};
}

Result<QImage> firstVideoFrame(const QString& path) {
    VideoView view(path, VideoView::Sound::Off);
    QEventLoop loop;
    QObject::connect(&view, &VideoView::changed, &loop, [&] {
        if (!view.frame().isNull() || view.problem()) loop.quit();
    });
    if (!view.problem()) loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (const auto& problem = view.problem()) return *problem;
    return view.frame();
}

} // namespace quad
