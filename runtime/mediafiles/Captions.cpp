#include "runtime/mediafiles/Captions.h"

#include "runtime/base/Files.h"
#include "runtime/base/Text.h"

#include <QRegularExpression>
#include <QTextDocumentFragment>

namespace quad {

namespace {
std::optional<Caption> cueTimes(const QString& line) {
    static const QString time = R"((?:(\d{1,4}):)?(\d{1,2}):(\d{1,2})(?:[.,](\d{1,3})\d*)?)";
    static const QRegularExpression timing('^' + time + R"(\s*[-–—]+>\s*)" + time + R"((?:\s|$))");
    const QRegularExpressionMatch match = timing.match(line);
    if (!match.hasMatch()) return {};
    const auto at = [&](int first) {
        const auto part = [&](int offset) { return match.captured(first + offset).toLongLong(); };
        return ((part(0) * 60 + part(1)) * 60 + part(2)) * 1000 +
               match.captured(first + 3).leftJustified(3, '0').toInt();
    };
    return Caption{at(1), at(5), {}};
}

/// Only the formats' own tags go, so that “a < b” and “vector<int>” stay.
QString withoutCueMarkup(QString line) {
    static const QRegularExpression tag(
        R"(</?(?:[biucv]|font|lang|ruby|rt)(?:[. ][^<>]{0,200})?>|<[\d:.]{9,13}>|\{\\[^{}]{0,200}\})",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression entity(R"(&#?\w{2,8};)");
    line.remove(tag);
    if (line.contains(entity)) line = QTextDocumentFragment::fromHtml(line.replace('<', "&lt;")).toPlainText();
    return line.trimmed();
}

QList<Caption> cuesOf(const QStringList& lines) {
    static const QRegularExpression meantAsTimes(R"(^-?\d+:\S*\s*-->)"), counter(R"(^\d+$)");
    const bool webVtt = !lines.filter(QRegularExpression(R"(^\s*WEBVTT)")).isEmpty();
    QList<Caption> captions;
    bool inCue = false;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        const QString line = lines[at].trimmed();
        if (const auto cue = cueTimes(line)) {
            if (cue->to < cue->from) refuse(Tr::tr("Line %1: the caption ends before it starts.").arg(at + 1));
            captions << *cue;
            inCue = true;
        } else if (line.contains(meantAsTimes)) {
            refuse(Tr::tr("Line %1: the times cannot be read. Write them like 00:01:02,500 --> 00:01:05,000.")
                       .arg(at + 1));
        } else if (line.isEmpty()) {
            // In WebVTT, what follows a gap is a note, a style or the name of the next cue.
            inCue = inCue && !webVtt;
        } else if (inCue && !(line.contains(counter) && cueTimes(lines.value(at + 1).trimmed()))) {
            captions.last().text += withoutCueMarkup(line) + '\n';
        }
    }
    for (Caption& caption : captions) caption.text = caption.text.trimmed();
    captions.removeIf([](const Caption& caption) { return caption.text.isEmpty(); });
    if (captions.isEmpty()) refuse(Tr::tr("The file holds no captions. Save them as SRT or WebVTT."));
    std::ranges::stable_sort(captions, {}, &Caption::from);
    return captions;
}
} // namespace

Result<CaptionFile> parseCaptions(const QByteArray& bytes) {
    return guarded({}, [&] {
        const DecodedText decoded = decodeText(bytes).orThrow();
        return CaptionFile{cuesOf(splitLines(decoded.text)), decoded.warning};
    });
}

Result<CaptionFile> readCaptions(const QString& path) {
    return guarded(path, [&] { return parseCaptions(readFile(path, 8 * megabyte).orThrow()).orThrow(); });
}

} // namespace quad
