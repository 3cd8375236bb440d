#include "editor/ui/gradebook/AnswerPanel.h"

#include "editor/ui/dialogs/Dialogs.h"
#include "runtime/learning/questions/QuestionTexts.h"
#include "runtime/learning/questions/TypedNumber.h"
#include "runtime/player/study/AnswerForm.h"
#include "runtime/widgets/Labels.h"
#include "runtime/widgets/RichTextView.h"
#include "runtime/widgets/Rows.h"

#include <QDateTime>
#include <QFontDatabase>
#include <QFormLayout>

namespace quad {

namespace {
QString pointsFigure(double points) {
    return QLocale().toString(roundedPoints(points), 'g', 12);
}
} // namespace

QString earnedOutOf(double earned, double possible) {
    return pointsFigure(earned) + " / " + pointsFigure(possible);
}

QString answerInWords(const Question& question, const GradedAnswer& answer) {
    const Response& response = answer.response;
    if (response.meant) return Tr::tr("%1 (meant as %2)").arg(response.text.left(200), numberInWords(*response.meant));
    return optionText(question, {.text = response.text.left(maxAnswerLength)});
}

AnswerPanel::AnswerPanel(MarkingDesk& desk)
    : m_desk(desk), m_key(wrappedLabel({}, "note")), m_warning(wrappedLabel({}, "problem")),
      m_outOf(plainLabel({}, "note")),
      m_keep(makeButton(Tr::tr("Keep this mark"), "keepMark", this, [this] { takePoints(); })),
      m_sameMeaning(makeButton(Tr::tr("It means the same: mark it so for everyone"), "sameMeaning", this, [this] {
          acceptNewWording(m_desk.book, m_place.exercise, m_place.question, answer(), m_desk.marks);
          markedMany();
      })) {
    m_drawnAnswer->setWidgetResizable(true);
    m_prompt->setWidgetResizable(true);
    m_prompt->setAccessibleName(Tr::tr("Question"));
    m_prompt->setFixedHeight(6 * fontMetrics().height());
    m_answer->setReadOnly(true);
    m_answer->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_answer->setObjectName("studentAnswer");
    m_answer->setAccessibleName(Tr::tr("Answer"));
    m_points->setObjectName("markPoints");
    m_points->setAccessibleName(Tr::tr("Points"));
    m_points->setMaximumWidth(80);
    m_comment->setObjectName("markComment");
    m_comment->setAccessibleName(Tr::tr("Comment"));
    m_comment->setPlaceholderText(Tr::tr("Marks and comments are saved as you type."));
    m_comment->setFixedHeight(3 * fontMetrics().height() + 8);
    for (QPlainTextEdit* edit : {m_answer, m_comment}) edit->setTabChangesFocus(true);
    auto* form = new QFormLayout(m_marking);
    form->setContentsMargins({});
    form->addRow(Tr::tr("Points"), inARow({m_points, m_outOf, m_keep, nullptr}));
    form->addRow(Tr::tr("Comment"), m_comment);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    for (QWidget* part : std::initializer_list<QWidget*>{m_prompt, m_wordings, m_answer, m_drawnAnswer, m_key,
                                                         m_warning, m_sameMeaning, m_marking})
        layout->addWidget(part, part == m_wordings ? 3 : int(part == m_answer || part == m_drawnAnswer));
    layout->setAlignment(m_sameMeaning, Qt::AlignLeft);
    m_answer->setMinimumHeight(2 * fontMetrics().height());
    connect(m_points, &QLineEdit::textEdited, this, [this] { takePoints(); });
    connect(m_points, &QLineEdit::returnPressed, this, [this] {
        if (takePoints()) finished();
    });
    connect(m_comment, &QPlainTextEdit::textChanged, this, [this] { takeComment(); });
    presentText({});
}

const Question& AnswerPanel::question() const {
    return m_desk.book.project.exercises.at(m_place.exercise).questions.at(m_place.question);
}

const GradedAnswer& AnswerPanel::answer() const {
    return m_desk.book.students.at(m_place.student).exercises.at(m_place.exercise).answers.at(m_place.question);
}

TeacherMark AnswerPanel::mark() const {
    return markFor(m_desk.marks, m_desk.book.students.at(m_place.student), question(), answer());
}

void AnswerPanel::presentText(const QString& text) {
    m_place = {};
    m_answer->setFont(QFont());
    m_answer->setPlainText(text);
    m_answer->show();
    m_answer->setPlaceholderText(Tr::tr("Choose a question to see its answer."));
    for (QWidget* part : std::initializer_list<QWidget*>{m_prompt, m_wordings, m_drawnAnswer, m_key, m_warning,
                                                         m_sameMeaning, m_marking})
        part->hide();
}

void AnswerPanel::present(AnswerPlace place) {
    m_place = place;
    const bool byTeacher = isTeacherMarked(question().type);
    auto* prompt = new RichTextView(question().prompt, Syntax::Markdown, m_desk.file);
    m_prompt->setWidget(prompt);
    const bool reworded = answer().changed || answer().doubt == Doubt::Reworded;
    m_prompt->setVisible(!reworded);
    m_wordings->setVisible(reworded);
    if (reworded) m_wordings->present(answer().response, question());
    QFont face;
    if (question().type == QuestionType::Code)
        face.setFamilies(QFontDatabase::systemFont(QFontDatabase::FixedFont).families());
    m_answer->setFont(face);
    m_answer->setPlainText(answerInWords(question(), answer()));
    m_answer->setPlaceholderText(Tr::tr("No answer"));
    const QString key = keyInWords(question());
    const bool rich = showsAnswers(question().type) || question().type == QuestionType::Cloze;
    const bool drawn = rich && !RichText(answer().response.text + key, Syntax::Typed).isPlain();
    m_key->setText(Tr::tr("Right answer: %1").arg(key.left(300)));
    m_key->setVisible(!byTeacher && !drawn);
    m_answer->setVisible(!drawn);
    m_drawnAnswer->setVisible(drawn);
    if (drawn)
        m_drawnAnswer->setWidget(
            new RichTextView(answer().response.text + "\n\n" + Tr::tr("Right answer: %1").arg("\n\n" + key),
                             Syntax::Typed, m_desk.file));
    m_marking->setVisible(answer().answered);
    m_marking->setEnabled(m_desk.canMark);
    const TeacherMark given = mark();
    m_points->setText(given.points ? pointsFigure(*given.points) : QString());
    m_points->setPlaceholderText(
        byTeacher ? QString() : pointsFigure(pointsFor(question(), answer(), {.sameMeaning = given.sameMeaning})));
    m_outOf->setText((byTeacher ? Tr::tr("Out of %1. Enter goes to the next unmarked answer.")
                                : Tr::tr("Out of %1. A number here overrides the automatic mark."))
                         .arg(pointsFigure(question().points)));
    const QSignalBlocker quiet(m_comment);
    m_comment->setPlainText(given.comment);
    explain();
}

void AnswerPanel::focusPoints() {
    m_points->setFocus();
    m_points->selectAll();
}

bool AnswerPanel::takePoints() {
    if (m_place.student < 0) return false;
    TeacherMark given = mark();
    given.digest = answer().digest;
    given.points.reset();
    for (const double value : numbersIn(m_points->text()))
        if (!given.points && value >= 0 && float(value) <= question().points) given.points = float(value);
    if (given.points != mark().points || (given.points && given.digest != mark().digest))
        given.revised = QDateTime::currentMSecsSinceEpoch();
    m_desk.marks.put(given);
    explain();
    marked();
    return given.points || m_points->text().trimmed().isEmpty();
}

void AnswerPanel::takeComment() {
    if (m_place.student < 0) return;
    TeacherMark given = mark();
    if (!given.points) given.digest = answer().digest;
    given.comment = m_comment->toPlainText();
    m_desk.marks.put(given);
    marked();
}

void AnswerPanel::explain() {
    const bool stale = markStateOf(answer(), mark()) == MarkState::Stale;
    QStringList warnings;
    if (answer().changed) warnings << Tr::tr("The question has changed since it was answered.");
    const bool waits = waitsForTeacher(question(), answer(), mark());
    if (waits && answer().doubt == Doubt::Reworded) warnings << Tr::tr("Compare the wordings, and give the points.");
    if (waits && answer().doubt == Doubt::AmbiguousNumber)
        warnings << Tr::tr("This number can be read in two ways, which earn different points.");
    m_sameMeaning->setVisible(waits && answer().creditIfSame && m_desk.canMark);
    if (stale) warnings << Tr::tr("The student has handed in another text since you marked this.");
    if (!mark().points && !m_points->text().trimmed().isEmpty())
        warnings << Tr::tr("Give a number from 0 to %1.").arg(pointsFigure(question().points));
    m_warning->setText(warnings.join(' '));
    m_warning->setHidden(warnings.isEmpty());
    m_keep->setVisible(stale);
}

} // namespace quad
