#include "editor/ui/forms/AnswerEditors.h"

#include "editor/document/CourseEdits.h"
#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/forms/AnswerRow.h"
#include "editor/ui/forms/Fields.h"
#include "editor/ui/forms/MarkupEdit.h"
#include "editor/ui/shell/Theme.h"
#include "runtime/learning/questions/ClozeKind.h"
#include "runtime/learning/questions/NumberKind.h"
#include "runtime/learning/questions/QuestionKind.h"
#include "runtime/player/study/AnswerForm.h"
#include "runtime/richtext/RichText.h"

#include <QMenu>

namespace quad {

namespace {

void fillAnswerRow(AnswerRow row) {
    switch (row.question().type) {
    case QuestionType::Single:
    case QuestionType::Multiple:
        row.addRightTick(row.question().type == QuestionType::Single);
        row.addText();
        row.addCredit();
        row.addFeedback();
        row.addFormatter();
        row.addMovers();
        row.addRemover();
        break;
    case QuestionType::TrueFalse:
        row.addRightTick(true);
        row.addLabel(optionText(row.question(), row.answer()), 1);
        row.addFeedback();
        break;
    case QuestionType::Short:
        row.addText();
        row.addWildcardTick();
        row.addCredit();
        row.addFeedback();
        row.addRemover();
        break;
    case QuestionType::Numeric:
        if (row.answer().wildcard)
            row.addLabel(Tr::tr("Any other number"), 3);
        else
            row.addValue();
        row.addCredit();
        row.addFeedback();
        row.addRemover();
        break;
    case QuestionType::Matching:
        row.addText();
        row.addMatch();
        row.addFormatter();
        row.addMovers();
        row.addRemover();
        break;
    case QuestionType::Cloze:
    case QuestionType::Essay:
    case QuestionType::Code:
    case QuestionType::Description: break;
    }
}

void addAnswerRows(Form& form, const Lens<Question>& lens) {
    for (qsizetype i = 0; i < lens.find()->answers.size(); ++i) fillAnswerRow({form, lens, i});
    const std::optional<double> credit = kindOf(lens.find()->type).creditOfAddedAnswer();
    if (!credit || lens.find()->answers.size() >= maxAnswers) return;
    QPushButton* button = makeButton(Tr::tr("Add an answer"), "addAnswer", &form, [=] {
        lens.modify(Tr::tr("Add an answer"), [&](Question& changed) {
            changed.answers.append({AnswerId::generate(), {}, *credit});
        });
    });
    button->setProperty("role", "row");
    button->setIcon(icon("add"));
    form.addRow(button);
}

Lens<Question> asQuestion(const Lens<Blank>& blank) {
    const auto find = [blank, held = std::make_shared<Question>()]() -> const Question* {
        if (!blank.find()) return nullptr;
        if (Question now = questionOfBlank(*blank.find()); now != *held) *held = now;
        return held.get();
    };
    return {find, [blank](const QString& label, const std::function<void(Question&)>& change) {
                blank.modify(label, [&](Blank& changed) {
                    Question part = questionOfBlank(changed);
                    change(part);
                    changed.answers = part.answers;
                });
            }};
}

/// A new blank goes where the cursor is in the question's text.
void insertBlank(Form& form, const Lens<Question>& lens, BlankType type) {
    auto* prompt = dynamic_cast<MarkupEdit*>(form.findChild<QPlainTextEdit*>("prompt"));
    prompt->finished();
    const QTextCursor cursor = prompt->textCursor();
    const QString chosen = cursor.selectedText().trimmed();
    Question changed = *lens.find();
    const QString sign = QString("[blank %1]").arg(addBlank(changed, type));
    Answer& key = changed.blanks.last().answers.first();
    const QList<double> numbers = readingsOf({.type = QuestionType::Numeric}, {.text = chosen});
    if (type == BlankType::Numeric && !chosen.isEmpty() && numbers.size() != 1) {
        showMessage(&form, Tr::tr("Add a blank"), Tr::tr("Select only a number, such as 9.81, or nothing."));
        return;
    }
    if (type == BlankType::Numeric)
        key.value = numbers.value(0);
    else
        key.text = chosen;
    if (cursor.atStart() && !cursor.hasSelection())
        changed.prompt = (changed.prompt + ' ' + sign).trimmed();
    else
        changed.prompt.replace(cursor.selectionStart(), cursor.selectionEnd() - cursor.selectionStart(), sign);
    if (!RichText(changed.prompt, Syntax::Markdown).plain().contains(sign))
        lens.modify(Tr::tr("Add a blank"), [&](Question& question) { question = changed; });
    else
        showMessage(&form, Tr::tr("Add a blank"),
                    Tr::tr("A blank stands inside a formula or inside code, which is not supported."));
}

void addBlankEditors(Form& form, const Lens<Question>& lens) {
    auto* types = new QMenu(&form);
    for (size_t i = 0; i < choices(BlankType()).size(); ++i)
        types->addAction(labelOf(BlankType(i)), &form, [&form, lens, i] { insertBlank(form, lens, BlankType(i)); });
    QPushButton* add = makeButton(Tr::tr("Add a blank"), "addBlank", &form, [] {});
    add->setFocusPolicy(Qt::TabFocus);
    add->setEnabled(lens.find()->blanks.size() < maxAnswers);
    QObject::connect(add, &QPushButton::clicked, types,
                     [=] { types->popup(add->mapToGlobal(add->rect().bottomLeft())); });
    form.addRow(add);

    for (int number = 1; number <= lens.find()->blanks.size(); ++number) {
        const Lens<Blank> blank = itemOf(lens.member(&Question::blanks), number - 1);
        form.addRow(
            sideBySide({plainLabel(Tr::tr("Blank %1").arg(number) + "  ·  " + labelOf(blank.find()->type), "heading"),
                        iconButton("delete", Tr::tr("Remove"), &form, [lens, number] {
                            lens.modify(Tr::tr("Remove"), [&](Question& question) { removeBlank(question, number); });
                        })}));
        addAnswerRows(form, asQuestion(blank));
        addFields(form, blank);
    }
}

} // namespace

void addAnswerEditors(Form& form, const Lens<Question>& lens) {
    form.dependOn([lens] {
        if (!lens.find()) return QString();
        QString shape = keyOf(lens.find()->type);
        forEachValue<AnswerId>(*lens.find(), [&](AnswerId id) { shape += id.toString(); });
        return shape;
    });

    const QuestionType type = lens.find()->type;
    if (isTeacherMarked(type)) form.addNote(Tr::tr("You mark this in the Gradebook."));
    if (!isAutoMarked(type)) return;
    form.addHeading(Tr::tr("Answers"));
    form.addNote(kindOf(type).adviceForAuthors());
    if (type == QuestionType::Cloze)
        addBlankEditors(form, lens);
    else
        addAnswerRows(form, lens);
}

} // namespace quad
