#include "editor/import/questions/BankNumbers.h"
#include "editor/import/questions/GiftWriter.h"
#include "runtime/learning/Attempts.h"
#include "tests/import/BankSummary.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace quad {

namespace {
QString awkwardText(SeededRandom& random) {
    static const QStringList pieces = QString("a;word;n;T;中;é; ; ; "
                                              ";\n;\n\n;*;**;_;_____;\\;`;~;=;#;####;{;};:;::;->;%50%;//"
                                              ";[html];[x](y);<b>;&;|;-;---;1.;2);>;+;!;$CATEGORY:;\";www.a.org/a_b")
                                          .split(';')
                                      << "&amp;";
    QString text;
    for (int count = random.below(8); count > 0; --count) text += pieces[random.below(pieces.size())];
    return text.trimmed();
}

Question awkwardQuestion(SeededRandom& random) {
    Question question{
        .type = QuestionType(random.below(9)), .title = awkwardText(random), .prompt = awkwardText(random)};
    if (!isAsked(question.type)) return question;
    question.points = random.below(2) ? 1 : random.between(0, 1000);
    question.feedback = awkwardText(random);
    if (isTeacherMarked(question.type)) question.starter = "  " + awkwardText(random) + '\n';
    if (question.type == QuestionType::TrueFalse)
        question.answers = trueOrFalse(random.below(2));
    else if (isAutoMarked(question.type))
        question.answers.resize(random.below(5));
    for (Answer& answer : question.answers) {
        (question.type == QuestionType::Matching ? answer.match : answer.feedback) = awkwardText(random);
        if (question.type == QuestionType::TrueFalse) continue;
        if (question.type != QuestionType::Matching)
            answer.credit = random.below(2) ? random.below(2) : (random.below(2001) - 1000) / 1000.0;
        if (question.type != QuestionType::Numeric) {
            answer.text = awkwardText(random);
            answer.wildcard = question.type == QuestionType::Short && random.below(4) == 0;
            continue;
        }
        question.unit = awkwardText(random);
        answer.wildcard = random.below(6) == 0;
        if (answer.wildcard) continue;
        answer.value = random.between(-1, 1) * std::pow(10.0, random.below(40) - 20);
        answer.tolerance = random.between(0, 2);
    }
    return question;
}

void compareWithPeer(const Question& question, const QJsonObject& peer) {
    static const QHash<QString, QList<QuestionType>> types{{"MC", {QuestionType::Single, QuestionType::Multiple}},
                                                           {"TF", {QuestionType::TrueFalse}},
                                                           {"Short", {QuestionType::Short}},
                                                           {"Numerical", {QuestionType::Numeric}},
                                                           {"Matching", {QuestionType::Matching}},
                                                           {"Essay", {QuestionType::Essay}}};
    const auto words = [](const QJsonValue& text) {
        return (text["format"] == "html" ? plainOfHtml(text["text"].toString()) : text["text"].toString()).simplified();
    };
    QVERIFY(types[peer["type"].toString()].contains(question.type));
    QCOMPARE(question.title, peer["title"].toString());
    QCOMPARE(plainText(question.prompt).simplified().remove(' '), words(peer["stem"]).remove(' '));
    QCOMPARE(plainText(question.feedback).simplified(), words(peer["globalFeedback"]));
    if (question.type == QuestionType::TrueFalse) {
        QCOMPARE(question.answers[0].credit == 1, peer["isTrue"].toBool());
        return;
    }
    const QJsonArray listed = peer["choices"].isObject()
                                  ? QJsonArray{QJsonObject{{"text", peer["choices"]}, {"isCorrect", true}}}
                                  : peer[peer.contains("matchPairs") ? "matchPairs" : "choices"].toArray();
    QCOMPARE(question.answers.size(), listed.size());
    for (qsizetype index = 0; index < listed.size(); ++index) {
        const Answer& answer = question.answers[index];
        const QJsonValue theirs = listed[index], text = theirs["text"];
        if (question.type == QuestionType::Matching) {
            QCOMPARE(answer.text, words(theirs["subquestion"]));
            QCOMPARE(answer.match, theirs["subanswer"].toString());
            continue;
        }
        VERIFY_NEAR(answer.credit, theirs["weight"].toDouble(100 * theirs["isCorrect"].toBool()) / 100, 1e-9);
        QCOMPARE(plainText(answer.feedback, Syntax::Typed).simplified(), words(theirs["feedback"]));
        if (question.type != QuestionType::Numeric) {
            QCOMPARE(answer.text.simplified(), words(text));
            continue;
        }
        const double value = text["number"].toDouble(), range = text["range"].toDouble();
        VERIFY_NEAR(answer.value - answer.tolerance, text["numberLow"].toDouble(value - range), 1e-9);
        VERIFY_NEAR(answer.value + answer.tolerance, text["numberHigh"].toDouble(value + range), 1e-9);
    }
}
} // namespace

class QuestionBankTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:

    void giftIsRead() {
        const QuestionBank bank =
            bankOf("// a comment\n$CATEGORY: maps\n\n"
                   "::One::\nIs 2*3*4 <b>big</b>?\nSay\\: {=yes#good ~%50%maybe ~no ####*Well*}\n\n"
                   "A portal is {~a door =an edge} between polygons.\n"
                   "Grids are square.{true#no#yes}\n\n"
                   "Pick two. {\n~%50%x = 1\n\n~%50%b\n~%-100%c\n}\n\n"
                   "Follow it. {=p->next}\n\nHalf? {#0,5:0,1}\n\nSome. {#=1..2 =%25%5 ~}\n\n"
                   "Pair. {=a -> 1 =b -> 2 = -> 3}\n\nDiscuss. {}\n\n[markdown]Read **this**.");
        QCOMPARE(summaryOf(bank),
                 QStringList({"single: Is 2*3*4 big?\nSay: | yes 1 | maybe 0.5 | no 0",
                              "single: A portal is _____ between polygons. | a door 0 | an edge 1",
                              "true-false: Grids are square. | True 1 | False 0",
                              "multiple: Pick two. | x = 1 0.5 | b 0.5 | c -1", "short: Follow it. | p->next 1",
                              "numeric: Half? | 0.5±0.1 1", "numeric: Some. | 1.5±0.5 1 | 5±0 0.25",
                              "matching: Pair. | a > 1 | b > 2 |  > 3", "essay: Discuss.", "description: Read this."}));
        QCOMPARE(warnedLines(bank), QList<int>());
        QCOMPARE(bank.questions[0].title, "One");
        QCOMPARE(plainText(bank.questions[0].feedback), "*Well*");
        QCOMPARE(bank.questions[2].answers[0].feedback, "yes");
        QSet<quint64> ids{0};
        for (const Question& question : bank.questions) {
            ids << question.id.value;
            for (const Answer& answer : question.answers) ids << answer.id.value;
        }
        QCOMPARE(ids.size(), 1 + 10 + 17);
    }

    void htmlBecomesMarkdown() {
        const QuestionBank bank = bankOf(
            "[html]<p style\\=\"margin\\:.5em\">Is <b>x<sup>2</sup>y </b>&lt;&nbsp;2*3?<br>See <code>a_b</code></p>"
            "<ul><li>one<li><img src\\=\"a/b.png\"></ul>{=<p>a &amp; b</p> ~<i>c</i>}");
        QCOMPARE(plainText(bank.questions[0].prompt).simplified(),
                 "Is x²y < 2*3? See a_b - one - [Missing picture: b.png]");
        QVERIFY(RichText(bank.questions[0].prompt, Syntax::Markdown).runs().value(2).style ==
                (TextStyle{.bold = true, .raised = true}));
        QCOMPARE(bank.questions[0].answers[0].text, "a & b");
        VERIFY_CONTAINS(bank.warnings.value(0).message, "b.png: The picture is missing.");
    }

    void oneBadQuestionDoesNotLoseTheRest() {
        const QuestionBank gift = bankOf("A {=x ~y\n\nB {T}\n\nC {~x ~y}\n\nD {#many}\n\nE {=x} {=y}\n\nF {F}\n");
        QCOMPARE(gift.questions.size(), 2);
        QCOMPARE(warnedLines(gift), QList<int>({1, 5, 7, 9}));
        const QuestionBank aiken =
            bankOf("One?\nA. x\nB. y\nTwo?\nA. x\nB. y\nANSWER: C\n\nThree?\nA. x\nB. y\nANSWER: B\n");
        QCOMPARE(summaryOf(aiken), QStringList{"single: Three? | x 0 | y 1"});
        QCOMPARE(warnedLines(aiken), QList<int>({1, 4}));
        const QuestionBank table =
            bankOf("Question,Answer,Points\n\"Two\nlines\",x,many\n\"Stray,x\nA, B,x,1\nLast,\"1,250\"\n");
        QCOMPARE(summaryOf(table), QStringList({"short: \"Stray | x 1"}));
        QCOMPARE(warnedLines(table), QList<int>({2, 5, 6}));
    }

    void aikenIsRead() {
        const QuestionBank bank = bankOf("Week 1 quiz\n\nA. Turing wrote {}?\r\n a) no\r\n\r\nb) yes\r\nanswer : b\r\n"
                                         "首都？\nA、北京\nB、上海\nC、南京\n答案：ＡＣ");
        QCOMPARE(bank.format, "Aiken");
        QCOMPARE(summaryOf(bank), QStringList({"single: A. Turing wrote {}? | no 0 | yes 1",
                                               "multiple: 首都？ | 北京 0.5 | 上海 -1 | 南京 0.5"}));
        QCOMPARE(warnedLines(bank), QList<int>{1});
    }

    void tablesAreReadHoweverTheyAreSaved() {
        const QString table =
            "Quiz, week 1;;\n\nTYPE;Question ;Option A;Option B;Option C;Correct answer;Points;Tolerance\n"
            ";Столица России?;Киев;;Москва;c;1,5\n;Which are even?;2;3;4;A, C\n;Two and two?;4;2;3;4\n"
            "True/False;\"Grids are \"\"square\"\"\";;;;FALSE\n;Город?;;;;Москва|Moscow\n;Pi?;;;;3,142;;0,01\n"
            ";Pair;a -> 1;b -> 2\n;;;\nopen answer;Discuss {this}\nCode;Write\ntext;Read\n";
        const QStringList expected{"single: Столица России? | Киев 0 | Москва 1",
                                   "multiple: Which are even? | 2 0.5 | 3 -1 | 4 0.5",
                                   "single: Two and two? | 4 1 | 2 0 | 3 0",
                                   "true-false: Grids are \"square\" | True 0 | False 1",
                                   "short: Город? | Москва 1 | Moscow 1",
                                   "numeric: Pi? | 3.142±0.01 1",
                                   "matching: Pair | a > 1 | b > 2",
                                   "essay: Discuss {this}",
                                   "code: Write",
                                   "description: Read"};
        for (const char* encoding : {"UTF-8", "UTF-16LE", "WINDOWS-1251"})
            for (const QChar separator : {';', '\t'}) {
                const QString text = QString(table).replace(';', separator);
                const QuestionBank bank =
                    parseQuestionBank(
                        inLegacyEncoding(*encoding == 'U' ? QChar(QChar::ByteOrderMark) + text : text, encoding))
                        .orThrow();
                QCOMPARE(summaryOf(bank), expected);
                QCOMPARE(bank.questions[0].points, 1.5F);
            }
        QCOMPARE(summaryOf(bankOf("Answer,Option B,Option A,Question\nA,Milan,Rome,Capital?")),
                 QStringList{"single: Capital? | Rome 1 | Milan 0"});
        QCOMPARE(summaryOf(bankOf("Capital?,Rome,Milan,A")), QStringList{"single: Capital? | Rome 1 | Milan 0"});
        QCOMPARE(summaryOf(bankOf("question,answer,wrong 1\nCapital?,Rome,Milan")),
                 QStringList{"single: Capital? | Rome 1 | Milan 0"});
    }

    void numbersAreReadAsPeopleWriteThem() {
        for (const char* text : {"1234.5", "1234,5", "1,234.5", "1.234,5", "1 234,5", "１２３４．５", "+1,2345e3"})
            QCOMPARE(parseBankNumber(text).value_or(0), 1234.5);
        for (const char* text : {"", "nan", "inf", "1e999", "1,2,3", "10²", "5 m"})
            QVERIFY2(!parseBankNumber(text), text);
    }

    void otherFilesAreRefused() {
        VERIFY_CONTAINS(errorOf(readQuestionBank(sourcePath("LICENSE"))), "LICENSE: No questions were found");
        VERIFY_CONTAINS(errorOf(parseQuestionBank("PK\3\4rest")), "Save it as XLSX, CSV");
        VERIFY_CONTAINS(errorOf(parseQuestionBank("<?xml version='1.0'?><quiz/>")), "no questions");
        VERIFY_CONTAINS(errorOf(parseQuestionBank("\nOnly {~a ~b}")), "Line 2: No answer is marked as right");
        VERIFY_CONTAINS(errorOf(parseQuestionBank(QByteArray("Q {T}\n\n").repeated(maxQuestions + 1))),
                        "more than 5000");
    }

    void plainTextShowsAsItWasWritten() {
        SeededRandom random(1);
        for (int round = 0; round < 3000; ++round) {
            const QString text = awkwardText(random);
            QStringList lines;
            for (const QString& line : text.split('\n'))
                if (!line.trimmed().isEmpty()) lines << line.left(line.indexOf(line.trimmed())) + line.trimmed();
            QCOMPARE(plainText(markdownOfPlain(text)), lines.join('\n'));
        }
    }

    void giftRoundTrips() {
        SeededRandom random(2);
        for (int round = 0; round < 400; ++round) {
            QList<Question> questions;
            for (int count = 0; count < 5; ++count) questions << awkwardQuestion(random);
            const QByteArray gift = toGift(questions).file;
            QList<Question> back = parseQuestionBank(gift).orThrow().questions;
            for (Question& question : back) {
                question.id = {};
                for (Answer& answer : question.answers) answer.id = {};
            }
            for (qsizetype index = 0; index < questions.size(); ++index)
                QVERIFY2(back.value(index) == questions[index],
                         QByteArray(toGift({questions[index]}).file + toGift({back.value(index)}).file));
            QCOMPARE(back.size(), questions.size());
        }
    }

    void damagedBanksAreReadOrRefused() {
        SeededRandom random(3);
        const QByteArrayList banks{"::t::[html]<b>Q</b> {=a#b ~%5%c}\n\nN {#1..2}\n\nM {=a->b =c->d}",
                                   "Q\nA. a\nB. b\nANSWER: A\n",
                                   "type,question,a,b,answer\n,\"Q\",x,y,b\nnumber,N,,,1±2%\n"};
        int whole = 0, warned = 0;
        for (int round = 0; round < 900; ++round) {
            QByteArray bytes = banks[round % 3];
            for (int change = 0; change < 3; ++change) {
                const std::array spans{random.below(bytes.size()), random.below(3), random.below(bytes.size()),
                                       random.below(3)};
                bytes.replace(spans[0], spans[1], bytes.mid(spans[2], spans[3]));
            }
            const auto bank = parseQuestionBank(bytes);
            ++(bank && bank->warnings.isEmpty() ? whole : warned);
            for (const Question& question : bank ? bank->questions : QList<Question>()) {
                QVERIFY2(!question.prompt.isEmpty(), bytes);
                const Response best = bestResponse(question);
                QVERIFY2(!isAutoMarked(question.type) || markOf(question, &best).credit > 0, bytes);
            }
        }
        QVERIFY2(whole > 50 && warned > 50, qPrintable(QString("%1 %2").arg(whole).arg(warned)));
    }

    void theCommandListsAndConverts() {
        const QString table =
            writeFixture(m_folder.filePath("题库.txt"), "Question,Answer\n2*3*4?,24 ± 1\nPair,a->b|c->d\nBad,\n");
        const QString gift = m_folder.filePath("out.gift");
        const QJsonValue first = runProgram("quadrangle", {"questions", table, "--json", "-o", gift}).json();
        QCOMPARE(first["questions"][0]["prompt"], "2*3*4?");
        QCOMPARE(first["questions"][0]["answers"][0],
                 QJsonValue(QJsonObject{{"text", "24"}, {"credit", 1}, {"tolerance", 1}}));
        QCOMPARE(first["questions"][1]["answers"][1]["match"], "d");
        VERIFY_CONTAINS(first["warnings"][0].toString(), "Line 4");
        QCOMPARE(first["leftOut"].toArray().size(), 1);
        QCOMPARE(first["leftOut"][0]["name"], "Bad");
        VERIFY_CONTAINS(first["leftOut"][0]["cause"].toString(), "There is no answer");
        QCOMPARE(runProgram("quadrangle", {"questions", gift, "--json"}).json().value("questions"), first["questions"]);
        QCOMPARE(runProgram("quadrangle", {"questions", gift, "-o", table}).status, 1);
        VERIFY_CONTAINS(runProgram("quadrangle", {"questions", gift, "--encoding", "runes"}).err,
                        "out.gift: The encoding");
    }

    void theCommandWarnsOfGuessesAndOfWhatMoodleLacks() {
        const QString table = writeFixture(m_folder.filePath("old.csv"), "Question,Answer\nCaf\xE9 cr\xE8me?,6 N\n");
        const QJsonValue json =
            runProgram("quadrangle", {"questions", table, "--json", "-o", m_folder.filePath("old.txt")}).json();
        QCOMPARE(json["questions"][0]["unit"], "N");
        VERIFY_CONTAINS(json["warnings"][0].toString(), "is a guess");
        VERIFY_CONTAINS(json["warnings"][1].toString(), "Add the unit “N”");
        QCOMPARE(readQuestionBank(table, "WINDOWS-1252").orThrow().warnings.size(), 0);
    }

    void publicBanksAgreeWithAnotherParser() {
        NEED_TEST_DATA();
        const QFileInfoList files = QDir(testData("questions")).entryInfoList({"*.gift"});
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            const QuestionBank bank = readQuestionBank(file.filePath()).orThrow();
            qsizetype count = 0;
            const QJsonArray peers = QJsonDocument::fromJson(contentsOf(file.filePath().chopped(4) + "json")).array();
            for (const QJsonValue peer : peers)
                if (peer["type"] != "Category") compareWithPeer(bank.questions.value(count++), peer.toObject());
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(file.fileName()));
            QCOMPARE(bank.questions.size(), count);
        }
    }

    void aikenKeepsWrappedLinesAndExplanationsInTheirPlaces() {
        const QuestionBank bank = bankOf("Which swims?\nA. A bird\nB. A fish,\ne.g. a shark\nANSWER: B\n\nExplanation: "
                                         "It has\nfins.\nWhich flies?\nA. A bird\nB. A fish\nANSWER: A\n");
        QCOMPARE(summaryOf(bank), (QStringList{"single: Which swims? | A bird 0 | A fish,\ne.g. a shark 1",
                                               "single: Which flies? | A bird 1 | A fish 0"}));
        QCOMPARE(plainText(bank.questions[0].feedback), "It has\nfins.");
    }

    void aListInAListKeepsTheNumbering() {
        QCOMPARE(plainOfHtml("<ol><li>a<ul><li>x</ul><li>b</ol>"), "1. a\n- x\n2. b");
    }
};

QUAD_TEST(QuestionBankTest)

} // namespace quad

#include "QuestionBankTest.moc"
