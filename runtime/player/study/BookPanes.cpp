#include "runtime/player/study/BookPanes.h"

#include "runtime/media/PdfPane.h"
#include "runtime/media/VideoPane.h"
#include "runtime/widgets/FileDialogs.h"
#include "runtime/widgets/JobMeter.h"
#include "runtime/widgets/RichTextView.h"
#include "runtime/widgets/Rows.h"

#include <QScrollBar>

namespace quad {
namespace {

Page* makeTextPage(const ProjectFile& file, const Book& book) {
    constexpr int tallestPicture = 640;
    auto* page = new Page;
    page->setObjectName("bookPage");
    if (!book.text.isEmpty())
        page->add(new RichTextView(book.text, Syntax::Markdown, file))->setTallestPicture(tallestPicture);
    return page;
}

/// A page has been read once its end has been in view for a while.
BookPane makePagePane(const ProjectFile& file, const Book& book, const BookListener& listener) {
    Page* page = makeTextPage(file, book);
    page->setFocusPolicy(Qt::StrongFocus);
    const auto* text = dynamic_cast<const RichTextView*>(page->findChild<QTextBrowser*>());
    auto* watch = new QTimer(page);
    QObject::connect(watch, &QTimer::timeout, page, [=, wasAtEnd = false]() mutable {
        const QScrollBar* bar = page->verticalScrollBar();
        const bool whole = !text || !text->isTypesetting();
        const bool atEnd = whole && page->isVisible() && bar->value() >= bar->maximum() - bar->pageStep() / 10;
        if (!std::exchange(wasAtEnd, atEnd) || !atEnd) return;
        watch->stop();
        listener.saw(0, 1, 1);
    });
    watch->start(std::chrono::milliseconds(750));
    return {page};
}

BookPane makeButtonPane(const ProjectFile& file, const Book& book, const BookListener& listener) {
    Page* page = makeTextPage(file, book);
    const auto done = [listener] { listener.saw(0, 1, 1); };
    const Asset* asset = file.project.asset(book.file);
    QPushButton* button = nullptr;
    if (asset) {
        const QFileInfo info(file.pathOf(*asset));
        page->addText(asset->name + '.' + info.suffix() + "  ·  " +
                          QLocale().formattedDataSize(info.size(), 1, QLocale::DataSizeSIFormat),
                      "name");
        page->addText(Tr::tr("Save this file, and open it with a program on your computer."), "note");
        button = actionButton(Tr::tr("Save the file…"), "saveFile", "primary", page,
                              [=] { askToSaveBook(page, file, book, done); });
    } else {
        page->addText(book.link, "name");
        button = actionButton(Tr::tr("Open the link…"), "openLink", "primary", page,
                              [=] { askToOpenLink(page, book.link, done); });
    }
    page->add(inARow({button, nullptr}));
    page->setFocusProxy(button);
    return {page};
}

} // namespace

BookPane makeBookPane(const ProjectFile& file, const Book& book, const BookListener& listener, float volume) {
    const BookKind kind = file.project.kindOf(book);
    if (kind == BookKind::Page) return makePagePane(file, book, listener);
    if (kind == BookKind::Link || kind == BookKind::File) return makeButtonPane(file, book, listener);

    const QString path = file.pathOf(*file.project.asset(book.file));
    if (kind == BookKind::Pdf) {
        auto* pane = new PdfPane(path);
        QObject::connect(pane, &PdfPane::pageRead, pane,
                         [listener](int page, int pages) { listener.saw(page, page + 1, pages); });
        QObject::connect(pane, &PdfPane::pageChanged, pane, listener.moved);
        return {pane, [pane] { return pane->currentPage(); }, [pane](qint64 page) { pane->showPage(int(page)); }};
    }
    auto* pane = new VideoPane(path, nullptr, volume);
    if (const Asset* captions = file.project.asset(book.captions)) pane->setCaptions(file.pathOf(*captions));
    QObject::connect(pane, &VideoPane::watched, pane, listener.saw);
    QObject::connect(pane, &VideoPane::positionChanged, pane, listener.moved);
    return {pane, [pane] { return pane->position(); }, [pane](qint64 place) { pane->seek(place); },
            [pane] { pane->pause(); }};
}

void askToSaveBook(QWidget* parent, const ProjectFile& file, const Book& book, const std::function<void()>& saved) {
    const Asset& asset = *file.project.asset(book.file);
    const QString source = file.pathOf(asset), suffix = QFileInfo(source).suffix();
    const auto copy = [=](const QString& path) {
        auto* card = new Card(Tr::tr("Save the file…"), parent);
        auto* meter = new JobMeter;
        QLabel* outcome = wrappedLabel({});
        outcome->setObjectName("savedNote");
        card->add(meter);
        card->add(outcome);
        QObject::connect(card, &Card::closed, card, &QObject::deleteLater);
        card->setGeometry(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter,
                                              QSize(460, 170).boundedTo(parent->size()), parent->rect()));
        card->show();
        meter->run([=](Progress& progress) { return copyFile(source, path, progress); },
                   [=](const Status& copied) {
                       outcome->setText(copied ? Tr::tr("Saved as %1").arg(QDir::toNativeSeparators(path))
                                               : copied.error().message());
                       announce(outcome);
                       if (copied && saved) saved();
                   });
    };
    askWhereToSave(parent, Tr::tr("Save the file…"), "*." + suffix, safeFileName(asset.name) + '.' + suffix, copy);
}

} // namespace quad
