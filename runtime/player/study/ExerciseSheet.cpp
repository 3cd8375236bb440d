#include "runtime/player/study/ExerciseSheet.h"

#include "runtime/learning/Draws.h"
#include "runtime/learning/questions/QuestionTexts.h"
#include "runtime/mediafiles/Clock.h"
#include "runtime/player/hud/Cards.h"
#include "runtime/player/study/AnswerForm.h"
#include "runtime/player/study/MarkNotes.h"
#include "runtime/richtext/Formula.h"
#include "runtime/widgets/RichTextView.h"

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
    if (!learner.isOpenYet(exercise.opens)) return Tr::tr("Not open yet");
    if (learner.endOfAttempt(exercise)) return Tr::tr("The clock is running");
    if (const ReturnedExercise* marked = findByKey(learner.record().feedback.exercises, exercise.id);
        marked && (assessed || (best && best->time == marked->attemptTime))) {
        const Score score = returnedScore(learner.project(), learner.record(), *marked);
        return Tr::tr("Marked: %1 of %2").arg(pointsInWords(score.earned), pointsInWords(score.possible));
    }
    if (attemptsUsed(work, assessed) == 0) return work && !work->draft.isEmpty() ? Tr::tr("Started") : QString();
    if (isOutdated(exercise, *lastAttempt(work, assessed))) return Tr::tr("Questions changed");
    const Score score = scoreOf(exercise, best);
    return assessed || score.possible == 0 ? Tr::tr("Finished", "an exercise")
                                           : Tr::tr("Best: %1%").arg(score.wholePercent());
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
    m_finish = actionButton({}, "handIn", "primary", this, [this] {
        if (m_reviewing) return begin(false);
        if (waitsToStart()) {
            (void)m_learner.startClock(m_exercise.id);
            return begin(false);
        }
        finish();
    });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_status);
    layout->addWidget(m_numbers);
    layout->addWidget(m_page, 1);
    layout->addWidget(m_warning);
    layout->addWidget(inARow({m_previous, m_next, nullptr, m_finish}));
    connect(m_numbers, &QListWidget::currentRowChanged, this, &ExerciseSheet::showRow);
    connect(&learner, &Learner::saveRecovered, this, [this] { m_warning->setVisible(m_warned); });

    connect(&learner, &Learner::timeRanOut, this, [this](ExerciseId id) {
        if (id == m_exercise.id) begin(true);
    });
    connect(&m_clock, &QTimer::timeout, this, [this, wasOpen = learner.isOpenYet(exercise.opens)]() mutable {
        if (std::exchange(wasOpen, m_learner.isOpenYet(m_exercise.opens)) != wasOpen) begin(false);
        showStatus();
    });
    if (exercise.minutes > 0 || exercise.opens.isValid()) m_clock.start(std::chrono::seconds(1));

    learner.finishOverdue();
    const bool resumed = work() && std::ranges::any_of(work()->draft, [this](const Response& draft) {
                             return work()->attempts.isEmpty() || !work()->attempts.last().responses.contains(draft);
                         });
    begin(attemptsUsed(work(), m_assessed) > 0 && !((resumed || learner.endOfAttempt(exercise)) && mayTry()));
}

void ExerciseSheet::actAsPreview() {
    m_preview = true;
    m_exercise.draws.clear();
    m_exercise.minutes = 0;
    begin(false);
}

bool ExerciseSheet::mayTry() const {
    return mayAttempt(m_exercise, work(), m_assessed);
}

bool ExerciseSheet::waitsToStart() const {
    return !m_reviewing &&
           (!m_learner.isOpenYet(m_exercise.opens) || (m_exercise.minutes > 0 && !m_learner.endOfAttempt(m_exercise)));
}

const Attempt* ExerciseSheet::attemptShown() const {
    // Feedback is on the attempt that counts, which need not be the last.
    const ReturnedExercise* marked = findByKey(m_learner.record().feedback.exercises, m_exercise.id);
    const Attempt* last = lastAttempt(work(), m_assessed);
    if (!marked || !last || last->time > m_learner.record().feedback.written) return last;
    const auto found = std::ranges::find(work()->attempts, marked->attemptTime, &Attempt::time);
    return found == work()->attempts.end() || m_justFinished ? last : &*found;
}

const ReturnedExercise* ExerciseSheet::returned() const {
    const ReturnedExercise* marked = findByKey(m_learner.record().feedback.exercises, m_exercise.id);
    return m_reviewing && marked && marked->attemptTime == attemptShown()->time ? marked : nullptr;
}

const Response* ExerciseSheet::responseTo(const Question& question) const {
    return work() ? findByKey(m_reviewing ? attemptShown()->responses : work()->draft, question.id) : nullptr;
}

void ExerciseSheet::begin(bool reviewing) {
    m_reviewing = reviewing;
    m_warned = false;
    m_warning->hide();
    // The marks are gone through in the order in which the questions were just answered.
    if (!reviewing || m_questions.isEmpty()) {
        m_seed = m_learner.seedFor(m_exercise.id);
        const QList<Question> asked =
            reviewing ? questionsAskedIn(m_exercise, attemptShown()) : drawQuestions(m_exercise, m_seed);
        m_questions.clear();
        for (const qsizetype index : dealtOrder(asked, m_exercise.shuffleQuestions, m_seed))
            m_questions << asked[index];
        m_typesetting.start(
            [questions = m_questions](Progress& progress) {
                for (const Question& question : questions)
                    for (const TextRun& run : runsOfQuestion(question))
                        if (run.kind == TextRun::Kind::Formula) typesetFormula(run.formula, progress);
            },
            [](const Status&) {});
    }
    m_justFinished = m_justFinished || !reviewing;
    if (waitsToStart()) m_questions.clear();
    m_numbers->clear();
    for (qsizetype i = 0; i < m_questions.size(); ++i) m_numbers->addItem(QString());
    for (QWidget* part : std::initializer_list<QWidget*>{m_numbers, m_previous, m_next})
        part->setHidden(waitsToStart());
    showStatus();
    if (m_questions.isEmpty()) return showRow(-1);
    const auto commented = std::ranges::find_if(m_questions, [this](const Question& question) {
        const ReturnedAnswer* given = returned() ? findByKey(returned()->answers, question.id) : nullptr;
        return given && !given->comment.isEmpty();
    });
    m_numbers->setCurrentRow(commented == m_questions.end() ? 0 : int(commented - m_questions.begin()));
}

void ExerciseSheet::showTerms() {
    if (!m_learner.isOpenYet(m_exercise.opens))
        return m_page->addText(Tr::tr("Opens on %1").arg(timeInWords(m_exercise.opens)), "name");
    m_page->addText(
        Tr::tr("Time limit: %1 min").arg(secondsAllowedFor(m_exercise, m_learner.record().feedback.extensions) / 60),
        "name");
    m_page->addText(Tr::tr("The clock runs from when you start, even if you close the player. When the time is up, the "
                           "answers that you have given count."),
                    "note");
}

void ExerciseSheet::showQuestion(QuestionId id) {
    for (int row = 0; row < m_questions.size(); ++row)
        if (questionAt(row)->id == id) m_numbers->setCurrentRow(row);
}

QList<int> ExerciseSheet::questionNumbers() const {
    QList<int> numbers;
    int asked = 0;
    for (const Question& question : m_questions) numbers << (asked += isAsked(question.type) ? 1 : 0);
    return numbers;
}

QString ExerciseSheet::headingOf(int row, const QList<int>& numbers) const {
    if (!isAsked(questionAt(row)->type)) return Tr::tr("To read");
    return Tr::tr("Question %1 of %2").arg(numbers[row]).arg(numbers.last());
}

void ExerciseSheet::showStatus() {
    const QList<int> numbers = questionNumbers();
    for (int row = 0; row < m_questions.size(); ++row) {
        const Question& question = *questionAt(row);
        const Response* response = responseTo(question);
        const Mark mark = m_reviewing && !m_assessed ? markOf(question, response) : Mark();
        const ReturnedAnswer* given = returned() ? findByKey(returned()->answers, question.id) : nullptr;
        const bool byTeacher = given && given->points && given->possible > 0;
        const bool marked =
            byTeacher || (m_reviewing && !m_assessed && isAutoMarked(question.type) && mark.doubt == Doubt::None);
        const double credit = byTeacher ? given->points.value_or(0) / given->possible : mark.credit;
        const bool answered = isAsked(question.type) && isAnswered(question, response);
        const auto [sign, words] = !marked ? answered ? std::pair(" •", Tr::tr("answered")) : std::pair("", QString())
                                   : credit >= 1 ? std::pair(" ✓", Tr::tr("right", "correct"))
                                   : credit > 0  ? std::pair(" ½", Tr::tr("partly right"))
                                                 : std::pair(" ×", Tr::tr("wrong"));
        m_numbers->item(row)->setText(isAsked(question.type) ? QString::number(numbers[row]) + sign : "i");
        m_numbers->item(row)->setData(Qt::AccessibleTextRole, headingOf(row, numbers) + ' ' + words);
    }
    m_status->setText((m_reviewing ? statusOfReview() : statusOfAttempt()).join(' '));
    QString next = m_warned ? Tr::tr("Finish anyway") : Tr::tr("Finish");
    if (waitsToStart()) next = Tr::tr("Start the clock");
    m_finish->setText(m_reviewing ? Tr::tr("Try again") : next);
    m_finish->setVisible(mayTry() && m_learner.isOpenYet(m_exercise.opens));
}

QStringList ExerciseSheet::statusOfReview() const {
    const Score score = returned() ? returnedScore(m_learner.project(), m_learner.record(), *returned())
                                   : scoreOf(m_exercise, attemptShown());
    QStringList status;
    if (returned() || (!m_assessed && score.possible > 0))
        status << Tr::tr("Points: %1 of %2 (%3%).")
                      .arg(pointsInWords(score.earned), pointsInWords(score.possible))
                      .arg(score.wholePercent());
    else
        status << (m_learner.hasUnsentWork() ? Tr::tr("Finished, but not yet sent to your teacher.")
                                             : Tr::tr("Finished. Your teacher will mark it."));
    if (isOutdated(m_exercise, *attemptShown())) status << Tr::tr("The exercise has changed since you finished it.");
    const int left = std::max(1, m_exercise.attempts - int(attemptsUsed(work(), m_assessed)));
    if (m_exercise.attempts > 0)
        status << (mayTry() ? Tr::tr("%n attempt(s) left.", nullptr, left) : Tr::tr("No attempts are left."));
    return status;
}

QStringList ExerciseSheet::statusOfAttempt() const {
    const qsizetype used = attemptsUsed(work(), m_assessed);
    QStringList status;
    if (m_assessed) status << Tr::tr("This exercise is assessed.");
    if (const Moment end = m_learner.endOfAttempt(m_exercise))
        status << Tr::tr("Time left: %1.").arg(videoClock(1000 * std::max<Moment>(0, end - m_learner.now())));
    if (m_exercise.attempts > 0)
        status << Tr::tr("Attempt %1 of %2.").arg(used + 1).arg(std::max<qsizetype>(used + 1, m_exercise.attempts));
    if (const QDateTime due = dueTimeOf(m_exercise, m_learner.record().feedback.extensions); due.isValid())
        status << (isLate(due, m_learner.now()) ? Tr::tr("Late: it was due on %1") : Tr::tr("Due on %1"))
                          .arg(timeInWords(due)) +
                      '.';
    if (!m_preview)
        status << (m_learner.isGuest() ? Tr::tr("As a guest, your answers are not kept.")
                                       : Tr::tr("Your answers are saved as you go."));
    return status;
}

void ExerciseSheet::showRow(int row) {
    setFocusProxy(nullptr);
    m_page->clear();
    m_previous->setEnabled(row > 0);
    m_next->setEnabled(row + 1 < m_questions.size());
    // Finishing is the thing to do only at the last question.
    for (QPushButton* button : {m_next, m_finish}) {
        button->setProperty("role", (button == m_next) == m_next->isEnabled() ? "primary" : "");
        button->style()->polish(button);
    }
    if (row <= 0 && !m_exercise.introduction.isEmpty())
        m_page->add(new RichTextView(m_exercise.introduction, Syntax::Markdown, m_file));
    if (waitsToStart()) return showTerms();
    const Question* question = questionAt(row);
    if (!question) return m_page->addText(Tr::tr("There are no questions here yet."), "note");
    QString heading = headingOf(row, questionNumbers());
    if (isAsked(question->type)) heading += "  ·  " + Tr::tr("Points: %1").arg(pointsInWords(question->points));
    m_page->addText(heading, "accent");
    auto* prompt = m_page->add(new RichTextView(question->prompt, Syntax::Markdown, m_file));
    setFocusProxy(prompt);
    const Response* response = responseTo(*question);
    if (response && response->stamp != stampOf(*question))
        m_page->addText(Tr::tr("This question has changed since you answered it. Your answer was: %1")
                            .arg(answerInBrief(*question, response->text)),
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
    m_page->add(makeAnswerForm(*question, *prompt, m_file, response ? inPresentTerms(*question, *response) : Response(),
                               {shuffle, m_seed, m_reviewing && !m_assessed}, keep));
    const ReturnedAnswer* marked = returned() ? findByKey(returned()->answers, question->id) : nullptr;
    const bool practiceMark = m_reviewing && !m_assessed && !(marked && marked->points);
    if (practiceMark)
        addPracticeMark(*m_page, m_file, *question, response, !mayTry() || (marked && !marked->rightAnswer.isEmpty()));
    if (marked) addReturnedMark(*m_page, m_file, *marked, practiceMark);

    // Tab goes from the numbers through the question to the buttons.
    QWidget* before = m_numbers;
    for (QWidget* part : m_page->widget()->findChildren<QWidget*>() + QList<QWidget*>{m_previous, m_next, m_finish})
        if ((part->focusPolicy() & Qt::TabFocus) && !part->focusProxy() && part->window() == window())
            setTabOrder(std::exchange(before, part), part);
}

void ExerciseSheet::finish() {
    const QList<int> numberOfRow = questionNumbers();
    QStringList open, unclear;
    for (int row = 0; row < m_questions.size(); ++row) {
        const Question& question = *questionAt(row);
        const Response* response = responseTo(question);
        if (!isAnswered(question, response))
            open << QString::number(numberOfRow[row]);
        else if (response && kindOf(question.type).isUnclear(question, *response))
            unclear << QString::number(numberOfRow[row]);
    }
    const auto listed = [](const QStringList& numbers) {
        constexpr qsizetype most = 30;
        return numbers.mid(0, most).join(Tr::tr(", ", "between the items of a list")) +
               (numbers.size() > most ? QString(" … (%1)").arg(numbers.size()) : QString());
    };
    QStringList doubts;
    if (!open.isEmpty()) doubts << Tr::tr("Not answered yet: %1").arg(listed(open));
    if (!unclear.isEmpty())
        doubts << Tr::tr("A number or its unit is unclear. Look at question %1").arg(listed(unclear));
    const bool warn = !doubts.isEmpty() && !std::exchange(m_warned, true);
    const Status handed = warn ? Error{{}, doubts.join('\n')} : m_learner.finishAttempt(m_exercise.id);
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
