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
            problem.error != QJsonParseError::GarbageAtEnd && problem.error != QJsonParseError::MissingObject)
            return Error{{}, Tr::tr("The file is cut short at line %1.").arg(line)};
        return Error{{}, Tr::tr("The JSON is not valid at line %1: %2.").arg(line).arg(problem.errorString())};
    }
    if (!document.isObject()) return Error{{}, Tr::tr("The file does not hold a JSON object.")};
    return document.object();
}

int lineInJson(const QByteArray& text, const std::vector<JsonStep>& path) {
    const QByteArray json = toUtf8(text);
    size_t depth = 0, matched = 0;
    qsizetype found = 0, item = 0;
    bool atItem = false; // the next token starts a member of the container being searched
    for (qsizetype i = 0; i < json.size() && matched < path.size(); ++i) {
        const char c = json[i];
        if (uchar(c) <= ' ') continue;
        const qsizetype start = i;
        if (c == '"')
            for (++i; i < json.size() && json[i] != '"'; ++i) i += json[i] == '\\';
        const JsonStep& step = path[matched];
        if (std::exchange(atItem, false) &&
            (step.key ? json.mid(start + 1, i - start - 1) == step.key : item++ == step.index)) {
            found = start;
            item = 0;
            ++matched;
        }
        if (c == '{' || c == '[') ++depth;
        if ((c == '}' || c == ']') && --depth <= matched) break;
        atItem = depth == matched + 1 && (c == '{' || c == '[' || c == ',');
    }
    return int(json.left(found).count('\n')) + 1;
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
