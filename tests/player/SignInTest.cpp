#include "runtime/player/study/ExerciseSheet.h"
#include "runtime/player/study/LeavingGuard.h"
#include "tests/player/StudyCourse.h"
#include "tests/support/Fixtures.h"

namespace quad {

/// Passwords, guests and typed numbers, with mouse and keyboard.
class SignInTest : public QObject, StudyPlayer {
    Q_OBJECT

    Learner& learner() const { return m_player->learner(); }

    static void fill(const char* name, const QString& text) { drive::type(drive::find<QLineEdit>(name), text); }

    void signOut() const {
        drive::press("profile");
        drive::press("signOut");
        drive::arrive(*m_player);
    }

    void awaitStudent() const {
        drive::waitUntil("the profile", [this] { return !learner().isGuest(); });
    }

    QString keepRecoveryCode() const {
        QString code = drive::find<QLabel>("newRecoveryCode")->text();
        drive::press("codeKept");
        return code;
    }

private slots:

    void init() {
        QDir(m_folder.filePath("students")).removeRecursively();
        start(true);
    }

    void cleanup() { m_player.reset(); }

    void aPasswordIsAskedForAndCanBeRecovered() {
        fill("name", "Ann");
        fill("studentId", "7\r");
        drive::labelSaying("Choose a password, or tick");
        fill("password", "secret");
        fill("passwordAgain", "secret\r");
        const QString code = keepRecoveryCode();
        learner().putNote({{1}, "Mine"});
        signOut();

        fill("studentId", "7");
        drive::press("forgot");
        fill("recoveryCode", code.toLower().remove('-'));
        fill("password", "another");
        fill("passwordAgain", "another\r");
        QVERIFY(keepRecoveryCode() != code);
        QCOMPARE(learner().record().notes.value(0).text, "Mine");

        drive::press("profile");
        drive::press("changePassword");
        drive::press("ownAccount");
        drive::press("savePassword");
        signOut();
        drive::press("Ann");
        awaitStudent();
        QCOMPARE(learner().record().notes.value(0).text, "Mine");
    }

    void anotherStudentsIdOpensNothing() {
        signIn("7");
        learner().putNote({{1}, "Mine"});
        signOut();
        fill("name", "Bo");
        fill("studentId", "7\r");
        drive::labelSaying("under another name");
        drive::press("separate");
        drive::press("ownAccount");
        drive::press("signIn");
        awaitStudent();
        QVERIFY(learner().profile().name == "Bo" && learner().record().notes.isEmpty());
        drive::press("profile");
        drive::press("changeName");
        fill("newName", "Bo Berg");
        drive::press("saveName");
        QCOMPARE(Profiles(m_folder.filePath("students")).all().value(1).name, "Bo Berg");
    }

    void aGuestIsAskedBeforeTheirWorkGoes() {
        new LeavingGuard(*m_player);
        signIn("7");
        signOut();
        drive::press("guest");
        learner().putNote({{1}, "As a guest"});
        QVERIFY(!m_player->close());
        drive::press("keepWork");
        drive::press("Ann");
        drive::press("keepGuestWork");
        awaitStudent();
        QCOMPARE(learner().record().notes.value(0).text, "As a guest");

        signOut();
        learner().putNote({{2}, "Not wanted"});
        QVERIFY(!m_player->close());
        drive::press("leaveAnyway");
        QVERIFY(!m_player->isVisible());
    }

    void aCarriedProfileNeedsItsPassword() {
        const Profiles elsewhere(m_folder.filePath("elsewhere"));
        const QString path = m_folder.filePath("ann.qprofile");
        writeProfileFile(path, elsewhere.signIn({"Ann", "7", "secret"}).orThrow(),
                         {{m_file.project.courseId(), {.notes = {{{1}, "From home"}}}}})
            .orThrow();
        drive::press("carryIn");
        drive::chooseFile(path);
        fill("password", "guess\r");
        drive::labelSaying("not the password of this file");
        fill("password", "secret\r");
        keepRecoveryCode();
        QVERIFY(learner().profile().encrypted());
        QCOMPARE(learner().record().notes.value(0).text, "From home");
    }

    void aNumberIsShownAsItIsRead() {
        m_player->cards().close();
        Project project{
            .exercises = {
                {.id = {4}, .questions = {questionOf(QuestionType::Numeric, {{.credit = 1, .value = 1250}})}}}};
        project.exercises[0].questions[0].unit = "N";
        Learner student(project);
        ExerciseSheet sheet(student, m_file, project.exercises[0]);
        sheet.show();
        fill("answer", "1.6 x 10^-19 N");
        drive::labelSaying("Read as 1.6e-19 N");
        fill("answer", "12 kg");
        drive::labelSaying("Give a number in");
        fill("answer", "1,250");
        drive::press("handIn");
        drive::labelSaying("is unclear. Look at question 1");
        drive::press("meaning2");
        drive::labelSaying("Read as 1250 N");
        drive::press("handIn");
        drive::labelSaying("Points: 1 of 1");
    }
};

QUAD_TEST(SignInTest)

} // namespace quad

#include "SignInTest.moc"
