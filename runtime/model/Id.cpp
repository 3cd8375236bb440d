#include "runtime/model/Id.h"

#include <QRandomGenerator>

namespace quad {

quint64 randomIdValue() {
    return quint64(QRandomGenerator::global()->bounded(qint64(1), qint64(1) << 48));
}

std::optional<quint64> parseIdValue(const QString& text) {
    if (text.isEmpty()) return 0;
    bool ok = false;
    const quint64 value = text.toULongLong(&ok, 16);
    if (!ok || text.size() > 12) return {};
    return value;
}

} // namespace quad
