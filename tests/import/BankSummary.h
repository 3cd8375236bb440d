#pragma once

#include "editor/import/questions/BankReading.h"
#include "runtime/richtext/Escaping.h"

namespace quad {

inline QuestionBank bankOf(const QString& text) {
    return parseQuestionBank(text.toUtf8()).orThrow();
}

/// One line a question: its type, its prompt, and each answer with its credit.
inline QStringList summaryOf(const QuestionBank& bank) {
    QStringList lines;
    for (const Question& question : bank.questions) {
        QString line = questionTypeKey(question.type) + ": " + plainText(question.prompt);
        for (const Answer& answer : question.answers) {
            const bool pair = question.type == QuestionType::Matching;
            line += " | " + (question.type == QuestionType::Numeric
                                 ? QString("%1±%2").arg(answer.value).arg(answer.tolerance)
                                 : answer.text);
            if (answer.wildcard) line += " (wild)";
            line += pair ? " > " + answer.match : ' ' + QString::number(answer.credit);
        }
        lines << (question.unit.isEmpty() ? line : line + " in " + question.unit);
    }
    return lines;
}

inline QList<int> warnedLines(const QuestionBank& bank) {
    QList<int> lines;
    for (const BankWarning& warning : bank.warnings) lines << warning.line;
    return lines;
}

} // namespace quad
