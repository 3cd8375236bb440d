#include "runtime/base/Text.h"

#include "runtime/platform/Encodings.h"

#include <QRegularExpression>

#include <uchardet/uchardet.h>

namespace quad {

namespace {
QString guessedEncodingOf(const QByteArray& bytes) {
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.constData(), size_t(bytes.size()));
    uchardet_data_end(detector.get());
    return QString::fromLatin1(uchardet_get_charset(detector.get()));
}

Result<QString> convertedText(const QByteArray& bytes, const QString& encoding) {
    const Conversion conversion = convertFromEncoding(bytes, encoding);
    if (conversion.outcome == Conversion::Outcome::UnknownEncoding)
        return Error{{}, Tr::tr("The encoding “%1” is not known.").arg(encoding)};
    if (conversion.outcome == Conversion::Outcome::InvalidBytes)
        return Error{{}, Tr::tr("The file is not text in the encoding %1.").arg(encoding)};
    return conversion.text;
}
} // namespace

Result<DecodedText> decodeText(const QByteArray& bytes, const QString& encoding) {
    // uchardet is not asked about valid UTF-8: it takes that for Latin when there are only one or two accents.
    const QString name = !encoding.isEmpty() ? encoding : bytes.isValidUtf8() ? "UTF-8" : guessedEncodingOf(bytes);
    if (name.isEmpty()) return Error{{}, Tr::tr("The encoding of the text cannot be told. Save it as UTF-8.")};
    const Result<QString> text = convertedText(bytes, name);
    if (!text) return text.error();
    if (text->contains(QChar(0))) return Error{{}, Tr::tr("The file is not plain text. Save it as text, in UTF-8.")};
    DecodedText decoded{*text, name, {}};
    if (encoding.isEmpty() && !name.startsWith("UTF"))
        decoded.warning =
            Tr::tr("The encoding %1 is a guess. If letters look wrong, save the file as UTF-8.").arg(name);
    return decoded;
}

QStringList commonEncodings() {
    return {"UTF-8",     "UTF-16LE", "UTF-16BE",     "GB18030",      "BIG5",
            "SHIFT_JIS", "UHC",      "WINDOWS-1250", "WINDOWS-1251", "WINDOWS-1252"};
}

QStringList splitLines(const QString& text) {
    static const QRegularExpression lineEnd(R"(\r\r?\n|\n|\r)");
    return text.split(lineEnd);
}

} // namespace quad
