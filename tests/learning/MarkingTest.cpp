#include "runtime/learning/questions/TypedNumber.h"
#include "runtime/learning/questions/Units.h"
#include "tests/learning/Courses.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

namespace quad {

class MarkingTest : public QObject {
    Q_OBJECT

    static double creditFor(const Question& question, const QString& typed) {
        const Response response = completed(question, {.text = typed});
        return markOf(question, &response).credit;
    }

    static double creditForTicking(const Question& question, const QList<int>& ticks) {
        Response response;
        for (const int tick : ticks) response.chosen << question.answers[tick].id;
        return markOf(question, &response).credit;
    }

private slots:

    void fillInForgivesCaseSpacesAndWidth() {
        const Question question = questionOf(QuestionType::Short, {{{}, "A* search", 1},
                                                                   {{}, "Поиск", 1},
                                                                   {{}, "导航 网格", 1},
                                                                   {{}, "Dijkstra's", 0.5, "Close."},
                                                                   {{}, "*", 0, "Think of a star."}});
        for (const QString typed : {"a* search", "  A*SEARCH ", "Ａ＊　ｓｅａｒｃｈ", "ПОИСК", "导航网格"})
            QCOMPARE(creditFor(question, typed), 1.0);
        QCOMPARE(creditFor(question, "dijkstra’s"), 0.5);
        for (const QString typed : {"", "Any search", "search"}) QCOMPARE(creditFor(question, typed), 0.0);
        const Response wrong{.text = "breadth first"};
        QCOMPARE(markOf(question, &wrong).feedback, QStringList{"Think of a star."});
    }

    void numbersAreReadAsPeopleTypeThem() {
        const QList<std::pair<QString, QList<double>>> cases{{"2.5", {2.5}},
                                                             {"2,5", {2.5}},
                                                             {" −2,5 ", {-2.5}},
                                                             {"２．５", {2.5}},
                                                             {"1e3", {1000}},
                                                             {"1 234,5", {1234.5}},
                                                             {"1,234.5", {1234.5}},
                                                             {"1.234,5", {1234.5}},
                                                             {"1,250", {1.25, 1250}},
                                                             {"0,250", {0.25}},
                                                             {"1.250", {1.25}},
                                                             {"3/4", {0.75}},
                                                             {".5", {0.5}},
                                                             {"1 1/2", {1.5}},
                                                             {"-1½", {-1.5}},
                                                             {"½", {0.5}},
                                                             {"¹⁄₄", {0.25}},
                                                             {"10²", {100}},
                                                             {"5²", {}},
                                                             {"10₂", {}},
                                                             {"1 2", {}},
                                                             {"1.6 x 10^-19", {1.6e-19}},
                                                             {"1,6·10⁻¹⁹", {1.6e-19}},
                                                             {"6*10^(23)", {6e23}},
                                                             {"10^-3", {0.001}},
                                                             {"110^2", {}},
                                                             {"2 x 3", {}},
                                                             {"٤٢", {42}},
                                                             {"3.141 592", {3.141592}},
                                                             {"1'000", {1000}},
                                                             {"--1", {}},
                                                             {"1e999", {}},
                                                             {"25%", {}},
                                                             {"1/0", {}},
                                                             {"nan", {}},
                                                             {"inf", {}},
                                                             {"five", {}},
                                                             {"1,2,3", {}},
                                                             {"", {}}};
        for (const auto& [typed, values] : cases) QVERIFY2(numbersIn(typed) == values, qUtf8Printable(typed));
    }

    void toleranceIncludesItsEndsAndTheBestAnswerWins() {
        const Question question = questionOf(QuestionType::Numeric, {{.credit = 0.5, .value = 0.3, .tolerance = 1},
                                                                     {.credit = 1, .value = 0.3, .tolerance = 0.1}});
        QCOMPARE(creditFor(question, "0,4"), 1.0);
        QCOMPARE(creditFor(question, "0.2"), 1.0);
        QCOMPARE(creditFor(question, "0.4001"), 0.5);
        QCOMPARE(creditFor(question, "1.31"), 0.0);
    }

    void tickingEverythingDoesNotPay() {
        const Question plain = questionOf(QuestionType::Multiple, {{{}, "a", 1}, {{}, "b", 1}, {{}, "c"}, {{}, "d"}});
        QCOMPARE(creditForTicking(plain, {0, 1}), 1.0);
        QCOMPARE(creditForTicking(plain, {0}), 0.5);
        QCOMPARE(creditForTicking(plain, {0, 1, 2}), 0.5);
        QCOMPARE(creditForTicking(plain, {0, 1, 2, 3}), 0.0);
        const Question weighted =
            questionOf(QuestionType::Multiple,
                       {{{}, "a", 0.33333}, {{}, "b", 0.33333}, {{}, "c", 0.33333}, {{}, "d", -0.25}, {{}, "e"}});
        QCOMPARE(creditForTicking(weighted, {0, 1, 2, 4}), 1.0);
        VERIFY_NEAR(creditForTicking(weighted, {0, 1, 2, 3}), 0.75, 1e-4);
        QCOMPARE(creditForTicking(questionOf(QuestionType::Single, {{{}, "a", 1}, {{}, "b"}}), {0, 1}), 0.0);
    }

    void eachPairEarnsItsShare() {
        const Question question =
            questionOf(QuestionType::Matching,
                       {{.text = "g", .match = "walked"}, {.text = "h", .match = "to go"}, {.match = "spare"}});
        const Response response =
            completed(question, {.pairs = {{question.answers[0].id, "walked"}, {question.answers[1].id, "spare"}}});
        QCOMPARE(markOf(question, &response).credit, 0.5);
        QCOMPARE(response.text, "g → walked; h → spare");
        QVERIFY(isAnswered(question, &response));
    }

    void theKeyEarnsAllAndAnExamKeepsEveryStamp() {
        SeededRandom random(8);
        for (int round = 0; round < 300; ++round) {
            QList<Answer> answers;
            for (int i = 2 + random.below(4); i > 0; --i)
                answers.append({{},
                                "option " + QString::number(i),
                                i == 1 ? 1 : 0.25 * random.below(3),
                                {},
                                QString::number(random.below(9)),
                                random.between(-1e6, 1e6)});
            const Question question = questionOf(QuestionType(random.below(6)), answers);
            const Response best = bestResponse(question);
            QCOMPARE(markOf(question, &best).credit, 1.0);
            QCOMPARE(markOf(question, nullptr).credit, 0.0);
            QCOMPARE(stampOf(withoutKey(question, true)), best.stamp);
            QList<qsizetype> order = dealtOrder(question.answers, true, quint64(round));
            QCOMPARE(order, dealtOrder(question.answers, true, quint64(round)));
            std::sort(order.begin(), order.end());
            QCOMPARE(order, dealtOrder(question.answers, false, 0));
        }
    }

    void shufflingPutsTheRightOptionAnywhere() {
        const Question question = questionOf(QuestionType::Single, {{{}, "a", 1}, {{}, "b"}, {{}, "c"}, {{}, "d"}});
        std::array<int, 4> places{};
        for (quint64 seed = 0; seed < 2000; ++seed)
            ++places[size_t(dealtOrder(question.answers, true, seed).indexOf(0))];
        QVERIFY(std::ranges::min(places) > 380);
    }

    void theClosestAnswerOfAFillInCounts() {
        const Question cobalt = questionOf(QuestionType::Short, {{{}, "Co", 1}, {{}, "CO", 0, "That is a gas."}});
        QVERIFY(creditFor(cobalt, "Co") == 1 && creditFor(cobalt, "CO") == 0 && creditFor(cobalt, " Ｃ O") == 0);
        const Question square =
            questionOf(QuestionType::Short, {{{}, "x²", 1}, {{}, "H₂O", 1}, {{}, "1½", 1}, {{}, "2*3", 1}});
        for (const QString typed : {"x²", "X^2", "H2O", "1 1/2", "2 * 3"}) QCOMPARE(creditFor(square, typed), 1.0);
        for (const QString typed : {"x2", "11/2", "213"}) QCOMPARE(creditFor(square, typed), 0.0);
        const Question hue = questionOf(QuestionType::Short, {{.text = "colo*r", .credit = 1, .wildcard = true},
                                                              {.text = "collar"},
                                                              {.text = "coloer", .credit = 0.5},
                                                              {.text = R"(A\**)", .credit = 1, .wildcard = true}});
        for (const QString typed : {"color", "COLOUR", "A* search"}) QCOMPARE(creditFor(hue, typed), 1.0);
        for (const QString typed : {"colo", "colours", "Apple"}) QCOMPARE(creditFor(hue, typed), 0.0);
        QCOMPARE(creditFor(hue, "coloer"), 0.5);
    }

    void anAmbiguousNumberIsNeverRightTwice() {
        for (const double key : {1.25, 1250.0}) {
            const Question question = questionOf(QuestionType::Numeric, {{.credit = 1, .value = key}});
            const Response unsaid = completed(question, {.text = "1,250"});
            QVERIFY(markOf(question, &unsaid).credit == 0 && markOf(question, &unsaid).doubt == Doubt::AmbiguousNumber);
            for (const double meant : {1.25, 1250.0}) {
                const Response said = completed(question, {.text = "1,250", .meant = meant});
                QCOMPARE(markOf(question, &said).credit, double(meant == key));
            }
            const Response forged = completed(question, {.text = "7", .meant = key});
            QCOMPARE(markOf(question, &forged).credit, 0);
        }
    }

    void aUnitMayBeTypedAndAnyOtherNumberHasFeedback() {
        Question question = questionOf(QuestionType::Numeric,
                                       {{.feedback = "Measure again.", .wildcard = true}, {.credit = 1, .value = 6}});
        question.unit = "mW";
        QVERIFY(creditFor(question, "6") == 1 && creditFor(question, "6mW") == 1 && creditFor(question, "6 MW") == 0);
        const Response wrong = completed(question, {.text = "7"});
        QCOMPARE(markOf(question, &wrong).feedback, QStringList{"Measure again."});
    }

    void aUnitMayBeSpelledInAnyUsualWay() {
        const std::tuple<QString, QStringList, QStringList> cases[]{
            {"m/s^2", {"6 m s^-2", "6m/s2", "6 ms⁻²", "600 cm·s^{-2}", "6e3 mm/s/s"}, {"6 m/s", "6 km/s²", "6 m s^2"}},
            {"m^-1", {"0.06 cm^-1"}, {"6 cm^-1", "6 m"}},
            {"J/(kg K)", {"6 J kg^-1 K^-1", "0.006 J/g K"}, {"6 J/kg"}},
            {"N m", {"6 Nm", "0.006 kNm"}, {"6 mN", "6 nm"}},
            {"kWh", {"6000 Wh"}, {"6 kW"}},
            {"mL/day", {"0.006 l/day"}, {"6 mL/week"}},
            {R"($\Omega$)", {"6 Ω", "0.006 kΩ"}, {"6 kΩ"}}};
        Question question = questionOf(QuestionType::Numeric, {{.credit = 1, .value = 6}});
        for (const auto& [unit, right, wrong] : cases) {
            question.unit = unit;
            for (const QString& typed : right + wrong)
                QVERIFY2(creditFor(question, typed) == (right.contains(typed) ? 1 : 0), qPrintable(typed));
        }
        QCOMPARE(unitInWords("kg m^2 s^{-1}"), "kg m² s⁻¹");
    }

    void aNumberInABlankHasTheUnitThatFollowsIt() {
        Question question{
            .type = QuestionType::Cloze,
            .blanks = {{.id = {1}, .type = BlankType::Numeric, .answers = {{.credit = 1, .value = 2.5}}}}};
        const auto creditFor = [&](const QString& typed) {
            const Response response{.pairs = {{{1}, typed}}};
            return markOf(question, &response).credit;
        };
        for (const char* prompt : {"F = [blank 1] N", "A force of [blank 1] N acts.", R"([blank 1] \(\mathrm{N}\).)"}) {
            question.prompt = prompt;
            QVERIFY(creditFor("2.5") == 1 && creditFor("2.5 N") == 1 && creditFor("2500 mN") == 1);
            QVERIFY(creditFor("2.5 kN") == 0 && creditFor("2.5 kg") == 0);
        }
        for (const char* prompt : {"It moves [blank 1] m per second.", "Its speed is [blank 1] at most."}) {
            question.prompt = prompt;
            QCOMPARE(creditFor("2.5 m/s"), 1);
        }
    }

    void whatIsShownIsReadBackTheSame() {
        SeededRandom random(2);
        for (const char* language : {"en_GB", "de_DE", "ru_RU"}) {
            const QLocale usual;
            QLocale::setDefault(QLocale(language));
            for (int round = 0; round < 300; ++round) {
                const double value = random.between(-10, 10) * std::pow(10.0, random.below(50) - 25);
                VERIFY_NEAR(numbersIn(numberInWords(value)).value(0) / value, 1, 1e-10);
            }
            QLocale::setDefault(usual);
        }
    }
};

QUAD_TEST(MarkingTest)

} // namespace quad

#include "MarkingTest.moc"
