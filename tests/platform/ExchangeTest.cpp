#include "editor/bake/ProjectBake.h"
#include "editor/publish/Export.h"
#include "runtime/learning/profiles/ProfileFile.h"
#include "runtime/learning/profiles/Profiles.h"
#include "runtime/nav/NavFile.h"
#include "runtime/package/Courses.h"
#include "tests/grades/Class.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

#include <QTemporaryDir>

namespace quad {

/// Each system leaves files in a folder of its own in QUADRANGLE_TEST_EXCHANGE, and reads those of every system.
/// `./run windows-test` runs this on Linux, on Windows and on Linux again. By itself it reads only its own.
class ExchangeTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_scratch;
    QDir m_exchange{qEnvironmentVariable("QUADRANGLE_TEST_EXCHANGE", m_scratch.filePath("exchange"))};
    QDir m_own{m_exchange.filePath(keyOf(thisSystem))};
    Progress m_progress;

    static constexpr const char* password = "пароль 密码";

    QJsonArray marksIn(const QDir& folder) {
        const Ran ran = runProgram("quadrangle", {"grades", folder.filePath("small"), folder.filePath("results"), "-o",
                                                  m_scratch.filePath("grades.csv"), "--json"});
        return ran.json()["students"].toArray();
    }

private slots:

    void initTestCase() {
        QVERIFY(m_own.removeRecursively());
        VERIFY_OK(exportCourse(sampleIn(m_scratch.filePath("campus")), m_own.filePath("课程.qcourse"),
                               ExportKind::CourseFile, m_progress));
        const QString baked = sampleIn(m_own.filePath("campus")).path;
        QVERIFY(QDir(m_own.filePath("campus/nav")).removeRecursively());
        QCOMPARE(runProgram("quadrangle", {"bake", baked}).status, 0);

        SmallClass small;
        for (Asset& asset : small.project.assets) asset.path = "media/" + asset.id.toString();
        small.project.edition.course = CourseId::generate();
        VERIFY_OK(saveProject({m_own.filePath("small/small.quadrangle"), small.project}));
        const HandIn result = small.resultOf("007", "学生 Ёж", {{.word = "wrong"}, {.choice = false}});
        VERIFY_OK(writeResult(m_own.filePath("results/学生.qresult"), result));
        writeFixture(m_own.filePath("marks.json"), QJsonDocument(marksIn(m_own)).toJson());

        const OpenProfile student =
            Profiles(m_scratch.filePath("students")).signIn({"学生 Ёж", "007", password}).orThrow();
        VERIFY_OK(writeProfileFile(m_own.filePath("carried.qprofile"), student, {{result.course, result.record}}));
    }

    void filesPassBetweenSystems_data() {
        QTest::addColumn<QString>("system");
        for (const QString& system : m_exchange.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
            QTest::newRow(qPrintable("from " + system)) << system;
    }

    void filesPassBetweenSystems() {
        QFETCH(const QString, system);
        const QDir theirs(m_exchange.filePath(system));
        const Courses courses{CourseCache(m_scratch.filePath("cache"))};
        const OpenedCourse course = courses.open(theirs.filePath("课程.qcourse"), m_progress).orThrow();
        QVERIFY(course.manifest && !course.manifest->keys.isEmpty() && !course.file.project.exercises.isEmpty());

        const QJsonArray marks = marksIn(theirs);
        QCOMPARE(marks.size(), 1);
        QCOMPARE(QJsonDocument(marks).toJson(), contentsOf(theirs.filePath("marks.json")));
        const auto carried =
            recordsIn(readProfileFile(theirs.filePath("carried.qprofile")).orThrow(), password).orThrow();
        QVERIFY(carried.value(0).record == readResult(theirs.filePath("results/学生.qresult")).orThrow().record);

        const ProjectFile campus = openProject(theirs.filePath("campus")).orThrow();
        ModelLibrary library;
        int fresh = 0;
        for (const Scene& scene : campus.project.scenes) {
            if (scene.isMap()) continue;
            const BakeInput input = gatherBakeInput(library, campus, scene).orThrow();
            QVERIFY2(readNavFile(campus.navPath(scene.id)).orThrow().inputHash == input.hash(),
                     qUtf8Printable(scene.name));
            ++fresh;
        }
        QVERIFY(fresh > 2);
    }
};

QUAD_TEST(ExchangeTest)

} // namespace quad

#include "ExchangeTest.moc"
