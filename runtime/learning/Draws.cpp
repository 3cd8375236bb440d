#include "runtime/learning/Draws.h"

#include "runtime/base/Hash.h"
#include "runtime/learning/questions/TypedText.h"

namespace quad {
namespace {

/// Each draw takes those of its questions that have the lowest ranks.
QList<Question> lowestRanked(const Exercise& exercise, const std::function<quint64(const Question&)>& rankOf) {
    if (exercise.draws.isEmpty()) return exercise.questions;
    std::map<const Draw*, std::vector<std::pair<quint64, qsizetype>>> pools;
    for (qsizetype i = 0; i < exercise.questions.size(); ++i)
        if (const Draw* draw = drawOf(exercise, exercise.questions[i]))
            pools[draw].emplace_back(rankOf(exercise.questions[i]), i);

    std::vector<bool> passedOver(size_t(exercise.questions.size()));
    for (auto& [draw, pool] : pools) {
        std::ranges::sort(pool);
        for (auto place = size_t(draw->count); place < pool.size(); ++place)
            passedOver[size_t(pool[place].second)] = true;
    }
    QList<Question> asked;
    for (qsizetype i = 0; i < exercise.questions.size(); ++i)
        if (!passedOver[size_t(i)]) asked << exercise.questions[i];
    return asked;
}

} // namespace

quint64 seedOfAttempt(const QString& studentId, ExerciseId exercise, qsizetype attempt) {
    return Hasher().list(foldedName(studentId)).add(exercise.value, qint64(attempt)).value();
}

const Draw* drawOf(const Exercise& exercise, const Question& question) {
    if (!isAsked(question.type)) return nullptr;
    auto found = std::ranges::find(exercise.draws, question.category, &Draw::category);
    if (found == exercise.draws.end()) found = std::ranges::find(exercise.draws, QString(), &Draw::category);
    return found == exercise.draws.end() ? nullptr : &*found;
}

QList<Question> drawQuestions(const Exercise& exercise, quint64 seed) {
    return lowestRanked(
        exercise, [seed](const Question& question) { return Hasher().add(question.id.value, seed, seed).value(); });
}

QList<Question> questionsAskedIn(const Exercise& exercise, const Attempt* attempt) {
    return lowestRanked(exercise, [attempt](const Question& question) {
        return quint64(!attempt || !findByKey(attempt->responses, question.id));
    });
}

double pointsOf(const Exercise& exercise) {
    double points = 0;
    for (const Question& question : questionsAskedIn(exercise, nullptr)) {
        const Draw* draw = drawOf(exercise, question);
        if (isAsked(question.type)) points += draw ? draw->points : question.points;
    }
    return points;
}

Project withPointsOfDraws(Project project) {
    if (std::ranges::all_of(std::as_const(project.exercises), &QList<Draw>::isEmpty, &Exercise::draws)) return project;
    for (Exercise& exercise : project.exercises)
        for (qsizetype i = 0; i < exercise.questions.size(); ++i)
            if (const Draw* draw = drawOf(exercise, exercise.questions.at(i)))
                exercise.questions[i].points = draw->points;
    return project;
}

} // namespace quad
