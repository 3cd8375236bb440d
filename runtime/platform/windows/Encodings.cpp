#include "runtime/platform/Encodings.h"

#include <QHash>
#include <QRegularExpression>
#include <QStringDecoder>

#include <windows.h>

namespace quad {

namespace {
/// 0 if there is none. Without ICU, Qt knows only Unicode and Latin-1, but Windows has tables for the rest.
UINT codePageOf(const QString& encoding) {
    static const QRegularExpression punctuation("[^A-Z0-9]");
    static const QRegularExpression numbered(R"(^(?:WINDOWS|CP|IBM)(\d{3,4})$)");
    static const QRegularExpression iso(R"(^ISO8859(\d{1,2})$)");
    // Wine has only GBK, the older part of GB18030.
    static const QHash<QString, UINT> named{{"ASCII", 20127},
                                            {"USASCII", 20127},
                                            {"GB18030", IsValidCodePage(54936) ? 54936 : 936},
                                            {"GBK", 936},
                                            {"GB2312", 936},
                                            {"BIG5", 950},
                                            {"SHIFTJIS", 932},
                                            {"EUCJP", 20932},
                                            {"EUCKR", 949},
                                            {"UHC", 949},
                                            {"KOI8R", 20866},
                                            {"KOI8U", 21866},
                                            {"MACCYRILLIC", 10007},
                                            {"MACINTOSH", 10000},
                                            {"TIS620", 874},
                                            {"ISO885911", 874},
                                            {"MACCENTRALEUROPE", 10029}};
    constexpr UINT isoBase = 28590;
    const QString name = encoding.toUpper().remove(punctuation);
    if (named.contains(name)) return named[name];
    if (const auto match = numbered.match(name); match.hasMatch()) return match.captured(1).toUInt();
    if (const auto match = iso.match(name); match.hasMatch()) return isoBase + match.captured(1).toUInt();
    return 0;
}
} // namespace

Conversion convertFromEncoding(const QByteArray& bytes, const QString& encoding) {
    using enum Conversion::Outcome;
    if (QStringDecoder decoder(encoding.toLatin1().constData(), QStringDecoder::Flag::Stateless); decoder.isValid()) {
        const QString text = decoder(bytes);
        return {decoder.hasError() ? InvalidBytes : Converted, text};
    }
    const UINT codePage = codePageOf(encoding);
    if (codePage == 0 || !IsValidCodePage(codePage)) return {UnknownEncoding};
    // No byte gives more than one UTF-16 unit.
    std::wstring wide(size_t(bytes.size()), L'\0');
    wide.resize(size_t(MultiByteToWideChar(codePage, MB_ERR_INVALID_CHARS, bytes.constData(), int(bytes.size()),
                                           wide.data(), int(wide.size()))));
    return {wide.empty() && !bytes.isEmpty() ? InvalidBytes : Converted, QString::fromStdWString(wide)};
}

} // namespace quad
