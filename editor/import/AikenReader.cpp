#include "editor/import/BankReading.h"

#include <QRegularExpression>

namespace quad {

namespace {
/// The letters after “ANSWER:”, or nothing for any other line.
std::optional<QString> aikenKey(const QString& line) {
    static const QRegularExpression key(
        R"(^(?:(?:correct |right )?answers?|ans|(?:正确)?答案|(?:правильный )?ответ)\s*[:：](.*)$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = key.match(line.trimmed());
    return match.hasMatch() ? std::optional(narrowed(match.captured(1)).trimmed()) : std::nullopt;
}

/// Cyrillic letters that look like Latin ones are mixed with them by accident.
QChar aikenLetter(QChar letter) {
    const QChar upper = narrowed(letter)[0].toUpper();
    const qsizetype twin = QStringView(u"АВСЕ").indexOf(upper);
    return twin < 0 ? upper : QChar("ABCE"[twin]);
}

struct AikenOption {
    QChar letter; ///< Null if the line is no option.
    QString text;
};

AikenOption aikenOption(const QString& line) {
    // “e.g.” and “т.е.” begin a wrapped line.
    static const QRegularExpression option(
        R"(^(?![a-zа-я]\.[a-zа-я]\.)[(（]?([A-Za-zＡ-Ｚａ-ｚА-Яа-я])\s?[.)．、）](.*)$)");
    const QRegularExpressionMatch match = option.match(line.trimmed());
    return match.hasMatch() ? AikenOption{aikenLetter(match.captured(1)[0]), match.captured(2).trimmed()}
                            : AikenOption{};
}

/// The words after “Explanation:”, or nothing for any other line.
QString aikenFeedback(const QString& line) {
    static const QRegularExpression label(
        R"(^(?:explanation|feedback|rationale|(?:答案)?解析|пояснение|объяснение)\s*[:：](.*)$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return label.match(line.trimmed()).captured(1).trimmed();
}

/// Reads an explanation that follows the key on line `at`, and moves `at` to its end. It stops at an empty line, or
/// before the line that the next options follow.
QString takeAikenFeedback(const QStringList& lines, qsizetype& at) {
    const auto isPrompt = [&](qsizetype line) { return aikenOption(lines.value(line + 1)).letter == 'A'; };
    qsizetype next = at + 1;
    while (next < lines.size() && lines[next].trimmed().isEmpty()) ++next;
    QString feedback = isPrompt(next) ? QString() : aikenFeedback(lines.value(next));
    if (feedback.isEmpty()) return {};
    for (at = next; !lines.value(at + 1).trimmed().isEmpty() && !isPrompt(at + 1); ++at)
        feedback += '\n' + lines[at + 1];
    return feedback;
}

struct AikenDraft {
    int line = 0;
    QString prompt, letters;
    QList<Answer> options;
    QString feedback;

    Question finish(const std::optional<QString>& key) const {
        static const QRegularExpression between(R"(\band\b|[\s,;.()&、。]+)",
                                                QRegularExpression::CaseInsensitiveOption);
        if (options.isEmpty()) refuse(Tr::tr("There are no options. Start each with a letter, like “A. Rome”."));
        if (!key) refuse(Tr::tr("No line like “ANSWER: A” follows the options."));
        QSet<qsizetype> right;
        const AikenOption spelt = aikenOption(*key);
        for (qsizetype index = 0; index < options.size() && key->size() > 1; ++index)
            if (options[index].text.compare(spelt.letter == letters[index] ? spelt.text : *key, Qt::CaseInsensitive) ==
                0)
                right = {index};
        for (const QChar letter : right.isEmpty() ? QString(*key).remove(between) : QString()) {
            if (!letters.contains(aikenLetter(letter)))
                refuse(Tr::tr("The answer “%1” is not one of the options.").arg(key->left(40)));
            right << letters.indexOf(aikenLetter(letter));
        }
        Question question{.prompt = markdownOfPlain(prompt), .answers = options};
        question.feedback = markdownOfPlain(feedback);
        markOptions(question, right);
        requireAnswerable(question);
        return question;
    }
};
} // namespace

qsizetype aikenQuestionCount(const QStringList& lines) {
    const auto keys = std::ranges::count_if(lines, [](const QString& line) { return aikenKey(line).has_value(); });
    const auto seconds =
        std::ranges::count_if(lines, [](const QString& line) { return aikenOption(line).letter == 'B'; });
    return keys > 0 ? keys : std::min<qsizetype>(seconds, 1);
}

void readAiken(const QStringList& lines, BankBuilder& builder) {
    AikenDraft draft;
    bool first = true, gap = false;
    const auto finish = [&](const std::optional<QString>& key) {
        builder.add(draft.line, [&] { return draft.finish(key); });
        draft = {};
        first = false;
    };
    for (qsizetype at = 0; at < lines.size(); ++at) {
        const QString line = lines[at].trimmed();
        const bool afterGap = std::exchange(gap, line.isEmpty());
        if (gap) continue;
        const AikenOption option = aikenOption(line);
        const auto key = aikenKey(line);
        // A question can begin like an option: “A. Turing wrote…”.
        const bool continues = draft.options.isEmpty() ? option.letter == 'A' : !option.letter.isNull();
        if (draft.line > 0 && !key && continues && aikenOption(lines.value(at + 1)).letter != 'A') {
            draft.letters += option.letter;
            draft.options.append({.text = option.text});
            continue;
        }
        if (!key && !draft.options.isEmpty()) {
            if (!afterGap && aikenOption(lines.value(at + 1)).letter != 'A') {
                draft.options.last().text += '\n' + line;
                continue;
            }
            finish({});
        }
        if (!key && first && afterGap && draft.line > 0 && !QStringView(u".?:。？：").contains(draft.prompt.back())) {
            builder.warn(draft.line, Tr::tr("This is taken as the file's title, and left out."));
            draft = {};
        }
        if (draft.line == 0) draft.line = int(at + 1);
        if (key) {
            draft.feedback = takeAikenFeedback(lines, at);
            finish(key);
        } else {
            draft.prompt += (afterGap ? "\n\n" : "\n") + (draft.prompt.isEmpty() ? line : lines[at]);
        }
    }
    if (draft.line > 0) finish({});
}

} // namespace quad
