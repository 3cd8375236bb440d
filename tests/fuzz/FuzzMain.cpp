#include "tests/fuzz/Targets.h"

#include <QCoreApplication>

// libFuzzer's entry points. QUADRANGLE_FUZZ names the target; see tests/fuzz/run.

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    new QCoreApplication(*argc, *argv);
    if (!quad::fuzzTargets().contains(qEnvironmentVariable("QUADRANGLE_FUZZ")))
        qFatal("Set QUADRANGLE_FUZZ to one of: %s", qPrintable(quad::fuzzTargets().join(", ")));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
    static const QString target = qEnvironmentVariable("QUADRANGLE_FUZZ");
    quad::feedParser(target, QByteArray(data, qsizetype(size)));
    return 0;
}
