#include "tests/support/Test.h"

#include <QDir>

#include <map>

namespace quad {

namespace {
std::map<QString, std::unique_ptr<QObject> (*)()>& testClasses() {
    static std::map<QString, std::unique_ptr<QObject> (*)()> classes;
    return classes;
}
} // namespace

bool registerTest(const char* name, std::unique_ptr<QObject> (*make)()) {
    return testClasses().emplace(name, make).second;
}

int runTests(QStringList arguments) {
    const auto found = testClasses().find(arguments.value(1));
    if (found == testClasses().end()) {
        for (const auto& [name, make] : testClasses()) qInfo("%s", qPrintable(name));
        return 2;
    }
    arguments.removeAt(1);
    try {
        return QTest::qExec(found->second().get(), arguments);
    } catch (const Error& error) {
        std::printf("The exception was: %s\n", qUtf8Printable(error.message()));
        return 1;
    }
}

QString testData(const QString& path) {
    const QString root = qEnvironmentVariable("QUADRANGLE_TEST_DATA");
    return root.isEmpty() || !QDir(root).exists("models") ? QString() : QDir(root).absoluteFilePath(path);
}

QString sourcePath(const QString& path) {
    return QDir(QDir(qEnvironmentVariable("QUADRANGLE_SOURCE", ".")).canonicalPath()).filePath(path);
}

} // namespace quad
