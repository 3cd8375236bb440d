#include "editor/publish/AnswerKeys.h"

namespace quad {

namespace {
void removeKey(Question& question, bool shuffled) {
    // The name is for staff, who may well have put the answer in it.
    question.title = question.feedback = {};
    const bool pairs = question.type == QuestionType::Matching;
    if (!pairs && !hasOptions(question.type)) question.answers.clear();
    QStringList matches;
    for (const Answer& answer : std::as_const(question.answers)) matches << (pairs ? answer.match : QString());
    matches.sort();
    for (Answer& answer : question.answers)
        answer = {.id = answer.id, .text = answer.text, .match = matches.takeFirst()};
    // Authors often put the right option first. True and False are told apart by their places.
    if (shuffled && hasOptions(question.type) && question.type != QuestionType::TrueFalse)
        std::stable_sort(question.answers.begin(), question.answers.end(),
                         [](const Answer& a, const Answer& b) { return a.id < b.id; });
}
} // namespace

Project withoutAnswerKeys(Project project) {
    project.edition.exam = true;
    for (Exercise& exercise : project.exercises)
        for (Question& question : exercise.questions) removeKey(question, exercise.shuffleAnswers);
    return project;
}

} // namespace quad
