#include "editor/import/questions/MoodleSource.h"

#include "editor/import/questions/BankNumbers.h"
#include "editor/import/questions/MoodleMarking.h"

#include <QRegularExpression>

namespace quad {
namespace {

class MoodleConversion {
public:
    MoodleConversion(const MoodleSource& source, BankBuilder& builder) : m_source(source), m_builder(builder) {}

    Question convert() {
        const QString& type = m_source.type;
        m_question = {.title = m_source.name, .points = float(m_source.points)};
        QString prompt = m_source.prompt.text;
        if (type == "multichoice" || type == "multichoiceset") {
            readOptions();
        } else if (type == "truefalse") {
            readTruth();
        } else if (type == "shortanswer" || type == "numerical") {
            readTyped();
        } else if (type == "matching" || type == "match" || type == "ddmatch") {
            readPairs();
        } else if (type == "cloze" || type == "multianswer") {
            prompt = readEmbedded(prompt);
        } else if (type == "gapselect" || type == "ddwtos") {
            prompt = readGaps(prompt);
        } else if (type == "essay") {
            m_question.type = m_source.monospaced ? QuestionType::Code : QuestionType::Essay;
            m_question.starter = plainText(typed(m_source.starter), Syntax::Typed);
        } else if (type == "description") {
            m_question = {.type = QuestionType::Description, .title = m_source.name};
        } else {
            refuseQuestionType(type);
        }
        m_question.prompt = withBlanksPlaced(m_builder.text().convert(prompt, m_source.prompt.format), m_question);
        if (isAsked(m_question.type))
            m_question.feedback = m_builder.text().convert(m_source.feedback.text, m_source.feedback.format);
        requireAnswerable(m_question);
        return m_question;
    }

private:
    QString typed(const MoodleText& text) { return m_builder.text().convert(text.text, text.format, Syntax::Typed); }

    static double creditOf(double fraction) { return std::clamp(fraction, -1.0, 1.0); }

    void readOptions() {
        const bool set = m_source.type == "multichoiceset";
        m_question.type = m_source.single && !set ? QuestionType::Single : QuestionType::Multiple;
        if (m_question.type == QuestionType::Multiple)
            m_question.scoring = set ? Scoring::AllOrNothing : Scoring::Moodle;
        for (const MoodleSource::Answer& answer : m_source.answers)
            if (const QString text = typed(answer.text); !text.isEmpty() || answer.fraction > 0)
                m_question.answers.append(
                    {.text = text, .credit = creditOf(answer.fraction), .feedback = typed(answer.feedback)});
    }

    /// Its two answers are named in the course's language, and true comes first.
    void readTruth() {
        m_question.type = QuestionType::TrueFalse;
        m_question.answers = trueOrFalse(true);
        if (m_source.answers.size() != 2) refuse(Tr::tr("A choice needs at least two options."));
        const bool swapped = m_source.answers.first().text.text.trimmed().toLower() == "false";
        for (const int i : {0, 1}) {
            const MoodleSource::Answer& answer = m_source.answers[swapped ? 1 - i : i];
            m_question.answers[i].credit = creditOf(answer.fraction);
            m_question.answers[i].feedback = typed(answer.feedback);
        }
    }

    static void takeTyped(Answer& answer, const QString& text, bool number) {
        if (!number) return takeMoodlePattern(answer, text.trimmed());
        answer.wildcard = text.trimmed() == "*";
        const auto value = answer.wildcard ? 0 : parseBankNumber(text);
        if (!value) refuse(Tr::tr("“%1” is not a number.").arg(text.simplified().left(40)));
        answer.value = *value;
    }

    void readTyped() {
        const bool number = m_source.type == "numerical";
        m_question.type = number ? QuestionType::Numeric : QuestionType::Short;
        m_question.scoring = Scoring::Moodle;
        m_question.caseSensitive = !number && m_source.caseSensitive;
        for (const MoodleSource::Answer& given : m_source.answers) {
            Answer answer{.credit = creditOf(given.fraction),
                          .feedback = typed(given.feedback),
                          .tolerance = std::min(1e300, std::abs(given.tolerance))};
            takeTyped(answer, given.text.text, number);
            m_question.answers << answer;
        }
        for (const MoodleSource::Unit& unit : m_source.units.mid(0, maxAnswers)) {
            if (m_question.unit.isEmpty() && unit.multiplier == 1)
                m_question.unit = unit.name;
            else if (unit.multiplier > 1e-100 && unit.multiplier < 1e100)
                m_question.otherUnits.append({unit.name, 1 / unit.multiplier});
        }
        if (m_source.unitIsMarked)
            m_builder.warn(
                Tr::tr("Moodle takes points off for a missing unit. Here the unit is shown beside the box."));
    }

    void readPairs() {
        m_question.type = QuestionType::Matching;
        for (const MoodleSource::Answer& pair : m_source.answers)
            if (!pair.match.trimmed().isEmpty())
                m_question.answers.append(
                    {.text = typed(pair.text),
                     .match = typed({pair.match, m_source.type == "ddmatch" ? TextFormat::Html : TextFormat::Loose})});
    }

    Answer embeddedAnswer(QString source, BlankType type) {
        static const QRegularExpression weight(R"(^(?:=|%(-?[\d.,]+)%))"), hash(R"((?<![\\&])#)"),
            escape(R"(\\([}#~]))");
        const QRegularExpressionMatch match = weight.match(source);
        Answer answer{.credit =
                          match.hasMatch() ? creditOf(parseBankNumber(match.captured(1)).value_or(100) / 100) : 0};
        source.remove(0, match.capturedLength());
        const qsizetype feedback = source.indexOf(hash);
        if (feedback >= 0) answer.feedback = typed({source.mid(feedback + 1).replace(escape, "\\1")});
        const QString text = typed({source.left(feedback).replace(escape, "\\1")}),
                      words = plainText(text, Syntax::Typed);
        if (type == BlankType::DropDown) answer.text = text;
        if (type == BlankType::Short) takeTyped(answer, words, false);
        if (type == BlankType::Numeric) takeTyped(answer, words.section(':', 0, 0), true);
        if (type == BlankType::Numeric) answer.tolerance = std::abs(parseBankNumber(words.section(':', 1)).value_or(0));
        return answer;
    }

    /// Such as {2:SHORTANSWER:=Rome~%50%Roma#Nearly}.
    Blank embeddedBlank(const QRegularExpressionMatch& match) {
        static const QRegularExpression tilde(R"((?<!\\)~)");
        const QString kind = match.captured(2);
        if (kind.startsWith("MR") || kind.startsWith("MULTIRESPONSE"))
            refuse(Tr::tr("A blank lets students tick several options, which is not supported."));
        Blank blank{.weight = match.capturedLength(1) > 0 ? match.captured(1).toFloat() : 1};
        if (kind.startsWith('N')) blank.type = BlankType::Numeric;
        if (kind.startsWith("MC") || kind.startsWith("MU")) blank.type = BlankType::DropDown;
        blank.caseSensitive = blank.type == BlankType::Short && kind.endsWith('C');
        for (const QString& part : match.captured(3).split(tilde, Qt::SkipEmptyParts))
            blank.answers << embeddedAnswer(part, blank.type);
        return blank;
    }

    QString readEmbedded(const QString& text) {
        static const QRegularExpression embedded(
            R"(\{(\d{0,3}):(NUMERICAL|NM|MULTICHOICE(?:_[VHS]+)?|MC[VHS]*|SHORTANSWER(?:_C)?|SAC?|MWC?|MULTIRESPONSE(?:_[HS]+)?|MR[HS]*):((?:[^\\}]|\\.)++)\})",
            QRegularExpression::DotMatchesEverythingOption);
        m_question.scoring = Scoring::Moodle;
        QString rest = takeBlanks(text, embedded, m_question,
                                  [this](const QRegularExpressionMatch& match) { return embeddedBlank(match); });
        m_question.points = 0;
        for (const Blank& blank : std::as_const(m_question.blanks)) m_question.points += blank.weight;
        return rest;
    }

    /// [[2]] is a gap whose right word is the second, offered with the others of its group.
    QString readGaps(const QString& text) {
        static const QRegularExpression gap(R"(\[\[(\d{1,3})\]\])");
        return takeBlanks(text, gap, m_question, [this](const QRegularExpressionMatch& match) {
            const MoodleSource::Answer right = m_source.answers.value(match.captured(1).toInt() - 1);
            Blank blank{.type = BlankType::DropDown};
            for (const MoodleSource::Answer& word : m_source.answers)
                if (word.group == right.group)
                    blank.answers.append(
                        {.text = typed(word.text), .credit = double(word.text.text == right.text.text)});
            return blank;
        });
    }

    const MoodleSource& m_source;
    BankBuilder& m_builder;
    Question m_question;
};

} // namespace

Question questionFromMoodle(const MoodleSource& source, BankBuilder& builder) {
    return MoodleConversion(source, builder).convert();
}

} // namespace quad
