#include "tests/learning/Courses.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

#include <bitset>

namespace quad {

class TaskTest : public QObject {
    Q_OBJECT
    SmallCourse m_course;

    static Standing standingOf(const Learner& learner, int task = 0) {
        return learner.standing(learner.project().tasks[task]);
    }

    void attempt(Learner& learner, const QString& typed) const {
        learner.answer(m_course.quiz, bestResponse(m_course.question(0))).orThrow();
        learner.answer(m_course.quiz, {.key = m_course.question(1).id, .text = typed}).orThrow();
        learner.finishAttempt(m_course.quiz).orThrow();
    }

private slots:

    void jumpingToTheEndEarnsNothing() {
        Learner learner(m_course.project);
        learner.take(m_course.first);
        learner.setPosition(m_course.video, 60000);
        for (int again = 0; again < 100; ++again) learner.saw(m_course.video, {55000, 60000}, 60000);
        QCOMPARE(standingOf(learner).requiredStepsDone(), 0);
        learner.saw(m_course.video, {0, 48999}, 60000);
        QCOMPARE(standingOf(learner).requiredStepsDone(), 0);
        learner.saw(m_course.video, {48000, 49000}, 60000);
        QCOMPARE(standingOf(learner).requiredStepsDone(), 1);
    }

    void spansAddUpToWhatWasSeen() {
        SeededRandom random(3);
        for (int round = 0; round < 300; ++round) {
            Reading reading{.length = 200};
            std::bitset<200> seen;
            for (int i = 0; i < 20; ++i) {
                const int from = random.below(220) - 10, to = from + random.below(20);
                reading.see({from, to});
                for (int at = std::max(0, from); at < std::min(200, to); ++at) seen.set(size_t(at));
            }
            QCOMPARE(reading.amountSeen(), qint64(seen.count()));
            for (qsizetype i = 1; i < reading.seen.size(); ++i) QVERIFY(reading.seen[i - 1].to < reading.seen[i].from);
        }
    }

    void orderedStepsWaitTheirTurnAndFreeOnesDoNot() {
        for (const bool ordered : {true, false}) {
            Project project = m_course.project;
            project.tasks[0].ordered = ordered;
            Learner learner(project);
            learner.take(m_course.first);
            learner.talkedTo(m_course.person);
            learner.saw(m_course.pdf, {0, 4}, 4);
            QCOMPARE(standingOf(learner).requiredStepsDone(), ordered ? 0 : 2);
            // The book stays read, but the talk came too early.
            learner.saw(m_course.video, {0, 10}, 10);
            QCOMPARE(standingOf(learner).requiredStepsDone(), ordered ? 2 : 3);
        }
    }

    void aTaskPutAsideWaitsAndResumes() {
        Learner learner(m_course.project);
        learner.take(m_course.second);
        QCOMPARE(standingOf(learner, 1).status(), TaskStatus::Locked);
        learner.take(m_course.first);
        learner.putAside(m_course.first);
        learner.saw(m_course.video, {0, 10}, 10);
        QVERIFY(!learner.followed() && standingOf(learner).requiredStepsDone() == 0);
        learner.take(m_course.first);
        QVERIFY(learner.followed() && standingOf(learner).requiredStepsDone() == 1);
    }

    void thePassMarkNeedsAnotherAttempt() {
        Learner learner(m_course.project);
        int finished = 0;
        connect(&learner, &Learner::taskFinished, [&] { ++finished; });
        m_course.study(learner);
        attempt(learner, "door");
        QCOMPARE(standingOf(learner).score().percent(), 25.0);
        QVERIFY(finished == 0 && standingOf(learner).nextStep()->exercise == m_course.quiz);
        attempt(learner, "Portal");
        QVERIFY(finished == 1 && standingOf(learner).stars() == 3);
        QCOMPARE(standingOf(learner, 1).status(), TaskStatus::Available);
        VERIFY_CONTAINS(errorOf(learner.finishAttempt(m_course.quiz)), "No attempts");
        learner.visited(m_course.studio, m_course.zone);
        QVERIFY(standingOf(learner).doneAt(m_course.project.tasks[0].steps[3]) && finished == 1);
    }

    void runningOutOfAttemptsIsNoDeadEnd() {
        Learner learner(m_course.project);
        m_course.study(learner);
        attempt(learner, "door");
        attempt(learner, "gate");
        QVERIFY(standingOf(learner).status() == TaskStatus::Finished && !standingOf(learner).passes() &&
                standingOf(learner).stars() == 0);
        QCOMPARE(standingOf(learner, 1).status(), TaskStatus::Available);
    }

    void workIsLateOnlyAfterTheDueDay() {
        Project project = m_course.project;
        project.tasks[0].due = QDateTime({2027, 3, 1}, {23, 59, 59});
        Moment now = QDateTime(project.tasks[0].due.date(), {23, 59}).toSecsSinceEpoch();
        Learner learner(project);
        learner.setClock([&] { return now; });
        m_course.study(learner);
        QVERIFY(!standingOf(learner).late(now) && standingOf(learner).late(now + 120));
        attempt(learner, "portal");
        QVERIFY(!standingOf(learner).late(now + 86400));
    }

    void achievementsCountRealActivity() {
        Moment now = QDateTime({2027, 1, 4}, {10, 0}).toSecsSinceEpoch();
        Learner learner(m_course.project);
        learner.setClock([&] { return now; });
        QStringList earned;
        connect(&learner, &Learner::achievementEarned,
                [&](AchievementId id) { earned << findById(m_course.project.achievements, id)->title; });
        const auto sit = [&](int minutes) {
            for (int tick = 0; tick < minutes * 6; ++tick, now += 10) learner.studied(10);
        };
        learner.putNote({{1}, "  "});
        sit(14);
        now += 600;
        sit(14);
        QVERIFY(earned.isEmpty());
        sit(1);
        QCOMPARE(earned, QStringList{"Settled in"});
        for (int day = 0; day < 2; ++day) {
            now += 86400;
            sit(16);
        }
        for (const quint64 id : {1, 2, 3}) learner.putNote({{id}, "A note", m_course.pdf});
        m_course.study(learner);
        learner.answer(m_course.quiz, {.key = m_course.question(2).id, .text = "My own words"}).orThrow();
        attempt(learner, "portal");
        QCOMPARE(earned.size(), 9);
    }

    void anUpdateKeepsProgressAndFlagsAChangedQuestion() {
        const QTemporaryDir folder;
        const auto resume = [&](Learner& learner) {
            learner.become({{"A", "1"}}, RecordStore::open(folder.filePath("store")).orThrow());
        };
        {
            Learner learner(m_course.project);
            resume(learner);
            m_course.study(learner);
            attempt(learner, "door");
            attempt(learner, "gate");
        }
        Project updated = m_course.project;
        std::ranges::reverse(updated.tasks);
        std::ranges::reverse(updated.tasks[1].steps);
        updated.tasks[1].title = "Renamed";
        updated.tasks[1].steps.removeLast();
        QList<Question>& questions = updated.exercises[0].questions;
        std::ranges::reverse(questions[0].answers);
        questions[1].prompt = "Reworded";
        questions.prepend(questionOf(QuestionType::Short, {{{}, "new", 1}}));
        Learner learner(updated);
        resume(learner);
        QVERIFY(standingOf(learner, 1).status() == TaskStatus::Finished &&
                standingOf(learner, 1).requiredStepsDone() == 3);
        const Work& work = learner.record().works[0];
        const Response* kept = findByKey(work.attempts[1].responses, questions[2].id);
        QVERIFY(kept->text == "gate" && markOf(questions[2], kept).changed);
        const Mark reordered = markOf(questions[1], findByKey(work.attempts[1].responses, questions[1].id));
        QVERIFY(!reordered.changed && reordered.credit == 1);
        Work examined = work;
        for (Attempt& made : examined.attempts) made.occasion = Occasion::Exam;
        QVERIFY(mayAttempt(updated.exercises[0], &work, false) && !mayAttempt(updated.exercises[0], &examined, true));
        attempt(learner, "portal");
        QCOMPARE(standingOf(learner, 1).score().percent(), 80.0);
        QVERIFY(!learner.finishAttempt(m_course.quiz));
    }

    void playingFromATaskSkipsWhatComesBefore() {
        Learner learner(m_course.project);
        learner.skipTo(m_course.second);
        QCOMPARE(learner.followed()->id, m_course.second);
    }
};

QUAD_TEST(TaskTest)

} // namespace quad

#include "TaskTest.moc"
