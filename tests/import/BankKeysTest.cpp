#include "tests/import/BankSummary.h"
#include "tests/support/Test.h"

namespace quad {

/// A key is read as its author meant it, or the question is left out with the cause.
class BankKeysTest : public QObject {
    Q_OBJECT

private slots:

    void keysAreRead_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QStringList>("expected");
        QTest::newRow("thousands by points")
            << "Frage;Antwort\nA;2.500\nB;3.000.000\nC;0,5"
            << QStringList{"numeric: A | 2500±0 1", "numeric: B | 3e+06±0 1", "numeric: C | 0.5±0 1"};
        QTest::newRow("thousands by commas")
            << "Question,Answer\nA,\"2,500\"\nB,0.5" << QStringList{"numeric: A | 2500±0 1", "numeric: B | 0.5±0 1"};
        QTest::newRow("a decimal comma") << "Question\tAnswer\nA\t2,500\nB\t0,5"
                                         << QStringList{"numeric: A | 2.5±0 1", "numeric: B | 0.5±0 1"};
        QTest::newRow("a decimal point") << "Question,Answer\nA,3.142" << QStringList{"numeric: A | 3.142±0 1"};
        QTest::newRow("a decimal point among semicolons")
            << "Question;Answer;Tolerance\nA;3.142;0.01" << QStringList{"numeric: A | 3.142±0.01 1"};
        QTest::newRow("thousands in GIFT")
            << "A {#2,500}\n\nB {#0.5}" << QStringList{"numeric: A | 2500±0 1", "numeric: B | 0.5±0 1"};
        QTest::newRow("a Cyrillic key for Latin columns")
            << "Question,A,B,C,Answer\nQ,x,y,z,В" << QStringList{"single: Q | x 0 | y 1 | z 0"};
        QTest::newRow("keys in Cyrillic order")
            << "Question,A,B,C,Answer\nQ,x,y,z,В\nR,x,y,z,Б"
            << QStringList{"single: Q | x 0 | y 0 | z 1", "single: R | x 0 | y 1 | z 0"};
        QTest::newRow("Cyrillic columns")
            << "Вопрос,А,Б,В,Ответ\nQ,x,y,z,В" << QStringList{"single: Q | x 0 | y 0 | z 1"};
        QTest::newRow("lookalike columns") << "Question,А,В,С,Answer\nQ,x,y,z,B\nR,x,y,z,С"
                                           << QStringList{"single: Q | x 0 | y 1 | z 0", "single: R | x 0 | y 0 | z 1"};
        QTest::newRow("lookalikes in Aiken")
            << "Q\nA. x\nB. y\nC. z\nОтвет: В\n\nR\nА. x\nБ. y\nВ. z\nОтвет: В"
            << QStringList{"single: Q | x 0 | y 1 | z 0", "single: R | x 0 | y 0 | z 1"};
        QTest::newRow("columns from zero") << "Question,Option 0,Option 1,Option 2,Answer\nQ,x,y,z,1\nR,x,y,z,0"
                                           << QStringList{"single: Q | x 0 | y 1 | z 0", "single: R | x 1 | y 0 | z 0"};
        QTest::newRow("keys from zero") << "Question,A,B,C,Answer\nQ,x,y,z,1\nR,x,y,z,0"
                                        << QStringList{"single: Q | x 0 | y 1 | z 0", "single: R | x 1 | y 0 | z 0"};
        QTest::newRow("a number saved as a decimal")
            << "Question,1,2,Answer\nQ,x,y,2.0" << QStringList{"single: Q | x 0 | y 1"};
        QTest::newRow("keys are labels") << "Question,1,2,3,Answer\nQ,2,1,4,1\nR,x,y,z,2"
                                         << QStringList{"single: Q | 2 1 | 1 0 | 4 0", "single: R | x 0 | y 1 | z 0"};
        QTest::newRow("keys are texts") << "Question,1,2,3,Answer\nQ,2,1,4,1\nR,x,y,z,y"
                                        << QStringList{"single: Q | 2 0 | 1 1 | 4 0", "single: R | x 0 | y 1 | z 0"};
        QTest::newRow("a label with its text")
            << "Question,A,B,Answer\nQ,B,A,B. A" << QStringList{"single: Q | B 0 | A 1"};
        QTest::newRow("a word that spells labels")
            << "Question,A,B,C,D,Answer\nQ,good,bad,x,y,bad" << QStringList{"single: Q | good 0 | bad 1 | x 0 | y 0"};
        QTest::newRow("remarks in headings")
            << ",Template\n,Question - max 95 characters,Answer 1 - max 60 characters,Answer 2 - max 60 "
               "characters,Correct answer(s) - choose at least one\n1,Q,2,1,1\n2,,,,"
            << QStringList{"single: Q | 2 1 | 1 0"};
        QTest::newRow("commas in a remark")
            << "Question - a few words;A;B;Number - one of 5, 10, 20, 30, 60;Answer\nQ;x;y;5;B"
            << QStringList{"single: Q | x 0 | y 1"};
        QTest::newRow("numbered rows")
            << "Question #,Question Text,Answer 1,Answer 2 (Optional),Correct Answer(s)\n1,Q,x,y,\"1,2\""
            << QStringList{"multiple: Q | x 0.5 | y 0.5"};
        QTest::newRow("bars")
            << "Question,Answer\nA,|y|\nB,P(X|Y)\nC,a || b\nD,2|y|\nE,ls \\| wc\nF,f(x)|g(x)\nG,-1|0|1"
            << QStringList{"short: A | |y| 1",
                           "short: B | P(X|Y) 1",
                           "short: C | a || b 1",
                           "short: D | 2|y| 1",
                           "short: E | ls | wc 1",
                           "short: F | f(x) 1 | g(x) 1",
                           "numeric: G | -1±0 1 | 0±0 1 | 1±0 1"};
        QTest::newRow("units") << "Question,Answer,Tolerance\nA,40%,2\nB,8 N,5%\nC,3/4,0.01\nD,9.8 m/s²,\nE,(6 ± 0.3) "
                                  "kg,\nF,$5,\nG,1 ½ cups,0.1"
                               << QStringList{"numeric: A | 40±2 1 in %",      "numeric: B | 8±0.4 1 in N",
                                              "numeric: C | 0.75±0.01 1",      "numeric: D | 9.8±0 1 in m/s²",
                                              "numeric: E | 6±0.3 1 in kg",    "numeric: F | 5±0 1 in $",
                                              "numeric: G | 1.5±0.1 1 in cups"};
        QTest::newRow("powers of ten") << "Question,Answer,Tolerance\nA,1.6 x 10^-19 C,\nB,3×10⁸,\nC,10²,1"
                                       << QStringList{"numeric: A | 1.6e-19±0 1 in C", "numeric: B | 3e+08±0 1",
                                                      "numeric: C | 100±1 1"};
        QTest::newRow("words with digits") << "Question,Answer\nA,3D\nB,1990s\nC,9/11\nD,007\nE,5|five"
                                           << QStringList{"short: A | 3D 1", "short: B | 1990s 1", "short: C | 9/11 1",
                                                          "short: D | 007 1", "short: E | 5 1 | five 1"};
        QTest::newRow("letters for true and false")
            << "Question,Answer\nA,T\nB,F"
            << QStringList{"true-false: A | True 1 | False 0", "true-false: B | True 0 | False 1"};
        QTest::newRow("letters for elements")
            << "Question,Answer\nA,N\nB,Fe\nC,F#\nD,yes"
            << QStringList{"short: A | N 1", "short: B | Fe 1", "short: C | F# 1", "true-false: D | True 1 | False 0"};
        QTest::newRow("any other number")
            << "A {#3:0.5~#Again.}\n\nB {#=10 =%25%*}"
            << QStringList{"numeric: A | 3±0.5 1 | 0±0 (wild) 0", "numeric: B | 10±0 1 | 0±0 (wild) 0.25"};
        QTest::newRow("letter case") << "A {=Co =%0%CO#A gas.}" << QStringList{"short: A | Co 1 | CO 0"};
        QTest::newRow("stars") << "A {=B\\\\*}\n\nB {=gr*y}\n\nC {=2\\*3}"
                               << QStringList{"short: A | B* 1", "short: B | gr*y (wild) 1", "short: C | 2*3 1"};
        QTest::newRow("stars in an early export")
            << "// GIFT question bank\n\nA {=B*}" << QStringList{"short: A | B* 1"};
        QTest::newRow("pasted TeX") << "Solve $\\frac{x}{3} = 2$. {\n~$x = \\sqrt{9}$\n=$x = 6$\n}"
                                    << QStringList{"single: Solve $\\frac{x}{3} = 2$. | $x = \\sqrt{9}$ 0 | $x = 6$ 1"};
        QTest::newRow("TeX commands with n")
            << "Is $$\\nu \\neq 0$$?\\nSay. {=\\(a \\ne b\\) ~$x=2$}"
            << QStringList{"single: Is $$\\nu \\neq 0$$?\nSay. | \\(a \\ne b\\) 1 | $x=2$ 0"};
        QTest::newRow("prices") << "Is $5 or $6 right? {=$5 ~$6}"
                                << QStringList{"single: Is $5 or $6 right? | $5 1 | $6 0"};
        QTest::newRow("equations on one line")
            << "A {~x = 1 =x = 2 ~x=3}" << QStringList{"single: A | x = 1 0 | x = 2 1 | x=3 0"};
    }

    void keysAreRead() {
        QFETCH(const QString, file);
        QFETCH(const QStringList, expected);
        const auto bank = parseQuestionBank(file.toUtf8());
        VERIFY_OK(bank);
        QCOMPARE(bank->warnings.value(0).message, "");
        QCOMPARE(summaryOf(*bank), expected);
    }

    void keysAreNotGuessed_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("cause");
        QTest::newRow("a lone comma") << "Question,Answer\nQ,\"1,250\""
                                      << "Write 1250 for the one, or 1,2500";
        QTest::newRow("a lone point among semicolons") << "Question;Answer\nQ;1.250"
                                                       << "whole number or a decimal";
        QTest::newRow("a lone comma in GIFT") << "Q {#1,250}"
                                              << "whole number or a decimal";
        QTest::newRow("a label and a text") << "Question,A,B,Answer\nQ,B,A,A"
                                            << "could mean “B” or “A”";
        QTest::newRow("a text and two labels") << "Q\nA. A\nB. B\nC. AB\nANSWER: AB"
                                               << "could mean “A, B” or “AB”";
        QTest::newRow("a Latin key for Cyrillic columns") << "Вопрос,А,Б,В,Ответ\nQ,x,y,z,B"
                                                          << "could mean “y” or “z”";
        QTest::newRow("keys from zero for columns from one") << "Question,1,2,3,Answer\nQ,x,y,z,1\nR,x,y,z,0"
                                                             << "numbered from 1";
        QTest::newRow("a repeated label") << "Q\nA. x\nB. y\nB. z\nANSWER: B"
                                          << "Two options";
        QTest::newRow("a letter") << "Question,Answer\nQ,N"
                                  << "true or false, or be text";
        QTest::newRow("bars in a sum") << "Question,Answer\nQ,ln|x|+C"
                                       << "The bars";
        QTest::newRow("a pipe") << "Question,Answer\nCount files with a pipe,ls | wc"
                                << "The bars";
        QTest::newRow("a share of a percentage") << "Question,Answer,Tolerance\nQ,25%,5%"
                                                 << "percentage points";
        QTest::newRow("two units") << "Question,Answer,Tolerance\nQ,5 m,2 cm"
                                   << "two units";
        QTest::newRow("a multiple of pi") << "Question,Answer,Tolerance\nQ,2π,0.1"
                                          << "not a number";
        QTest::newRow("an equation") << "Q {=x = 4}"
                                     << "one answer or several";
        QTest::newRow("TeX without dollars") << "::Q::Solve \\frac{y}{2} = 3. {\n~y = \\sqrt{16}\n=y = 6\n}"
                                             << "more than one pair";
        QTest::newRow("a power") << "::Q::Recall that x^{2} is never negative."
                                 << "belong to a formula";
        QTest::newRow("an exception by order") << "Q {=%0%*not* =*true*}"
                                               << "overrules";
        QTest::newRow("a hole in a range") << "Q {#=%0%10 =10:2}"
                                           << "overrules";
    }

    void keysAreNotGuessed() {
        QFETCH(const QString, file);
        QFETCH(const QString, cause);
        VERIFY_CONTAINS(errorOf(parseQuestionBank(file.toUtf8())), cause);
    }

    void whatMoodleMarksOtherwiseIsPointedOut() {
        const QuestionBank bank = bankOf("A {=B*}\n\nB {#=%50%10:2 =10}\n\n::Lost::C {~a ~b}");
        VERIFY_CONTAINS(bank.warnings.value(0).message, "stands for any characters");
        VERIFY_CONTAINS(bank.warnings.value(1).message, "hides a later");
        QCOMPARE(bank.leftOut.size(), 1);
        QCOMPARE(bank.leftOut[0].name, "Lost");
    }

    void aTotalIsNoQuestion() {
        const QuestionBank bank = bankOf("Question,Answer\nQ,4\nTotal,4");
        QCOMPARE(summaryOf(bank), QStringList{"numeric: Q | 4±0 1"});
        QCOMPARE(warnedLines(bank), QList{3});
    }

    void reportedFilesAreRead() {
        NEED_TEST_DATA();
        const QList<std::tuple<QString, int, QString>> files{
            {"thousands.csv", 3, "| 1250±0 1"}, {"lookalike.csv", 1, "Рим 1"},
            {"from-zero.csv", 1, "Rome 1"},     {"bars.csv", 2, "| P(A|B) 1"},
            {"units.csv", 3, "6±0.3 1 in N"},   {"kahoot.csv", 3, "1 + 1? | 2 1"},
            {"korean.txt", 3, "서울 1"},        {"other.gift", 1, "2±0.5 1 | 0±0 (wild) 0"},
            {"case.gift", 2, "CO 0"},           {"moodle-habits.gift", 7, "| A* 1"},
            {"maths.gift", 3, "\\neq 0"},       {"unescaped.gift", 1, "$y = 6$ 1"}};
        for (const auto& [name, count, key] : files) {
            const QuestionBank bank = readQuestionBank(testData("faults/questions/" + name)).orThrow();
            VERIFY_CONTAINS(summaryOf(bank).join('\n'), key);
            QCOMPARE(bank.questions.size(), count);
        }
    }
};

QUAD_TEST(BankKeysTest)

} // namespace quad

#include "BankKeysTest.moc"
