#include "runtime/base/Text.h"

#include "runtime/base/Files.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <uchardet/uchardet.h>

namespace quad {

namespace {
QString legacyEncodingOf(const QByteArray& bytes) {
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.constData(), size_t(bytes.size()));
    uchardet_data_end(detector.get());
    return QString::fromLatin1(uchardet_get_charset(detector.get()));
}
} // namespace

Result<QString> decodeText(const QByteArray& bytes, const QString& encoding, QString* used) {
    // uchardet is asked only about what is not Unicode: it takes UTF-8 with one or two accents for Latin.
    const QByteArray source = encoding.isEmpty() ? toUtf8(bytes) : bytes;
    const QString name = !encoding.isEmpty() ? encoding : source.isValidUtf8() ? "UTF-8" : legacyEncodingOf(source);
    QStringDecoder decoder(name.isEmpty() ? "UTF-8" : name.toLatin1().constData());
    if (!decoder.isValid()) return Error{{}, Tr::tr("The encoding “%1” is not known.").arg(name)};
    QString text = decoder(source);
    if (!encoding.isEmpty() && (decoder.hasError() || text.contains(QChar(0))))
        return Error{{}, Tr::tr("The file is not text in the encoding %1.").arg(name)};
    if (text.contains(QChar(0))) return Error{{}, Tr::tr("The file is not plain text. Save it as text, in UTF-8.")};
    if (name.isEmpty() || decoder.hasError())
        return Error{{}, Tr::tr("The encoding of the text cannot be told. Save it as UTF-8.")};
    const bool wide = source.size() != bytes.size() && !bytes.startsWith("\xEF\xBB\xBF");
    if (used)
        *used = wide ? QStringConverter::nameForEncoding(
                           QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf16))
                     : name;
    return text;
}

QStringList commonEncodings() {
    return {"UTF-8", "UTF-16LE", "UTF-16BE", "GB18030", "WINDOWS-1251", "WINDOWS-1252"};
}

QStringList splitLines(const QString& text) {
    static const QRegularExpression lineEnd(R"(\r\r?\n|\n|\r)");
    return text.split(lineEnd);
}

} // namespace quad
