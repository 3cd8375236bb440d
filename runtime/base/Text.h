#pragma once

#include "runtime/base/Result.h"

#include <QStringList>

namespace quad {

struct DecodedText {
    QString text;
    QString encoding;
    QString warning; ///< Says that the encoding is a guess, or is empty. Show it wherever the text is taken in.
};

/// Text in Unicode or an older encoding, which is guessed unless `encoding` names it.
Result<DecodedText> decodeText(const QByteArray& bytes, const QString& encoding = {});

/// The names worth offering in a list. decodeText() also takes any other that the system knows.
QStringList commonEncodings();

/// Split at Unix, Windows or old Mac line ends.
QStringList splitLines(const QString& text);

} // namespace quad
