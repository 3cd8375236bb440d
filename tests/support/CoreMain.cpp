#include "runtime/base/Locale.h"
#include "tests/support/Test.h"

int main(int argc, char** argv) {
    quad::assumeUtf8Locale();
    const QCoreApplication application(argc, argv);
    return quad::runTests(QCoreApplication::arguments());
}
