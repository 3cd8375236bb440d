#include "tests/fuzz/Targets.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

namespace quad {

/// Replays the fuzzers' first inputs and their findings. A file whose name begins with "bad" must be refused, and any
/// other accepted.
class ParserTest : public QObject {
    Q_OBJECT

    static bool isBad(const QFileInfo& file) { return file.fileName().startsWith("bad"); }

private slots:

    void everyKeptInputIsStillTakenAsItShouldBe() {
        for (const QString& target : fuzzTargets()) {
            const QFileInfoList files = QDir(sourcePath("tests/fixtures/parsers/" + target)).entryInfoList(QDir::Files);
            const auto bad = std::ranges::count_if(files, isBad);
            QVERIFY2(bad > 0 && bad < files.size(), qPrintable(target + " needs a good and a bad input"));
            for (const QFileInfo& file : files)
                QVERIFY2(feedParser(target, contentsOf(file.filePath())) != isBad(file), qPrintable(file.filePath()));
        }
    }
};

QUAD_TEST(ParserTest)

} // namespace quad

#include "ParserTest.moc"
