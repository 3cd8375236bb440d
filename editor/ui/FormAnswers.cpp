#include "editor/ui/Dialogs.h"
#include "editor/ui/Form.h"
#include "editor/ui/Theme.h"
#include "runtime/learning/Attempts.h"
#include "runtime/learning/questions/TypedNumber.h"
#include "runtime/player/study/AnswerForm.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QToolTip>

namespace quad {

namespace {
Result<double> typedFigure(const QString& text, const QString& unit) {
    if (text.trimmed().isEmpty()) return 0.0;
    const QList<double> readings = numbersIn(text, unit);
    if (readings.size() == 1) return readings.first();
    if (readings.isEmpty()) return Error{{}, Tr::tr("“%1” is not a number.").arg(text.simplified().left(40))};
    if (QLocale().decimalPoint() == ",") return readings.first();
    return Error{{},
                 Tr::tr("“%1” can be read in two ways. Type %2 or %3.")
                     .arg(text.simplified(), numberInWords(readings.first()), numberInWords(readings.last()))};
}

/// "2%" is a share of the value, unless the value is itself in per cent.
Result<double> typedTolerance(const QString& text, double value, const QString& unit) {
    Result<double> amount = typedFigure(text, unit);
    const Result<double> percent = typedFigure(text, "%");
    if (amount || !percent) return amount;
    if (value == 0) return Error{{}, Tr::tr("Type the value first. A share of 0 is 0.")};
    return std::abs(value * *percent / 100);
}
} // namespace

QWidget* Form::cell(const QString& name, const QString& placeholder, const std::function<QString()>& text,
                    const std::function<QString(const QString&)>& change) {
    auto* edit = new QLineEdit;
    edit->setObjectName(name);
    edit->setPlaceholderText(placeholder);
    edit->setAccessibleName(placeholder);
    connect(edit, &QLineEdit::editingFinished, this, [=] {
        if (!edit->isModified()) return;
        edit->setModified(false);
        const QString refusal = change(edit->text());
        edit->setText(text());
        if (!refusal.isEmpty())
            QToolTip::showText(edit->mapToGlobal(edit->rect().bottomLeft()), "<p>" + refusal.toHtmlEscaped() + "</p>");
    });
    connect(edit, &QLineEdit::textEdited, this, [=, this] {
        m_workspace.document.noteTyping(edit, [=] {
            if (edit->isModified()) change(edit->text());
        });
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
                return QString();
            });
    };
    const auto figure = [&](const char* name, const QString& placeholder, double Answer::*member, double scale,
                            double min, double max) {
        return cell(
            name + number, placeholder,
            [=] { return answer.find() ? numberInWords(answer.find()->*member * scale) : QString(); },
            [=](const QString& text) {
                if (!answer.find()) return QString();
                const QString unit = member == &Answer::credit ? "%" : question.find()->unit;
                const Result<double> value = member == &Answer::tolerance
                                                 ? typedTolerance(text, answer.find()->value, unit)
                                                 : typedFigure(text, unit);
                if (!value) return value.error().cause;
                answer.modify(label, [&](Answer& changed) { changed.*member = std::clamp(*value / scale, min, max); });
                return QString();
            });
    };
    const auto move = [&](const char* direction, const QString& tip, qsizetype to) {
        QToolButton* button = iconButton(direction, tip, this, [=] {
            question.modify(tip, [&](Question& changed) { changed.answers.move(index, to); });
        });
        button->setObjectName(direction + QString("Answer") + number);
        button->setEnabled(to >= 0 && to < question.find()->answers.size());
        return button;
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
    } else if (type == Numeric && answer.find()->wildcard) {
        row->addWidget(wrappedLabel(Tr::tr("Any other number")), 3);
    } else if (type == Numeric) {
        row->addWidget(figure("value", Tr::tr("Value"), &Answer::value, 1, -1e300, 1e300), 2);
        row->addWidget(new QLabel("±"));
        row->addWidget(figure("tolerance", Tr::tr("Give or take"), &Answer::tolerance, 1, 0, 1e300), 1);
    } else {
        row->addWidget(words("answer", Tr::tr("Answer"), &Answer::text), 3);
    }
    if (type == Short) {
        auto* wildcard = new QCheckBox("*");
        wildcard->setObjectName("wildcard" + number);
        wildcard->setToolTip(Tr::tr("A star in this answer stands for any characters"));
        wildcard->setAccessibleName(wildcard->toolTip());
        connect(wildcard, &QCheckBox::clicked, this,
                [=](bool on) { answer.modify(label, [&](Answer& changed) { changed.wildcard = on; }); });
        m_refreshers.emplace_back([=] { wildcard->setChecked(answer.find() && answer.find()->wildcard); });
        row->addWidget(wildcard);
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
    if (type == Single || type == Multiple || type == Matching) {
        row->addWidget(move("up", Tr::tr("Move up"), index - 1));
        row->addWidget(move("down", Tr::tr("Move down"), index + 1));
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
        if (!lens.find()) return QString();
        QString shape = keyOf(lens.find()->type);
        for (const Answer& answer : lens.find()->answers) shape += answer.id.toString();
        return shape;
    });
    const QuestionType type = lens.find()->type;
    if (isTeacherMarked(type)) addRow(wrappedLabel(Tr::tr("You mark this in the Gradebook."), "note"));
    if (!isAutoMarked(type)) return;
    addHeading(Tr::tr("Answers"));
    addRow(wrappedLabel(kindOf(type).adviceForAuthors(), "note"));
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
