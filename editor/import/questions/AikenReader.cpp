#include "editor/import/questions/BankFormat.h"
#include "editor/import/questions/BankReading.h"
#include "editor/import/questions/OptionKeys.h"
#include "runtime/richtext/Escaping.h"

#include <QRegularExpression>

namespace quad {

namespace {
/// The letters after “ANSWER:”, or nothing for any other line.
std::optional<QString> aikenKey(const QString& line) {
    static const QRegularExpression key(
        R"(^(?:(?:correct |right )?answers?|ans|(?:正确)?答案|(?:правильный )?ответ)\s*[:：](.*)$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = key.match(line.trimmed());
    return match.hasMatch() ? std::optional(match.captured(1).trimmed()) : std::nullopt;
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
    QString prompt;
    OptionList options;
    std::optional<QString> key;
    QString feedback;

    Question finish(const OptionKeys& keys) const {
        if (options.texts.isEmpty()) refuse(Tr::tr("There are no options. Start each with a letter, like “A. Rome”."));
        if (!key) refuse(Tr::tr("No line like “ANSWER: A” follows the options."));
        Question question{.prompt = markdownOfPlain(prompt)};
        for (const QString& text : options.texts) question.answers.append({.text = text});
        question.feedback = markdownOfPlain(feedback);
        markOptions(question, keys.require(options, *key));
        requireAnswerable(question);
        return question;
    }
};

qsizetype aikenLikeness(const QStringList& lines) {
    const auto keys = std::ranges::count_if(lines, [](const QString& line) { return aikenKey(line).has_value(); });
    const auto seconds =
        std::ranges::count_if(lines, [](const QString& line) { return aikenOption(line).letter == 'B'; });
    return keys > 0 ? keys : std::min<qsizetype>(seconds, 1);
}

void readAiken(const QStringList& lines, BankBuilder& builder) {
    QList<AikenDraft> drafts;
    AikenDraft draft;
    OptionKeys keys;
    keys.expectLabels();
    bool first = true, gap = false;
    const auto finish = [&](const std::optional<QString>& key) {
        draft.key = key;
        draft.options.labels = labelsInOneAlphabet(draft.options.labels);
        if (key && draft.options.texts.size() <= maxAnswers) keys.learn(draft.options, *key);
        drafts << std::exchange(draft, {});
        first = false;
    };
    for (qsizetype at = 0; at < lines.size(); ++at) {
        const QString line = lines[at].trimmed();
        const bool afterGap = std::exchange(gap, line.isEmpty());
        if (gap) continue;
        const AikenOption option = aikenOption(line);
        const auto key = aikenKey(line);
        // A question can begin like an option: “A. Turing wrote…”.
        const bool continues = draft.options.texts.isEmpty() ? option.letter == 'A' : !option.letter.isNull();
        if (draft.line > 0 && !key && continues && aikenOption(lines.value(at + 1)).letter != 'A') {
            draft.options.labels << option.letter;
            draft.options.texts << option.text;
            continue;
        }
        if (!key && !draft.options.texts.isEmpty()) {
            if (!afterGap && aikenOption(lines.value(at + 1)).letter != 'A') {
                draft.options.texts.last() += '\n' + line;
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
    for (const AikenDraft& read : std::as_const(drafts))
        builder.add(read.line, read.prompt, [&] { return read.finish(keys); });
}
} // namespace

const BankFormat aikenFormat{"Aiken", aikenLikeness, readAiken};

} // namespace quad
