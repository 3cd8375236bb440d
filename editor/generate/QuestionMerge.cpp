#include "editor/generate/QuestionMerge.h"

namespace quad {
namespace {

void keepAnswerIds(QList<Answer>& fresh, QList<Answer> earlier) {
    QList<Answer*> reworded;
    for (Answer& answer : fresh) {
        const auto same = std::ranges::find(earlier, answer.text, &Answer::text);
        if (same == earlier.end()) {
            reworded << &answer;
        } else {
            answer.id = same->id;
            earlier.erase(same);
        }
    }
    if (reworded.size() == 1 && earlier.size() == 1) reworded.first()->id = earlier.first().id;
}

void keepAnswerIds(Question& fresh, const Question& earlier) {
    keepAnswerIds(fresh.answers, earlier.answers);
    for (qsizetype i = 0; i < std::min(fresh.blanks.size(), earlier.blanks.size()); ++i) {
        fresh.blanks[i].id = earlier.blanks[i].id;
        keepAnswerIds(fresh.blanks[i].answers, earlier.blanks[i].answers);
    }
}

bool isRewordingOf(const Question& fresh, const Question& earlier) {
    const auto sameAnswer = [](const Answer& a, const Answer& b) { return a.text == b.text && a.value == b.value; };
    return fresh.type == earlier.type &&
           (fresh.prompt == earlier.prompt || std::ranges::equal(fresh.answers, earlier.answers, sameAnswer));
}

QStringList keysOfQuestions(ExerciseId exercise, const DraftQuiz& quiz) {
    const QList<Question>& questions = quiz.exercise.questions;
    QHash<QString, int> titles, uses;
    for (const Question& question : questions) ++titles[question.title];
    QStringList keys;
    for (qsizetype i = 0; i < questions.size(); ++i) {
        const bool titled = !questions[i].title.isEmpty() && titles[questions[i].title] == 1;
        const QString key = !quiz.keys.value(i).isEmpty() ? quiz.keys[i]
                            : titled                      ? questions[i].title
                                                          : questions[i].prompt;
        keys << exercise.toString() + ' ' + QString::number(uses[key]++) + ' ' + key;
    }
    return keys;
}

} // namespace

void mergeQuestions(Exercise& present, const DraftQuiz& quiz, ImportMemory& memory, SettingsMerge& merge) {
    QList<Question> fresh = quiz.exercise.questions;
    const QStringList keys = keysOfQuestions(present.id, quiz);
    QSet<QuestionId> wanted;
    for (qsizetype i = 0; i < fresh.size(); ++i) wanted << (fresh[i].id = {memory.idOf(keys[i])});
    QHash<QuestionId, const Question*> earlier;
    for (const Question& question : std::as_const(present.questions)) earlier[question.id] = &question;
    // The question that follows the last one found is the only one that a new wording can stand for.
    const Question *next = present.questions.constData(), *end = next + present.questions.size();
    for (qsizetype i = 0; i < fresh.size(); ++i) {
        Question& question = fresh[i];
        if (!memory.knows(question.id.value) && next != end && memory.knows(next->id.value) &&
            !wanted.contains(next->id) && isRewordingOf(question, *next)) {
            memory.redirect(keys[i], next->id.value);
            wanted << (question.id = next->id);
        }
        if (const Question* found = earlier.value(question.id)) {
            keepAnswerIds(question, *found);
            next = found + 1;
        }
    }
    const bool isNew = present.questions.isEmpty();
    if (merge.updateList(present.questions, fresh, true) > 0 && !isNew) ++merge.changes.changed;
    present.questions = present.questions.mid(0, maxQuestions);
}

} // namespace quad
