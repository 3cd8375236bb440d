#include "editor/document/CourseEdits.h"
#include "editor/document/Edits.h"
#include "editor/publish/Templates.h"
#include "runtime/assets/Textures.h"
#include "runtime/nav/NavFile.h"
#include "runtime/package/Archive.h"
#include "runtime/package/CourseFile.h"
#include "runtime/package/Courses.h"
#include "tests/grades/Class.h"
#include "tests/support/Packages.h"
#include "tests/support/Test.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace quad {

/// What goes into a package, and what stays out.
class PackageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    ProjectFile m_file;
    Progress m_progress;

    QString at(const QString& name) const { return m_folder->filePath(name); }

    Result<Exported> exportTo(const QString& name) {
        return exportCourse(m_file, at(name), exportKindOf(name), m_progress);
    }

    ProjectFile unpacked() {
        exportTo("c.qcourse").orThrow();
        unpackCourse(at("c.qcourse"), QDir(at("unpacked")), m_progress).orThrow();
        return openProject(at("unpacked")).orThrow();
    }

    AssetId addPicture(const QString& path) {
        QImage image(8, 8, QImage::Format_RGB32);
        image.fill(QRgb(m_file.project.assets.size()));
        m_file.project.assets.append({.id = AssetId::generate(), .kind = AssetKind::Picture, .path = path});
        writeFixture(m_file.pathOf(m_file.project.assets.last()), encodePng(image));
        return m_file.project.assets.last().id;
    }

    /// One question of each type. Every part of a key says SECRET, or is a number with 777 in it.
    static Exercise secretExercise(SeededRandom& random) {
        Exercise exercise{.id = ExerciseId::generate(), .title = "Test"};
        for (int type = 0; type <= int(QuestionType::Description); ++type) {
            Question question{QuestionId::generate(), QuestionType(type), "SECRET name", "Asked"};
            question.feedback = "SECRET feedback";
            const bool pairs = question.type == QuestionType::Matching, shown = pairs || hasOptions(question.type);
            for (int i = 0; i < (question.type == QuestionType::TrueFalse ? 2 : 5); ++i)
                question.answers.append({AnswerId::generate(), shown ? QString("Option %1").arg(i) : "SECRET answer",
                                         0.777, "SECRET why",
                                         pairs ? QString::number(random.below(20)) : "SECRET match", 7.777, 1.777});
            exercise.questions << question;
        }
        return exercise;
    }

private slots:

    void init() {
        m_folder = std::make_unique<QTemporaryDir>();
        m_file = createProject(at("campus"), Template::Starter, m_progress).orThrow();
    }

    void noPackageShowsAKey() {
        SeededRandom random(1);
        Exercise exercise = secretExercise(random);
        const AssetId asked = addPicture("media/asked.png");
        exercise.questions[0].prompt += pictureMarkdown("a", asked);
        exercise.questions[0].feedback += pictureMarkdown("b", addPicture("media/worked.png"));
        exercise.questions[0].answers[0].feedback += pictureMarkdown("c", addPicture("media/why.png"));
        offerExercise(m_file.project, exercise);
        Exercise draft = secretExercise(random);
        draft.title = "SECRET draft exam" + pictureMarkdown("d", addPicture("media/SECRET-draft.png"));
        m_file.project.exercises << draft;
        m_file.project.unknownKeys[{}]["reminder"] = "SECRET";
        for (const auto& [exam, assessed] : {std::pair(false, false), std::pair(true, false), std::pair(false, true)}) {
            m_file.project.edition.exam = exam;
            m_file.project.exercises[0].assessed = assessed;
            const bool practice = !exam && !assessed;
            QDir(at("unpacked")).removeRecursively();
            const ProjectFile course = unpacked();
            QByteArray all = contentsOf(at("c.qcourse"));
            for (const QString& name : filesBelow(course.folder())) all += contentsOf(course.folder().filePath(name));
            all += course.project.edition.sealedKeys;
            for (const char* key : {"SECRET", "\"credit\"", "\"tolerance\"", "7.777", "\"feedback\""})
                QVERIFY2(!all.contains(key), key);
            QCOMPARE(course.project.assets.size(), practice ? 3 : 1);
            QVERIFY(course.project.asset(asked));

            const Project played =
                Courses{CourseCache(at("cache"))}.open(at("c.qcourse"), m_progress).orThrow().file.project;
            QCOMPARE(played.exercises.size(), 1);
            QCOMPARE(played.exercises[0].assessed, !practice);
            for (qsizetype i = 0; i < exercise.questions.size(); ++i) {
                Question expected = practice ? exercise.questions[i] : withoutKey(exercise.questions[i], true);
                expected.title.clear();
                QVERIFY(played.exercises[0].questions[i] == expected);
            }
        }
    }

    void anExamLooksTheSameWhateverItsKeys() {
        for (int seed = 0; seed < 50; ++seed) {
            SeededRandom random(seed);
            Project one = m_file.project;
            offerExercise(one, secretExercise(random));
            Project other = one;
            for (Question& question : other.exercises[0].questions) {
                const int a = random.below(question.answers.size()), b = random.below(question.answers.size());
                question.answers[a].credit = 1;
                std::swap(question.answers[a].match, question.answers[b].match);
                if (question.type <= QuestionType::Multiple) question.answers.swapItemsAt(a, b);
            }
            const Project exam = inExamMode(one);
            QVERIFY(exam == inExamMode(other) && exam == inExamMode(exam));

            one.exercises[0].shuffleAnswers = false;
            const Project fixed = inExamMode(one);
            for (const QuestionType type : {QuestionType::Single, QuestionType::TrueFalse, QuestionType::Matching}) {
                const QList<Answer>
                    was = one.exercises[0].questions[int(type)].answers,
                    is = (type == QuestionType::Single ? fixed : exam).exercises[0].questions[int(type)].answers;
                QVERIFY(std::ranges::equal(was, is, {}, &Answer::id, &Answer::id));
                QVERIFY(std::ranges::equal(was, is, {}, &Answer::text, &Answer::text));
                QVERIFY(type != QuestionType::Matching ||
                        std::ranges::is_permutation(was, is, {}, &Answer::match, &Answer::match));
            }
        }
    }

    void onlyFilesInUseShipAndAnySystemCanWriteThem() {
        Exercise exercise{.id = ExerciseId::generate()};
        QStringList paths{"media/校园 图.png", "media/A.png", "media/e\u0301.png", "manifest.json"};
#ifndef Q_OS_WIN // where a project cannot have these
        paths << "media/a.png"
              << "media/what?.png"
              << "media/aux.png";
#endif
        for (const QString& path : paths) exercise.introduction += pictureMarkdown("", addPicture(path));
        offerExercise(m_file.project, exercise);
        addPicture("media/unused.png");
        m_file.project.assets[0].source = "../private/photo.png";
        const ProjectFile course = unpacked();
        QCOMPARE(course.project.assets.size(), paths.size());
        QVERIFY(course.project.assets[0].path == paths[0] && course.project.assets[0].source.isEmpty());
        for (const Asset& asset : course.project.assets)
            QCOMPARE(contentsOf(course.pathOf(asset)), contentsOf(m_file.pathOf(*m_file.project.asset(asset.id))));
    }

    void nothingComesFromOutsideTheProject() {
        m_file.project.edition.icon = addPicture("media/icon.png");
        QVERIFY(QFile::rename(at("campus/media/icon.png"), at("private.png")));
#ifndef Q_OS_WIN // where this would make a shortcut, which is just a file
        QVERIFY(QFile::link(at("private.png"), at("campus/media/icon.png")));
        VERIFY_CONTAINS(errorOf(exportTo("c.qcourse")), "outside the project folder");
#endif

        m_file.project.edition.icon = {};
        GltfFixture gltf;
        gltf.append("images", {{"uri", "../../private.png"}});
        gltf.append("textures", {{"source", 0}});
        gltf.append("materials",
                    {{"pbrMetallicRoughness", QJsonObject{{"baseColorTexture", QJsonObject{{"index", 0}}}}}});
        gltf.set("meshes/0/primitives/0/material", 0);
        writeFixture(at("campus/models/hall.gltf"), gltf.json());
        m_file.project.assets.append({.id = AssetId::generate(), .path = "models/hall.gltf"});
        m_file.project.colleges[0].model = {m_file.project.assets.last().id};
        VERIFY_CONTAINS(errorOf(exportTo("c.qcourse")), "private.png, which is outside the project folder");
        QCOMPARE(entriesOf(m_folder->path()), (QStringList{"campus", "private.png"}));
    }

    void errorsStopItAndStaleBakesAreMadeAgain() {
        Scene& studio = m_file.project.scenes.last();
        const quint64 stored = readNavFile(m_file.navPath(studio.id))->inputHash;
        studio.navigation.agentRadius += 0.02F;
        QCOMPARE(exportTo("c.qcourse").orThrow().warnings, QStringList());
        QVERIFY(readNavFile(unpacked().navPath(studio.id))->inputHash != stored);

        const QByteArray earlier = contentsOf(at("c.qcourse"));
        for (const char* address : {"www.a.invalid/c", "https://staff:secret@a.invalid/c"}) {
            m_file.project.edition.updateUrl = address;
            VERIFY_CONTAINS(errorOf(exportTo("c.qcourse")), "update address");
            QVERIFY(!exportTo("new/folder/c.tar.gz"));
        }
        Object spawn = *studio.first<Spawn>();
        spawn.position = {300, 0, 300};
        m_file.project.scenes.last().put(spawn);
        VERIFY_CONTAINS(errorOf(exportTo("c.qcourse")), "off the navmesh");
        QCOMPARE(contentsOf(at("c.qcourse")), earlier);
        QCOMPARE(entriesOf(m_folder->path()), (QStringList{"c.qcourse", "campus", "unpacked"}));
    }

    void anotherCourseIsNoticedAndOtherFilesAreLeftAlone() {
        for (const char* name : {"essay.qcourse", "essay.tar.gz"}) {
            writeFixture(at(name), "my essay");
            VERIFY_CONTAINS(errorOf(exportTo(name)), "not an earlier export");
            QCOMPARE(contentsOf(at(name)), "my essay");
        }
        m_file.project.name = "Renamed";
        QCOMPARE(exportTo("c.qcourse").orThrow().warnings, QStringList());
        m_file.project.edition.course = CourseId::generate();
        VERIFY_CONTAINS(exportTo("c.qcourse").orThrow().warnings.join(' '), "another course, “Renamed”");
    }

    void anArchiveHoldsAllThatAStudentNeeds() {
        if (thisSystem != System::Linux) QSKIP("It is about the player for Linux; see WindowsPlayerTest");
        m_file.project.name = "法律\nExec=101";
        m_file.project.edition.icon = addPicture("media/icon.png");
        m_file.project.assets[0].credit = "The print room, CC BY 4.0";
        const Exported result = exportTo("法律 101.tar.gz").orThrow();
        QCOMPARE(runProgram("/bin/tar", {"-xzf", result.path, "-C", m_folder->path()}).status, 0);
        const QDir package(at("法律 101"));
        qint64 parts = 0;
        for (const auto& [part, bytes] : result.sizes) parts += bytes;
        QCOMPARE(parts, folderBytes(package.path()));
        QVERIFY2(parts - result.courseBytes <= mostPlayerBytes,
                 qPrintable(QString::number(parts - result.courseBytes)));
        for (const char* name : {"play", "play.desktop", "bin/quadrangle-player"})
            QVERIFY2(QFileInfo(package.filePath(name)).isExecutable(), name);
        for (const char* name : {"licences/libarchive13.txt", "licences/libsqlite3-0.txt",
                                 "plugins/sqldrivers/libqsqlite.so", "fonts/wqy-microhei.ttc"})
            QVERIFY2(package.exists(name), name);
        // These are under the GPL, and Debian's FFmpeg would bring the last two.
        QCOMPARE(filesBelow(package).filter(QRegularExpression("faad|x264|postproc")), QStringList());
        VERIFY_CONTAINS(contentsOf(package.filePath("licences/ffmpeg.txt")), "LESSER GENERAL PUBLIC");
        VERIFY_CONTAINS(contentsOf(package.filePath("CREDITS.txt")), "icon.png: The print room, CC BY 4.0");
        VERIFY_CONTAINS(contentsOf(package.filePath("README.txt")), "法律 Exec=101, version 1");
        VERIFY_CONTAINS(contentsOf(package.filePath("play.desktop")), "\nName=法律 Exec=101\n");
        QCOMPARE(QImage(package.filePath("icon.png")).size(), QSize(8, 8));

        m_file.project.name = "Renamed";
        for (const char* name : {"法律 101.tar.gz", "法律 101"}) QCOMPARE(exportTo(name).orThrow().version, 2);
    }

    void anExportOfTheFirstReleaseIsReplacedWithoutLoss() {
        for (const char* name : {".quadrangle-export", "play", "bin/qt.conf", "course/course.quadrangle", "README.txt"})
            writeFixture(at("out/") + name, "old");
        VERIFY_CONTAINS(errorOf(exportTo("out")), "“README.txt” has been added");
        QFile::remove(at("out/README.txt"));
        QCOMPARE(exportTo("out").orThrow().warnings, QStringList());
        QVERIFY(readFolderManifest(QDir(at("out/course"))));
    }

    void marksKeptInsideAnExportAreNotLost() {
        VERIFY_OK(exportTo("out"));
        const QString marks = writeFixture(at("out/course/gradebook/marks.json"), "{}");
        VERIFY_CONTAINS(errorOf(exportTo("out")), "course/gradebook/marks.json");
        QVERIFY(QFile::exists(marks));
    }

    void aVideoThatStudentsCannotPlayStopsTheProofAndTheExport() {
        m_file.project.assets.append({.id = AssetId::generate(), .kind = AssetKind::Video, .path = "media/film.webm"});
        writeFixture(at("campus/media/film.webm"), contentsOf(sourcePath("tests/fixtures/av1.webm")));
        const Scene studio = m_file.project.scenes.last();
        changeObject(m_file.project, studio.id, studio.first<Bookshelf>()->id, [&](Object& shelf) {
            shelf.as<Bookshelf>()->books = {{{2}, "Film", m_file.project.assets.last().id}};
        });
        addReceptionist(m_file.project);
        m_file.project.tasks = {
            {.id = {7}, .title = "Watch", .steps = {{.id = {8}, .kind = StepKind::Watch, .book = {2}}}}};
        saveProject(m_file).orThrow();
        const Ran proof = runProgram("quadrangle", {"check", m_file.path, "--play", "--json"});
        QVERIFY(proof.status == 1 && proof.json()["tasks"].toArray().at(0)["completed"] == false);
        VERIFY_CONTAINS(errorOf(exportTo("c.qcourse")), "uses AV1");
    }
};

QUAD_TEST(PackageTest)

} // namespace quad

#include "PackageTest.moc"
