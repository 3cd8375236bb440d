#include "editor/import/models/AssimpInput.h"

#include "runtime/base/Files.h"

#include <QRegularExpression>
#include <QtEndian>

namespace quad {

namespace {
[[noreturn]] void refuseCutShort() {
    refuse(Tr::tr("The file is damaged or cut short."));
}

QByteArray withUnixLines(const QByteArray& text) {
    return toUtf8(text).replace("\r\n", "\n").replace('\r', '\n');
}

QByteArray tidyWavefront(const QByteArray& bytes) {
    const QByteArray text = withUnixLines(bytes).replace("\\\n", " ");
    QByteArray out;
    out.reserve(text.size() + 1024);
    for (qsizetype start = 0, end = 0; start < text.size(); start = end + 1) {
        end = text.indexOf('\n', start);
        if (end < 0) end = text.size();
        const QByteArrayView line = QByteArrayView(text).sliced(start, end - start).trimmed();
        // Names and paths may hold any character; only lines of numbers are touched.
        const bool numbers =
            line.startsWith('v') || line.startsWith('f') || line.startsWith('K') || line.startsWith("d ");
        char before = 0;
        for (const char c : line) {
            if (numbers && c == '#') break;
            if (numbers && c == '.' && (before < '0' || before > '9')) out += '0';
            out += before = c;
        }
        out += '\n';
    }
    return out;
}

QByteArray tidyStl(const QByteArray& bytes) {
    constexpr qint64 header = 84, facet = 50;
    const qint64 size =
        bytes.size() < header ? header : header + facet * qFromLittleEndian<quint32>(bytes.constData() + header - 4);
    const QByteArray start = toUtf8(bytes.left(2048)).trimmed().toLower();
    // A binary file's header may begin with "solid" too.
    if (size == bytes.size() || !start.startsWith("solid") || !start.contains("facet")) {
        if (size > bytes.size()) refuseCutShort();
        return bytes.left(size);
    }
    QByteArray text = withUnixLines(bytes).toLower().trimmed() + '\n';
    if (text.lastIndexOf("endsolid") < text.lastIndexOf("vertex")) refuseCutShort();
    return text;
}

qint64 plyTypeSize(const QByteArray& type) {
    return type.contains("char") || type.endsWith('8')     ? 1
           : type.contains("short") || type.endsWith("16") ? 2
           : type == "double" || type.endsWith("64")       ? 8
                                                           : 4;
}

QByteArray tidyPly(const QByteArray& original) {
    QByteArray bytes =
        original.left(200).contains("format binary") ? original : withUnixLines(original).trimmed() + '\n';
    const qsizetype headerEnd = bytes.indexOf("end_header");
    qint64 at = headerEnd < 0 ? 0 : bytes.indexOf('\n', headerEnd) + 1;
    if (at == 0) refuseCutShort();

    struct Element {
        qint64 count;
        QList<QByteArrayList> properties;
    };

    QList<Element> elements;
    for (const QByteArray& line : bytes.left(headerEnd).split('\n')) {
        const QByteArrayList words = line.simplified().split(' ');
        if (words[0] == "element") elements.append(Element{words.value(2).toLongLong(), {}});
        if (words[0] == "property" && !elements.isEmpty()) elements.last().properties << words;
    }
    const bool binary = bytes.left(headerEnd).contains("format binary"),
               bigEndian = bytes.left(headerEnd).contains("big_endian");
    // Steps over one value, and returns it if it is the length of a list.
    const auto next = [&](const QByteArray& type) {
        while (!binary && at < bytes.size() && uchar(bytes[at]) <= ' ') ++at;
        const qint64 first = at;
        if (binary) at += plyTypeSize(type);
        while (!binary && at < bytes.size() && uchar(bytes[at]) > ' ') ++at;
        if (at == first || at > bytes.size()) refuseCutShort();
        quint64 value = binary ? 0 : QByteArrayView(bytes).sliced(first, at - first).toULongLong();
        for (qint64 i = 0; binary && i < at - first; ++i)
            value = value << 8 | uchar(bytes[bigEndian ? first + i : at - 1 - i]);
        return value;
    };
    for (const Element& element : elements)
        for (qint64 i = 0; i < element.count && !element.properties.isEmpty(); ++i)
            for (const QByteArrayList& property : element.properties) {
                const bool list = property.value(1) == "list";
                for (quint64 values = list ? next(property.value(2)) : 1; values > 0; --values)
                    next(property.value(list ? 3 : 1));
            }
    return bytes;
}
} // namespace

QByteArray prepareForAssimp(const QByteArray& bytes, const QString& suffix) {
    if (suffix == "obj" || suffix == "mtl") return tidyWavefront(bytes);
    if (suffix == "stl") return tidyStl(bytes);
    if (suffix == "ply") return tidyPly(bytes);
    if (suffix != "dae") return bytes;
    // Numbers that follow a tag after white space are refused.
    static const QRegularExpression padding(R"(>\s+)");
    return QString::fromLatin1(toUtf8(bytes)).replace(padding, ">").toLatin1();
}

} // namespace quad
