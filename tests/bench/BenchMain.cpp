#include "editor/ui/shell/Theme.h"
#include "runtime/platform/Process.h"
#include "runtime/player/shell/Startup.h"
#include "tests/bench/Bench.h"

#include <QApplication>
#include <QFile>
#include <QTemporaryDir>

#ifdef __GLIBC__
#include <malloc.h>
#endif

double quad::memoryMegabytes(const char* field) {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
    QFile status("/proc/self/status");
    return status.open(QIODevice::ReadOnly)
               ? QString(status.readAll()).section(field + QString(":"), 1).section("kB", 0, 0).toDouble() / 1024
               : 0;
}

void quad::resetPeakMemory() {
    QFile counters("/proc/self/clear_refs");
    if (counters.open(QIODevice::WriteOnly)) counters.write("5");
}

int main(int argc, char** argv) {
    using namespace quad;
    const QTemporaryDir home;
    for (const char* variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME"}) qputenv(variable, QFile::encodeName(home.path()));
    prepareProcess();
    prepareWindowedProgram();
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QApplication::setQuitOnLastWindowClosed(false);
    dressApplication();
    applyEditorTheme();
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    const QList<std::pair<QString, void (*)()>> all{
        {"bake", benchBake},       {"moving", benchMoving},     {"paths", benchPaths},     {"crowd", benchCrowd},
        {"drawing", benchDrawing}, {"loading", benchLoading},   {"editing", benchEditing}, {"player", benchPlayer},
        {"idle", benchIdle},       {"memory", benchMemory},     {"pdf", benchPdf},         {"grades", benchGrades},
        {"scale", benchScale},     {"monkey", benchMonkey},     {"campus", benchCampus},   {"maps", benchMaps},
        {"banks", benchBanks},     {"formulas", benchFormulas}, {"courses", benchCourses}};
    const QStringList wanted = QCoreApplication::arguments().mid(1);
    int ran = 0;
    for (const auto& [name, run] : all) {
        if (!wanted.isEmpty() && !wanted.contains(name)) continue;
        std::printf("\n== %s\n", qPrintable(name));
        if (const Status done = guarded({}, run); !done) {
            std::puts(qPrintable(done.error().message()));
            return 1;
        }
        ++ran;
    }
    QStringList names;
    for (const auto& [name, run] : all) names << name;
    if (ran == 0) std::printf("Name any of: %s.\n", qPrintable(names.join(", ")));
    return ran == 0 ? 2 : 0;
}
