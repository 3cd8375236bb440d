#pragma once

#include "runtime/base/Result.h"

#include <QTemporaryDir>
#include <QtTest/qtest.h>

#include <functional>

namespace quad {

/// Makes a test class known to runTests().
#define QUAD_TEST(Class) const bool registered##Class = registerTest(#Class, makeTest<Class>);

/// Fails with the error's message.
#define VERIFY_OK(result) QVERIFY2(result, (result) ? "" : qUtf8Printable((result).error().message()))
#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    QVERIFY2(std::abs(double(actual) - double(expected)) <= (tolerance),                                               \
             qPrintable(QString("%1 is not %2").arg(double(actual), 0, 'g', 9).arg(double(expected), 0, 'g', 9)))
#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qUtf8Printable(QString(text)))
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
