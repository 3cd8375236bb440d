#include "editor/grades/Gradebook.h"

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

ExerciseGrade gradeExercise(const Exercise& exercise, const Work* work, bool exam) {
    const QList<const Attempt*> attempts = countedAttempts(exercise, work, exam);
    const Attempt* best = bestAttempt(exercise, work, exam);
    const qsizetype used = attemptsUsed(work, exam);
    const bool setAside = exam && std::ranges::count(attempts, Occasion::Exam, &Attempt::occasion) > 0 &&
                          std::ranges::count(attempts, Occasion::Practice, &Attempt::occasion) == 0;
    ExerciseGrade grade{.score = scoreOf(exercise, best),
                        .attempts = int(attempts.size()),
                        .attemptsOverLimit = int(attemptsUsed(work, setAside) - attempts.size()),
                        .onlyPractised = best && used == 0};
    // Doing as well again, as revision, does not make the work late.
    for (const Attempt* attempt : attempts)
        if (attempt == best || scoreOf(exercise, attempt).earned >= grade.score.earned - 1e-9) {
            grade.time = attempt->time;
            break;
        }
    for (const Question& question : exercise.questions) {
        const Response* response = best ? findByKey(best->responses, question.id) : nullptr;
        GradedAnswer answer;
        if (isTeacherMarked(question.type)) {
            const auto written = writtenAnswer(question, attempts);
            response = written.first;
            grade.time = std::max(grade.time, written.second);
        }
        if (response && question.type != QuestionType::Description) {
            const Mark mark = markOf(question, response);
            // The words shown must be those of the options that were marked, whatever the file says.
            answer.response = mark.changed ? *response : completed(question, *response);
            answer.answered = isAnswered(question, response) || !answer.response.text.trimmed().isEmpty();
            answer.changed = mark.changed && answer.answered;
            answer.credit = mark.credit;
            answer.digest = QCryptographicHash::hash(response->text.trimmed().toUtf8(), QCryptographicHash::Sha256)
                                .toHex()
                                .left(20);
        }
        grade.answers << answer;
    }
    return grade;
}

TaskGrade gradeTask(const Project& project, const Record& record, const Task& task,
                    const QList<ExerciseGrade>& exercises) {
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
    // Standing::passes() lets everyone pass an exam, since the package has no keys. Here the keys are at hand.
    grade.outcome = !complete                            ? TaskOutcome::Started
                    : grade.score.reaches(task.passMark) ? TaskOutcome::Passed
                                                         : TaskOutcome::Failed;
    grade.late = isLate(task, grade.time);
    grade.unproven = !complete && standing.run()->finished != 0;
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
    return Tr::tr("This is an exam package, which has no answer keys. Use the project that it was exported from.");
}

/// Pairs without their key look like any others, so where there is nothing else it takes `packaged` to tell.
bool lacksAnswerKeys(const Project& project, bool packaged = false) {
    bool needed = packaged;
    for (const Exercise& exercise : project.exercises)
        for (const Question& question : exercise.questions) {
            if (!isAutoMarked(question.type) || question.type == QuestionType::Matching) continue;
            if (std::ranges::any_of(question.answers, [](const Answer& answer) { return answer.credit > 0; }))
                return false;
            needed = true;
        }
    return needed && project.edition.exam;
}

} // namespace

StudentGrades gradeSubmission(const Project& project, const Submission& submission) {
    const Record& record = submission.record;
    StudentGrades student{.sender = submission.sender, .deleted = deletedAnswers(project, record)};
    for (const Exercise& exercise : project.exercises) {
        student.exercises << gradeExercise(exercise, findByKey(record.works, exercise.id),
                                           project.edition.exam || submission.sender.exam);
        student.score += student.exercises.last().score;
    }
    for (const Task& task : project.tasks) student.tasks << gradeTask(project, record, task, student.exercises);
    return student;
}

Result<Gradebook> loadGradebookOf(const ProjectFile& file, const QStringList& paths, Progress& progress) {
    const bool packaged =
        QFileInfo(file.path).fileName() == "course.quadrangle" && file.folder().exists("manifest.json");
    if (lacksAnswerKeys(file.project, packaged)) return Error{{}, noKeys()};
    return loadGradebook(file.project, paths, progress);
}

Result<Gradebook> loadGradebook(const Project& project, const QStringList& paths, Progress& progress) {
    return guarded({}, [&] {
        if (lacksAnswerKeys(project)) refuse(noKeys());
        Progress reading(progress, 0, 0.7F), marking(progress, 0.7F, 1);
        Submissions all = readSubmissions(project.courseId(), paths, reading).orThrow();
        Gradebook book{project, {}, all.unreadable, all.ignored};
        for (Submission& submission : all.students) {
            marking.report(float(book.students.size()) / float(all.students.size()), Tr::tr("Marking"));
            book.students << gradeSubmission(project, std::exchange(submission, {}));
        }
        return book;
    });
}

} // namespace quad
