#include "tests/grades/Class.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

namespace quad {

/// Answers are marked by the wording that the student saw, or wait for the teacher.
class RewordingTest : public QObject {
    Q_OBJECT

    static Question capitals() {
        return questionOf(QuestionType::Matching, {{.text = "Italy", .match = "Rome"},
                                                   {.text = "France", .match = "Paris"},
                                                   {.text = "Norway", .match = "Oslo"},
                                                   {.match = "Milan"}});
    }

    /// As the first players stored it.
    static Response withoutWording(Response response) {
        response.seen.reset();
        return response;
    }

private slots:

    void retypingInAnotherOrderChangesNoMark() {
        SeededRandom random(15);
        for (int round = 0; round < 600; ++round) {
            const QuestionType type =
                std::array{QuestionType::Single, QuestionType::Multiple, QuestionType::Matching}[round % 3];
            QList<Answer> answers;
            for (int i = 2 + random.below(4); i > 0; --i)
                answers.append(
                    {.text = QString(random.below(4) ? "text %1" : "a; b %1").arg(i),
                     .credit = i == 1 ? 1 : 0.5 * random.below(2),
                     .match = type == QuestionType::Matching ? QString::number(random.below(4)) : QString()});
            const Question asked = questionOf(type, answers);
            Response response;
            for (const Answer& answer : asked.answers) {
                if (type == QuestionType::Matching)
                    response.pairs.append({answer.id, answers[random.below(answers.size())].match});
                if (type == QuestionType::Multiple && random.below(2)) response.chosen << answer.id;
            }
            if (type == QuestionType::Single) response.chosen = {asked.answers[random.below(answers.size())].id};
            response = completed(withoutKey(asked, true), response);
            const double earned = markOf(asked, &response).credit;

            Question retyped = asked;
            for (int swaps = 0; swaps < 3; ++swaps) {
                const int one = random.below(answers.size()), other = random.below(answers.size());
                std::swap(retyped.answers[one].id, retyped.answers[other].id);
            }
            for (const Response& stored : {response, withoutWording(response)}) {
                const Mark mark = markOf(retyped, &stored);
                QCOMPARE(mark.credit, earned);
                QVERIFY(!mark.changed && mark.doubt == Doubt::None);
            }
        }
    }

    void aRewordedRightSideKeepsItsPoints() {
        Question question = capitals();
        const Response right = bestResponse(question);
        Response crossed = right;
        std::swap(crossed.pairs[0].right, crossed.pairs[1].right);
        crossed = completed(question, crossed);
        question.answers[0].match = "Roma";
        QCOMPARE(markOf(question, &right).credit, 1);
        QCOMPARE(markOf(question, &right).doubt, Doubt::None);
        VERIFY_NEAR(markOf(question, &crossed).credit, 1.0 / 3, 1e-9);
        const Response old = withoutWording(right);
        QCOMPARE(markOf(question, &old).credit, 1);

        question.answers[1].match = "Lutetia";
        const Mark unsure = markOf(question, &right);
        QVERIFY(unsure.doubt == Doubt::Reworded && !unsure.creditIfSame);
    }

    void whatTheWordingCannotDecideWaits() {
        const Question choice = questionOf(QuestionType::Single, {{{}, "Pariss", 1}, {{}, "Lyon"}});
        const Response right = bestResponse(choice), wrong = completed(choice, {.chosen = {choice.answers[1].id}});
        Question corrected = choice;
        corrected.answers[0].text = "Paris";
        for (const Response& stored : {right, withoutWording(right)}) {
            const Mark mark = markOf(corrected, &stored);
            QVERIFY(mark.doubt == Doubt::Reworded && mark.credit == 0 && mark.creditIfSame == 1);
        }
        QCOMPARE(markOf(corrected, &wrong).doubt, Doubt::None);

        Question negated = choice;
        negated.prompt = "Which is not?";
        std::swap(negated.answers[0].credit, negated.answers[1].credit);
        QVERIFY(markOf(negated, &right).doubt == Doubt::Reworded && markOf(negated, &wrong).doubt == Doubt::Reworded);
        const Response blank = completed(choice, {});
        QCOMPARE(markOf(negated, &blank).doubt, Doubt::None);

        Question pairs = capitals();
        const Response matched = bestResponse(pairs);
        pairs.answers[2].text = "Norge";
        const Mark mark = markOf(pairs, &matched);
        QVERIFY(mark.doubt == Doubt::Reworded && mark.creditIfSame == 1);
        VERIFY_NEAR(mark.credit, 2.0 / 3, 1e-9);
    }

    void oneWordFromTheTeacherSettlesTheClass() {
        SmallClass course;
        const QList<HandIn> results{course.perfect("1", "Ann"), course.perfect("2", "Bo")};
        QList<Answer>& options = course.project.exercises[0].questions[0].answers;
        options[0].text = "Yes, it is";
        course.project.tasks[0].passMark = 100;
        const auto load = [&] {
            Gradebook book{course.project};
            for (const HandIn& result : results) book.students << course.gradeAs(result.studentId, result.name, result);
            return book;
        };
        Gradebook book = load();
        TeacherMarks marks;
        QCOMPARE(tallyOf(book.project, book.students[1], marks).toMark, 2);
        QCOMPARE(outcomeInWords(taskGradesOf(book.project, book.students[1], marks)[0]), "Waits for your marks");
        QCOMPARE(acceptNewWording(book, 0, 0, book.students[0].exercises[0].answers[0], marks), 2);
        QCOMPARE(tallyOf(book.project, book.students[1], marks).toMark, 1);
        QCOMPARE(tasksPassedBy(book.project, book.students[1], marks), 1);

        // A correction of the key still reaches them, and a further rewording asks again.
        options[0].credit = 0.5;
        book = load();
        QCOMPARE(tallyOf(book.project, book.students[1], marks).total.earned, 3.5);
        options[0].text = "Never";
        book = load();
        QCOMPARE(tallyOf(book.project, book.students[1], marks).toMark, 2);
    }

    void aDraftKeepsItsMeaningThroughAnUpdate() {
        SmallCourse course;
        Learner before(course.project);
        before.answer(course.quiz, bestResponse(course.question(0))).orThrow();
        QList<Answer>& options = course.project.exercises[0].questions[0].answers;
        std::swap(options[0].id, options[1].id);
        Learner after(course.project);
        after.absorb(before.record());
        QCOMPARE(inPresentTerms(course.question(0), after.record().works[0].draft[0]).chosen, QList{options[0].id});
        after.finishAttempt(course.quiz).orThrow();
        QCOMPARE(scoreOf(course.project.exercises[0], &after.record().works[0].attempts[0]).earned, 1);
    }
};

QUAD_TEST(RewordingTest)

} // namespace quad

#include "RewordingTest.moc"
