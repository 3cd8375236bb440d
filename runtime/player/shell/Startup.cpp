#include "runtime/player/shell/Startup.h"

#include "runtime/base/Languages.h"
#include "runtime/media/Video.h"
#include "runtime/platform/System.h"
#include "runtime/render/Graphics.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QImageReader>
#include <QThread>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#if defined(__SANITIZE_ADDRESS__) && defined(__GLIBC__)
/// Keeps Mesa loaded to the end, or LeakSanitizer takes what its globals hold for leaks that it cannot even name.
extern "C" int dlclose(void*) noexcept {
    return 0;
}
#endif

namespace quad {

void prepareWindowedProgram(const QString& bundle) {
#ifdef __GLIBC__
    // By default glibc keeps up to eight heaps a core, and each holds on to the most that any loading or video thread
    // ever took from it. Over a long sitting that looks like a leak.
    mallopt(M_ARENA_MAX, std::max(2, QThread::idealThreadCount() / 2));
#endif
    // Windows would give menus and lists its own font, whatever the program's is.
    if (thisSystem == System::Windows) QApplication::setDesktopSettingsAware(false);
    prepareGraphics();
    prepareVideo(bundle);
    QCoreApplication::setOrganizationName("Quadrangle");
    QCoreApplication::setApplicationVersion(QUADRANGLE_VERSION);
}

void dressApplication(const QString& bundle) {
    // Programs that are installed on Windows have their fonts beside them.
    const QDir fonts((bundle.isEmpty() ? QCoreApplication::applicationDirPath() : bundle) + "/fonts");
    for (const QFileInfo& font : fonts.entryInfoList(QDir::Files)) QFontDatabase::addApplicationFont(font.filePath());
    QImageReader::setAllocationLimit(1100); // megabytes: a texture at the size limit
    applyLanguage(chosenLanguage());
    QApplication::setStyle("Fusion");
    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family(), "WenQuanYi Micro Hei"});
    font.setPointSizeF(std::max(10.0, font.pointSizeF()));
    QApplication::setFont(font);
}

bool haveDisplay() {
#ifdef Q_OS_LINUX
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

} // namespace quad
