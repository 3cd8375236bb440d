#include "runtime/base/Result.h"

#include <QDir>

namespace quad {

QString Error::message() const {
    return file.isEmpty() ? cause : Tr::tr("%1: %2").arg(QDir::toNativeSeparators(file), cause);
}

void refuse(const QString& cause) {
    throw Error{{}, cause};
}

} // namespace quad
