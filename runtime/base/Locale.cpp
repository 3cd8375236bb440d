#include "runtime/base/Locale.h"

#include <QByteArray>

#include <clocale>

namespace quad {

void assumeUtf8Locale() {
#ifdef Q_OS_LINUX
    const char* name = std::setlocale(LC_ALL, "");
    if (!name || !QByteArray(std::setlocale(LC_CTYPE, nullptr)).toLower().replace('-', "").contains("utf8"))
        qputenv("LC_ALL", "C.UTF-8");
#endif
}

} // namespace quad
