#include "editor/ui/shell/Theme.h"
#include "runtime/base/Languages.h"
#include "runtime/platform/Process.h"
#include "runtime/player/shell/Startup.h"
#include "tests/support/Test.h"

#include <QApplication>

int main(int argc, char** argv) {
    const QTemporaryDir home;
    for (const char* variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, QFile::encodeName(home.path()));
    quad::prepareProcess();
    quad::prepareWindowedProgram();
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QApplication::setQuitOnLastWindowClosed(false);
    quad::dressApplication();
    quad::applyLanguage("en");
    quad::applyEditorTheme();
    return quad::runTests(QCoreApplication::arguments());
}
