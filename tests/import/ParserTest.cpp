#include "tests/fuzz/Targets.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

namespace quad {

/// Replays the fuzzers' first inputs and their findings. A file whose name begins with "bad" must be refused, and any
/// other accepted.
class ParserTest : public QObject {
    Q_OBJECT

private slots:

    void everyKeptInputIsStillTakenAsItShouldBe() {
        for (const QString& target : fuzzTargets()) {
            const QFileInfoList files = QDir(sourcePath("tests/fixtures/parsers/" + target)).entryInfoList(QDir::Files);
            QVERIFY2(!files.isEmpty(), qPrintable(target));
            for (const QFileInfo& file : files)
                QVERIFY2(feedParser(target, contentsOf(file.filePath())) != file.fileName().startsWith("bad"),
                         qPrintable(file.filePath()));
        }
    }
};

QUAD_TEST(ParserTest)

} // namespace quad

#include "ParserTest.moc"
