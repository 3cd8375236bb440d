#include "editor/import/questions/GiftWriter.h"
#include "runtime/learning/Attempts.h"
#include "tests/import/BankSummary.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

#include <QRegularExpression>

namespace quad {

namespace {
/// One exported question, imported and marked by Moodle's rules. It shares no code with the product's reader.
class InMoodle {
public:
    explicit InMoodle(const QByteArray& file) {
        QString text = QString(file).remove(QRegularExpression(R"(^\s*//.*$)", QRegularExpression::MultilineOption));
        for (const QChar sign : signs) text.replace(QString('\\') + sign, hidden(sign));
        QString body = text.section('{', 1).section('}', 0, 0).section("####", 0, 0).trimmed();
        if (body.isEmpty()) return;
        if (body.startsWith('#')) {
            type = QuestionType::Numeric;
            body = body.mid(1).replace('~', "=%0%*");
        } else if (body.contains('~')) {
            type = body.contains('=') ? QuestionType::Single : QuestionType::Multiple;
            body.replace('=', "~%100%");
        } else {
            type = body.contains('=') && body.contains("->") ? QuestionType::Matching : QuestionType::Short;
        }
        for (const QString& item : body.trimmed().split(hasOptions(type) ? '~' : '=', Qt::SkipEmptyParts)) add(item);
    }

    bool hasKnownWeights() const {
        QList<double> known{0.05};
        for (int parts = 1; parts <= 10; ++parts)
            for (int share = 0; share <= (parts <= 6 || parts == 10 ? parts : 1); ++share)
                known << double(share) / parts;
        return std::ranges::all_of(m_answers, [&](const Answer& answer) {
            return std::ranges::any_of(
                known, [&](double weight) { return std::abs(weight - std::abs(answer.credit)) < 1e-5; });
        });
    }

    double ticked(const QList<int>& places) const {
        double sum = 0;
        for (const int place : places) sum += m_answers.value(place).credit;
        return type == QuestionType::Multiple ? std::clamp(sum, 0.0, 1.0) : sum;
    }

    double typed(const QString& text) const {
        for (const Answer& answer : m_answers)
            if (takes(answer.text, text)) return answer.credit;
        return 0;
    }

    QuestionType type = QuestionType::Essay;

private:
    static constexpr QStringView signs = u"\\:#={}~";

    static QChar hidden(QChar sign) { return QChar(0xE000 + sign.unicode()); }

    void add(const QString& item) {
        const auto parts =
            QRegularExpression(R"(^(?:%(-?\d{1,2}\.?\d*)%)?(?:\[plain\])?([^#]*))").match(item.trimmed());
        QString text = parts.captured(2).trimmed();
        for (const QChar sign : signs) text.replace(hidden(sign), sign);
        const double usual = hasOptions(type) ? 0 : 1;
        m_answers.append(
            {.text = text, .credit = parts.capturedLength(1) > 0 ? parts.captured(1).toDouble() / 100 : usual});
    }

    bool takes(const QString& key, const QString& text) const {
        if (type == QuestionType::Numeric)
            return key == "*" ||
                   std::abs(text.toDouble() - key.section(':', 0, 0).toDouble()) <= key.section(':', 1).toDouble();
        QStringList parts = key.split(QRegularExpression(R"((?<!\\)\*)"));
        for (QString& part : parts) part = QRegularExpression::escape(part.replace("\\*", "*"));
        return text.contains(
            QRegularExpression('^' + parts.join(".*") + '$', QRegularExpression::CaseInsensitiveOption));
    }

    QList<Answer> m_answers;
};

const QStringList& trickyAnswers() {
    static const QStringList texts{"A*", "Apple", "p->q", "x=1", "%5%", "[plain]", "a#b",
                                   "~",  "T",     "\\*",  "{a}", "Co",  "CO",      "//"};
    return texts;
}

Question randomKeys(SeededRandom& random) {
    static constexpr std::array types{QuestionType::Single, QuestionType::Multiple, QuestionType::Short,
                                      QuestionType::Numeric};
    static constexpr std::array credits{1.0, 1.0, 1.0, 0.0, 0.0, 0.5, 0.25, 0.35, -0.5, 1.0 / 3};
    Question question{.type = types[size_t(random.below(4))], .prompt = "Which?"};
    for (int count = 1 + random.below(4); count > 0; --count)
        question.answers.append({.id = AnswerId::generate(),
                                 .text = trickyAnswers()[random.below(trickyAnswers().size())],
                                 .credit = credits[size_t(random.below(10))],
                                 .feedback = random.below(4) == 0 ? "a -> b = c" : "",
                                 .value = double(random.below(6)),
                                 .tolerance = double(random.below(3))});
    return question;
}

double creditHere(const Question& question, const QList<int>& ticks, const QString& typed) {
    Response response;
    response.text = typed;
    for (const int place : ticks) response.chosen << question.answers[place].id;
    response = completed(question, response);
    return markOf(question, &response).credit;
}
} // namespace

class GiftExportTest : public QObject {
    Q_OBJECT

private slots:

    void moodleGivesTheSameMarksOrTheExportWarns() {
        SeededRandom random(15);
        int compared = 0;
        for (int round = 0; round < 1500; ++round) {
            const Question question = randomKeys(random);
            const BankExport gift = toGift({question});
            const InMoodle moodle(gift.file);
            QVERIFY2(moodle.hasKnownWeights() && moodle.type != QuestionType::Matching, gift.file);
            if (!gift.warnings.isEmpty()) continue;
            ++compared;
            QVERIFY2(moodle.type == question.type, gift.file);
            for (int mask = 1; hasOptions(question.type) && mask < 1 << question.answers.size(); ++mask) {
                QList<int> ticks;
                for (int place = 0; place < question.answers.size(); ++place)
                    if ((mask >> place & 1) != 0) ticks << place;
                if (question.type == QuestionType::Multiple || ticks.size() == 1)
                    QVERIFY2(std::abs(moodle.ticked(ticks) - creditHere(question, ticks, {})) < 2e-3, gift.file);
            }
            if (hasOptions(question.type)) continue;
            const QStringList numbers{"-1", "0", "1.5", "2", "3", "4.5", "7", "9"};
            for (const QString& typed : question.type == QuestionType::Short ? trickyAnswers() : numbers)
                QVERIFY2(std::abs(moodle.typed(typed) - creditHere(question, {}, typed)) < 2e-3,
                         QByteArray(gift.file + typed.toUtf8()));
        }
        QVERIFY2(compared > 500, qPrintable(QString::number(compared)));
    }

    void wildcardsComeAfterExactAnswers() {
        const Question question{
            .type = QuestionType::Short,
            .prompt = "Which?",
            .answers = {{.text = "*"}, {.text = "gr*y", .credit = 1, .wildcard = true}, {.text = "gravy"}}};
        const InMoodle fillIn(toGift({question}).file);
        QCOMPARE(fillIn.typed("grey"), 1.0);
        QCOMPARE(fillIn.typed("gravy"), 0.0);
        const InMoodle number(toGift(bankOf("Ten? {#=%25%* =%50%10:2 =10}").questions).file);
        QCOMPARE(QList({number.typed("10"), number.typed("11"), number.typed("99")}), QList({1.0, 0.5, 0.25}));
    }

    void eachQuestionThatDiffersIsNamed() {
        QList<Question> questions = bankOf("::Odd::A {=a ~%35%b}\n\nB {=Co =%0%CO}\n\nC {=p->q}\n\nD {T}").questions;
        questions[3].points = 2;
        questions.append({.prompt = "Unfinished"});
        const QStringList warnings = toGift(questions).warnings;
        QCOMPARE(warnings.size(), 4);
        VERIFY_CONTAINS(warnings[0], "Question 1, “Odd”");
        VERIFY_CONTAINS(warnings[0], "35% → 33.33%");
        VERIFY_CONTAINS(warnings[1], "Case sensitivity");
        VERIFY_CONTAINS(warnings[2], "Set them to 2");
        VERIFY_CONTAINS(warnings[3], "as an open question");
    }

    void anEditedExportIsReadAsEdited() {
        const QString file = toGift(bankOf("A {=a ~%35%b}").questions).file;
        QCOMPARE(summaryOf(bankOf(file)), QStringList{"single: A | a 1 | b 0.35"});
        QCOMPARE(summaryOf(bankOf(QString(file).replace("%33.33333%", "%50%"))),
                 QStringList{"single: A | a 1 | b 0.5"});
    }
};

QUAD_TEST(GiftExportTest)

} // namespace quad

#include "GiftExportTest.moc"
