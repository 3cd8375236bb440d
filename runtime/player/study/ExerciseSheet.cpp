#include "runtime/player/study/ExerciseSheet.h"

#include "runtime/player/hud/Cards.h"
#include "runtime/player/study/AnswerForm.h"
#include "runtime/player/study/MarkdownView.h"

#include <QStyle>

namespace quad {

namespace {

struct NumberStrip : QListWidget {
    QSize sizeHint() const override { return {200, sizeHintForRow(0) + 2 * spacing() + 14}; }

    QSize minimumSizeHint() const override { return sizeHint(); }
};

} // namespace

QString pointsInWords(double points) {
    return QLocale().toString(std::round(points * 100) / 100, 'g', 7);
}

QString exerciseBadge(const Learner& learner, const Exercise& exercise) {
    const Work* work = findByKey(learner.record().works, exercise.id);
    const bool assessed = learner.project().isAssessed(exercise);
    const Attempt* best = bestAttempt(exercise, work, assessed);
    if (attemptsUsed(work, assessed) == 0) return work && !work->draft.isEmpty() ? Tr::tr("Started") : QString();
    if (isOutdated(exercise, *lastAttempt(work, assessed))) return Tr::tr("Questions changed");
    const Score score = scoreOf(exercise, best);
    return assessed || score.possible == 0 ? Tr::tr("Handed in") : Tr::tr("Best: %1%").arg(score.wholePercent());
}

ExerciseSheet::ExerciseSheet(Learner& learner, ProjectFile file, const Exercise& exercise)
    : m_learner(learner), m_file(std::move(file)), m_exercise(exercise),
      m_assessed(learner.project().isAssessed(exercise)), m_status(wrappedLabel({}, "note")),
      m_warning(wrappedLabel({}, "warning")), m_numbers(new NumberStrip), m_page(new Page) {
    setObjectName("exerciseSheet");
    m_numbers->setObjectName("numbers");
    m_numbers->setAccessibleName(Tr::tr("Questions"));
    m_numbers->setFlow(QListView::LeftToRight);
    m_numbers->setSpacing(2);
    m_numbers->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_numbers->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    const auto step = [this](int by) {
        return [this, by] {
            m_numbers->setCurrentRow(m_numbers->currentRow() + by);
            setFocus();
        };
    };
    m_previous = actionButton(Tr::tr("Previous"), "previous", "", this, step(-1));
    m_next = actionButton(Tr::tr("Next question"), "next", "", this, step(1));
    m_handIn = actionButton({}, "handIn", "primary", this, [this] {
        if (m_reviewing) return begin(false);
        handIn();
    });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_status);
    layout->addWidget(m_numbers);
    layout->addWidget(m_page, 1);
    layout->addWidget(m_warning);
    layout->addWidget(inARow({m_previous, m_next, nullptr, m_handIn}));
    connect(m_numbers, &QListWidget::currentRowChanged, this, &ExerciseSheet::showRow);
    connect(&learner, &Learner::saveRecovered, this, [this] { m_warning->setVisible(m_warned); });

    const bool resumed = work() && std::ranges::any_of(work()->draft, [this](const Response& draft) {
                             return work()->attempts.isEmpty() || !work()->attempts.last().responses.contains(draft);
                         });
    begin(attemptsUsed(work(), m_assessed) > 0 && !(resumed && mayTry()));
}

void ExerciseSheet::actAsPreview() {
    m_preview = true;
    showStatus();
}

bool ExerciseSheet::mayTry() const {
    return mayAttempt(m_exercise, work(), m_assessed);
}

const Response* ExerciseSheet::responseTo(const Question& question) const {
    return work() ? findByKey(m_reviewing ? lastAttempt(work(), m_assessed)->responses : work()->draft, question.id)
                  : nullptr;
}

void ExerciseSheet::begin(bool reviewing) {
    m_reviewing = reviewing;
    m_warned = false;
    m_warning->hide();
    // The marks are gone through in the order in which the questions were just answered.
    if (!reviewing || m_order.isEmpty()) {
        m_seed = m_learner.seedFor(m_exercise.id);
        m_order = dealtOrder(m_exercise.questions, m_exercise.shuffleQuestions, m_seed);
    }
    m_numbers->clear();
    for (qsizetype i = 0; i < m_order.size(); ++i) m_numbers->addItem(QString());
    showStatus();
    if (m_order.isEmpty()) return showRow(-1);
    m_numbers->setCurrentRow(0);
}

void ExerciseSheet::showQuestion(QuestionId id) {
    for (int row = 0; row < m_order.size(); ++row)
        if (questionAt(row)->id == id) m_numbers->setCurrentRow(row);
}

void ExerciseSheet::showStatus() {
    for (int row = 0; row < m_order.size(); ++row) {
        const Question& question = *questionAt(row);
        const Response* response = responseTo(question);
        const Mark mark = m_reviewing && !m_assessed ? markOf(question, response) : Mark();
        const bool marked = m_reviewing && !m_assessed && isAutoMarked(question.type) && mark.doubt == Doubt::None;
        const double credit = mark.credit;
        const bool answered = isAsked(question.type) && isAnswered(question, response);
        const auto [sign, words] = !marked ? answered ? std::pair(" •", Tr::tr("answered")) : std::pair("", QString())
                                   : credit >= 1 ? std::pair(" ✓", Tr::tr("right", "correct"))
                                   : credit > 0  ? std::pair(" ½", Tr::tr("partly right"))
                                                 : std::pair(" ×", Tr::tr("wrong"));
        m_numbers->item(row)->setText(QString::number(row + 1) + sign);
        m_numbers->item(row)->setData(Qt::AccessibleTextRole,
                                      Tr::tr("Question %1 of %2").arg(row + 1).arg(m_order.size()) + ' ' + words);
    }
    const qsizetype used = attemptsUsed(work(), m_assessed);
    QStringList status;
    if (m_reviewing) {
        const Score score = scoreOf(m_exercise, lastAttempt(work(), m_assessed));
        status << (m_assessed || score.possible == 0
                       ? Tr::tr("Handed in. Your teacher will mark it.")
                       : Tr::tr("Points: %1 of %2 (%3%).")
                             .arg(pointsInWords(score.earned), pointsInWords(score.possible))
                             .arg(score.wholePercent()));
        if (isOutdated(m_exercise, *lastAttempt(work(), m_assessed)))
            status << Tr::tr("The exercise has changed since you handed it in.");
        if (m_exercise.attempts > 0)
            status << (mayTry() ? Tr::tr("%n attempt(s) left.", nullptr, std::max(1, m_exercise.attempts - int(used)))
                                : Tr::tr("No attempts are left."));
    } else {
        if (m_exercise.attempts > 0)
            status << Tr::tr("Attempt %1 of %2.").arg(used + 1).arg(std::max<qsizetype>(used + 1, m_exercise.attempts));
        if (!m_preview)
            status << (m_learner.isGuest() ? Tr::tr("As a guest, your answers are not kept.")
                                           : Tr::tr("Your answers are saved as you go."));
    }
    m_status->setText(status.join(' '));
    m_handIn->setText(m_reviewing ? Tr::tr("Try again") : m_warned ? Tr::tr("Hand in anyway") : Tr::tr("Hand in"));
    m_handIn->setVisible(mayTry());
}

void ExerciseSheet::showRow(int row) {
    setFocusProxy(nullptr);
    m_page->clear();
    m_previous->setEnabled(row > 0);
    m_next->setEnabled(row + 1 < m_order.size());
    // Handing in is the thing to do only at the last question.
    for (QPushButton* button : {m_next, m_handIn}) {
        button->setProperty("role", (button == m_next) == m_next->isEnabled() ? "primary" : "");
        button->style()->polish(button);
    }
    if (row <= 0 && !m_exercise.introduction.isEmpty()) m_page->add(new MarkdownView(m_exercise.introduction, m_file));
    const Question* question = questionAt(row);
    if (!question) return m_page->addText(Tr::tr("There are no questions here yet."), "note");
    QString heading = Tr::tr("Question %1 of %2").arg(row + 1).arg(m_order.size());
    if (isAsked(question->type)) heading += "  ·  " + Tr::tr("Points: %1").arg(pointsInWords(question->points));
    m_page->addText(heading, "accent");
    setFocusProxy(m_page->add(new MarkdownView(question->prompt, m_file)));
    const Response* response = responseTo(*question);
    if (response && response->stamp != stampOf(*question))
        m_page->addText(Tr::tr("This question has changed since you answered it. Your answer was: %1")
                            .arg(response->text.left(500)),
                        "warning");
    std::function<void(const Response&)> keep;
    if (!m_reviewing)
        keep = [this](const Response& given) {
            const Status saved = m_learner.answer(m_exercise.id, given);
            m_warned = false;
            m_warning->setVisible(!saved);
            if (!saved) m_warning->setText(saved.error().message());
            showStatus();
        };
    const bool shuffle = m_exercise.shuffleAnswers && question->type != QuestionType::TrueFalse;
    m_page->add(makeAnswerForm(*question, response ? inPresentTerms(*question, *response) : Response(),
                               dealtOrder(question->answers, shuffle, m_seed), keep));
    if (m_reviewing && !m_assessed) showMark(*question);
    // Tab goes from the numbers through the question to the buttons.
    QWidget* before = m_numbers;
    for (QWidget* part : m_page->widget()->findChildren<QWidget*>() + QList<QWidget*>{m_previous, m_next, m_handIn})
        if ((part->focusPolicy() & Qt::TabFocus) && !part->focusProxy() && part->window() == window())
            setTabOrder(std::exchange(before, part), part);
}

void ExerciseSheet::showMark(const Question& question) {
    const Mark mark = markOf(question, responseTo(question));
    if (isTeacherMarked(question.type) || mark.doubt != Doubt::None) {
        m_page->addText(Tr::tr("Your teacher marks this answer."), "note");
    } else if (isAutoMarked(question.type)) {
        QStringList lines{mark.credit >= 1 ? Tr::tr("Right.")
                          : mark.credit > 0
                              ? Tr::tr("Partly right. Points: %1").arg(pointsInWords(mark.credit * question.points))
                              : Tr::tr("Not right.")};
        lines << mark.feedback;
        if (mark.credit < 1 && !mayTry()) lines << Tr::tr("The answer: %1").arg(keyInWords(question));
        m_page->addText(lines.join('\n'), mark.credit >= 1 ? "right" : "wrong");
    }
    if (!question.feedback.isEmpty()) m_page->add(new MarkdownView(question.feedback, m_file));
}

void ExerciseSheet::handIn() {
    QStringList open, unclear;
    for (int row = 0; row < m_order.size(); ++row) {
        const Question& question = *questionAt(row);
        const Response* response = responseTo(question);
        if (!isAnswered(question, response))
            open << QString::number(row + 1);
        else if (response && kindOf(question.type).isUnclear(question, *response))
            unclear << QString::number(row + 1);
    }
    const auto listed = [](const QStringList& numbers) {
        return numbers.mid(0, 30).join(Tr::tr(", ", "between the items of a list"));
    };
    QStringList doubts;
    if (!open.isEmpty()) doubts << Tr::tr("Not answered yet: %1").arg(listed(open));
    if (!unclear.isEmpty())
        doubts << Tr::tr("The number cannot be read, or can be read in two ways, in: %1").arg(listed(unclear));
    const bool warn = !doubts.isEmpty() && !std::exchange(m_warned, true);
    const Status handed = warn ? Error{{}, doubts.join('\n')} : m_learner.handIn(m_exercise.id);
    if (handed) {
        begin(true);
        setFocus();
        return announce(m_status);
    }
    m_warning->setText(handed.error().message());
    m_warning->show();
    announce(m_warning);
    showStatus();
}

} // namespace quad
