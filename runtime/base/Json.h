#pragma once

#include "runtime/base/Result.h"

#include <QJsonObject>

namespace quad {

/// Parses a JSON object in any Unicode encoding. An error gives the line.
Result<QJsonObject> parseJsonObject(const QByteArray& text);

/// A key of an object or, without one, an index into a list.
struct JsonStep {
    const char* key;
    qsizetype index;
};

/// The line, counted from 1, on which the value at `path` starts in valid JSON; or the last part of the path found.
int lineInJson(const QByteArray& text, const std::vector<JsonStep>& path);

/// `text` as a JSON string, quotes included.
QByteArray quoteJson(const QString& text);

} // namespace quad
