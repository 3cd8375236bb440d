#include "editor/ui/forms/MarkupEdit.h"

#include "editor/files/FileTree.h"
#include "editor/import/media/MediaIntake.h"
#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/dialogs/MediaImport.h"

#include <QMenu>
#include <QMimeData>
#include <QToolButton>

namespace quad {
namespace {

QString pictureFileIn(const QMimeData& data) {
    const QString path = data.urls().value(0).toLocalFile();
    return assetKindOf(path) == AssetKind::Picture ? path : QString();
}

} // namespace

MarkupEdit::MarkupEdit(Workspace& workspace) : m_workspace(workspace) {
    setTabChangesFocus(true);
}

QWidget* MarkupEdit::makeToolbar(Syntax syntax) {
    m_rich = true;
    auto* bar = new QHBoxLayout(new QWidget);
    bar->setContentsMargins({});
    bar->setSpacing(0);
    const auto add = [&](const QString& face, const char* name, const QString& tip,
                         const std::function<void()>& action) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setProperty("role", "markup");
        button->setText(face);
        button->setToolTip(tip);
        button->setAccessibleName(tip);
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QToolButton::clicked, this, action);
        bar->addWidget(button);
        return button;
    };
    const auto tagging = [this](const QString& tag) {
        return [this, tag] { enclose('[' + tag + ']', "[/" + tag + ']', Tr::tr("text")); };
    };
    add("B", "markBold", Tr::tr("Bold"), tagging("b"))->setStyleSheet("font-weight: 800");
    add("I", "markItalic", Tr::tr("Italic"), tagging("i"))->setStyleSheet("font-style: italic");
    add("U", "markUnderline", Tr::tr("Underline"), tagging("u"))->setStyleSheet("text-decoration: underline");
    add("x₂", "markLowered", Tr::tr("Subscript"), tagging("sub"));
    add("x²", "markRaised", Tr::tr("Superscript"), tagging("sup"));
    add("√x", "markFormula", Tr::tr("Formula"), [this] { enclose("\\(", "\\)", "\\frac{a}{b}"); });
    add(Tr::tr("Picture"), "addPicture", Tr::tr("Add a picture…"), [this] {
        choosePaths(window(), Tr::tr("Add a picture…"), Wanted::File,
                    fileFilter(labelOf(AssetKind::Picture), {AssetKind::Picture}),
                    [self = QPointer(this)](const QStringList& paths) {
                        if (self) self->insertPicture(paths.first());
                    });
    });

    auto* more = new QMenu(this);
    more->addAction(Tr::tr("Chemical equation"), this, [this] { enclose("\\(\\ce{", "}\\)", "2H2 + O2 -> 2H2O"); });
    more->addAction(Tr::tr("Code"), this, tagging("code"));
    more->addAction(Tr::tr("Link"), this, [this] {
        insertMarkup('[' + (textCursor().hasSelection() ? textCursor().selectedText() : Tr::tr("text")) +
                     "](https://example.org)");
    });
    more->addAction(Tr::tr("Table"), this, [this] { insertBlock("| A | B |\n|---|---|\n| 1 | 2 |"); });
    if (syntax == Syntax::Markdown) {
        more->addAction(Tr::tr("Heading"), this, [this] { insertBlock("## " + Tr::tr("Heading")); });
        more->addAction(Tr::tr("List"), this, [this] { insertBlock(QString("- %1\n- %1").arg(Tr::tr("text"))); });
    }
    QToolButton* rest = add("…", "markMore", Tr::tr("More"), [] {});
    connect(rest, &QToolButton::clicked, more, [=] { more->popup(rest->mapToGlobal(rest->rect().bottomLeft())); });
    bar->addStretch();
    return bar->parentWidget();
}

void MarkupEdit::enclose(const QString& before, const QString& after, const QString& sample) {
    QTextCursor cursor = textCursor();
    const QString inner = cursor.hasSelection() ? cursor.selectedText() : sample;
    const int start = cursor.selectionStart() + int(before.size());
    cursor.insertText(before + inner + after);
    cursor.setPosition(start);
    cursor.setPosition(start + int(inner.size()), QTextCursor::KeepAnchor);
    setTextCursor(cursor);
    setFocus();
    finished();
}

void MarkupEdit::insertMarkup(const QString& markup) {
    insertPlainText(markup);
    setFocus();
    finished();
}

void MarkupEdit::insertBlock(const QString& block) {
    moveCursor(QTextCursor::EndOfBlock);
    insertMarkup((textCursor().atStart() ? "" : "\n\n") + block);
}

void MarkupEdit::insertPicture(const QString& path, const std::shared_ptr<QTemporaryDir>& holder) {
    importInto(m_workspace, path, AssetKind::Picture, [self = QPointer(this), holder](const Asset& asset) {
        if (self) self->insertBlock(pictureMarkdown(asset.name, asset.id));
    });
}

void MarkupEdit::focusOutEvent(QFocusEvent* event) {
    QPlainTextEdit::focusOutEvent(event);
    finished();
}

void MarkupEdit::keyPressEvent(QKeyEvent* event) {
    for (const auto& [keys, tag] :
         {std::pair(QKeySequence::Bold, "b"), {QKeySequence::Italic, "i"}, {QKeySequence::Underline, "u"}})
        if (m_rich && event->matches(keys))
            return enclose(QString("[%1]").arg(tag), QString("[/%1]").arg(tag), Tr::tr("text"));
    QPlainTextEdit::keyPressEvent(event);
}

bool MarkupEdit::canInsertFromMimeData(const QMimeData* data) const {
    return (m_rich && (data->hasImage() || !pictureFileIn(*data).isEmpty())) ||
           QPlainTextEdit::canInsertFromMimeData(data);
}

void MarkupEdit::insertFromMimeData(const QMimeData* data) {
    if (m_rich && !pictureFileIn(*data).isEmpty()) return insertPicture(pictureFileIn(*data));
    // Word and Excel offer a picture of the text too.
    const bool words = data->hasText() && !data->hasUrls();
    if (!m_rich || !data->hasImage() || words) return QPlainTextEdit::insertFromMimeData(data);
    const auto folder = makeScratchFolder();
    const QString path = folder->filePath(labelOf(AssetKind::Picture) + ".png");
    data->imageData().value<QImage>().save(path);
    insertPicture(path, folder);
}

} // namespace quad
