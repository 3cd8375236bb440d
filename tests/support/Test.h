#pragma once

#include "runtime/base/Result.h"

#include <QTemporaryDir>
#include <QtTest/qtest.h>

#include <functional>

namespace quad {

/// Makes a test class known to runTests().
#define QUAD_TEST(Class) const bool registered##Class = registerTest(#Class, makeTest<Class>);

/// Fails with the error's message.
#define VERIFY_OK(result)                                                                                              \
    do {                                                                                                               \
        const auto& result_ = (result);                                                                                \
        QVERIFY2(result_, qUtf8Printable(errorOf(result_)));                                                           \
    } while (false)
#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    do {                                                                                                               \
        const double found_ = (actual), wanted_ = (expected);                                                          \
        QVERIFY2(std::abs(found_ - wanted_) <= (tolerance),                                                            \
                 qPrintable(QString("%1 is not %2").arg(found_, 0, 'g', 9).arg(wanted_, 0, 'g', 9)));                  \
    } while (false)
#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString& text_ = (text);                                                                                 \
        QVERIFY2(text_.contains(part), qUtf8Printable(text_));                                                         \
    } while (false)
/// Skips when the public test files are not at hand.
#define NEED_TEST_DATA()                                                                                               \
    if (testData({}).isEmpty()) QSKIP("QUADRANGLE_TEST_DATA is not set")

template <class Test>
std::unique_ptr<QObject> makeTest() {
    return std::make_unique<Test>();
}

bool registerTest(const char* name, std::unique_ptr<QObject> (*make)());
/// The first argument names the class; the rest go to Qt Test.
int runTests(QStringList arguments);
QString testData(const QString& path);
QString sourcePath(const QString& path);

/// The message of an error, or "no error".
template <class T>
QString errorOf(const Result<T>& result) {
    return result ? QString("no error") : result.error().message();
}

} // namespace quad
