#include "editor/ui/Dialogs.h"
#include "editor/ui/Form.h"
#include "editor/ui/Theme.h"
#include "runtime/learning/Marking.h"
#include "runtime/player/study/AnswerForm.h"

#include <QCheckBox>
#include <QLineEdit>

namespace quad {

QWidget* Form::cell(const QString& name, const QString& placeholder, const std::function<QString()>& text,
                    const std::function<void(const QString&)>& change) {
    auto* edit = new QLineEdit;
    edit->setObjectName(name);
    edit->setPlaceholderText(placeholder);
    edit->setAccessibleName(placeholder);
    connect(edit, &QLineEdit::editingFinished, this, [=] {
        if (!edit->isModified()) return;
        edit->setModified(false);
        change(edit->text());
        edit->setText(text());
    });
    m_refreshers.emplace_back([=] {
        if (edit->isModified() || edit->text() == text()) return;
        edit->setText(text());
        edit->setCursorPosition(0);
    });
    return edit;
}

void Form::addAnswer(const Lens<Question>& question, qsizetype index) {
    using enum QuestionType;
    const QuestionType type = question.find()->type;
    const Lens<Answer> answer = itemOf(question.member(&Question::answers), index);
    const QString number = QString::number(index + 1), label = Tr::tr("Change an answer");
    const auto words = [&](const char* name, const QString& placeholder, QString Answer::*member) {
        return cell(
            name + number, placeholder, [=] { return answer.find() ? answer.find()->*member : QString(); },
            [=](const QString& text) {
                answer.modify(label, [&](Answer& changed) { changed.*member = text.trimmed(); });
            });
    };
    const auto figure = [&](const char* name, const QString& placeholder, double Answer::*member, double scale,
                            double min, double max) {
        return cell(
            name + number, placeholder,
            [=] {
                return answer.find() ? QLocale()
                                           .toString(answer.find()->*member * scale, 'g', 12)
                                           .remove(QLocale().groupSeparator())
                                     : QString();
            },
            [=](const QString& text) {
                const QList<double> values = text.isEmpty() ? QList{0.0} : numbersIn(QString(text).remove('%'));
                // "1,250" is read as this language writes it.
                const double value =
                    QLocale().decimalPoint() == "," ? values.value(0) : values.value(values.size() - 1);
                if (!values.isEmpty())
                    answer.modify(label,
                                  [&](Answer& changed) { changed.*member = std::clamp(value / scale, min, max); });
            });
    };
    auto* row = new QHBoxLayout(new QWidget);
    row->setContentsMargins({});
    row->setSpacing(4);
    if (hasOptions(type)) {
        auto* right = new QCheckBox;
        right->setObjectName("right" + number);
        right->setToolTip(Tr::tr("A right answer"));
        right->setAccessibleName(right->toolTip());
        connect(right, &QCheckBox::clicked, this, [=](bool on) {
            question.modify(label, [&](Question& changed) {
                for (Answer& other : changed.answers)
                    if (on && type != Multiple && other.credit >= 1) other.credit = 0;
                changed.answers[index].credit = on ? 1 : type == TrueFalse ? changed.answers[index].credit : 0;
            });
            right->setChecked(answer.find() && answer.find()->credit > 0);
        });
        m_refreshers.emplace_back([=] { right->setChecked(answer.find() && answer.find()->credit > 0); });
        row->addWidget(right);
    }
    if (type == TrueFalse) {
        row->addWidget(wrappedLabel(optionText(*question.find(), *answer.find())), 1);
    } else if (type == Numeric) {
        row->addWidget(figure("value", Tr::tr("Value"), &Answer::value, 1, -1e300, 1e300), 2);
        row->addWidget(new QLabel("±"));
        row->addWidget(figure("tolerance", Tr::tr("Give or take"), &Answer::tolerance, 1, 0, 1e300), 1);
    } else {
        row->addWidget(words("answer", Tr::tr("Answer"), &Answer::text), 3);
    }
    if (type == Matching) {
        row->addWidget(new QLabel("→"));
        row->addWidget(words("match", Tr::tr("Goes with"), &Answer::match), 3);
    } else {
        QWidget* credit = figure("credit", Tr::tr("Credit"), &Answer::credit, 100, -1, 1);
        credit->setFixedWidth(44);
        credit->setToolTip(Tr::tr("The share of the points that this answer earns"));
        if (type != TrueFalse) {
            row->addWidget(credit);
            row->addWidget(new QLabel("%"));
        } else {
            credit->setParent(this);
            credit->hide();
        }
        row->addWidget(words("feedback", Tr::tr("Feedback"), &Answer::feedback), 2);
    }
    if (type != TrueFalse)
        row->addWidget(iconButton("delete", Tr::tr("Remove"), this, [=] {
            question.modify(Tr::tr("Remove"), [&](Question& changed) { changed.answers.removeAt(index); });
        }));
    addRow(row->parentWidget());
}

void Form::addAnswers(const Lens<Question>& lens) {
    using enum QuestionType;
    dependOn([lens] {
        return lens.find() ? keyOf(lens.find()->type) + QString::number(lens.find()->answers.size()) : QString();
    });
    const QuestionType type = lens.find()->type;
    if (isTeacherMarked(type)) addRow(wrappedLabel(Tr::tr("You mark this in the Gradebook."), "note"));
    if (!isAutoMarked(type)) return;
    addHeading(Tr::tr("Answers"));
    addRow(wrappedLabel(
        std::array{Tr::tr("Tick the right one."),
                   Tr::tr("Tick the right ones. They share the points, and a wrong tick cancels a right one."),
                   Tr::tr("Tick the right one."),
                   Tr::tr("Any of these is accepted. Case, spaces and full-width characters do not matter."),
                   Tr::tr("Students may type a decimal point, a decimal comma or a fraction."),
                   Tr::tr("Leave the left side empty to add a wrong match.")}[size_t(type)],
        "note"));
    for (qsizetype i = 0; i < lens.find()->answers.size(); ++i) addAnswer(lens, i);
    if (type == TrueFalse || lens.find()->answers.size() >= maxAnswers) return;
    QPushButton* button = makeButton(Tr::tr("Add an answer"), "addAnswer", this, [=] {
        lens.modify(Tr::tr("Add an answer"), [&](Question& changed) {
            changed.answers.append({AnswerId::generate(), {}, type == Short || type == Numeric ? 1.0 : 0.0});
        });
    });
    button->setProperty("role", "row");
    button->setIcon(icon("add"));
    addRow(button);
}

} // namespace quad
