#include "editor/ui/forms/AnswerEditors.h"

#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/forms/AnswerRow.h"
#include "editor/ui/shell/Theme.h"
#include "runtime/learning/questions/QuestionKind.h"
#include "runtime/player/study/AnswerForm.h"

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
        row.addMovers();
        row.addRemover();
        break;
    case QuestionType::Essay:
    case QuestionType::Code:
    case QuestionType::Description: break;
    }
}

} // namespace

void addAnswerEditors(Form& form, const Lens<Question>& lens) {
    form.dependOn([lens] {
        if (!lens.find()) return QString();
        QString shape = keyOf(lens.find()->type);
        for (const Answer& answer : lens.find()->answers) shape += answer.id.toString();
        return shape;
    });
    const QuestionType type = lens.find()->type;
    if (isTeacherMarked(type)) form.addNote(Tr::tr("You mark this in the Gradebook."));
    if (!isAutoMarked(type)) return;
    form.addHeading(Tr::tr("Answers"));
    form.addNote(kindOf(type).adviceForAuthors());
    for (qsizetype i = 0; i < lens.find()->answers.size(); ++i) fillAnswerRow({form, lens, i});
    const std::optional<double> credit = kindOf(type).creditOfAddedAnswer();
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

} // namespace quad
