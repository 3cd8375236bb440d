#include "editor/ui/forms/AnswerRow.h"

#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/forms/Fields.h"
#include "editor/ui/forms/FormPanel.h"
#include "runtime/learning/questions/TypedNumber.h"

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
std::optional<double> typedShare(const QString& text, const QString& unit) {
    const Result<double> percent = typedFigure(text, "%");
    return typedFigure(text, unit) || !percent ? std::nullopt : std::optional(*percent / 100);
}
} // namespace

AnswerRow::AnswerRow(Form& form, const Lens<Question>& question, qsizetype index)
    : m_form(form), m_question(question), m_answer(itemOf(question.member(&Question::answers), index)), m_index(index),
      m_number(QString::number(index + 1)), m_cells(new QHBoxLayout(new QWidget)) {
    m_cells->setContentsMargins({});
    m_cells->setSpacing(4);
    form.addRow(m_cells->parentWidget());
}

QWidget* AnswerRow::makeCell(const char* name, const QString& placeholder, const std::function<QString()>& text,
                             const std::function<QString(const QString&)>& change) {
    auto* edit = new QLineEdit;
    edit->setObjectName(name + m_number);
    edit->setPlaceholderText(placeholder);
    edit->setAccessibleName(placeholder);
    QObject::connect(edit, &QLineEdit::editingFinished, &m_form, [=] {
        if (!edit->isModified()) return;
        edit->setModified(false);
        const QString refusal = change(edit->text());
        edit->setText(text());
        if (!refusal.isEmpty())
            QToolTip::showText(edit->mapToGlobal(edit->rect().bottomLeft()), "<p>" + refusal.toHtmlEscaped() + "</p>");
    });
    QObject::connect(edit, &QLineEdit::textEdited, edit, [=, &document = m_form.workspace().document] {
        document.noteTyping(edit, [=] {
            if (edit->isModified()) change(edit->text());
        });
    });
    m_form.onRefresh([=] {
        if (edit->isModified() || edit->text() == text()) return;
        edit->setText(text());
        edit->setCursorPosition(0);
    });
    return edit;
}

QWidget* AnswerRow::makeWordCell(const char* name, const QString& placeholder, QString Answer::*member) {
    return makeCell(
        name, placeholder, [answer = m_answer, member] { return answer.find() ? answer.find()->*member : QString(); },
        [answer = m_answer, member](const QString& text) {
            answer.modify(Tr::tr("Change an answer"), [&](Answer& changed) { changed.*member = text.trimmed(); });
            return QString();
        });
}

QWidget* AnswerRow::makeNumberCell(const char* name, const QString& placeholder, double Answer::*member, double scale,
                                   const Reading& read, const Sequel& sequel) {
    return makeCell(
        name, placeholder,
        [=, answer = m_answer] { return answer.find() ? numberInWords(answer.find()->*member * scale) : QString(); },
        [=, answer = m_answer](const QString& text) {
            if (!answer.find()) return QString();
            const Result<double> value = read(text);
            if (!value) return value.error().cause;
            answer.modify(Tr::tr("Change an answer"), [&](Answer& changed) {
                const Answer before = changed;
                changed.*member = *value / scale;
                if (sequel) sequel(before, changed);
                changed.credit = std::clamp(changed.credit, -1.0, 1.0);
                changed.value = std::clamp(changed.value, -1e300, 1e300);
                changed.tolerance = std::clamp(changed.tolerance, 0.0, 1e300);
            });
            return QString();
        });
}

void AnswerRow::addTick(const char* name, const QString& text, const QString& tip, bool (*ticked)(const Answer&),
                        const std::function<void(Question&, bool)>& tick) {
    auto* box = new QCheckBox(text);
    box->setObjectName(name + m_number);
    box->setToolTip(tip);
    box->setAccessibleName(tip);
    const auto show = [box, ticked, answer = m_answer] { box->setChecked(answer.find() && ticked(*answer.find())); };
    QObject::connect(box, &QCheckBox::clicked, box, [tick, show, question = m_question](bool on) {
        question.modify(Tr::tr("Change an answer"), [&](Question& changed) { tick(changed, on); });
        show();
    });
    m_form.onRefresh(show);
    m_cells->addWidget(box);
}

void AnswerRow::addRightTick(bool alone) {
    addTick(
        "right", {}, Tr::tr("A right answer"), [](const Answer& answer) { return answer.credit > 0; },
        [alone, index = m_index](Question& question, bool on) {
            // One of true and false is always right.
            if (!on && question.type == QuestionType::TrueFalse) return;
            for (Answer& other : question.answers)
                if (on && alone && other.credit >= 1) other.credit = 0;
            question.answers[index].credit = on ? 1 : 0;
        });
}

void AnswerRow::addWildcardTick() {
    addTick(
        "wildcard", "*", Tr::tr("A star in this answer stands for any characters"),
        [](const Answer& answer) { return answer.wildcard; },
        [index = m_index](Question& question, bool on) { question.answers[index].wildcard = on; });
}

void AnswerRow::addText() {
    m_cells->addWidget(makeWordCell("answer", Tr::tr("Answer"), &Answer::text), 3);
}

void AnswerRow::addMatch() {
    m_cells->addWidget(new QLabel("→"));
    m_cells->addWidget(makeWordCell("match", Tr::tr("Goes with"), &Answer::match), 3);
}

void AnswerRow::addValue() {
    // A tolerance that was just typed as a share follows a value that is then corrected.
    const auto share = std::make_shared<std::optional<double>>();
    const Reading value = [question = m_question](const QString& text) {
        return typedFigure(text, question.find()->unit);
    };
    const auto follow = [share](const Answer& before, Answer& after) {
        if (*share && before.tolerance == std::abs(before.value * **share))
            after.tolerance = std::abs(after.value * **share);
    };
    const Reading tolerance = [share, question = m_question, answer = m_answer](const QString& text) -> Result<double> {
        *share = typedShare(text, question.find()->unit);
        if (!*share) return typedFigure(text, question.find()->unit);
        if (answer.find()->value == 0) return Error{{}, Tr::tr("Type the value first. A share of 0 is 0.")};
        return std::abs(answer.find()->value * **share);
    };
    m_cells->addWidget(makeNumberCell("value", Tr::tr("Value"), &Answer::value, 1, value, follow), 2);
    m_cells->addWidget(new QLabel("±"));
    m_cells->addWidget(makeNumberCell("tolerance", Tr::tr("Give or take"), &Answer::tolerance, 1, tolerance), 1);
}

void AnswerRow::addCredit() {
    QWidget* credit = makeNumberCell("credit", Tr::tr("Credit"), &Answer::credit, 100,
                                     [](const QString& text) { return typedFigure(text, "%"); });
    credit->setFixedWidth(44);
    credit->setToolTip(Tr::tr("The share of the points that this answer earns"));
    m_cells->addWidget(plainLabel(Tr::tr("earns"), "note"));
    m_cells->addWidget(credit);
    m_cells->addWidget(new QLabel("%"));
}

void AnswerRow::addFeedback() {
    m_cells->addWidget(makeWordCell("feedback", Tr::tr("Feedback"), &Answer::feedback), 2);
}

void AnswerRow::addFormatter() {
    const auto open = [&form = m_form, answer = m_answer, type = question().type] {
        auto* dialog = new QDialog(form.window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(Tr::tr("Change an answer"));
        const auto fill = [answer, type](Form& inner) {
            const auto add = [&](const char* key, const char* label, QString Answer::*member) {
                addEditor({inner, {.key = key, .label = label, .edit = Edit::Typed}}, answer.member(member));
            };
            add("answerText", Tr::later("Answer"), &Answer::text);
            if (type == QuestionType::Matching)
                add("answerMatch", Tr::later("Goes with"), &Answer::match);
            else
                add("answerFeedback", Tr::later("Feedback"), &Answer::feedback);
        };
        auto* layout = new QVBoxLayout(dialog);
        layout->addWidget(new FormPanel(
            form.workspace(), [] { return QStringList(); }, fill));
        layout->addWidget(makeButton(Tr::tr("Close"), "closeAnswer", dialog, [dialog] { dialog->accept(); }), 0,
                          Qt::AlignRight);
        dialog->resize(560, 0);
        dialog->open();
    };
    QToolButton* button = iconButton("paint", Tr::tr("Add a formula, a picture or formatting…"), &m_form, open);
    button->setObjectName("formatAnswer" + m_number);
    m_cells->addWidget(button);
}

void AnswerRow::addMovers() {
    const auto addMover = [this](const char* direction, const QString& tip, qsizetype to) {
        QToolButton* button = iconButton(direction, tip, &m_form, [tip, to, lens = m_question, from = m_index] {
            lens.modify(tip, [&](Question& changed) { changed.answers.move(from, to); });
        });
        button->setObjectName(direction + QString("Answer") + m_number);
        button->setEnabled(to >= 0 && to < question().answers.size());
        m_cells->addWidget(button);
    };
    addMover("up", Tr::tr("Move up"), m_index - 1);
    addMover("down", Tr::tr("Move down"), m_index + 1);
}

void AnswerRow::addRemover() {
    m_cells->addWidget(iconButton("delete", Tr::tr("Remove"), &m_form, [lens = m_question, index = m_index] {
        lens.modify(Tr::tr("Remove"), [&](Question& changed) { changed.answers.removeAt(index); });
    }));
}

void AnswerRow::addLabel(const QString& text, int stretch) {
    m_cells->addWidget(wrappedLabel(text), stretch);
}

} // namespace quad
