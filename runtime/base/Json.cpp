#include "runtime/base/Json.h"

#include "runtime/base/Files.h"

#include <QJsonDocument>

namespace quad {

Result<QJsonObject> parseJsonObject(const QByteArray& text) {
    const QByteArray utf8 = toUtf8(text);
    QJsonParseError problem{};
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &problem);
    if (problem.error != QJsonParseError::NoError) {
        const qsizetype line = utf8.left(problem.offset).count('\n') + 1;
        if (problem.offset >= utf8.trimmed().size() - 1 && utf8.trimmed().startsWith('{') &&
            problem.error != QJsonParseError::GarbageAtEnd)
            return Error{{}, Tr::tr("The file is cut short at line %1.").arg(line)};
        return Error{{}, Tr::tr("The JSON is not valid at line %1: %2.").arg(line).arg(problem.errorString())};
    }
    if (!document.isObject()) return Error{{}, Tr::tr("The file does not hold a JSON object.")};
    return document.object();
}

QByteArray quoteJson(const QString& text) {
    QByteArray out = "\"";
    for (const char c : text.toUtf8()) {
        if (c == '"' || c == '\\')
            out.append('\\').append(c);
        else if (c == '\n')
            out += "\\n";
        else if (uchar(c) < 0x20)
            out += "\\u00" + QByteArray(1, c).toHex();
        else
            out += c;
    }
    return out + '"';
}

} // namespace quad
