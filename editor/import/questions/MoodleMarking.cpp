#include "editor/import/questions/MoodleMarking.h"

#include "editor/import/questions/BankReading.h"

#include <QRegularExpression>

namespace quad {

namespace {
const QRegularExpression& wildcardStar() {
    static const QRegularExpression star(R"((?<!\\)\*)");
    return star;
}

/// The text between the wildcards, in lower case.
QStringList literalParts(const Answer& answer) {
    return moodlePatternOf(answer).toCaseFolded().split(wildcardStar());
}

/// Whether `outer` takes everything that `inner` does.
bool covers(QuestionType type, const Answer& outer, const Answer& inner) {
    if (type == QuestionType::Numeric)
        return outer.wildcard || (!inner.wildcard && std::abs(outer.value - inner.value) + inner.tolerance <=
                                                         outer.tolerance * (1 + 1e-9));
    const QStringList parts = literalParts(outer);
    const QString text = literalParts(inner).join(QChar(0));
    if (!text.startsWith(parts.first())) return false;
    qsizetype at = parts.first().size();
    for (const QString& part : parts.mid(1, parts.size() - 2)) {
        at = text.indexOf(part, at);
        if (at < 0) return false;
        at += part.size();
    }
    return text.mid(at).endsWith(parts.last());
}

/// For two ranges, or two answers with wildcards.
bool overlap(QuestionType type, const Answer& one, const Answer& other) {
    if (type == QuestionType::Numeric)
        return std::abs(one.value - other.value) < (one.tolerance + other.tolerance) * (1 - 1e-9);
    const QStringList a = literalParts(one), b = literalParts(other);
    return (a.first().startsWith(b.first()) || b.first().startsWith(a.first())) &&
           (a.last().endsWith(b.last()) || b.last().endsWith(a.last()));
}

double nearestMoodleWeight(double credit) {
    static constexpr std::array weights{0.0, 0.05, 0.1, 1.0 / 9, 0.125, 1.0 / 7, 1.0 / 6, 0.2,     0.25, 0.3, 1.0 / 3,
                                        0.4, 0.5,  0.6, 2.0 / 3, 0.7,   0.75,    0.8,     5.0 / 6, 0.9,  1.0};
    const double size =
        std::ranges::min(weights, {}, [&](double weight) { return std::abs(weight - std::abs(credit)); });
    return credit < 0 && size > 0 ? -size : size;
}

QString percent(double credit) {
    return QString::number(credit * 100, 'g', 4) + '%';
}

/// Here the right options share at most all the points, and without penalties a wrong tick cancels a right one.
void weighTicks(QList<Answer>& options) {
    double offered = 0;
    for (const Answer& option : std::as_const(options)) offered += std::max(0.0, option.credit);
    const auto right = std::ranges::count_if(options, [](const Answer& option) { return option.credit > 0; });
    const bool penalties = std::ranges::any_of(options, [](const Answer& option) { return option.credit < 0; });
    for (Answer& option : options) {
        if (option.credit > 0)
            option.credit /= std::max(1.0, offered);
        else if (!penalties)
            option.credit = -std::min(1.0, offered) / double(right);
    }
}

void roundWeights(MoodleQuestion& made) {
    QStringList changes;
    for (Answer& answer : made.question.answers) {
        const double weight = nearestMoodleWeight(answer.credit);
        if (std::abs(weight - answer.credit) > 5e-4) changes << percent(answer.credit) + " → " + percent(weight);
        answer.credit = weight;
    }
    changes.removeDuplicates();
    if (!changes.isEmpty())
        made.differences
            << Tr::tr("Moodle has a fixed list of weights, so the nearest is used: %1.").arg(changes.join(", "));
}

/// Moodle takes the first answer that matches, so the one that counts here goes first.
void orderAnswers(Question& question) {
    for (Answer& answer : question.answers)
        if (question.type == QuestionType::Short && answer.text.trimmed() == "*" && answer.credit <= 0)
            answer.wildcard = true;
    std::ranges::stable_sort(question.answers, {}, [&](const Answer& answer) {
        const bool open = question.type == QuestionType::Numeric ? answer.wildcard : literalParts(answer).size() > 1;
        return std::tuple(open, -answer.credit, open && answer.text.trimmed() == "*");
    });
}

void warnOfCase(MoodleQuestion& made) {
    const QList<Answer>& answers = made.question.answers;
    QHash<QString, const Answer*> first;
    for (const Answer& answer : std::as_const(answers)) {
        const Answer*& twin = first[moodlePatternOf(answer).toCaseFolded()];
        if (!twin) twin = &answer;
        if (twin->credit != answer.credit && twin->text.trimmed() != answer.text.trimmed())
            made.differences << Tr::tr("Moodle will give “%1” the marks of “%2”. Turn on “Case sensitivity” for this "
                                       "question in Moodle.")
                                    .arg(answer.text.left(40), twin->text.left(40));
    }
}

/// Beside an equals sign, an arrow makes Moodle read pairs. A lone answer needs no equals sign.
void avoidArrows(MoodleQuestion& made) {
    QList<Answer>& answers = made.question.answers;
    for (Answer& answer : answers) {
        answer.feedback.replace("->", "→");
        if (answers.size() == 1 || !answer.text.contains("->")) continue;
        made.differences << Tr::tr("GIFT cannot hold the arrow in “%1”, so Moodle will also accept other characters "
                                   "between - and >.")
                                .arg(answer.text.left(40));
        answer.text = moodlePatternOf(answer).replace("->", "-*>");
        answer.wildcard = true;
    }
}

/// Why Moodle could not mark the question at all, or nothing.
QString obstacleInMoodle(Question question) {
    question.prompt = "?";
    for (Answer& answer : question.answers) {
        answer.text = answer.text.trimmed();
        answer.match = answer.match.trimmed();
    }
    if (const Status sound = guarded({}, [&] { requireAnswerable(question); }); !sound) return sound.error().cause;
    const bool oneOption = question.type == QuestionType::Single || question.type == QuestionType::TrueFalse;
    if (oneOption && nearestMoodleWeight(std::ranges::max(question.answers, {}, &Answer::credit).credit) != 1)
        return Tr::tr("No option earns all the points.");
    return {};
}

void adaptAnswers(MoodleQuestion& made, MoodleFile file) {
    Question& question = made.question;
    if (question.type == QuestionType::Matching) {
        for (Answer& pair : question.answers)
            if (file == MoodleFile::Gift) pair.text.replace("->", "→");
        return;
    }
    const bool asItIs = question.scoring == Scoring::Moodle;
    if (question.type == QuestionType::Multiple && !asItIs) weighTicks(question.answers);
    if ((question.type == QuestionType::Short || question.type == QuestionType::Numeric) && !asItIs)
        orderAnswers(question);
    // No answer scores below nothing here.
    if (question.type != QuestionType::Multiple)
        for (Answer& answer : question.answers) answer.credit = std::max(0.0, answer.credit);
    roundWeights(made);
    if (question.type == QuestionType::Short && !question.caseSensitive && !asItIs) warnOfCase(made);
    if (question.type == QuestionType::Short && file == MoodleFile::Gift) avoidArrows(made);
    if (question.type == QuestionType::TrueFalse && std::ranges::count(question.answers, 0.0, &Answer::credit) == 0)
        made.differences << Tr::tr("Moodle gives points for only one of true and false.");
}
} // namespace

void takeMoodlePattern(Answer& answer, const QString& pattern) {
    answer.wildcard = pattern.contains(wildcardStar());
    answer.text = answer.wildcard ? pattern : QString(pattern).replace("\\*", "*");
}

QString moodlePatternOf(const Answer& answer) {
    return answer.wildcard ? answer.text.trimmed() : answer.text.trimmed().replace("*", "\\*");
}

bool hasAnswerHiddenInMoodle(const Question& question) {
    const bool number = question.type == QuestionType::Numeric;
    bool hidden = false;
    for (auto early = question.answers.begin(); early != question.answers.end(); ++early) {
        if (!number && !early->wildcard) continue;
        for (auto late = early + 1; late != question.answers.end(); ++late) {
            const bool sameRank = early->wildcard == late->wildcard;
            const bool lateCounts =
                sameRank ? late->credit > early->credit : early->wildcard && late->credit != early->credit;
            if (!lateCounts) continue;
            if (covers(question.type, *early, *late))
                hidden = true;
            else if (sameRank && overlap(question.type, *early, *late))
                refuse(Tr::tr("An answer with less credit overrules part of a later one, which only Moodle's order of "
                              "answers can do. Write answers that do not overlap."));
        }
    }
    return hidden;
}

MoodleQuestion forMoodle(const Question& question, MoodleFile file) {
    MoodleQuestion made{question, {}};
    const bool lacksBlanks = file == MoodleFile::Gift && question.type == QuestionType::Cloze;
    if (const QString obstacle =
            lacksBlanks ? Tr::tr("GIFT has no blanks, which Moodle XML has.") : obstacleInMoodle(question);
        !obstacle.isEmpty()) {
        made.differences << Tr::tr("%1 Moodle gets it as an open question.").arg(obstacle);
        made.question.type = QuestionType::Essay;
        made.question.answers.clear();
        made.question.blanks.clear();
    } else if (isAutoMarked(question.type)) {
        adaptAnswers(made, file);
    }
    if (question.scoring == Scoring::AllOrNothing)
        made.differences << Tr::tr("Moodle will give points for a part of the answer.");
    if (file == MoodleFile::Xml) return made;

    if (question.caseSensitive) made.differences << Tr::tr("Turn on “Case sensitivity” for this question in Moodle.");
    if (isAsked(question.type) && question.points != 1)
        made.differences << Tr::tr("GIFT has no points, so Moodle will give 1. Set them to %1 in Moodle.")
                                .arg(double(question.points));
    if (question.type == QuestionType::Numeric && !question.unit.isEmpty())
        made.differences << Tr::tr("GIFT has no units. Add the unit “%1” in Moodle.").arg(question.unit);
    return made;
}

} // namespace quad
