#pragma once

#include "editor/import/questions/QuestionBank.h"

namespace quad {

// What the readers of question banks share.

class BankBuilder {
public:
    explicit BankBuilder(QuestionBank& bank) : m_bank(bank) {}

    /// Adds the question that `read` returns. If it refuses, the question is listed as left out, under `name`.
    void add(int line, const QString& name, const std::function<Question()>& read);
    void warn(int line, const QString& message);

    /// About the question being read.
    void warn(const QString& message) { warn(m_line, message); }

private:
    QuestionBank& m_bank;
    int m_line = 0;
};

QString questionTypeKey(QuestionType type);
/// Full-width letters, digits and signs as their ASCII twins.
QString narrowed(QString text);
/// Refuses a question that students could not answer, or not get right.
void requireAnswerable(const Question& question);
QList<Answer> trueOrFalse(bool truth);
/// Sets the type and the credits. With several right options, ticking every option earns nothing.
void markOptions(Question& question, const QSet<qsizetype>& right, bool multiple = false);

} // namespace quad
