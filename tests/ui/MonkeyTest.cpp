#include "tests/ui/Monkey.h"

#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

namespace quad {

/// A short run of what `./run bench monkey` does at length.
class MonkeyTest : public QObject {
    Q_OBJECT
    QTemporaryDir m_folder;

private slots:

    void theEditorSurvivesAndItsProjectStillOpens() {
        const ProjectFile file = sampleIn(m_folder.filePath("edited"));
        const Rampage rampage = rampageInEditor(file, 1, 300);
        QVERIFY(rampage.interruptions == 1 && rampage.touched.size() > 30);
        VERIFY_OK(openProject(file.path));
    }

    void thePlayerSurvives() {
        const Rampage rampage = rampageInPlayer(sampleIn(m_folder.filePath("played")), 1, 300);
        QVERIFY(rampage.interruptions == 1 && rampage.touched.size() > 10);
    }
};

QUAD_TEST(MonkeyTest)

} // namespace quad

#include "MonkeyTest.moc"
