#include "editor/publish/AnswerKeys.h"

#include "runtime/learning/Syllabus.h"
#include "runtime/learning/questions/Marking.h"
#include "runtime/package/SealedKeys.h"

namespace quad {

namespace {
void removeKeys(Exercise& exercise) {
    for (Question& question : exercise.questions) question = withoutKey(question, exercise.shuffleAnswers);
}
} // namespace

Project withoutTeachersOwn(Project project) {
    const Syllabus syllabus(project);
    project.exercises.removeIf([&](const Exercise& exercise) { return syllabus.sitesOf(exercise.id).isEmpty(); });
    for (Exercise& exercise : project.exercises) {
        exercise.assessed = project.isAssessed(exercise);
        for (Question& question : exercise.questions) question.title.clear();
        if (exercise.assessed) removeKeys(exercise);
    }
    return project;
}

Project withKeysSealed(Project project) {
    if (project.exercises.isEmpty()) return project;
    QList<Exercise> practice = project.exercises;
    practice.removeIf([](const Exercise& exercise) { return exercise.assessed; });
    project.edition.sealedKeys = sealExercises(project.courseId(), practice);
    for (Exercise& exercise : project.exercises) removeKeys(exercise);
    return project;
}

} // namespace quad
