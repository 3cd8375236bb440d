#include "editor/ui/forms/TextEditors.h"

#include "editor/ui/forms/MarkupEdit.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace quad {

namespace {

void addParagraphEditor(const FieldRow& row, const Lens<QString>& lens) {
    auto* edit = new MarkupEdit(row.form.workspace());
    edit->setFixedHeight(row.field.edit == Edit::Prompt ? 130 : 64);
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
    if (row.field.edit != Edit::Paragraph)
        row.form.addBelow(edit->makeToolbar(row.field.edit == Edit::Typed ? Syntax::Typed : Syntax::Markdown));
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

/// Of the exercise whose draw this is.
void addCategoryEditor(const FieldRow& row, const Lens<QString>& lens) {
    addChoice(row, lens, [&form = row.form, lens] {
        Options<QString> options{{Tr::tr("All the other questions"), {}}};
        for (const Exercise& exercise : form.project().exercises) {
            if (std::ranges::none_of(exercise.draws, [&](const Draw& draw) { return &draw.category == lens.find(); }))
                continue;
            for (const Question& question : exercise.questions)
                if (const std::pair option(question.category, question.category);
                    !question.category.isEmpty() && !options.contains(option))
                    options << option;
        }
        return options;
    });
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
    case Edit::Category: return addCategoryEditor(row, lens);
    case Edit::Paragraph:
    case Edit::Typed:
    case Edit::Markdown:
    case Edit::Prompt: return addParagraphEditor(row, lens);
    default: return addLineEditor(row, lens);
    }
}

} // namespace quad
