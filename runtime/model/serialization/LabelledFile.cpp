#include "runtime/model/serialization/LabelledFile.h"

namespace quad {

QByteArray withHeader(const JsonWriter& out, const QByteArray& lines) {
    const bool empty = out.bytes() == "{}";
    return "{\n  " + lines + (empty ? "\n" : ",") + out.bytes().mid(1) + '\n';
}

QJsonObject parseLabelled(const QByteArray& text, const char* label, int newestFormat, const QString& notOne) {
    if (!toUtf8(text.left(4096)).trimmed().startsWith('{')) refuse(notOne);
    QJsonObject root = parseJsonObject(text).orThrow();
    const qint64 format = root.take("format").toInteger();
    if (root.take("quadrangle").toString() != QLatin1String(label) || format < 1) refuse(notOne);
    if (format > newestFormat) refuse(Tr::tr("It was made by a newer Quadrangle. Update Quadrangle to open it."));
    return root;
}

} // namespace quad
