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
    static const QRegularExpression voice(R"(<v(?:\.[^\s<>]*)? +([^<>]{1,200})> *)");
    line.replace(voice, "\\1: ").remove(tag);
    if (line.contains(entity)) line = QTextDocumentFragment::fromHtml(line.replace('<', "&lt;")).toPlainText();
    return line.trimmed();
}

/// Automatic captions roll: each starts with the line that the one before ended with.
void removeRolledLines(QList<Caption>& captions) {
    const auto repeats = [](const Caption& before, const Caption& caption) {
        return caption.from <= before.to && caption.text.section('\n', 0, 0) == before.text.section('\n', -1);
    };
    qsizetype rolled = 0;
    for (qsizetype i = 1; i < captions.size(); ++i) rolled += repeats(captions[i - 1], captions[i]);
    if (rolled < 2 || 2 * rolled < captions.size()) return;

    QList<Caption> once{captions.first()};
    for (qsizetype i = 1; i < captions.size(); ++i) {
        Caption caption = captions[i];
        if (repeats(captions[i - 1], caption)) caption.text = caption.text.section('\n', 1);
        if (caption.text.isEmpty())
            once.last().to = caption.to;
        else
            once << caption;
    }
    captions = once;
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
            // In WebVTT, what follows an empty line is a note, a style or the name of the next cue. Spaces are no gap.
            inCue = inCue && !(webVtt && (lines[at].isEmpty() || !captions.last().text.isEmpty()));
        } else if (inCue && !(line.contains(counter) && cueTimes(lines.value(at + 1).trimmed()))) {
            captions.last().text += withoutCueMarkup(line) + '\n';
        }
    }
    for (Caption& caption : captions) caption.text = caption.text.trimmed();
    captions.removeIf([](const Caption& caption) { return caption.text.isEmpty(); });
    if (captions.isEmpty()) refuse(Tr::tr("The file holds no captions. Save them as SRT or WebVTT."));
    std::ranges::stable_sort(captions, {}, &Caption::from);
    removeRolledLines(captions);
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
