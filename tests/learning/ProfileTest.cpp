#include "tests/learning/Courses.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

#include <QDirIterator>

namespace quad {

class ProfileTest : public QObject {
    Q_OBJECT
    SmallCourse m_course;
    std::optional<QTemporaryDir> m_folder;

    QString at(const QString& name) const { return m_folder ? m_folder->filePath(name) : QString(); }

    /// Some of everything, stored at `path`.
    Record work(const QString& path, const QString& words = "'); DROP TABLE entries; -- 答案") const {
        Learner learner(m_course.project);
        learner.become({"A", "1"}, RecordStore::open(path).orThrow());
        m_course.study(learner);
        learner.answer(m_course.quiz, {.key = m_course.question(2).id, .text = words}).orThrow();
        learner.handIn(m_course.quiz).orThrow();
        learner.putNote({{1}, words, m_course.video, 4200});
        learner.putNote({{2}, "gone"});
        learner.removeNote({2});
        learner.studied(10);
        learner.standsAt(m_course.studio, {1.5F, 0, -2.1F});
        return learner.record();
    }

private slots:

    void init() { m_folder.emplace(); }

    void everythingComesBack() {
        const Record record = work(at("store"));
        QVERIFY(record.notes.size() == 1 && RecordStore::open(at("store")).orThrow()->record() == record);
    }

    void aSecondWindowIsKeptOut() {
        const auto first = RecordStore::open(at("store")).orThrow();
        VERIFY_CONTAINS(errorOf(RecordStore::open(at("store"))), "already open");
    }

    void damageIsSetAsideAndTheBackupOffered() {
        const QList<std::function<void(QByteArray&)>> damages{
            [](QByteArray& bytes) { bytes.fill('x'); }, [](QByteArray& bytes) { bytes.truncate(5000); },
            [](QByteArray& bytes) { bytes.replace("DROP", "DRIP"); }, [](QByteArray& bytes) { bytes.clear(); }};
        for (qsizetype i = 0; i < damages.size(); ++i) {
            const QString path = at(QString("%1/course.sqlite").arg(i));
            const Record record = work(path);
            QByteArray bytes = contentsOf(path);
            damages[i](bytes);
            writeFixture(path, bytes);
            {
                const auto store = RecordStore::open(path).orThrow();
                QVERIFY(store->record() == Record() &&
                        store->offeredBackup().value_or(RecordStore::Backup()).record == record);
                QVERIFY(bytes.isEmpty() || contentsOf(store->setAside()) == bytes);
            }
            // The offer stands until it is taken up.
            Learner learner(m_course.project);
            const auto store = RecordStore::open(path).orThrow();
            learner.become({}, store);
            learner.absorb(store->offeredBackup().value_or(RecordStore::Backup()).record);
            QVERIFY(store->record() == record);
        }
    }

    void passwordsAreSaltedAndNeverStored() {
        const Profiles profiles(at("students"));
        const StudentProfile one = profiles.signIn("Ann", "AB 12", "open sesame").orThrow(),
                             two = profiles.signIn("Bo", "../../x", "open sesame").orThrow();
        QVERIFY(one.key != two.key && one.rounds >= 200000 && profiles.all().size() == 2);
        for (QDirIterator file(at("."), QDir::Files, QDirIterator::Subdirectories); file.hasNext();)
            QVERIFY(!contentsOf(file.next()).contains("sesame"));
        VERIFY_CONTAINS(errorOf(profiles.signIn("Eve", "ab12", "guess")), "not the password");
        QVERIFY(profiles.signIn({}, "ａｂ12", "open sesame").orThrow() == one);
        VERIFY_CONTAINS(errorOf(profiles.signIn("Ann", " ", {})), "student id");
    }

    void aCarriedProfileIsAddedToWhatIsThere() {
        const Profiles home(at("home")), lab(at("lab"));
        const CourseId course{1}, other{2};
        const StudentProfile student = home.signIn("Ann", "7", {}).orThrow();
        const Record atHome = work(home.storePath(student, course), "at home"),
                     elsewhere = work(home.storePath(student, other));
        work(lab.storePath(student, course), "in the lab");
        VERIFY_OK(home.carryOut(student, course, atHome, at("ann.qprofile")));
        for (int twice = 0; twice < 2; ++twice) QVERIFY(lab.carryIn(at("ann.qprofile")).orThrow() == student);
        const Record both = RecordStore::open(lab.storePath(student, course)).orThrow()->record();
        QCOMPARE(both.works[0].attempts.size(), 2);
        QCOMPARE(both.notes.size(), 2);
        QVERIFY(RecordStore::open(lab.storePath(student, other)).orThrow()->record() == elsewhere);
        VERIFY_CONTAINS(errorOf(lab.carryIn(writeFixture(at("notes.qprofile"), "Dear diary"))), "notes.qprofile");
    }

    void aResultHoldsAnswersButNoNotes() {
        Learner learner(m_course.project);
        learner.absorb(work(at("store"), "essay"));
        learner.putNote({{9}, "private thought"});
        const HandIn result = learner.result();
        VERIFY_OK(writeResult(at("a.qresult"), result));
        const QByteArray text = contentsOf(at("a.qresult"));
        QVERIFY(readResult(at("a.qresult")).orThrow() == result && text.contains("essay") && !text.contains("private"));
        VERIFY_CONTAINS(
            errorOf(readResult(writeFixture(at("b"), QByteArray(text).replace("\"format\": 1", "\"format\": 2")))),
            "newer");
        VERIFY_CONTAINS(errorOf(readResult(writeFixture(at("c"), "{\"format\": 1}"))), "not a Quadrangle result");
    }

    void anOldCarriedDraftLosesNoNewerText() {
        const auto drafting = [](const QString& text) {
            return Record{.works = {{{1}, {{.key = {2}, .text = text}}}}};
        };
        const QString monday = "This much was written on Monday";
        QCOMPARE(merged(drafting(monday + ", and more"), drafting(monday)), drafting(monday + ", and more"));
        QCOMPARE(merged(drafting("15"), drafting("1")).works, drafting("1").works);
        QCOMPARE(merged(drafting("Unsent"), {.works = {{{1}, {}, {Attempt()}}}}).notes.value(0).text, "Unsent");
        const Record both = merged(drafting("Rewritten"), drafting("Monday"));
        QCOMPARE(both.notes.size(), 1);
        QCOMPARE(both.notes[0].text, "Rewritten");
        QCOMPARE(merged(drafting("Rewritten"), both), both);
    }

    void aLockedProfileTakesNothingWithoutItsPassword() {
        const Profiles home(at("home")), lab(at("lab"));
        const CourseId course{1};
        const StudentProfile owner = lab.signIn("Ann", "7", "sesame").orThrow(),
                             namesake = home.signIn("Bo", "7", {}).orThrow();
        VERIFY_OK(home.carryOut(namesake, course, work(home.storePath(namesake, course)), at("bo.qprofile")));
        VERIFY_CONTAINS(errorOf(lab.carryIn(at("bo.qprofile"), {})), "has a password on this computer");
        QVERIFY(!QFile::exists(lab.storePath(owner, course)));
        QVERIFY(lab.carryIn(at("bo.qprofile"), "sesame").orThrow() == owner);
    }
};

QUAD_TEST(ProfileTest)

} // namespace quad

#include "ProfileTest.moc"
