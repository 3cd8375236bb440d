#include "runtime/package/Archive.h"
#include "tests/learning/Courses.h"
#include "tests/support/FailingCalls.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

namespace quad {

class ProfileTest : public QObject {
    Q_OBJECT
    SmallCourse m_course;
    std::optional<QTemporaryDir> m_folder;

    QString at(const QString& name) const { return m_folder ? m_folder->filePath(name) : QString(); }

    /// Some of everything, stored at `path`.
    Record work(const QString& path, const QString& words = "'); DROP TABLE entries; -- 答案") const {
        Learner learner(m_course.project);
        learner.become({{"A", "1"}}, RecordStore::open(path).orThrow());
        m_course.study(learner);
        learner.answer(m_course.quiz, {.key = m_course.question(2).id, .text = words}).orThrow();
        learner.finishAttempt(m_course.quiz).orThrow();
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

    void aPasswordEncryptsEveryFile() {
        const Profiles profiles(at("students"));
        VERIFY_CONTAINS(errorOf(profiles.signIn({"Ann", "AB 12"})), "Choose a password");
        VERIFY_CONTAINS(errorOf(profiles.signIn({"Ann", " ", "x"})), "student id");
        const OpenProfile plain = profiles.signIn({.name = "Ann", .studentId = "AB 12", .ownAccount = true}).orThrow();
        const Record record = work(plain.profile.folder + "/000000000001.sqlite", "my secret essay");
        writeFixture(plain.profile.folder + "/damaged/old.backup", "my secret essay");
        const OpenProfile locked = profiles.setPassword(plain, "open sesame").orThrow();
        VERIFY_OK(writeProfileFile(at("ann.qprofile"), locked, profiles.recordsOf(locked).orThrow()));
        const QStringList files = filesBelow(at("."));
        QVERIFY(files.filter("backup").size() == 3 && profiles.all().size() == 1);
        for (const QString& name : files) {
            const QByteArray bytes = contentsOf(at(name));
            QVERIFY2(!bytes.contains("secret") && !bytes.contains("sesame") &&
                         !bytes.contains(locked.newRecoveryCode.toUtf8()),
                     qPrintable(name));
#ifdef Q_OS_UNIX
            QVERIFY2(!(QFile::permissions(at(name)) & (QFile::ReadGroup | QFile::ReadOther)), qPrintable(name));
#endif
        }
        VERIFY_CONTAINS(errorOf(profiles.signIn({"Eve", "ab12", "guess", true})), "not the password");
        const OpenProfile again = profiles.signIn({"Eve", "ａｂ12", "open sesame"}).orThrow();
        QCOMPARE(again.profile.name, "Ann");
        QVERIFY(profiles.openStore(again, {1}).orThrow()->record() == record);

        const ProfileFile carried = readProfileFile(at("ann.qprofile")).orThrow();
        VERIFY_CONTAINS(errorOf(recordsIn(carried, "guess")), "not the password");
        for (const QString& secret : {QString("open sesame"), locked.newRecoveryCode})
            QVERIFY(recordsIn(carried, secret).orThrow().value(0).record == record);

        QVERIFY(!profiles.recover({{}, "AB12", "new"}, "0000-0000"));
        const OpenProfile recovered = profiles.recover({{}, "AB12", "new"}, locked.newRecoveryCode).orThrow();
        QVERIFY(!profiles.signIn({{}, "AB12", "open sesame"}) && profiles.signIn({{}, "AB12", "new"}));
        const OpenProfile opened = profiles.setPassword(recovered, {}).orThrow();
        QVERIFY(profiles.openStore(opened, {1}).orThrow()->record() == record);
        QCOMPARE(contentsOf(opened.profile.folder + "/damaged/old.backup"), "my secret essay");
    }

    void noLineOfTheProfileCanBeDeletedToGetIn() {
        const Profiles profiles(at("students"));
        const OpenProfile ann = profiles.signIn({"Ann", "7", "sesame"}).orThrow();
        const Record record{.notes = {{{1}, "Mine"}}};
        profiles.absorb(ann, {{{1}, record}}).orThrow();
        const QString path = ann.profile.folder + "/student.json";
        const QByteArray whole = contentsOf(path);
        for (const QByteArray& line : whole.split('\n')) {
            if (!line.contains("Lock")) continue;
            writeFixture(path, QByteArray(whole).replace(line, ""));
            QVERIFY(!profiles.signIn({"Ann", "7", {}, true}) && profiles.signIn({"Ann", "7", "sesame"}));
        }
        QFile::remove(path + ".backup");
        writeFixture(path,
                     R"({"quadrangle": "student", "format": 1, "name": "Ann", "studentId": "7", "ownAccount": true})");
        VERIFY_CONTAINS(errorOf(profiles.openStore(profiles.signIn({"Ann", "7"}).orThrow(), {1})), "encrypted");
        writeFixture(path, whole);
        QVERIFY(profiles.openStore(profiles.signIn({"Ann", "7", "sesame"}).orThrow(), {1}).orThrow()->record() ==
                record);
    }

    void anIdAloneOpensAndRenamesNothing() {
        const Profiles profiles(at("students"));
        const OpenProfile ann = profiles.signIn({"Ann Lee", "7", {}, true}).orThrow();
        for (const Credentials& other :
             {Credentials{"Bo", "7", {}, true}, Credentials{"Bo", "7", "his own"}, Credentials{{}, "7"}})
            QVERIFY(!profiles.signIn(other));
        const OpenProfile bo = profiles.signIn({"Bo", "7", "his own", false, true}).orThrow();
        QVERIFY(bo.profile.folder != ann.profile.folder);
        QVERIFY(profiles.signIn({" ann  LEE", "7"}).orThrow().profile == ann.profile);
        QVERIFY(profiles.signIn({"Bo", "7", "his own"}).orThrow().profile == bo.profile);
    }

    void aCarriedProfileIsAddedToWhatIsThere() {
        const Profiles lab(at("lab"));
        const OpenProfile student = lab.signIn({"Ann", "7", "sesame"}).orThrow();
        const Record atHome = work(at("home"), "at home"), elsewhere = work(at("other"));
        VERIFY_OK(lab.absorb(student, {{{1}, work(at("lab.sqlite"), "in the lab")}}));
        for (int twice = 0; twice < 2; ++twice) VERIFY_OK(lab.absorb(student, {{{1}, atHome}, {{2}, elsewhere}}));
        const Record both = lab.openStore(student, {1}).orThrow()->record();
        QCOMPARE(both.works[0].attempts.size(), 2);
        QCOMPARE(both.notes.size(), 2);
        QVERIFY(lab.openStore(student, {2}).orThrow()->record() == elsewhere);
        VERIFY_CONTAINS(errorOf(readProfileFile(writeFixture(at("notes.qprofile"), "Dear diary"))), "notes.qprofile");
    }

    void aHomeFolderNeedsNoLockService() {
#ifdef Q_OS_LINUX
        const QString path = at("a folder?/store.sqlite");
        const Record before = work(path);
        const MissingLockService missing;
        // The lock of a player that was killed. No process has so high a number.
        writeFixture(path + ".lock", "99999999\nquadrangle-player\n" + QSysInfo::machineHostName().toUtf8() + '\n');
        {
            const auto store = RecordStore::open(path);
            VERIFY_OK(store);
            QVERIFY((*store)->record() == before);
            VERIFY_CONTAINS(errorOf(RecordStore::open(path)), "already open");
            VERIFY_OK((*store)->save({.notes = { { {1}, "Later" } }}));
        }
        QCOMPARE(RecordStore::open(path).orThrow()->record().notes.value(0).text, "Later");
#else
        QSKIP("It replaces Linux's system calls");
#endif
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
            errorOf(readResult(writeFixture(at("b"), QByteArray(text).replace("\"format\": 1", "\"format\": 3")))),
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
};

QUAD_TEST(ProfileTest)

} // namespace quad

#include "ProfileTest.moc"
