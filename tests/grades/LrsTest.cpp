#include "editor/grades/Lrs.h"

#include "editor/grades/GradeDelivery.h"
#include "editor/grades/Statements.h"
#include "tests/grades/Class.h"
#include "tests/grades/LoopbackLrs.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

#include <future>

namespace quad {

class LrsTest : public QObject {
    Q_OBJECT

    SmallClass m_course;
    Progress m_progress;

    /// Three for each student.
    QList<QJsonObject> statements(int students, const TeacherMarks& marks = {}) {
        Gradebook book{m_course.project};
        for (int i = 0; i < students; ++i) {
            const QString id = QString::number(i);
            book.students << gradeSubmission(
                m_course.project,
                {{{id}, id, "Ann"}, m_course.resultOf(id, "Ann", {{.word = i % 2 ? "door" : "portal"}}).record});
        }
        return statementsOf(book, marks, QUrl("https://example.edu/"), m_progress).orThrow();
    }

    static Lrs storeAt(const LoopbackLrs& server, int timeoutMs = 30000) {
        return {parseLrsEndpoint(server.address()).orThrow(), "key", "s3cret", 4, timeoutMs, 1};
    }

private slots:

    void anIdChangesOnlyWithTheFacts() {
        const QList<QJsonObject> before = statements(2);
        QVERIFY(statements(2) == before);
        QCOMPARE(before[4]["verb"]["id"].toString(), "http://adlnet.gov/expapi/verbs/failed");
        QCOMPARE(before[4]["result"]["score"]["scaled"].toDouble(), 0.25);
        TeacherMarks marks;
        marks.put({"0", m_course.question(2).id, {}, 5.0F});
        m_course.project.tasks[0].title = "Renamed";
        const QList<QJsonObject> after = statements(2, marks);
        for (int i = 0; i < 6; ++i) QCOMPARE(after[i]["id"] != before[i]["id"], i == 0 || i == 2);
    }

    void retriesSendTheSameBodyAndStoreEachOnce() {
        LoopbackLrs server({503, 0, LoopbackLrs::silence, 0, 0, 0, 0, 0, LoopbackLrs::hangUp});
        const auto sent = sendStatements(storeAt(server, 1500), statements(4), m_progress);
        VERIFY_OK(sent);
        QCOMPARE(sent->accepted + sent->known, 12);
        const LoopbackLrs::Log log = server.log();
        QCOMPARE(log.stored.size(), 12);
        QCOMPARE(log.bodies[0], log.bodies[1]);
        QCOMPARE(log.bodies[2], log.bodies[3]);
        QCOMPARE(QJsonDocument::fromJson(log.bodies[0]).array().size(), 4);
    }

    void aConflictLosesNothingElseOfItsBatch() {
        LoopbackLrs server;
        sendStatements(storeAt(server), statements(1), m_progress).orThrow();
        const Delivery delivery = sendStatements(storeAt(server), statements(2), m_progress).orThrow();
        QVERIFY(delivery.known == 3 && delivery.accepted == 3);
        QCOMPARE(server.log().stored.size(), 6);
    }

    void failuresAreExplained() {
        using Fault = std::tuple<QList<int>, QString, int>;
        for (const auto& [faults, words, requests] :
             {Fault{{307}, "redirects", 1}, Fault{{200}, "No Learning Record Store", 1},
              Fault{{403}, "does not accept", 1}, Fault{{0, 400}, "4 of 6", 2},
              Fault{{500, 500, 500, 500}, "error 500", 4}}) {
            LoopbackLrs server(faults);
            const QString message = errorOf(sendStatements(storeAt(server), statements(2), m_progress));
            VERIFY_CONTAINS(message, words);
            QVERIFY(!message.contains("s3cret"));
            QCOMPARE(server.log().bodies.size(), requests);
        }
        LoopbackLrs mute(QList<int>(4, LoopbackLrs::silence));
        VERIFY_CONTAINS(errorOf(sendStatements(storeAt(mute, 100), statements(1), m_progress)), "in time");
    }

    void waitingCanBeCancelled() {
        LoopbackLrs server({LoopbackLrs::silence});
        Progress progress;
        const auto canceller = std::async(std::launch::async, [&] {
            while (server.log().bodies.isEmpty()) QThread::msleep(5);
            progress.cancel();
        });
        QVERIFY(sendStatements(storeAt(server), statements(1), progress).error().cancelled);
    }

    void addressesThatWouldExposeTheSecretAreRefused() {
        for (const char* text : {" https://lrs.example/xapi", "https://lrs.example/xapi/statements/"})
            QCOMPARE(parseLrsEndpoint(text).orThrow(), QUrl("https://lrs.example/xapi/statements"));
        VERIFY_CONTAINS(errorOf(parseLrsEndpoint("http://lrs.example/xapi")), "encrypted");
        QCOMPARE(errorOf(parseLrsEndpoint("https://key:s3cret@lrs.example")),
                 "Leave the key and the secret out of the address.");
        QVERIFY(!parseLrsEndpoint("lrs.example"));
    }

    void onlyThePresentScoreStands_data() {
        QTest::addColumn<bool>("twoComputers");
        QTest::newRow("a store that cannot be read") << false;
        QTest::newRow("two computers") << true;
    }

    void onlyThePresentScoreStands() {
        QFETCH(bool, twoComputers);
        SmallClass course;
        const HandIn result = course.perfect("7", "Ann");
        const QTemporaryDir homes;
        SeededRandom random(7);
        QList<int> faults;
        for (int request = 0; request < 200; ++request) faults << (random.below(6) == 0 ? 400 : 0);
        LoopbackLrs server(faults);
        server.readable = twoComputers;
        int delivered = 0;
        for (int round = 0; round < 30; ++round) {
            useDataFolder(homes.filePath(QString::number(twoComputers ? random.below(2) : 0)));
            const bool right = random.below(2) == 0;
            course.project.exercises[0].questions[1].answers[0].text = right ? "portal" : "door";
            const Gradebook book{course.project, {course.gradeAs("7", "Ann", result)}};
            const ProjectFile file{{}, course.project};
            if (!deliverGrades(storeAt(server), file, book, {}, QUrl("https://example.edu"), m_progress)) continue;
            ++delivered;
            const QList<QJsonObject> standing = server.log().standing();
            QCOMPARE(standing.size(), 3);
            for (const QJsonObject& statement : standing)
                QCOMPARE(statement["result"]["score"]["raw"].toInt(), right ? 4 : 1);
        }
        QVERIFY(delivered > 8 && delivered < 30);
    }

    void noTimestampLiesInTheFuture() {
        const Moment nextYear = QDateTime::currentDateTimeUtc().addYears(1).toSecsSinceEpoch();
        const Gradebook book{m_course.project,
                             {m_course.gradeAs("7", "Ann", m_course.resultOf("7", "Ann", {{}}, nextYear))}};
        const QList<QJsonObject> made = statementsOf(book, {}, QUrl("https://example.edu"), m_progress).orThrow();
        QVERIFY(!made.isEmpty());
        for (const QJsonObject& statement : made)
            QVERIFY(QDateTime::fromString(statement["timestamp"].toString(), Qt::ISODate) <=
                    QDateTime::currentDateTimeUtc());
    }
};

QUAD_TEST(LrsTest)

} // namespace quad

#include "LrsTest.moc"
