#include "editor/check/Problems.h"
#include "editor/document/CourseEdits.h"
#include "editor/document/Edits.h"
#include "runtime/learning/Draws.h"
#include "runtime/learning/TaskRules.h"
#include "runtime/mediafiles/VideoFacts.h"

namespace quad {

namespace {

class CourseCheck {
public:
    explicit CourseCheck(const ProjectFile& file)
        : m_file(file), m_syllabus(file.project), m_project(m_syllabus.project()) {}

    QList<Problem> run() {
        for (const Scene& scene : m_project.scenes)
            for (const ObjectPtr& object : scene.objects)
                if (object->station()) checkStation(scene, *object);
        for (const Exercise& exercise : m_project.exercises) checkExercise(exercise);
        for (const Task& task : m_project.tasks) checkTask(task);
        return m_problems;
    }

private:
    void checkStation(const Scene& scene, const Object& object) {
        for (const Book& book : object.station()->books) {
            const BookKind kind = m_project.kindOf(book);
            if (kind == BookKind::Link && !book.link.startsWith("https://") && !book.link.startsWith("http://"))
                m_problems << problemWith(
                    scene, object, Severity::Warning,
                    Tr::tr("The address of “%1” must begin with https:// or http://.").arg(book.title));
            if (kind != BookKind::Video ||
                probeVideo(m_file.pathOf(*m_project.asset(book.file))).valueOrDefault().statesLength)
                continue;
            m_problems << problemWith(
                scene, object, Severity::Warning,
                Tr::tr("The video “%1” does not say how long it is, so students may be unable to jump about in it.")
                    .arg(book.title),
                Tr::tr("Convert it"));
            m_problems.last().toConvert = book.file;
        }
        const auto* table = object.as<PracticeTable>();
        if (table && std::ranges::any_of(table->exercises, [this](ExerciseId id) { return !m_project.exercise(id); })) {
            QList<ExerciseId> kept = table->exercises;
            kept.removeIf([this](ExerciseId id) { return !m_project.exercise(id); });
            m_problems << problemWith(scene, object, Severity::Warning,
                                      Tr::tr("“%1” lists an exercise that no longer exists.").arg(object.name),
                                      Tr::tr("Remove"), [kept](Object& changed) {
                                          if (auto* its = changed.as<PracticeTable>()) its->exercises = kept;
                                      });
        }
    }

    static QString faultOf(const Question& question) {
        if (question.prompt.trimmed().isEmpty()) return Tr::tr("Question %1 of “%2” has no text.");
        if (question.prompt.contains(Tr::tr("Missing picture: %1").arg(QString())))
            return Tr::tr("Question %1 of “%2” lacks a picture. Put it in, or delete the words that stand for it.");
        if (QString fault = kindOf(question.type).fault(question); !fault.isEmpty()) return fault;
        const Response best = bestResponse(question);
        return isAutoMarked(question.type) && markOf(question, &best).credit < 1
                   ? Tr::tr("No answer to question %1 of “%2” earns full credit.")
                   : QString();
    }

    void checkExercise(const Exercise& exercise) {
        const auto report = [&](const QString& message) -> Problem& {
            return m_problems.emplaceBack(
                Problem{.severity = Severity::Warning, .message = message, .exercise = exercise.id});
        };
        if (exercise.questions.isEmpty()) report(Tr::tr("The exercise “%1” has no questions.").arg(exercise.title));
        for (const Draw& draw : exercise.draws)
            if (const auto pool = std::ranges::count(
                    exercise.questions, &draw, [&](const Question& question) { return drawOf(exercise, question); });
                pool < draw.count)
                report(Tr::tr("A draw in “%1” asks for %2 questions, but has only %3 to choose from.")
                           .arg(exercise.title)
                           .arg(draw.count)
                           .arg(pool));
        if (exercise.opens.isValid() && exercise.due.isValid() && exercise.due <= exercise.opens)
            report(Tr::tr("“%1” is due before it opens.").arg(exercise.title));
        if (m_syllabus.sitesOf(exercise.id).isEmpty())
            offerTable(report(Tr::tr("The exercise “%1” is on no practice table, so students cannot open it.")
                                  .arg(exercise.title)),
                       exercise.id);
        for (qsizetype i = 0; i < exercise.questions.size(); ++i)
            if (const QString fault = faultOf(exercise.questions[i]); !fault.isEmpty())
                report(fault.arg(QString::number(i + 1), exercise.title)).question = exercise.questions[i].id;
    }

    void offerTable(Problem& problem, ExerciseId exercise) const {
        for (const Scene& scene : m_project.scenes)
            if (const Object* table = !scene.isMap() && !problem.fix ? scene.first<PracticeTable>() : nullptr) {
                problem.fixLabel = Tr::tr("Put it in “%1”").arg(scene.name);
                problem.fix = [exercise, where = scene.id, id = table->id](Project& project) {
                    changeObject(project, where, id, [&](Object& object) {
                        if (auto* its = object.as<PracticeTable>()) its->exercises << exercise;
                    });
                };
            }
    }

    Problem& report(const Task& task, Severity severity, const QString& message) {
        return m_problems.emplaceBack(Problem{.severity = severity, .message = message, .task = task.id});
    }

    /// The tasks through which it waits for itself, or none.
    QStringList cycleThrough(const Task& task) const {
        QHash<TaskId, const Task*> reachedFrom;
        for (QList<const Task*> waiting{&task}; !waiting.isEmpty() && !reachedFrom.contains(task.id);) {
            const Task* later = waiting.takeFirst();
            for (const TaskId id : later->prerequisites)
                if (m_project.task(id) && !reachedFrom.contains(id)) {
                    reachedFrom[id] = later;
                    waiting << m_project.task(id);
                }
        }
        QStringList titles;
        for (const Task* link = reachedFrom.value(task.id); link;
             link = link == &task ? nullptr : reachedFrom[link->id])
            titles.prepend(link->title);
        return titles;
    }

    void checkStep(const Task& task, const Step& step, qsizetype index) {
        const Site site = m_syllabus.siteOf(step);
        const Character* person = step.kind == StepKind::Talk && site ? site.object->as<Character>() : nullptr;
        const QString fault =
            !site && step.kind == StepKind::Practise && m_project.exercise(step.exercise)
                ? Tr::tr("The exercise in step %1 of “%2” is on no practice table.")
            : !site ? Tr::tr("Step %1 of “%2” is about nothing, or about something that no longer exists.")
            : step.applies("book") && m_syllabus.book(step.book)->isEmpty()
                ? Tr::tr("The book in step %1 of “%2” has no file attached.")
            : person && person->dialogue.isEmpty() && !person->receptionist
                ? Tr::tr("The person in step %1 of “%2” has nothing to say. Add a line of dialogue.")
                : QString();
        if (!fault.isEmpty())
            report(task, step.required ? Severity::Error : Severity::Warning,
                   fault.arg(QString::number(index + 1), task.title));
    }

    void checkPassMark(const Task& task) {
        const Score best = bestScoreIn(m_project, task);
        if (best.possible == 0) {
            report(task, Severity::Warning,
                   Tr::tr("“%1” has a pass mark, but no automatically marked exercise to earn it in.").arg(task.title));
        } else if (!best.reaches(task.passMark)) {
            const int most = best.wholePercent();
            Problem& problem = report(task, Severity::Error,
                                      Tr::tr("The pass mark of “%1” is %2%, but the best answers earn only %3%.")
                                          .arg(task.title, QString::number(task.passMark), QString::number(most)));
            problem.fixLabel = Tr::tr("Lower it");
            problem.fix = [most, id = task.id](Project& project) {
                if (Task* changed = findById(project.tasks, id)) changed->passMark = most;
            };
        }
    }

    void checkTask(const Task& task) {
        if (std::ranges::none_of(task.steps, &Step::required))
            report(task, Severity::Warning,
                   Tr::tr("“%1” has no required step, so it is finished as soon as it is taken.").arg(task.title));
        if (m_syllabus.giversOf(task).isEmpty()) {
            Problem& problem =
                report(task, Severity::Error,
                       Tr::tr("Nobody gives the task “%1”. Place a receptionist, or tick “Gives tasks” on a character.")
                           .arg(task.title));
            problem.fixLabel = hasReceptionist(m_project) ? Tr::tr("Any receptionist") : Tr::tr("Add a receptionist");
            problem.fix = [id = task.id](Project& project) {
                if (Task* changed = findById(project.tasks, id)) changed->giver = {};
                if (!hasReceptionist(project)) addReceptionist(project);
            };
        }
        if (std::ranges::any_of(task.prerequisites, [this](TaskId id) { return !m_project.task(id); })) {
            Problem& problem =
                report(task, Severity::Warning, Tr::tr("“%1” waits for a task that no longer exists.").arg(task.title));
            problem.fixLabel = Tr::tr("Remove");
            problem.fix = [id = task.id](Project& project) {
                if (Task* changed = findById(project.tasks, id))
                    changed->prerequisites.removeIf([&](TaskId other) { return !project.task(other); });
            };
        }
        if (const QStringList cycle = cycleThrough(task); !cycle.isEmpty())
            report(task, Severity::Error,
                   Tr::tr("The prerequisites go round in a circle, so nobody can start: %1")
                       .arg((cycle + QStringList{task.title}).join(" → ")));
        for (qsizetype i = 0; i < task.steps.size(); ++i) checkStep(task, task.steps[i], i);
        if (task.passMark > 0) checkPassMark(task);
        if (task.opens.isValid() && task.due.isValid() && task.due <= task.opens)
            report(task, Severity::Warning, Tr::tr("“%1” is due before it opens.").arg(task.title));
    }

    const ProjectFile& m_file;
    Syllabus m_syllabus;
    const Project& m_project;
    QList<Problem> m_problems;
};

} // namespace

QList<Problem> findCourseProblems(const ProjectFile& file) {
    return CourseCheck(file).run();
}

} // namespace quad
