#include "editor/import/questions/MoodleXmlWriter.h"
#include "runtime/learning/questions/Marking.h"
#include "tests/import/BankSummary.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

namespace quad {

class XmlBanksTest : public QObject {
    Q_OBJECT

    static QuestionBank bankIn(const QString& fixture) {
        return readQuestionBank(sourcePath("tests/fixtures/parsers/xml-bank/" + fixture)).orThrow();
    }

    static double creditFor(const Question& question, const QString& typed) {
        const Response response = completed(question, {.key = question.id, .text = typed});
        return markOf(question, &response).credit;
    }

    static QString wordsOf(const Question& question) {
        return RichText(question.prompt, Syntax::Markdown)
            .plain([](const TextRun& run) { return run.formula.code; })
            .simplified();
    }

    static void verifySameAfterExport(const QuestionBank& bank) {
        const QuestionBank again = parseQuestionBank(toMoodleXml(bank.questions, bank.pictures->file()).file).orThrow();
        QCOMPARE(again.questions.size(), bank.questions.size());
        for (qsizetype i = 0; i < bank.questions.size(); ++i) {
            QCOMPARE(wordsOf(again.questions[i]), wordsOf(bank.questions[i]));
            QCOMPARE(again.questions[i].blanks.size(), bank.questions[i].blanks.size());
            QCOMPARE(picturesIn(again.questions[i].prompt), picturesIn(bank.questions[i].prompt));
        }
    }

private slots:

    void moodleQuestionsAreMarkedAsInMoodle() {
        const QuestionBank bank = bankIn("moodle.xml");
        QVERIFY(bank.questions.size() == 4 && bank.leftOut.value(0).name == "Sum" &&
                bank.questions[0].category == "Motion");
        QCOMPARE(summaryOf(bank)[0], "single: Which is \\(v\\)? | s/t 1 | 2*s*t 0");
        for (const char* right : {"19.6", "19.6 m", "19,6m", "1960 cm", "1.96e1", "1.96×10^1 m"})
            QVERIFY2(creditFor(bank.questions[1], right) == 1, right);
        for (const char* wrong : {"19.8", "19.6 cm", "19.6 kg", "m"})
            QVERIFY2(creditFor(bank.questions[1], wrong) == 0, wrong);
        const Question& cloze = bank.questions[2];
        QCOMPARE(cloze.prompt, "[blank 1] times [blank 2] is [blank 3]");
        QVERIFY(cloze.points == 4 && cloze.blanks[1].weight == 2 && cloze.blanks[2].type == BlankType::DropDown);
        QVERIFY(creditFor(bank.questions[3], "Newton") == 1 && creditFor(bank.questions[3], "newton") == 0);
        verifySameAfterExport(bank);
    }

    void bothKindsOfQti() {
        for (const char* fixture : {"qti1.xml", "qti2.xml"})
            QCOMPARE(summaryOf(bankIn(fixture)), {"single: Pick A | A 1 | B 0"});
    }

    void noEntityIsLoadedOrExpanded() {
        const QTemporaryDir folder;
        const QByteArray secret = QUrl::fromLocalFile(writeFixture(folder.filePath("secret"), "SECRET")).toEncoded();
        const auto bank = parseQuestionBank("<!DOCTYPE quiz [<!ENTITY e SYSTEM \"" + secret +
                                            "\">]><quiz><question type=\"essay\">"
                                            "<questiontext><text>A &e;</text></questiontext></question></quiz>");
        QVERIFY(!bank || !bank->questions[0].prompt.contains("SECRET"));
        VERIFY_CONTAINS(errorOf(parseQuestionBank("<quiz>" + QByteArray("<a>").repeated(5000))), "200");
    }

    void realBanksAreReadWholeAndCanEarnFullMarks() {
        NEED_TEST_DATA();
        const QList<std::pair<QString, int>> banks{{"picuino-en-electric-components-name.xml", 33},
                                                   {"picuino-en-electric-energy-calc.xml", 23},
                                                   {"picuino-es-electric-components-name-cloze.xml", 34},
                                                   {"pycloze-02.xml", 30},
                                                   {"voss-amino-fib-qti21.zip", 20},
                                                   {"voss-energy-match-qti12.zip", 199},
                                                   {"voss-punnett-qti21.zip", 14},
                                                   {"openstax-algebra1.mbz", 330}};
        for (const auto& [name, count] : banks) {
            const QuestionBank bank = readQuestionBank(testData("courses/" + name)).orThrow();
            QVERIFY2(bank.questions.size() == count, qUtf8Printable(name + ": " + bank.leftOut.value(0).cause));
            for (const Question& question : bank.questions) {
                const Response best = bestResponse(question);
                QVERIFY2(!isAutoMarked(question.type) || markOf(question, &best).credit == 1,
                         qUtf8Printable(question.title));
            }
            verifySameAfterExport(bank);
        }
    }
};

QUAD_TEST(XmlBanksTest)

} // namespace quad

#include "XmlBanksTest.moc"
