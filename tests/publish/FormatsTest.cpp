#include "editor/grades/TeacherMarks.h"
#include "runtime/course/CourseFile.h"
#include "runtime/learning/Profiles.h"
#include "runtime/learning/ResultFile.h"
#include "runtime/model/ProjectJson.h"
#include "runtime/model/serialization/LabelledFile.h"
#include "runtime/nav/NavFile.h"
#include "runtime/nav/Path.h"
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
        QCOMPARE(projectToJson(projectFromJson(bytes, &unknown).orThrow()), bytes);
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
        const StudentProfile student = profiles.carryIn(frozen("profile-1.qprofile")).orThrow();
        QVERIFY(RecordStore::open(profiles.storePath(student, {0xabc})).orThrow()->record() == record);
        QVERIFY(readLabelledFile<StudentProfile>(frozen("student-1.json"), megabyte, {}).orThrow() == student);
        QVERIFY(student.locked() && student.opensWith("password"));
    }

    void aTeachersMarks() {
        const TeacherMark mark = TeacherMarks::open(copyOf("marks-1.json")).orThrow().find("007", {5});
        QVERIFY(mark.points == 2.5F && mark.comment == "Good");
    }
};

QUAD_TEST(FormatsTest)

} // namespace quad

#include "FormatsTest.moc"
