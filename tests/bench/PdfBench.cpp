#include "runtime/media/PdfPane.h"
#include "tests/bench/Bench.h"
#include "tests/media/PdfFixture.h"
#include "tests/support/Fixtures.h"

#include <QTemporaryDir>
#include <QToolButton>

namespace quad {

void benchPdf() {
    const QTemporaryDir folder;
    const auto pathOf = [&](int pages) { return folder.filePath(QString::number(pages)); };
    for (const int pages : {10, 1000}) writeFixture(pathOf(pages), bookPdf(pages, {595, 842}, 320));
    const double before = memoryMegabytes("VmRSS");
    const auto peakWhileReading = [&](int pages) {
        resetPeakMemory();
        PdfPane pane(Pdf::open(pathOf(pages)).orThrow());
        pane.resize(1100, 700);
        pane.show();
        for (QToolButton* button : pane.findChildren<QToolButton*>())
            if (button->text() == "Thumbnails and contents") button->click();
        const auto* view = pane.findChild<PdfView*>();
        for (int page = 0; page < pages; ++page) {
            pane.showPage(page);
            do waitFor(2);
            while (!view->pageReady(page));
        }
        const double peak = memoryMegabytes("VmHWM");
        std::printf("%4d pages, each with a 100 kB picture: peak %.0f MB, %.0f MB over the idle program\n", pages, peak,
                    peak - before);
        return peak;
    };
    const double few = peakWhileReading(10), many = peakWhileReading(1000);
    std::printf("1,000 pages against 10: %.2fx in all, %.2fx over the idle program (goal: at most 2x)\n", many / few,
                (many - before) / (few - before));
}

} // namespace quad
