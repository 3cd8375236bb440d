#pragma once

#include "runtime/base/Result.h"

#include <QJsonObject>

namespace quad {

/// Parses a JSON object in any Unicode encoding. An error gives the line.
Result<QJsonObject> parseJsonObject(const QByteArray& text);
/// `text` as a JSON string, quotes included.
QByteArray quoteJson(const QString& text);

} // namespace quad
