#include "editor/grades/Gradebook.h"

#include "editor/identity/CourseVault.h"
#include "runtime/learning/Draws.h"
#include "runtime/learning/TaskRules.h"

#include <QCryptographicHash>
#include <QDateTime>

namespace quad {

namespace {

/// The latest answer, and when that text was first handed in.
std::pair<const Response*, Moment> writtenAnswer(const Question& question, const QList<const Attempt*>& attempts) {
    std::pair<const Response*, Moment> latest{nullptr, 0};
    for (const Attempt* attempt : attempts)
        if (const Response* response = findByKey(attempt->responses, question.id); isAnswered(question, response))
            latest = {response, latest.first && latest.first->text == response->text ? latest.second : attempt->time};
    return latest;
}

/// Attempts that were made on two computers may have been numbered otherwise than they are now.
bool wasDrawnFor(const Sender& sender, const Exercise& exercise, const Work& work, const QList<Question>& asked) {
    for (const StudentKey& typed : sender.typedAs)
        for (qsizetype attempt = 0; attempt < work.attempts.size(); ++attempt)
            if (std::ranges::equal(drawQuestions(exercise, seedOfAttempt(typed.id, exercise.id, attempt)), asked, {},
                                   &Question::id, &Question::id))
                return true;
    return false;
}

ExerciseGrade gradeExercise(const Exercise& exercise, const Submission& submission, const Work* work, bool assessed) {
    const QList<const Attempt*> attempts = countedAttempts(exercise, work, assessed);
    const Attempt* best = bestAttempt(exercise, work, assessed);
    ExerciseGrade grade{.score = scoreOf(exercise, best),
                        .attempts = int(attempts.size()),
                        .attemptsOverLimit = int(attemptsUsed(work, assessed) - attempts.size()),
                        .onlyPractised = !best && attemptsUsed(work, false) > 0};
    // Doing as well again, as revision, does not make the work late.
    for (const Attempt* attempt : attempts)
        if (attempt == best || scoreOf(exercise, attempt).earned >= grade.score.earned - 1e-9) {
            grade.time = attempt->time;
            break;
        }
    const QList<Question> asked = questionsAskedIn(exercise, best);
    auto nextAsked = asked.cbegin();
    for (const Question& question : exercise.questions) {
        if (nextAsked == asked.cend() || nextAsked->id != question.id) {
            grade.answers.append(GradedAnswer{.asked = false});
            continue;
        }
        ++nextAsked;
        const Response* response = best ? findByKey(best->responses, question.id) : nullptr;
        GradedAnswer answer;
        if (isTeacherMarked(question.type)) {
            const auto written = writtenAnswer(question, attempts);
            response = written.first;
            grade.time = std::max(grade.time, written.second);
        }
        if (response && isAsked(question.type)) {
            const Mark mark = markOf(question, response);
            // The words shown must be those of the options that were marked, whatever the file says.
            const bool asAsked = !mark.changed && mark.doubt == Doubt::None;
            answer.response = asAsked ? completed(question, inPresentTerms(question, *response)) : *response;
            answer.doubt = mark.doubt;
            answer.creditIfSame = mark.creditIfSame;
            answer.answered = isAnswered(question, response) || !answer.response.text.trimmed().isEmpty();
            answer.changed = mark.changed && answer.answered;
            answer.credit = mark.credit;
            answer.digest = QCryptographicHash::hash(response->text.trimmed().toUtf8(), QCryptographicHash::Sha256)
                                .toHex()
                                .left(20);
        }
        grade.answers << answer;
    }
    if (!best) return grade;
    grade.attemptTime = best->time;
    grade.late = isLate(dueTimeOf(exercise, submission.extensions), grade.time);
    grade.overTime = exercise.minutes > 0 && best->started &&
                     best->time - best->started > secondsAllowedFor(exercise, submission.extensions);
    grade.otherDraw = !exercise.draws.isEmpty() && !wasDrawnFor(submission.sender, exercise, *work, asked);
    return grade;
}

TaskGrade gradeTask(const Project& project, const Submission& submission, const Task& task,
                    const QList<ExerciseGrade>& exercises) {
    const Record& record = submission.record;
    const Standing standing(project, record, task);
    TaskGrade grade;
    for (const Exercise* exercise : requiredExercises(project, task))
        grade.score += exercises[exercise - project.exercises.constData()].score;
    if (!standing.run()) return grade;
    bool complete = true;
    for (const Step& step : task.steps) {
        if (!step.required) continue;
        Moment time = standing.doneAt(step);
        bool done = time != 0;
        if (step.kind == StepKind::Practise) {
            const Exercise* exercise = project.exercise(step.exercise);
            const ExerciseGrade work = exercise ? exercises[exercise - project.exercises.constData()] : ExerciseGrade();
            done = work.attempts > 0;
            time = work.time;
        } else if (step.applies("book")) {
            const Reading* reading = findByKey(record.readings, step.book);
            done = reading && reading->seenEnough();
            if (done && reading->finished) time = reading->finished;
        }
        complete = complete && done;
        if (done) grade.time = std::max(grade.time, time);
    }
    if (!grade.time) grade.time = standing.run()->taken;
    // Standing::passes() lets everyone pass what is assessed, since the package has no keys. Here the keys are at hand.
    grade.outcome = !complete                            ? TaskOutcome::Started
                    : grade.score.reaches(task.passMark) ? TaskOutcome::Passed
                                                         : TaskOutcome::Failed;
    grade.late = isLate(dueTimeOf(task, standing.run()->taken, submission.extensions), grade.time);
    grade.unproven = !complete && standing.status() == TaskStatus::Finished;
    return grade;
}

QList<Response> deletedAnswers(const Project& project, const Record& record) {
    std::map<QuestionId, Response> latest;
    for (const Work& work : record.works) {
        const Exercise* exercise = project.exercise(work.key);
        for (const Attempt& attempt : work.attempts)
            for (const Response& response : attempt.responses)
                if (!(exercise && findById(exercise->questions, response.key)) && !response.text.trimmed().isEmpty())
                    latest[response.key] = response;
    }
    QList<Response> answers;
    for (const auto& entry : latest) answers << entry.second;
    return answers;
}

QString noKeys() {
    return Tr::tr(
        "This is a course as students get it, without its answer keys. Use the project that it was exported from.");
}

/// Pairs without their key look like any others, so where there is nothing else it takes `packaged` to tell.
bool lacksAnswerKeys(const Project& project, bool packaged) {
    if (!project.edition.sealedKeys.isEmpty()) return true;
    bool needed = packaged;
    for (const Exercise& exercise : project.exercises)
        for (const Question& question : exercise.questions) {
            if (!isAutoMarked(question.type) || question.type == QuestionType::Matching) continue;
            bool keyed = false;
            forEachValue<Answer>(question, [&](const Answer& answer) { keyed = keyed || answer.credit > 0; });
            if (keyed) return false;
            needed = true;
        }
    return needed && project.edition.exam;
}

} // namespace

StudentGrades gradeSubmission(const Project& project, const Submission& submission) {
    const Record& record = submission.record;
    StudentGrades student{
        .sender = submission.sender, .deleted = deletedAnswers(project, record), .extensions = submission.extensions};
    for (const Exercise& exercise : project.exercises) {
        const Work* work = findByKey(record.works, exercise.id);
        // An attempt that was assessed when it was made stays so, whatever the project says now.
        const bool examined = work && std::ranges::count(work->attempts, Occasion::Exam, &Attempt::occasion) > 0;
        student.exercises << gradeExercise(exercise, submission, work,
                                           project.isAssessed(exercise) || submission.sender.exam || examined);
        student.score += student.exercises.last().score;
    }
    for (const Task& task : project.tasks) student.tasks << gradeTask(project, submission, task, student.exercises);
    return student;
}

Result<Gradebook> loadGradebook(const ProjectFile& file, const QStringList& paths,
                                const QList<IdentityCorrection>& corrections, Progress& progress,
                                const QList<GrantedExtension>& extensions) {
    return guarded({}, [&] {
        const Project project = withPointsOfDraws(file.project);
        const bool packaged =
            QFileInfo(file.path).fileName() == "course.quadrangle" && file.folder().exists("manifest.json");
        if (lacksAnswerKeys(project, packaged)) refuse(noKeys());
        Progress reading(progress, 0, 0.7F), marking(progress, 0.7F, 1);
        Submissions all = readSubmissions(project.courseId(), paths, corrections, reading).orThrow();
        Gradebook book{project, {}, all.unreadable, all.ignored};
        book.project.edition.version = std::max(project.edition.version, CourseVault(file).history().highestVersion());
        for (Submission& submission : all.students) {
            marking.report(float(book.students.size()) / float(all.students.size()), Tr::tr("Marking"));
            submission.extensions = extensionsOf(submission.sender.key.id, extensions);
            book.students << gradeSubmission(project, std::exchange(submission, {}));
        }
        return book;
    });
}

} // namespace quad
