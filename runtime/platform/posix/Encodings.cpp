#include "runtime/platform/Encodings.h"

#include <iconv.h>

namespace quad {

Conversion convertFromEncoding(const QByteArray& bytes, const QString& encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding.toLatin1().constData());
    if (reinterpret_cast<intptr_t>(converter) == -1) return {Conversion::Outcome::UnknownEncoding};
    QByteArray source = bytes;
    QByteArray utf8(bytes.size() * 4 + 16, Qt::Uninitialized);
    char *from = source.data(), *to = utf8.data();
    auto unread = size_t(source.size()), room = size_t(utf8.size());
    // The second call hands over a last letter that was waiting for an accent.
    const bool converted = iconv(converter, &from, &unread, &to, &room) != size_t(-1) &&
                           iconv(converter, nullptr, nullptr, &to, &room) != size_t(-1);
    iconv_close(converter);
    if (!converted) return {Conversion::Outcome::InvalidBytes};
    return {Conversion::Outcome::Converted, QString::fromUtf8(utf8.constData(), to - utf8.constData())};
}

} // namespace quad
