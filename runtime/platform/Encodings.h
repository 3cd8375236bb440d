#pragma once

#include <QString>

namespace quad {

struct Conversion {
    enum class Outcome { Converted, UnknownEncoding, InvalidBytes };

    Outcome outcome = Outcome::Converted;
    QString text;
};

/// Reads Unicode or an older encoding, named as in "UTF-16LE", "GB18030" or "WINDOWS-1251".
Conversion convertFromEncoding(const QByteArray& bytes, const QString& encoding);

} // namespace quad
