#include "runtime/learning/Marking.h"

#include "runtime/base/Hash.h"

#include <QRegularExpression>

namespace quad {

namespace {

/// Credits such as 33.333 % three times over mean all of it.
double roundedCredit(double credit) {
    return credit > 0.9995 ? 1 : std::max(0.0, credit);
}

double creditForTicks(const Question& question, const QList<AnswerId>& chosen) {
    double offered = 0, won = 0, lost = 0;
    int right = 0, wrongTicks = 0;
    bool penalties = false;
    for (const Answer& answer : question.answers) {
        const bool ticked = chosen.contains(answer.id);
        penalties = penalties || answer.credit < 0;
        right += answer.credit > 0;
        offered += std::max(0.0, answer.credit);
        if (ticked) (answer.credit > 0 ? won : lost) += std::abs(answer.credit);
        wrongTicks += ticked && answer.credit == 0;
    }
    // Without penalties of the author's own, a wrong tick cancels a right one, or ticking everything would earn all.
    if (!penalties && right > 0) lost = wrongTicks * std::min(1.0, offered) / right;
    return won / std::max(1.0, offered) - lost;
}

bool accepts(QuestionType type, const Answer& answer, const QString& typed) {
    if (type == QuestionType::Short)
        return foldedAnswer(answer.text) == foldedAnswer(typed) || (answer.text == "*" && answer.credit <= 0);
    return std::ranges::any_of(numbersIn(typed), [&](double value) {
        const double rounding = 1e-12 * std::max(std::abs(answer.value), answer.tolerance);
        return std::abs(value - answer.value) <= answer.tolerance + rounding;
    });
}

double creditForPairs(const Question& question, const QList<Pairing>& pairs) {
    int asked = 0, right = 0;
    for (const Answer& answer : question.answers) {
        if (answer.text.isEmpty()) continue;
        ++asked;
        const auto given = std::ranges::find(pairs, answer.id, &Pairing::left);
        right += given != pairs.end() && given->right == answer.match;
    }
    return asked ? double(right) / asked : 0;
}

bool sameQuestions(const Attempt& earlier, const Attempt& later) {
    return std::ranges::all_of(later.responses, [&](const Response& response) {
        const Response* before = findByKey(earlier.responses, response.key);
        return before && before->stamp == response.stamp;
    });
}

} // namespace

QString stampOf(const Question& question) {
    QStringList parts;
    if (hasOptions(question.type) || question.type == QuestionType::Matching)
        for (const Answer& answer : question.answers)
            parts << 'a' + answer.text << (hasOptions(question.type) ? QString() : 'm' + answer.match);
    parts.sort();
    parts << keyOf(question.type) << question.prompt;
    return QString::number(Hasher().list(parts.join('\n').toUtf8()).value() >> 32, 16);
}

QString foldedAnswer(const QString& text) {
    QString folded;
    for (const QChar c : text.normalized(QString::NormalizationForm_KC).toCaseFolded()) {
        if (c.isSpace() || c.category() == QChar::Other_Format) continue;
        const qsizetype typographic = QStringView(u"‘’“”−–。").indexOf(c);
        folded += typographic < 0 ? c : QStringView(u"''\"\"--.")[typographic];
    }
    return folded;
}

QList<double> numbersIn(const QString& text) {
    static const QRegularExpression commaGroups(R"(^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$)"),
        pointGroups(R"(^[-+]?[1-9]\d{0,2}((\.\d{3})+,\d*|(\.\d{3}){2,})$)");
    const QString typed = text.size() > 200 ? QString() : foldedAnswer(text).remove('\'').replace(u'⁄', '/');
    QList<double> values;
    if (typed.count('/') == 1) {
        const QList<double> above = numbersIn(typed.section('/', 0, 0)), below = numbersIn(typed.section('/', 1));
        // "1 1/2" would otherwise be eleven halves.
        const bool mixed = text.section('/', 0, 0).simplified().contains(' ') || !text.contains('/');
        if (above.size() == 1 && below.size() == 1 && below[0] != 0 && !mixed) values << above[0] / below[0];
        return values;
    }
    const auto read = [&](const QString& plain) {
        bool ok = false;
        const double value = plain.toDouble(&ok);
        if (ok && std::isfinite(value)) values << value;
    };
    read(QString(typed).replace(',', '.'));
    if (commaGroups.match(typed).hasMatch()) read(QString(typed).remove(','));
    if (pointGroups.match(typed).hasMatch()) read(QString(typed).remove('.').replace(',', '.'));
    return values;
}

bool isAnswered(const Question& question, const Response* response) {
    if (question.type == QuestionType::Description) return true;
    if (!response) return false;
    if (hasOptions(question.type))
        return std::ranges::any_of(question.answers, [&](const Answer& a) { return response->chosen.contains(a.id); });
    if (question.type == QuestionType::Matching)
        return std::ranges::all_of(question.answers, [&](const Answer& answer) {
            return answer.text.isEmpty() || std::ranges::count(response->pairs, answer.id, &Pairing::left) > 0;
        });
    return !response->text.trimmed().isEmpty() && response->text.trimmed() != question.starter.trimmed();
}

Response completed(const Question& question, Response response) {
    response.key = question.id;
    response.stamp = stampOf(question);
    response.text.truncate(maxAnswerLength);
    if (!hasOptions(question.type) && question.type != QuestionType::Matching) return response;
    QStringList words;
    for (const Answer& answer : question.answers) {
        if (response.chosen.contains(answer.id)) words << answer.text;
        for (const Pairing& pair : std::as_const(response.pairs))
            if (pair.left == answer.id) words << answer.text + " → " + pair.right;
    }
    response.text = words.join("; ");
    return response;
}

Mark markOf(const Question& question, const Response* response) {
    if (!response) return {};
    Mark mark{.changed = response->stamp != stampOf(question)};
    QList<const Answer*> given;
    if (hasOptions(question.type)) {
        for (const Answer& answer : question.answers)
            if (response->chosen.contains(answer.id)) given << &answer;
        mark.credit = question.type == QuestionType::Multiple ? creditForTicks(question, response->chosen)
                      : given.size() == 1                     ? given.first()->credit
                                                              : 0;
    } else if (question.type == QuestionType::Matching) {
        mark.credit = creditForPairs(question, response->pairs);
    } else if (isAutoMarked(question.type) && isAnswered(question, response)) {
        for (const Answer& answer : question.answers)
            if ((given.isEmpty() || answer.credit > given.first()->credit) &&
                accepts(question.type, answer, response->text))
                given = {&answer};
        mark.credit = given.isEmpty() ? 0 : given.first()->credit;
    }
    mark.credit = roundedCredit(mark.credit);
    for (const Answer* answer : std::as_const(given))
        if (!answer->feedback.isEmpty()) mark.feedback << answer->feedback;
    return mark;
}

Response bestResponse(const Question& question) {
    Response response;
    const auto best = std::ranges::max_element(question.answers, {}, &Answer::credit);
    if (question.type == QuestionType::Matching || question.type == QuestionType::Multiple) {
        for (const Answer& answer : question.answers)
            if (question.type == QuestionType::Multiple && answer.credit > 0)
                response.chosen << answer.id;
            else if (question.type == QuestionType::Matching && !answer.text.isEmpty())
                response.pairs.append({answer.id, answer.match});
    } else if (best != question.answers.end() && best->credit > 0) {
        if (hasOptions(question.type)) response.chosen = {best->id};
        response.text = question.type == QuestionType::Numeric
                            ? QString::number(best->value, 'g', QLocale::FloatingPointShortest)
                            : best->text;
    }
    return completed(question, response);
}

Score scoreOf(const Exercise& exercise, const Attempt* attempt) {
    Score score;
    for (const Question& question : exercise.questions) {
        if (!isAutoMarked(question.type)) continue;
        const Response* response = attempt ? findByKey(attempt->responses, question.id) : nullptr;
        score += {question.points * markOf(question, response).credit, question.points};
    }
    return score;
}

bool isOutdated(const Exercise& exercise, const Attempt& attempt) {
    return std::ranges::any_of(exercise.questions, [&](const Question& question) {
        const Response* response = findByKey(attempt.responses, question.id);
        return question.type != QuestionType::Description && (!response || response->stamp != stampOf(question));
    });
}

qsizetype attemptsUsed(const Work* work, bool exam) {
    return !work ? 0
                 : work->attempts.size() -
                       (exam ? std::ranges::count(work->attempts, Occasion::Practice, &Attempt::occasion) : 0);
}

const Attempt* lastAttempt(const Work* work, bool exam) {
    for (qsizetype i = work ? work->attempts.size() : 0; i-- > 0;)
        if (!exam || work->attempts[i].occasion != Occasion::Practice) return &work->attempts[i];
    return nullptr;
}

QList<const Attempt*> countedAttempts(const Exercise& exercise, const Work* work, bool exam) {
    QList<const Attempt*> attempts;
    if (!work) return attempts;
    const bool examined = exam && std::ranges::count(work->attempts, Occasion::Exam, &Attempt::occasion) > 0;
    for (const Attempt& attempt : work->attempts) {
        if (examined && attempt.occasion == Occasion::Practice) continue;
        if (exercise.attempts == 0 || attempts.size() < exercise.attempts ||
            (!exam && !sameQuestions(*attempts.last(), attempt)))
            attempts << &attempt;
    }
    return attempts;
}

const Attempt* bestAttempt(const Exercise& exercise, const Work* work, bool exam) {
    const QList<const Attempt*> attempts = countedAttempts(exercise, work, exam);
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

bool mayAttempt(const Exercise& exercise, const Work* work, bool exam) {
    return exercise.attempts == 0 || !work || attemptsUsed(work, exam) < exercise.attempts ||
           (!exam && isOutdated(exercise, work->attempts.last()));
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
