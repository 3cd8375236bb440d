#include "runtime/player/Startup.h"

#include "runtime/base/Languages.h"
#include "runtime/media/Video.h"
#include "runtime/render/Graphics.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QImageReader>

namespace quad {

void prepareWindowedProgram(const QString& bundle) {
    prepareGraphics();
    prepareVideo(bundle);
    QCoreApplication::setOrganizationName("Quadrangle");
    QCoreApplication::setApplicationVersion(QUADRANGLE_VERSION);
}

void dressApplication(const QString& bundle) {
    if (!bundle.isEmpty())
        for (const QFileInfo& font : QDir(bundle + "/fonts").entryInfoList(QDir::Files))
            QFontDatabase::addApplicationFont(font.filePath());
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
