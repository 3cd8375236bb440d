#include "editor/import/models/ModelReader.h"
#include "runtime/assets/Compression.h"
#include "runtime/assets/Shape.h"
#include "runtime/assets/gltf/GltfReader.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

#include <QRegularExpression>

namespace quad {

/// Public models against independently derived values, as read and again after compression.
class PublicModelsTest : public QObject {
    Q_OBJECT

private slots:

    void initTestCase() { NEED_TEST_DATA(); }

    void match_data() {
        QTest::addColumn<QStringList>("expected");
        for (const QString& line :
             QString::fromUtf8(contentsOf(testData("models/expected.tsv"))).split('\n', Qt::SkipEmptyParts).mid(1))
            QTest::newRow(qUtf8Printable(line.section('\t', 0, 0))) << line.split('\t');
    }

    void match() {
        QFETCH(QStringList, expected);
        Progress progress;
        const auto model = readModel(testData("models/" + expected[0]), progress);
        VERIFY_OK(model);
        const ModelFacts facts = Shape(*model).measure();
        QCOMPARE(facts.triangles, expected[1].toULongLong());
        for (int axis = 0; axis < 3 && expected[2] != "-"; ++axis)
            VERIFY_NEAR(facts.bounds.size()[axis], expected[2 + axis].toDouble(), 1e-3 * facts.bounds.size().length());
        QCOMPARE(facts.skinned, expected[5] == "1");
        if (expected[6] != "-") QCOMPARE(facts.clips.size(), expected[6].toInt());
        if (const auto area = QRegularExpression("area ([0-9.]+)").match(expected[7]); area.hasMatch())
            VERIFY_NEAR(facts.area, area.captured(1).toDouble(), 1e-3 * facts.area);

        const ModelFacts again =
            Shape(
                readGltfBytes(compressModel(*model, defaultDracoLevel, progress).orThrow().glb, {}, progress).orThrow())
                .measure();
        VERIFY_NEAR(again.area, facts.area, 2e-3 * facts.area);
        VERIFY_NEAR((again.bounds.size() - facts.bounds.size()).length(), 0, 1e-3 * facts.bounds.size().length());
        QVERIFY(again.clips == facts.clips && again.skinned == facts.skinned &&
                again.empties.size() == facts.empties.size());
    }
};

QUAD_TEST(PublicModelsTest)

} // namespace quad

#include "PublicModelsTest.moc"
