#include "runtime/widgets/RichTextView.h"

#include "runtime/richtext/Formula.h"
#include "runtime/widgets/Labels.h"
#include "runtime/widgets/RichTextDocument.h"

#include <QDesktopServices>
#include <QMessageBox>
#include <QPointer>
#include <QPushButton>

namespace quad {

RichTextView::RichTextView(const QString& markup, Syntax syntax, ProjectFile file)
    : m_text(markup, syntax), m_file(std::move(file)), m_document(new RichTextDocument(this)) {
    setProperty("role", "markdown");
    setDocument(m_document);
    setOpenLinks(false);
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTextInteractionFlags(Qt::TextBrowserInteraction | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    setCursorWidth(0);
    viewport()->setAutoFillBackground(false);
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& address) { askToOpenLink(this, address.toString()); });
    fill();

    TextRuns waiting = m_text.runsOf(TextRun::Kind::Formula);
    waiting.removeIf([](const TextRun& run) { return findFormula(run.formula) != nullptr; });
    if (waiting.isEmpty()) return;
    m_typesetting.start(
        [waiting](Progress& progress) {
            for (const TextRun& run : waiting) typesetFormula(run.formula, progress);
        },
        [this](const Status&) { fill(); });
}

void RichTextView::setTallestPicture(int pixels) {
    m_tallestPicture = pixels;
    fit();
}

void RichTextView::setBlanks(const QList<QWidget*>& blanks) {
    for (QWidget* blank : blanks) {
        blank->setParent(viewport());
        blank->show();
    }
    m_document->setBlanks(blanks);
    fill();
}

void RichTextView::fill() {
    // In high contrast, and on the editor's dark ground, an author's colour may not be legible.
    const QColor ink = palette().color(QPalette::Text);
    m_document->setOneColour(ink == Qt::black || ink.lightness() > 128);
    m_document->setDefaultFont(font());
    m_document->fill(m_text, m_file);
    moveCursor(QTextCursor::Start);
    setAccessibleName(spokenText(m_text).left(4000));
    if (spokenFormChanged) spokenFormChanged();
    fit();
}

void RichTextView::fit() {
    const int room = std::max(80, viewport()->width() - 8);
    m_document->setRoom(QSizeF(room, m_tallestPicture));
    m_document->setTextWidth(viewport()->width());
    m_document->markContentsDirty(0, m_document->characterCount());
    const QSizeF size = m_document->size();
    // A wide table scrolls sideways.
    const int bar = size.width() > viewport()->width() + 1 ? style()->pixelMetric(QStyle::PM_ScrollBarExtent) : 0;
    setHorizontalScrollBarPolicy(bar > 0 ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setFixedHeight(int(std::ceil(size.height())) + contentsMargins().top() + contentsMargins().bottom() + 2 + bar);
    m_document->placeBlanks();
}

void RichTextView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) fit();
}

void RichTextView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::FontChange || event->type() == QEvent::PaletteChange) fill();
}

QWidget* richLabel(const QString& markup, const ProjectFile& file, const char* role) {
    if (const RichText text(markup, Syntax::Typed); text.isPlain()) return wrappedLabel(text.plain(), role);
    constexpr int tallestPicture = 180;
    auto* view = new RichTextView(markup, Syntax::Typed, file);
    view->setProperty("role", *role ? role : "inline");
    view->setTallestPicture(tallestPicture);
    return view;
}

void nameAfter(QWidget* label, QWidget* named) {
    auto* view = dynamic_cast<RichTextView*>(label);
    if (!view) return named->setAccessibleName(static_cast<QLabel*>(label)->text());
    view->spokenFormChanged = [view, named = QPointer(named)] {
        if (named) named->setAccessibleName(view->accessibleName());
    };
    view->spokenFormChanged();
}

void askToOpenLink(QWidget* parent, const QString& address, const std::function<void()>& opened) {
    const QUrl url(address);
    const bool safe = url.isValid() && QStringList{"http", "https", "mailto"}.contains(url.scheme());
    // In its encoded form, so that look-alike letters in a site's name show.
    const QString shown = url.toString(QUrl::FullyEncoded | QUrl::RemoveUserInfo).left(600);
    auto* box = new QMessageBox(QMessageBox::NoIcon, Tr::tr("Open a link"), {}, QMessageBox::Cancel, parent);
    box->setObjectName("openLink");
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText((safe ? Tr::tr("This address will open in your browser:") : Tr::tr("This is not a web address:")) +
                 "\n\n" + shown);
    if (safe)
        QObject::connect(box->addButton(Tr::tr("Open in the browser"), QMessageBox::AcceptRole), &QPushButton::clicked,
                         parent, [=] {
                             QDesktopServices::openUrl(url);
                             if (opened) opened();
                         });
    box->open();
}

} // namespace quad
