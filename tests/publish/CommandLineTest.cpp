#include "runtime/assets/gltf/GlbWriter.h"
#include "runtime/assets/kit/Builder.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

#include <QProcess>

namespace quad {

class CommandLineTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString at(const QString& name) const { return m_folder.filePath(name); }

    static Ran quadrangle(const QStringList& arguments) {
        QProcessEnvironment headless = QProcessEnvironment::systemEnvironment();
        headless.remove("DISPLAY");
        return runProgram("quadrangle", arguments, headless);
    }

private slots:

    void helpAndUsage() {
        for (const QString command :
             {"new", "inspect", "compress", "bake", "path", "export", "check", "simulate", "schema"}) {
            VERIFY_CONTAINS(quadrangle({"--help"}).out, command);
            VERIFY_CONTAINS(quadrangle({command, "--help"}).out, "--json");
            QCOMPARE(quadrangle({command}).status, 2);
        }
        for (const QStringList& wrong : QList<QStringList>{{},
                                                           {"fly"},
                                                           {"inspect", "a", "--nope"},
                                                           {"new", at("x"), "--template", "big"},
                                                           {"compress", "a", "-o", "b", "--level", "11"},
                                                           {"path", "a.nav", "--from", "1,2", "--to", "1,2,3"},
                                                           {"bake", "a.obj", "-o", "a.nav", "--cell-size", "fine"}})
            QCOMPARE(quadrangle(wrong).status, 2);
    }

    void newMakesEachTemplateAndOverwritesNothing() {
        for (const auto& [name, scenes] :
             {std::pair("sample", 9), std::pair("theatre", 2), std::pair("science-lab", 2), std::pair("lab", 2),
              std::pair("library", 2), std::pair("seminar", 2), std::pair("starter", 2), std::pair("empty", 0)}) {
            QVERIFY(QFile::exists(quadrangle({"new", at(QString("校园 ") + name), "--template", name, "--json"})
                                      .json()["project"]
                                      .toString()));
            QCOMPARE(quadrangle({"bake", at(QString("校园 ") + name), "--json"}).json()["scenes"].toArray().size(),
                     scenes);
        }
        const Ran again = quadrangle({"new", at("校园 sample")});
        QCOMPARE(again.status, 1);
        VERIFY_CONTAINS(again.err, "校园 sample");
    }

    void inspectCompressBakeAndPath() {
        const QString model = writeFixture(at("slab.glb"), writeGlb(boxModel({10, 1, 6})));
        const QJsonObject sizes = quadrangle({"compress", model, "-o", at("small.glb"), "--json"}).json();
        QCOMPARE(sizes["bytesAfter"].toInteger(), QFileInfo(at("small.glb")).size());
        const QJsonObject facts = quadrangle({"inspect", model, "--json"}).json();
        QCOMPARE(facts["triangles"].toInt(), 12);
        QCOMPARE(facts["size"].toArray(), (QJsonArray{10, 1, 6}));
        const QJsonObject baked =
            quadrangle({"bake", at("small.glb"), "-o", at("a.nav"), "--agent-radius", "0", "--json"}).json();
        VERIFY_NEAR(baked["area"].toDouble(), 10 * 6, 0.7);
        QCOMPARE(baked["islands"].toInt(), 1);
        VERIFY_NEAR(quadrangle({"bake", model, "-o", at("b.nav"), "--step-free", "--json"}).json()["area"].toDouble(),
                    9.2 * 5.2, 0.1);
        writeFixture(at("trips"), "\xEF\xBB\xBF# from, to\r\n-4 1 0\t4 1 0\r\n\r\n0,1,0,0,9,0");
        const QJsonArray paths =
            quadrangle({"path", at("a.nav"), "--queries", at("trips"), "--json"}).json()["paths"].toArray();
        QCOMPARE(paths[0]["points"].toArray(), (QJsonArray{QJsonArray{-4, 1, 0}, QJsonArray{4, 1, 0}}));
        QCOMPARE(paths[0]["length"].toDouble(), 8.0);
        QCOMPARE(paths[1]["status"].toString(), "off-mesh");
        VERIFY_CONTAINS(
            quadrangle({"path", at("a.nav"), "--from", "-4,1,0", "--to", "4,1,0", "--method", "funnel"}).out,
            "complete: 8.00 m");
    }

    void aBakeKeepsGentleRampsAndWarnsOfATightDoor() {
        Builder level;
        level.face({{-4, 0, -3}, {-4, 0, 3}, {4, 0.5F, 3}, {4, 0.5F, -3}}, palette::stone);
        for (const float side : {-1.0F, 1.0F}) level.box({0, 0, side * 1.8F}, {0.2F, 3, 3}, palette::stone);
        const QJsonObject baked = quadrangle({"bake", writeFixture(at("ramp.glb"), writeGlb(level.finish())), "-o",
                                              at("ramp.nav"), "--max-climb", "0.02", "--json"})
                                      .json();
        QCOMPARE(baked["islands"].toInt(), 2);
        VERIFY_CONTAINS(baked["warnings"][0].toString(), "too narrow");
    }

    void badInputIsNamedAndNothingIsOverwritten() {
        const QString model = writeFixture(at("m.glb"), writeGlb(boxModel({5, 1, 5}))),
                      essay = writeFixture(at("essay.txt"), "my essay");
        for (const QStringList& bad : QList<QStringList>{{"inspect", at("gone.glb")},
                                                         {"bake", at("gone")},
                                                         {"export", at("gone"), "-o", at("out")},
                                                         {"path", essay, "--from", "0,0,0", "--to", "0,0,0"},
                                                         {"compress", model, "-o", model}}) {
            const Ran ran = quadrangle(bad + QStringList{"--json"});
            QCOMPARE(ran.status, 1);
            VERIFY_CONTAINS(ran.err, QDir::toNativeSeparators(bad[1]));
            QVERIFY(ran.json().contains("error"));
        }
        QCOMPARE(quadrangle({"bake", model, "-o", essay}).status, 1);
        QCOMPARE(contentsOf(essay), "my essay");
    }

    void allPairsOfThePublicLevelConnect() {
        NEED_TEST_DATA();
        QCOMPARE(
            quadrangle({"bake", testData("navigation/nav_test.obj"), "-o", at("n.nav"), "--cell-size", "0.3",
                        "--cell-height", "0.2", "--agent-radius", "0.6", "--agent-height", "2", "--max-climb", "0.9"})
                .status,
            0);
        for (const QString method : {"shortest", "funnel", "centres"})
            QCOMPARE(quadrangle({"path", at("n.nav"), "--queries", testData("navigation/nav_test.queries"), "--method",
                                 method})
                         .out.count("complete"),
                     21);
    }

    void limitsReadAsNumbersAndLostOutputIsAFailure() {
        VERIFY_CONTAINS(quadrangle({"export", "a", "-o", "b", "--course-version", "0"}).err, "to 1000000,");
        if (!QFile::exists("/dev/full")) return;
        QProcess process;
        process.setStandardOutputFile("/dev/full");
        process.start(QCoreApplication::applicationDirPath() + "/quadrangle", {"schema", at("schema.json"), "--json"});
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 1);
    }
};

QUAD_TEST(CommandLineTest)

} // namespace quad

#include "CommandLineTest.moc"
