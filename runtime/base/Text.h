#pragma once

#include "runtime/base/Result.h"

#include <QStringList>

namespace quad {

/// Text in Unicode or an older encoding, which is guessed unless `encoding` names it. `used` receives its name.
/// A guess from only a few words can be wrong, so show it to the user.
Result<QString> decodeText(const QByteArray& bytes, const QString& encoding = {}, QString* used = nullptr);

/// The names worth offering in a list. decodeText() also takes any other that Qt knows.
QStringList commonEncodings();

/// Split at Unix, Windows or old Mac line ends.
QStringList splitLines(const QString& text);

} // namespace quad
