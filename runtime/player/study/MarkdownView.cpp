#include "runtime/player/study/MarkdownView.h"

#include "runtime/mediafiles/Pictures.h"

#include <QTextBlock>

namespace quad {

MarkdownView::MarkdownView(const QString& markdown, ProjectFile file) : m_file(std::move(file)) {
    setProperty("role", "markdown");
    setOpenLinks(false);
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    setCursorWidth(0);
    document()->setDocumentMargin(2);
    show(markdown);
}

void MarkdownView::show(const QString& markdown) {
    m_markdown = markdown;
    document()->setMarkdown(markdown, {QTextDocument::MarkdownDialectGitHub | QTextDocument::MarkdownNoHTML});
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (!format.nonBreakableLines() && !block.textList() && !QTextCursor(block).currentTable() &&
            block != document()->begin())
            format.setTopMargin(8);
        format.setNonBreakableLines(false);
        QTextCursor(block).setBlockFormat(format);
    }
    moveCursor(QTextCursor::Start);
    setAccessibleName(toPlainText().remove(QChar::ObjectReplacementCharacter).left(1000));
    fit();
}

QVariant MarkdownView::loadResource(int, const QUrl& name) {
    const Asset* asset =
        name.scheme() == "picture" ? m_file.project.asset({parseIdValue(name.path()).value_or(0)}) : nullptr;
    if (const auto picture = asset ? readPicture(m_file.pathOf(*asset)) : QImage(); picture && !picture->isNull())
        return *picture;
    // Given nothing, the document would go and read the file itself.
    QImage blank(1, 1, QImage::Format_ARGB32);
    blank.fill(Qt::transparent);
    return blank;
}

/// Pictures shrink to the width, and the widget grows to the text.
void MarkdownView::fit() {
    const qreal room = std::max(80, viewport()->width() - 8);
    std::vector<std::pair<int, QTextImageFormat>> pictures;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        for (auto part = block.begin(); !part.atEnd(); ++part)
            if (part.fragment().charFormat().isImageFormat())
                pictures.emplace_back(part.fragment().position(), part.fragment().charFormat().toImageFormat());
    for (auto& [position, format] : pictures) {
        const QImage image = loadResource(QTextDocument::ImageResource, QUrl(format.name())).value<QImage>();
        const QSize size = image.size().scaled(image.size().boundedTo({int(room), 240}), Qt::KeepAspectRatio);
        if (int(format.width()) == size.width()) continue;
        document()->addResource(
            QTextDocument::ImageResource, QUrl(format.name()),
            image.scaled(size * devicePixelRatioF(), Qt::KeepAspectRatio, Qt::SmoothTransformation));
        format.setWidth(size.width());
        format.setHeight(size.height());
        QTextCursor cursor(document());
        cursor.setPosition(position);
        cursor.setPosition(position + 1, QTextCursor::KeepAnchor);
        cursor.setCharFormat(format);
    }
    document()->setTextWidth(viewport()->width());
    setFixedHeight(int(std::ceil(document()->size().height())) + 2 * frameWidth() + 2);
}

void MarkdownView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) fit();
}

void MarkdownView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::FontChange) show(m_markdown);
}

} // namespace quad
