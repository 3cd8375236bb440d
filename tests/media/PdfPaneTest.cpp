#include "runtime/media/PdfPane.h"

#include "runtime/widgets/Hud.h"
#include "tests/media/PdfFixture.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"
#include "tests/ui/Driver.h"

#include <QClipboard>
#include <QLineEdit>
#include <QScrollBar>
#include <QTreeWidget>

namespace quad {

class PdfPaneTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    std::unique_ptr<PdfPane> m_pane;
    QList<int> m_read;

    void openFile(const QString& path, int page = 0) {
        m_read.clear();
        m_pane = std::make_unique<PdfPane>(path);
        m_pane->setStyleSheet(styleSheetNamed("player"));
        m_pane->showPage(page);
        m_pane->setDwell(60);
        connect(m_pane.get(), &PdfPane::pageRead, this, [this](int read) { m_read << read; });
        m_pane->resize(620, 600);
        m_pane->show();
        m_pane->activateWindow();
    }

    PdfView* openBook(int pages, int page = 0, QSize size = {595, 842}) {
        m_pane.reset();
        openFile(writeFixture(m_folder.filePath("book.pdf"), bookPdf(pages, size)), page);
        return drive::find<PdfView>();
    }

private slots:

    void cleanup() { m_pane.reset(); }

    void itResumesAndKeepsItsPlace() {
        PdfView* view = openBook(40, 24);
        QTRY_COMPARE(m_read, QList<int>{24});
        drive::press("Larger");
        drive::press("Thumbnails and contents");
        QCOMPARE(m_pane->currentPage(), 24);
        QCOMPARE(view->pageRect(24).top(), 16);
        drive::press("Fit the page");
        QVERIFY(view->viewport()->rect().contains(view->pageRect(24)));
        auto* number = drive::find<QLineEdit>("pdfPage");
        drive::type(number, "999");
        QTest::keyClick(number, Qt::Key_Return);
        QCOMPARE(m_pane->currentPage(), 39);
        QCOMPARE(number->text(), "40");
        QVERIFY(m_pane->minimumSizeHint().width() <= 520);
    }

    void thumbnailsAndTheOutlineLeadToPages() {
        openBook(30);
        drive::press("Thumbnails and contents");
        auto* thumbnails = drive::find<QAbstractItemView>("thumbnails");
        QTest::mouseClick(thumbnails->viewport(), Qt::LeftButton, {},
                          thumbnails->visualRect(thumbnails->model()->index(1, 0)).center());
        QCOMPARE(m_pane->currentPage(), 1);
        drive::press("Contents");
        auto* outline = drive::find<QTreeWidget>("pdfOutline");
        QCOMPARE(outline->topLevelItem(2)->text(0), "Chapter 3");
        QTest::mouseClick(outline->viewport(), Qt::LeftButton, {},
                          outline->visualItemRect(outline->topLevelItem(2)).center());
        QCOMPARE(m_pane->currentPage(), 20);
    }

    void searchFindsWordsAcrossLinesAndMarksThem() {
        PdfView* view = openBook(30, 5);
        QTest::keyClick(view, Qt::Key_F, Qt::ControlModifier);
        auto* field = drive::find<QLineEdit>("pdfSearch");
        drive::type(field, "OLD lighthouse");
        drive::labelSaying("2 of 3");
        QTRY_COMPARE(m_pane->currentPage(), 10);
        QTRY_COMPARE(view->marks().hitBoxes(10).size(), 2);
        const QRectF box = view->marks().hitBoxes(10).last();
        VERIFY_NEAR(box.left(), 72, 2);
        VERIFY_NEAR(box.bottom(), 182, 3);
        QTRY_VERIFY(field->hasFocus());
        QTest::keyClick(field, Qt::Key_Return);
        QTRY_COMPARE(m_pane->currentPage(), 20);
        drive::press("Next match");
        QTRY_COMPARE(m_pane->currentPage(), 0);
        drive::type(field, "(nowhere");
        drive::labelSaying("Not found");
        QTest::keyClick(field, Qt::Key_Escape);
        QVERIFY(!field->isVisible());
    }

    void textIsSelectedAndCopied() {
        PdfView* view = openBook(3, 0, {595, 420});
        const auto copied = [&](int fromPage, QPoint from, int toPage, QPoint to) {
            const auto at = [&](int page, QPoint point) {
                return view->pageRect(page).topLeft() + point * (view->pageRect(page).width() / 595.0);
            };
            QGuiApplication::clipboard()->setText("-");
            QTest::mousePress(view->viewport(), Qt::LeftButton, {}, at(fromPage, from));
            drive::movePointer(view->viewport(), at(toPage, to), Qt::LeftButton);
            QTest::mouseRelease(view->viewport(), Qt::LeftButton, {}, at(toPage, to));
            QTest::keyClick(view, Qt::Key_C, Qt::ControlModifier);
            drive::waitUntil("the copy", [] { return QGuiApplication::clipboard()->text() != "-"; });
            return QGuiApplication::clipboard()->text().simplified();
        };
        QCOMPARE(copied(0, {20, 155}, 0, {560, 176}),
                 "A path runs from the harbour to the old lighthouse on the hill.");
        QCOMPARE(copied(0, {20, 176}, 1, {560, 90}), "lighthouse on the hill. Page 2");
    }

    void onlyPagesThatStayInViewAreRead() {
        PdfView* view = openBook(20);
        QTRY_COMPARE(m_read, QList<int>{0});
        m_pane->setDwell(600000);
        for (int page = 1; page < 19; ++page) {
            drive::press("Next page");
            QTRY_VERIFY(view->pageReady(page));
        }
        m_pane->setDwell(60);
        QTest::keyClick(view, Qt::Key_End);
        QTRY_COMPARE(m_read, QList<int>({0, 19}));

        m_pane->showPage(8);
        view->zoomBy(0.25);
        QTRY_VERIFY(view->pageReady(8) && view->pageReady(9));
        QTest::qWait(300);
        view->zoomBy(12);
        m_pane->showPage(0);
        QTRY_VERIFY(view->pageReady(0));
        QTest::qWait(300);
        m_pane->hide();
        m_pane->showPage(3);
        QTest::qWait(300);
        QCOMPARE(m_read, QList<int>({0, 19}));
        m_pane->show();
        QTRY_COMPARE(m_read, QList<int>({0, 19, 3}));
    }

    void everySlideCanBeRead() {
        for (const QSize size : {QSize(960, 540), QSize(900, 200), QSize(200, 560)}) {
            openBook(4, 0, size);
            for (int page = 0; page < 4; ++page) {
                QCOMPARE(m_pane->currentPage(), page);
                QTRY_VERIFY(m_read.contains(page));
                drive::press("Next page");
            }
            QCOMPARE(m_read.size(), 4);
        }
    }

    void aLockedBookAsksForItsPassword() {
        openFile(sourcePath("tests/fixtures/locked.pdf"), 1);
        drive::type(drive::find<QLineEdit>("pdfPassword"), "barley");
        drive::press("Unlock");
        drive::labelSaying("not right");
        QCOMPARE(m_pane->currentPage(), 1);
        auto* field = drive::find<QLineEdit>("pdfPassword");
        drive::type(field, "sesame");
        QTest::keyClick(field, Qt::Key_Return);
        QTRY_COMPARE(m_read, QList<int>{1});
    }

    void aDamagedBookIsNamedInThePane() {
        openFile(writeFixture(m_folder.filePath("cut.pdf"), bookPdf(3).left(900)));
        VERIFY_CONTAINS(drive::labelSaying("cut.pdf")->text(), "cut short");
    }
};

QUAD_TEST(PdfPaneTest)

} // namespace quad

#include "PdfPaneTest.moc"
