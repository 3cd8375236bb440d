#include "runtime/base/Languages.h"
#include "runtime/platform/Process.h"
#include "tests/support/Test.h"

#include <QTemporaryDir>

int main(int argc, char** argv) {
    // A child that a test starts keeps the folder it is given.
    const QTemporaryDir home;
    if (!qEnvironmentVariableIsSet("QUADRANGLE_TEST_CHILD"))
        for (const char* variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"})
            qputenv(variable, QFile::encodeName(home.path()));
    quad::prepareProcess();
    const QCoreApplication application(argc, argv);
    quad::applyLanguage("en");
    return quad::runTests(QCoreApplication::arguments());
}
