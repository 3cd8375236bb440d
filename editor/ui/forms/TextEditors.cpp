#include "editor/ui/forms/TextEditors.h"

#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/dialogs/MediaImport.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace quad {

namespace {

struct ParagraphEdit : QPlainTextEdit {
    std::function<void()> finished;

    void focusOutEvent(QFocusEvent* event) override {
        QPlainTextEdit::focusOutEvent(event);
        finished();
    }
};

QWidget* makePictureButton(const FieldRow& row, const Lens<QString>& lens) {
    const auto append = [lens, field = row.field](const Asset& asset) {
        if (lens.find()) lens.set(field, (*lens.find() + "\n\n" + pictureMarkdown(asset.name, asset.id)).trimmed());
    };
    QPushButton* button = makeButton(Tr::tr("Add a picture…"), "addPicture", &row.form, [append, form = &row.form] {
        choosePaths(form->window(), Tr::tr("Add a picture…"), Wanted::File,
                    fileFilter(labelOf(AssetKind::Picture), {AssetKind::Picture}),
                    [append, &workspace = form->workspace()](const QStringList& paths) {
                        importInto(workspace, paths.first(), AssetKind::Picture, append);
                    });
    });
    button->setProperty("role", "link");
    return button;
}

void addParagraphEditor(const FieldRow& row, const Lens<QString>& lens) {
    auto* edit = new ParagraphEdit;
    edit->setFixedHeight(row.field.edit == Edit::Prompt ? 110 : 64);
    edit->setTabChangesFocus(true);
    edit->finished = [edit, lens, field = row.field] {
        if (edit->document()->isModified()) lens.set(field, edit->toPlainText());
    };
    QObject::connect(edit, &QPlainTextEdit::textChanged, edit, [edit, &document = row.form.workspace().document] {
        if (edit->hasFocus()) document.noteTyping(edit, edit->finished);
    });
    watchValue(row.form, lens, edit, [edit](const QString& text, bool mixed) {
        // What was just typed keeps its cursor.
        if (mixed || edit->toPlainText() != text) edit->setPlainText(mixed ? QString() : text);
        edit->document()->setModified(false);
    });
    row.form.addRow(row.field, edit);
    if (row.field.edit != Edit::Paragraph) row.form.addBelow(makePictureButton(row, lens));
}

void addLineEditor(const FieldRow& row, const Lens<QString>& lens) {
    auto* edit = new QLineEdit;
    const auto store = [edit, lens, field = row.field] {
        if (edit->isModified()) lens.set(field, edit->text());
    };
    QObject::connect(edit, &QLineEdit::editingFinished, &row.form, store);
    QObject::connect(edit, &QLineEdit::textEdited, edit,
                     [=, &document = row.form.workspace().document] { document.noteTyping(edit, store); });
    watchValue(row.form, lens, edit, [edit](const QString& text, bool mixed) {
        edit->setPlaceholderText(mixed ? Tr::tr("Mixed") : QString());
        if (!mixed && edit->text() == text) return edit->setModified(false);
        edit->setText(mixed ? QString() : text);
        edit->setCursorPosition(0);
    });
    row.form.addRow(row.field, edit);
}

void addClipEditor(const FieldRow& row, const Lens<QString>& lens) {
    const Workspace& workspace = row.form.workspace();
    const ShapePtr shape = workspace.library->find(workspace.document.file(), row.context.model);
    if (!shape || shape->model().clips.empty()) return;
    Options<QString> options{{*row.field.none ? Tr::tr(row.field.none) : Tr::tr("None"), {}}};
    for (const Clip& clip : shape->model().clips) options.append({clip.name, clip.name});
    addChoice(row, lens, [options] { return options; });
}

} // namespace

void addEditor(const FieldRow& row, const Lens<QString>& lens) {
    switch (row.field.edit) {
    case Edit::Clip: return addClipEditor(row, lens);
    case Edit::Paragraph:
    case Edit::Markdown:
    case Edit::Prompt: return addParagraphEditor(row, lens);
    default: return addLineEditor(row, lens);
    }
}

} // namespace quad
