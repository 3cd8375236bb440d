#include "runtime/widgets/RichTextView.h"

#include "tests/support/Test.h"

namespace quad {

class RichTextViewTest : public QObject {
    Q_OBJECT

    /// The lowest row of ink in each run of columns that have any.
    static QList<int> feetOfLetters(const QString& markup, int pixelSize) {
        RichTextView view(markup);
        view.setStyleSheet(QString("font-size: %1px; color: black; background: white").arg(pixelSize));
        view.resize(600, 200);
        view.show();
        if (!QTest::qWaitFor([&view] { return !view.isTypesetting(); }, 60000)) return {};
        const QImage image = view.viewport()->grab().toImage();
        QList<int> feet;
        for (int x = 0, before = -1; x < image.width(); ++x) {
            int lowest = image.height() - 1;
            while (lowest >= 0 && qGray(image.pixel(x, lowest)) > 150) --lowest;
            if (lowest >= 0 && before < 0) feet << lowest;
            if (lowest >= 0) feet.last() = std::max(feet.last(), lowest);
            before = lowest;
        }
        return feet;
    }

private slots:

    void aFormulaSitsOnTheBaselineAtEverySize() {
        for (const int size : {16, 32}) {
            const QList<int> feet = feetOfLetters(R"(E \(\mathsf{E}\quad\dfrac{1}{2}\))", size);
            QCOMPARE(feet.size(), 3);
            VERIFY_NEAR(feet[1], feet[0], 1);
            QVERIFY(feet[2] > feet[0] + size / 2);
        }
    }
};

QUAD_TEST(RichTextViewTest)

} // namespace quad

#include "RichTextViewTest.moc"
