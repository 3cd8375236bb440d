#include "editor/check/Problems.h"
#include "runtime/learning/questions/QuestionTexts.h"
#include "runtime/richtext/Formula.h"

namespace quad {

QList<Problem> findFormulaProblems(const Project& project, const Progress& progress) {
    QList<Problem> problems;
    const auto check = [&](const TextRuns& runs, const QString& where, Problem problem) {
        constexpr qsizetype mostForOneText = 5;
        QSet<QString> told;
        for (const TextRun& run : runs) {
            if (told.size() == mostForOneText) return;
            const QString fault =
                run.kind == TextRun::Kind::Formula ? faultOfFormula(run.formula, progress) : QString();
            if (fault.isEmpty() || told.contains(fault)) continue;
            told << fault;
            problem.severity = Severity::Warning;
            problem.message = Tr::tr("The formula %1 in %2 cannot be drawn, so students see it as it is typed: %3")
                                  .arg(run.text.simplified().left(60), where, fault);
            problems.append(problem);
        }
    };
    const auto quoted = [](const QString& title) { return Tr::tr("“%1”").arg(title); };
    for (const Exercise& exercise : project.exercises) {
        check(RichText(exercise.introduction, Syntax::Markdown).runs(), quoted(exercise.title),
              {.exercise = exercise.id});
        for (qsizetype i = 0; i < exercise.questions.size(); ++i)
            check(runsOfQuestion(exercise.questions[i]), Tr::tr("question %1 of “%2”").arg(i + 1).arg(exercise.title),
                  {.exercise = exercise.id, .question = exercise.questions[i].id});
    }
    for (const Task& task : project.tasks)
        check(RichText(task.goal, Syntax::Typed).runs(), quoted(task.title), {.task = task.id});
    for (const Scene& scene : project.scenes)
        for (const ObjectPtr& object : scene.objects)
            for (const Book& book : object->station() ? object->station()->books : QList<Book>())
                check(RichText(book.text, Syntax::Markdown).runs(), quoted(scene.name + " ▸ " + book.title),
                      {.scene = scene.id, .object = object.id()});
    return problems;
}

} // namespace quad
