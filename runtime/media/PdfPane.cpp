#include "runtime/media/PdfPane.h"

#include "runtime/media/MediaControls.h"
#include "runtime/media/PdfSidebar.h"

#include <QApplication>
#include <QBoxLayout>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QStackedLayout>

namespace quad {

PdfPane::PdfPane(const QString& path, QWidget* parent) : QWidget(parent), m_stack(new QStackedLayout(this)) {
    showNotice(Tr::tr("Opening the book…"));
    open(path, {});
}

PdfPane::PdfPane(const std::shared_ptr<Pdf>& pdf, QWidget* parent)
    : QWidget(parent), m_stack(new QStackedLayout(this)) {
    showPdf(pdf);
}

void PdfPane::showPage(int page) {
    m_wantedPage = std::max(0, page);
    if (m_view) m_view->showPage(page);
}

void PdfPane::setDwell(int milliseconds) {
    m_dwell = milliseconds;
    if (m_view) m_view->setDwell(milliseconds);
}

void PdfPane::open(const QString& path, const QString& password) {
    const auto locked = std::make_shared<bool>();
    m_opening.start([=](Progress&) { return Pdf::open(path, password, locked.get()); },
                    [=, this](const Result<std::shared_ptr<Pdf>>& pdf) {
                        if (pdf)
                            showPdf(*pdf);
                        else if (*locked)
                            askForPassword(path, !password.isEmpty());
                        else
                            showNotice(Error{QFileInfo(path).fileName(), pdf.error().cause}.message());
                    });
}

void PdfPane::showOnly(QWidget* content, QWidget* focus) {
    const bool focused = isAncestorOf(window()->focusWidget());
    QWidget* old = m_stack->currentWidget();
    m_stack->addWidget(content);
    m_stack->setCurrentWidget(content);
    setFocusProxy(focus);
    if (focused) focus->setFocus();
    if (old) old->deleteLater();
}

void PdfPane::showNotice(const QString& text, QWidget* field) {
    auto* notice = new QFrame;
    notice->setObjectName("mediaNotice");
    QLabel* label = mediaLabel(text);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignCenter);
    auto* layout = new QVBoxLayout(notice);
    layout->setContentsMargins(32, 32, 32, 32);
    layout->addStretch();
    layout->addWidget(label);
    if (field) layout->addWidget(field, 0, Qt::AlignHCenter);
    layout->addStretch();
    showOnly(notice, field ? field : notice);
}

void PdfPane::askForPassword(const QString& path, bool again) {
    auto* row = new QWidget;
    QLineEdit* field = mediaField("pdfPassword", Tr::tr("Password"));
    field->setPlaceholderText(Tr::tr("Password"));
    field->setEchoMode(QLineEdit::Password);
    auto* unlock = new QPushButton(Tr::tr("Unlock"));
    unlock->setProperty("role", "primary");
    auto* layout = new QHBoxLayout(row);
    layout->addWidget(field);
    layout->addWidget(unlock);
    row->setFocusProxy(field);
    const auto attempt = [=, this] {
        if (!field->text().isEmpty() && !m_opening.running()) open(path, field->text());
    };
    connect(field, &QLineEdit::returnPressed, this, attempt);
    connect(unlock, &QPushButton::clicked, this, attempt);
    showNotice(again ? Tr::tr("That password is not right. Try again.")
                     : Tr::tr("This book is locked. Type the password that your teacher gave you."),
               row);
}

void PdfPane::showPdf(const std::shared_ptr<Pdf>& pdf) {
    m_view = new PdfView(pdf);
    m_view->showPage(m_wantedPage);
    if (m_dwell) m_view->setDwell(*m_dwell);
    connect(m_view, &PdfView::pageChanged, this, [this] { emit pageChanged(currentPage()); });
    connect(m_view, &PdfView::pageRead, this, [this](int page) { emit pageRead(page, pageCount()); });
    QWidget* sidebar = makePdfSidebar(pdf, m_view);
    auto* reader = new QWidget;
    auto* layout = new QVBoxLayout(reader);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addLayout(makeTools(sidebar));
    QWidget* searchBar = makeSearchBar();
    layout->addWidget(searchBar);
    auto* middle = new QHBoxLayout;
    layout->addLayout(middle, 1);
    middle->addWidget(sidebar);
    middle->addWidget(m_view, 1);
    sidebar->hide();
    searchBar->hide();
    showOnly(reader, m_view);
}

QLayout* PdfPane::makeTools(QWidget* sidebar) {
    auto* bar = new QHBoxLayout;
    bar->setSpacing(4);
    const auto add = [&](MediaIcon icon, const QString& text, const auto& action) {
        QToolButton* button = mediaButton(icon, text);
        connect(button, &QToolButton::clicked, this, action);
        bar->addWidget(button);
        return button;
    };
    add(MediaIcon::Sidebar, Tr::tr("Thumbnails and contents"), [sidebar](bool on) {
        sidebar->setVisible(on);
    })->setCheckable(true);
    bar->addSpacing(8);
    QToolButton* previous = add(MediaIcon::Up, Tr::tr("Previous page"), [this] { showPage(currentPage() - 1); });
    QToolButton* next = add(MediaIcon::Down, Tr::tr("Next page"), [this] { showPage(currentPage() + 1); });
    previous->setAutoRepeat(true);
    next->setAutoRepeat(true);
    QLineEdit* number = mediaField("pdfPage", Tr::tr("Page number"));
    number->setAlignment(Qt::AlignCenter);
    number->setMaxLength(6);
    number->setFixedWidth(64);
    bar->addWidget(number);
    bar->addWidget(mediaLabel(Tr::tr("of %1").arg(pageCount()), "note"));
    const auto showNumber = [=, this] { number->setText(QString::number(currentPage() + 1)); };
    showNumber();
    connect(m_view, &PdfView::pageChanged, number, showNumber);
    connect(number, &QLineEdit::returnPressed, this, [=, this] {
        if (const int page = number->text().normalized(QString::NormalizationForm_KC).toInt(); page > 0)
            showPage(page - 1);
        showNumber();
        m_view->setFocus();
    });
    bar->addStretch();
    add(MediaIcon::Minus, Tr::tr("Smaller"), [this] { m_view->zoomBy(0.8); });
    add(MediaIcon::Plus, Tr::tr("Larger"), [this] { m_view->zoomBy(1.25); });
    add(MediaIcon::FitWidth, Tr::tr("Fit the width"), [this] { m_view->setFit(PdfView::Fit::Width); });
    add(MediaIcon::FitPage, Tr::tr("Fit the page"), [this] { m_view->setFit(PdfView::Fit::Page); });
    bar->addSpacing(8);
    m_searchButton = mediaButton(MediaIcon::Search, Tr::tr("Search this book"));
    m_searchButton->setCheckable(true);
    bar->addWidget(m_searchButton);
    return bar;
}

QWidget* PdfPane::makeSearchBar() {
    auto* bar = new QWidget;
    m_searchField = mediaField("pdfSearch", Tr::tr("Search this book"));
    m_searchField->setPlaceholderText(Tr::tr("Search this book"));
    m_searchField->setMaxLength(200);
    QLabel* count = mediaLabel({}, "note");
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins({});
    layout->addWidget(m_searchField, 1);
    layout->addWidget(count);
    PdfMarks* marks = &m_view->marks();
    for (const int by : {-1, 1}) {
        QToolButton* step = by < 0 ? mediaButton(MediaIcon::Up, Tr::tr("Previous match"))
                                   : mediaButton(MediaIcon::Down, Tr::tr("Next match"));
        connect(step, &QToolButton::clicked, marks, [=] { marks->stepHit(by); });
        layout->addWidget(step);
    }
    connect(m_searchField, &QLineEdit::textChanged, marks,
            [=, this](const QString& words) { marks->search(words, currentPage()); });
    connect(marks, &PdfMarks::changed, count, [=, this] {
        if (marks->searching())
            count->setText(Tr::tr("%1 found, searching (%2%)")
                               .arg(marks->hits().size())
                               .arg(100 * marks->pagesSearched() / pageCount()));
        else if (!marks->hits().isEmpty())
            count->setText(Tr::tr("%1 of %2").arg(marks->currentHit() + 1).arg(marks->hits().size()));
        else
            count->setText(marks->pagesSearched() > 0 ? Tr::tr("Not found") : QString());
    });
    connect(m_searchButton, &QToolButton::toggled, bar, [=, this](bool on) {
        if (!on) {
            m_view->setFocus();
            m_searchField->clear();
        }
        bar->setVisible(on);
        if (on) m_searchField->setFocus();
    });
    return bar;
}

void PdfPane::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool searching = m_view && m_searchButton->isChecked();
    if (m_view && event->matches(QKeySequence::Find)) {
        m_searchButton->setChecked(true);
        m_searchField->setFocus();
        m_searchField->selectAll();
    } else if (searching && (event->key() == Qt::Key_F3 || (enter && m_searchField->hasFocus()))) {
        m_view->marks().stepHit(event->modifiers() & Qt::ShiftModifier ? -1 : 1);
    } else if (searching && event->key() == Qt::Key_Escape) {
        m_searchButton->setChecked(false);
    } else if (!enter) {
        event->ignore();
    }
}

} // namespace quad
