#include "runtime/package/CourseFile.h"

#include "runtime/package/Archive.h"
#include "runtime/package/Courses.h"
#include "tests/support/Packages.h"
#include "tests/support/Test.h"

#include <QDateTime>

namespace quad {

class CourseFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    ProjectFile m_sample;
    QByteArray m_bytes;
    Manifest m_manifest;
    Progress m_progress;

    QString at(const QString& name) const { return m_folder.filePath(name); }

    /// The sample's files under another manifest, with more entries.
    QString repacked(const QByteArray& manifest, const QList<ArchiveMember>& more = {}, const QString& without = {}) {
        QList<ArchiveMember> members = more;
        for (const Manifest::File& file : std::as_const(m_manifest.files))
            if (file.path != without) members.append({file.path, at("unpacked/" + file.path)});
        members.append({manifestName, writeFixture(at("other.json"), manifest)});
        writeArchive(at("odd.qcourse"), ArchiveFormat::Zip, members, m_progress).orThrow();
        return at("odd.qcourse");
    }

    /// Also checks that the message names the file, and that nothing of it stays in the cache.
    QString refusalOf(const QString& path) {
        const QString message = errorOf(CourseCache(at("refused")).add(path, m_progress));
        return message.startsWith(QDir::toNativeSeparators(path) + ": ") && entriesOf(at("refused")).isEmpty()
                   ? message
                   : "not refused cleanly";
    }

private slots:

    void initTestCase() {
        m_sample = sampleIn(at("project"));
        m_bytes = packaged(m_sample, at("sample.qcourse"));
        m_manifest = unpackCourse(at("sample.qcourse"), QDir(at("unpacked")), m_progress).orThrow();
    }

    void itHoldsTheProjectWithItsIdFixed() {
        const auto course = Courses{CourseCache(at("cache"))}.open(at("sample.qcourse"), m_progress);
        VERIFY_OK(course);
        QVERIFY(course->manifest == m_manifest && m_manifest.course == m_sample.project.courseId());
        QVERIFY(course->file.project.edition.course == m_manifest.course);
        QVERIFY(course->file.project.scenes == m_sample.project.scenes);
        for (const Asset& asset : course->file.project.assets)
            QCOMPARE(contentsOf(course->file.pathOf(asset)), contentsOf(m_sample.pathOf(asset)));
        QVERIFY(*manifestAtStart(m_bytes.left(8192)) == m_manifest);
    }

    void theSameProjectGivesTheSameBytes() {
        ProjectFile other = sampleIn(at("别的 place"));
        QVERIFY(other.project.courseId() != m_manifest.course);
        other.project.edition.course = m_manifest.course;
        saveProject(other).orThrow();
        QVERIFY(QDir(other.folder().filePath("navmesh")).removeRecursively());
        QProcessEnvironment elsewhere = QProcessEnvironment::systemEnvironment();
        elsewhere.insert("TZ", "XYZ-13");
        elsewhere.insert("LC_ALL", "C");
        const Ran ran =
            runProgram("quadrangle", {"export", other.path, "-o", at("again.qcourse"), "--json"}, elsewhere);
        QVERIFY2(ran.status == 0, qUtf8Printable(ran.err));
        QCOMPARE(ran.json()["bytes"].toInteger(), m_bytes.size());
        QVERIFY(ran.json()["sizes"].toObject()["videos"].toInteger() > 0 && ran.json()["warnings"].toArray().isEmpty());
        QVERIFY(contentsOf(at("again.qcourse")) == m_bytes);
    }

    void anyCutIsRefusedAndNoFlippedBitGetsThrough() {
        SeededRandom random(9);
        for (int round = 0; round < 40; ++round) {
            const int kept = round == 0 ? int(m_bytes.size()) - 1 : 2 + random.below(m_bytes.size() - 2);
            VERIFY_CONTAINS(refusalOf(writeFixture(at("cut.qcourse"), m_bytes.left(kept))), "damaged or cut short");
        }
        int refused = 0;
        for (int round = 0; round < 120; ++round) {
            QByteArray bytes = m_bytes;
            const int offset = random.below(2000);
            const qsizetype place =
                std::array<qsizetype, 3>{offset, bytes.size() - 1 - offset, random.below(bytes.size())}[round % 3];
            bytes[place] = char(bytes[place] ^ (1 << random.below(8)));
            // A zip has bits that mean nothing here, such as dates.
            const auto read = verifyCourse(writeFixture(at("bent.qcourse"), bytes), m_progress);
            QVERIFY(read ? *read == m_manifest : read.error().file == at("bent.qcourse"));
            refused += !read;
        }
        QVERIFY(refused > 60);
    }

    void foreignAndNewerFilesAreRefusedByName() {
        VERIFY_CONTAINS(refusalOf(writeFixture(at("page.qcourse"), "<html>Sign in</html>")), "not a Quadrangle course");
        VERIFY_CONTAINS(refusalOf(writeFixture(at("empty.qcourse"), {})), "is empty");
        VERIFY_CONTAINS(refusalOf(at("gone.qcourse")), "does not exist");
        VERIFY_CONTAINS(refusalOf(repacked("[")), "manifest is damaged");
        VERIFY_CONTAINS(refusalOf(repacked(QByteArray(m_manifest.text).replace("\"format\": 1", "\"format\": 2"))),
                        "newer Quadrangle");
        Manifest other = m_manifest;
        other.version = 7;
        VERIFY_CONTAINS(refusalOf(repacked(signedManifest(other, {SigningKey::generate()}).text)),
                        "another course or version");
    }

    void theContentMustBeWhatTheManifestLists() {
        const QByteArray manifest = m_manifest.text;
        const auto reordered = verifyCourse(repacked(manifest), m_progress);
        VERIFY_OK(reordered);
        const QString last = m_manifest.files.last().path, note = writeFixture(at("note"), "note");
        VERIFY_CONTAINS(refusalOf(repacked(manifest, {}, last)), last + "” is missing");
        VERIFY_CONTAINS(refusalOf(repacked(manifest, {{last, note}}, last)), "does not match its checksum");
        VERIFY_CONTAINS(refusalOf(repacked(manifest, {{last, at("unpacked/" + last)}})), "does not belong");
        VERIFY_CONTAINS(refusalOf(repacked(manifest, {{"../../../escaped", note}})), "does not belong");
        for (const QString& path : QStringList{"../../../escaped", at("escaped"), "a/../../../../escaped",
                                               "..\\escaped", "C:escaped", "media/nul.txt", ""}) {
            Manifest listing = m_manifest;
            listing.files.append({path, 4, QByteArray(64, '0')});
            VERIFY_CONTAINS(refusalOf(repacked(signedManifest(listing, {SigningKey::generate()}).text)),
                            "not a safe path");
        }
        QVERIFY(!QFileInfo::exists(at("escaped")));
    }

    void nothingExpandsPastTheLimits() {
        const auto claiming = [&](qint64 bytes) {
            Manifest listing = m_manifest;
            listing.files.append({"zeros", bytes, QByteArray(64, '0')});
            return refusalOf(repacked(signedManifest(listing, {SigningKey::generate()}).text,
                                      {{"zeros", writeFixture(at("zeros"), QByteArray(megabyte, 0))}}));
        };
        VERIFY_CONTAINS(claiming(1000), "larger than it may be");
        VERIFY_CONTAINS(claiming(maxCourseBytes / 2), "100 times");
        VERIFY_CONTAINS(claiming(maxCourseBytes), "limit of 8192 MB");
        VERIFY_CONTAINS(refusalOf(repacked(QByteArray(maxManifestBytes + 1, ' '))), "larger than it may be");
    }

    void theCacheMendsItselfAndStillChecksTheFile() {
        const CourseCache cache(at("mending"));
        const ProjectFile first = cache.add(at("sample.qcourse"), m_progress).orThrow().file;
        const QString asset = first.pathOf(first.project.assets[0]);
        QVERIFY(QFile::remove(asset) && !cache.find(m_manifest.digest()));
        QCOMPARE(cache.add(at("sample.qcourse"), m_progress).orThrow().file.path, first.path);
        QVERIFY(QFileInfo::exists(asset));
        QByteArray bent = m_bytes;
        bent.replace(bent.size() / 2, 8, "damaged!");
        VERIFY_CONTAINS(errorOf(cache.add(writeFixture(at("bent.qcourse"), bent), m_progress)), "damaged");
        QCOMPARE(entriesOf(at("mending")), QStringList{m_manifest.digest()});
    }

    void pruningSparesWhatIsPlayedOrWasDownloaded() {
        const CourseCache cache(at("pruned"));
        std::optional<OpenedCourse> playing;
        QStringList folders;
        constexpr int versions = CourseCache::spareCopies + 4;
        for (int version = 1; version <= versions; ++version) {
            packaged(m_sample, at("next.qcourse"), version);
            const OpenedCourse course = cache.add(at("next.qcourse"), m_progress).orThrow();
            folders << course.file.folder().path();
            QFile stamp(course.file.folder().filePath(manifestName));
            QVERIFY(
                stamp.open(QIODevice::Append) &&
                stamp.setFileTime(QDateTime::currentDateTime().addDays(version - 100), QFile::FileModificationTime));
            if (version == 1) playing = course;
            if (version == 2) QVERIFY(cache.link("download", course.manifest.value_or(Manifest())));
        }
        for (int i = 0; i < versions; ++i) QCOMPARE(QFileInfo::exists(folders[i]), i != 2 && i != 3);
        playing.reset();
        cache.prune();
        QVERIFY(!QFileInfo::exists(folders[0]) && cache.linked("download"));
    }
};

QUAD_TEST(CourseFileTest)

} // namespace quad

#include "CourseFileTest.moc"
