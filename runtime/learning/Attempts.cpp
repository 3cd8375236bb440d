#include "runtime/learning/Attempts.h"

#include "runtime/base/Hash.h"
#include "runtime/learning/Draws.h"

namespace quad {

namespace {

bool sameQuestions(const Exercise& exercise, const Attempt& earlier, const Attempt& later) {
    return std::ranges::all_of(later.responses, [&](const Response& response) {
        const Response* before = findByKey(earlier.responses, response.key);
        return before ? before->stamp == response.stamp : !exercise.draws.isEmpty();
    });
}

} // namespace

Score scoreOf(const Exercise& exercise, const Attempt* attempt) {
    Score score;
    for (const Question& question : questionsAskedIn(exercise, attempt)) {
        if (!isAutoMarked(question.type)) continue;
        const Response* response = attempt ? findByKey(attempt->responses, question.id) : nullptr;
        score += {question.points * markOf(question, response).credit, question.points};
    }
    return score;
}

bool isOutdated(const Exercise& exercise, const Attempt& attempt) {
    return std::ranges::any_of(questionsAskedIn(exercise, &attempt), [&](const Question& question) {
        const Response* response = findByKey(attempt.responses, question.id);
        return isAsked(question.type) && (!response || response->stamp != stampOf(question));
    });
}

qsizetype attemptsUsed(const Work* work, bool assessed) {
    return !work ? 0
                 : work->attempts.size() -
                       (assessed ? std::ranges::count(work->attempts, Occasion::Practice, &Attempt::occasion) : 0);
}

const Attempt* lastAttempt(const Work* work, bool assessed) {
    for (qsizetype i = work ? work->attempts.size() : 0; i-- > 0;)
        if (!assessed || work->attempts[i].occasion != Occasion::Practice) return &work->attempts[i];
    return nullptr;
}

QList<const Attempt*> countedAttempts(const Exercise& exercise, const Work* work, bool assessed) {
    QList<const Attempt*> attempts;
    if (!work) return attempts;
    for (const Attempt& attempt : work->attempts) {
        if (assessed && attempt.occasion == Occasion::Practice) continue;
        if (exercise.attempts == 0 || attempts.size() < exercise.attempts ||
            (!assessed && !sameQuestions(exercise, *attempts.last(), attempt)))
            attempts << &attempt;
    }
    return attempts;
}

const Attempt* bestAttempt(const Exercise& exercise, const Work* work, bool assessed) {
    const QList<const Attempt*> attempts = countedAttempts(exercise, work, assessed);
    if (attempts.size() < 2) return attempts.value(0);
    const Attempt* best = nullptr;
    double most = -1;
    for (const Attempt* attempt : attempts) {
        const double earned = scoreOf(exercise, attempt).earned;
        if (earned < most - 1e-9) continue;
        best = attempt;
        most = earned;
    }
    return best;
}

bool mayAttempt(const Exercise& exercise, const Work* work, bool assessed) {
    return exercise.attempts == 0 || !work || attemptsUsed(work, assessed) < exercise.attempts ||
           (!assessed && isOutdated(exercise, work->attempts.last()));
}

template <class T>
QList<qsizetype> dealtOrder(const QList<T>& items, bool shuffle, quint64 seed) {
    QList<qsizetype> order(items.size());
    std::iota(order.begin(), order.end(), 0);
    const auto rank = [&](qsizetype i) { return Hasher().add(seed, items[i].id.value, seed).value(); };
    if (shuffle) std::sort(order.begin(), order.end(), [&](qsizetype a, qsizetype b) { return rank(a) < rank(b); });
    return order;
}

template QList<qsizetype> dealtOrder(const QList<Question>&, bool, quint64);
template QList<qsizetype> dealtOrder(const QList<Answer>&, bool, quint64);

} // namespace quad
