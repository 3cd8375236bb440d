#include "editor/import/courses/SectionNames.h"

#include "runtime/base/Files.h"
#include "runtime/base/Tr.h"

#include <QRegularExpression>

namespace quad {
namespace {

QRegularExpression namePattern(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::UseUnicodePropertiesOption);
}

QString withArabicNumerals(QString name) {
    static const QRegularExpression numeral(
        "第([一二三四五六七八九]?)(十?)([一二三四五六七八九]?)(?=[周章讲课节单部])");
    const auto digit = [](const QString& sign) {
        return sign.isEmpty() ? 0 : int(QString("一二三四五六七八九").indexOf(sign)) + 1;
    };
    const QRegularExpressionMatch match = numeral.match(name);
    if (match.capturedLength() < 2) return name.normalized(QString::NormalizationForm_KC);
    const int first = digit(match.captured(1));
    const int number = match.captured(2).isEmpty() ? first : 10 * std::max(first, 1) + digit(match.captured(3));
    return name.replace(match.capturedStart(), match.capturedLength(), "第" + QString::number(number));
}

struct Numbering {
    enum class Unit { None, Bare, Lesson, Week, Part } unit = Unit::None;
    int number = 0;
    QString word, label; ///< Such as "week", and "Week 3".

    explicit operator bool() const { return unit != Unit::None; }
};

Numbering numberingOf(const QString& name) {
    static const QRegularExpression week = namePattern(
        R"((?<!\p{L})(?:(weeks?|wk|w|woche|semana|semaine|неделя)[\s._-]*(\d{1,3}))(?!\d)|第\s*(\d{1,3})\s*(周)|^(\d{1,2})[\s_-]*(неделя))");
    static const QRegularExpression other =
        namePattern(R"(^(\p{L}{1,12})[\s._#-]*(\d{1,3})(?!\d)\s*([章讲课节]|单元|部分)?)");
    static const QRegularExpression bare = namePattern(R"(^(\d{1,3})(?:$|[\s._)、-]+(?!\d)))");
    static const QRegularExpression part =
        namePattern("^(?:part|block|term|semester|module|unit|teil|часть|модуль|第(?:部分|单元))$");
    const QString plain = withArabicNumerals(name);
    if (const QRegularExpressionMatch match = week.match(plain); match.hasMatch()) {
        const int number = (match.captured(2) + match.captured(3) + match.captured(5)).toInt();
        QString word = match.captured(1) + match.captured(6);
        word = word.size() < 3 ? Tr::tr("Week") : word.left(1).toUpper() + word.mid(1).toLower();
        return {Numbering::Unit::Week,
                number,
                {},
                match.hasCaptured(4) ? QString("第%1周").arg(number) : word + ' ' + QString::number(number)};
    }
    if (const QRegularExpressionMatch match = other.match(plain); match.hasMatch()) {
        const QString word = match.captured(1).toLower() + match.captured(3);
        return {word.contains(part) ? Numbering::Unit::Part : Numbering::Unit::Lesson, match.captured(2).toInt(), word,
                match.captured().replace('_', ' ').trimmed()};
    }
    const QRegularExpressionMatch match = bare.match(plain);
    return match.hasMatch() ? Numbering{Numbering::Unit::Bare, match.captured(1).toInt(), {}, name} : Numbering();
}

/// Whether a folder gathers one kind of material from the whole course.
bool gathersOneKind(const QString& folder) {
    static const QRegularExpression kinds = namePattern(
        "^(?:lecture[ "
        "_-])?(?:slides|videos?|recordings|lectures|quiz(?:zes)?|questions|hand-?outs|readings?|notes|exercises|"
        "homework|worksheets|problem "
        "sets|solutions|captions|podcasts|links|pdfs?|课件|视频|讲义|习题|作业|测验|лекции|слайды|видео|тесты)$");
    return folder.contains(kinds);
}

SectionOfFile numberedSection(const Numbering& numbering, const QString& word, const QString& name,
                              const QString& part) {
    const QString key = part + '/' + word + QString::number(numbering.number);
    return {key, name, part, naturalOrderOf("1 " + key)};
}

} // namespace

SectionOfFile sectionOfFile(const QString& path) {
    using enum Numbering::Unit;
    QStringList folders = path.split('/');
    const QString file = folders.takeLast();
    const QString kind = !folders.isEmpty() && gathersOneKind(folders.first()) ? folders.takeFirst() + '/' : QString();
    const Numbering outer = numberingOf(folders.value(0)), inner = numberingOf(folders.value(1)),
                    own = numberingOf(titleOfFile(file));
    const bool inPart =
        outer.unit != Week && (inner.unit == Week || (outer.unit == Part && inner && inner.word != outer.word));
    const QString part = inPart ? folders.takeFirst() : QString();
    const Numbering& numbering = inPart ? inner : outer;
    SectionOfFile section{"start", Tr::tr("Start here"), {}, "0"};
    if (numbering) {
        section = numberedSection(numbering, numbering.word, folders.takeFirst().replace('_', ' '), part);
        section.ofFolder = true;
        // Weeks count on from one part to the next, and say more than the parts' names do.
        if (inPart && !outer) section.order = naturalOrderOf("1 /" + QString::number(numbering.number));
    } else if (own.unit == Week || (own && folders.isEmpty())) {
        section = numberedSection(own, {}, own.label, {});
    } else if (!folders.isEmpty() || !kind.isEmpty()) {
        const QString name = folders.isEmpty() ? kind.chopped(1) : folders.takeFirst();
        section = {name.toLower(), name, {}, naturalOrderOf("2 " + name), {}, true};
    }
    section.within = kind + (folders << file).join('/');
    return section;
}

QString naturalOrderOf(const QString& name) {
    static const QRegularExpression pieces(R"((\d+)|[^\d]+)");
    QString order;
    for (const QRegularExpressionMatch& piece : pieces.globalMatch(withArabicNumerals(name).toCaseFolded()))
        order += piece.hasCaptured(1) ? piece.captured().rightJustified(12, '0') : piece.captured();
    return order;
}

QString secretInName(const QString& path) {
    static const QRegularExpression joined(R"((\p{Ll})(\p{Lu}))");
    const auto words = [](const char* whole, const char* anywhere) {
        return namePattern(QString(R"((?<!\p{L})(?:%1)(?!\p{L})|%2)").arg(whole, anywhere));
    };
    static const QRegularExpression solutions = words(
        R"(sol(?:ution|n)?s?|solved|answers?|keys?(?=\W*(?:\.\w+$|/))|mark(?:ing)?[\s_-]*schemes?|solucion(?:es)?|corrigés?|ответы|решения)",
        "answerkey|lösung|答案|解答");
    static const QRegularExpression exams =
        words(R"(exams?|examen|examinations?|mid-?terms?|finals|resit|экзамен\p{L}*)", "klausur|试卷|考试|期末|期中");
    static const QRegularExpression staffs = words(
        R"(grades|gradebook|marks|roster|class[\s_-]*list|attendance|submissions|private|confidential|(?:staff|teachers?|instructors?)[\s_-]*(?:only|notes|copy)|do[\s_-]*not[\s_-]*share|оценки)",
        "成绩|名单");
    const QString spaced = QString(path).replace(joined, "\\1 \\2");
    if (spaced.contains(solutions)) return Tr::tr("Its name suggests solutions.");
    if (spaced.contains(exams)) return Tr::tr("Its name suggests an exam.");
    return spaced.contains(staffs) ? Tr::tr("Its name suggests that it is for staff only.") : QString();
}

} // namespace quad
