#include "editor/grades/TeacherMarks.h"
#include "editor/identity/ExportHistory.h"
#include "runtime/learning/ResultFile.h"
#include "runtime/learning/profiles/Profiles.h"
#include "runtime/learning/questions/Marking.h"
#include "runtime/model/ProjectJson.h"
#include "runtime/model/serialization/LabelledFile.h"
#include "runtime/nav/NavFile.h"
#include "runtime/nav/Path.h"
#include "runtime/package/CourseFile.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

namespace quad {

/// Files as each released format wrote them. They are never written again, and must always open whole.
class FormatsTest : public QObject {
    Q_OBJECT
    QTemporaryDir m_folder;

    static QString frozen(const QString& name) { return sourcePath("tests/fixtures/formats/" + name); }

    QString copyOf(const QString& name) const {
        return writeFixture(m_folder.filePath(name), contentsOf(frozen(name)));
    }

    static void verifyRecord(const Record& record) {
        QCOMPARE(record.works.value(0).attempts.value(0).responses.value(2).text, "Ответ");
        QCOMPARE(record.readings.value(0).amountSeen(), 9000);
        QVERIFY(record.tasks.value(0).finished == 1800000000 && record.tasks.value(0).done.size() == 4 &&
                !record.earned.isEmpty());
    }

private slots:

    void aProjectOfFormatTwo() {
        const QByteArray bytes = contentsOf(frozen("format-2.quadrangle"));
        QStringList unknown;
        QCOMPARE(projectToJson(projectFromJson(bytes, &unknown).orThrow()), withoutRetiredKeys(bytes));
        QCOMPARE(unknown, QStringList());
    }

    void aNavmesh() {
        const NavMesh mesh(readNavFile(frozen("navmesh-1.nav")).orThrow());
        const Path round = findPath(mesh, QVector3D(0, 0, -2), QVector3D(0, 0, 2));
        QVERIFY(round.length > 4.5 && round.length < 6 && mesh.links().size() == 2);
    }

    void aCourseFile() {
        Progress progress;
        const Manifest manifest =
            unpackCourse(frozen("course-1.qcourse"), m_folder.filePath("course"), progress).orThrow();
        QVERIFY(manifest.course == CourseId{0xabc} && manifest.version == 3);
        const ProjectFile file = openProject(m_folder.filePath("course")).orThrow();
        QVERIFY(file.project.name == "Frozen" && readNavFile(file.navPath(file.project.scenes[0].id)));
    }

    void aSignedCourseAndItsHistory() {
        Progress progress;
        const Manifest manifest =
            unpackCourse(frozen("course-1-signed.qcourse"), m_folder.filePath("signed"), progress).orThrow();
        const auto history = readLabelledFile<ExportHistory>(frozen("history-1.json"), megabyte, {}).orThrow();
        QVERIFY(manifest.note == "A note" && manifest.keys.size() == 1 &&
                manifest.content == history.exports.value(0).content);
        const ProjectFile file = openProject(m_folder.filePath("signed")).orThrow();
        QVERIFY(!file.project.edition.sealedKeys.isEmpty() && file.project.exercises.value(1).assessed &&
                readNavFile(file.navPath(file.project.scenes[1].id)));
    }

    void anEncryptedProfileAndAResultWithItsWording() {
        const Record record = readResult(frozen("result-1-wording.qresult")).orThrow().record;
        QVERIFY(record.works.value(0).attempts.value(0).responses.value(0).seen);
        const ProfileFile carried = readProfileFile(frozen("profile-2.qprofile")).orThrow();
        QVERIFY(!recordsIn(carried, "guess") && recordsIn(carried, "пароль 密码").orThrow().value(0).record == record);

        writeFixture(m_folder.filePath("locked/li/student.json"), contentsOf(frozen("student-2.json")));
        const Profiles profiles(m_folder.filePath("locked"));
        QVERIFY(!profiles.signIn({{}, "2026007", "guess"}));
        QCOMPARE(profiles.signIn({{}, "2026007", "secret pass"}).orThrow().profile.name, "雷 Li");
        VERIFY_OK(profiles.recover({{}, "2026007", "another pass"}, "5K5Q-FXZD-F3RK-7982-B8T8"));
    }

    void aResult() {
        const HandIn result = readResult(frozen("result-1.qresult")).orThrow();
        QVERIFY(result.name == "学生 One" && result.studentId == "007");
        verifyRecord(result.record);
    }

    void progressItsBackupAndACarriedProfile() {
        const Record record = RecordStore::open(copyOf("progress-1.sqlite")).orThrow()->record();
        verifyRecord(record);
        QVERIFY(record.notes.value(0).place == 4200 && record.days.value(0).seconds == 70 &&
                record.travels.position == QVector3D(1, 0, 2));
        QVERIFY(tableFromJson<Record>(contentsOf(frozen("progress-1.backup"))).orThrow() == record);
        const Profiles profiles(m_folder.filePath("students"));
        const ProfileFile carried = readProfileFile(frozen("profile-1.qprofile")).orThrow();
        QVERIFY(!recordsIn(carried, "guess") && recordsIn(carried, "password").orThrow().value(0).record == record);

        // The next sign-in encrypts it, and takes in whatever an older player has stored since.
        for (int twice = 0; twice < 2; ++twice) {
            writeFixture(m_folder.filePath("students/old/student.json"), contentsOf(frozen("student-1.json")));
            writeFixture(m_folder.filePath("students/old/000000000abc.sqlite"),
                         contentsOf(frozen("progress-1.sqlite")));
            QVERIFY(!profiles.signIn({carried.student.name, "007", "guess"}));
            const OpenProfile student = profiles.signIn({{}, "007", "password"}).orThrow();
            QVERIFY(student.key && student.profile.passwordHash.isEmpty() &&
                    student.newRecoveryCode.isEmpty() == (twice == 1));
            QVERIFY(profiles.openStore(student, {0xabc}).orThrow()->record() == record);
            QVERIFY(!QFileInfo::exists(m_folder.filePath("students/old")));
        }
    }

    void aResultKeepsItsMarks() {
        const Record record = readResult(frozen("marked-1.qresult")).orThrow().record;
        const Project project = projectFromJson(contentsOf(frozen("format-2.quadrangle"))).orThrow();
        QVERIFY(record.works.size() > 3);
        for (const Work& work : record.works)
            for (const Response& response : work.attempts.first().responses) {
                const Question& question = *findById(project.exercise(work.key)->questions, response.key);
                const Mark mark = markOf(question, &response);
                QVERIFY(!response.seen && !mark.changed && mark.doubt == Doubt::None);
                QCOMPARE(mark.credit, double(isAutoMarked(question.type)));
            }
    }

    void anExamOfFormatTwoHasAssessedExercises() {
        for (const bool exam : {false, true}) {
            const QByteArray text = QByteArray(R"({"format": 2, "exercises": [{"id": "1"}], "edition": {"exam": )") +
                                    (exam ? "true}}" : "false}}");
            const Project project = projectFromJson(text).orThrow();
            QCOMPARE(project.exercises[0].assessed, exam);
            QVERIFY(projectFromJson(projectToJson(project)).orThrow() == project);
        }
    }

    void aTeachersMarks() {
        const TeacherMark mark = TeacherMarks::open(copyOf("marks-1.json")).orThrow().find({{"007", "ann"}}, {5}, {});
        QVERIFY(mark.points == 2.5F && mark.comment == "Good");
    }
};

QUAD_TEST(FormatsTest)

} // namespace quad

#include "FormatsTest.moc"
