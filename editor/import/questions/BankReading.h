#pragma once

#include "editor/import/questions/QuestionBank.h"

#include <QRegularExpression>

namespace quad {

// What the readers of question banks share.

class BankBuilder {
public:
    BankBuilder(QuestionBank& bank, TextImport& text, const Progress& progress);

    TextImport& text() { return m_text; }

    /// Of the questions from now on, unless they have their own.
    void setCategory(const QString& category) { m_category = category; }

    /// From a path such as $course$/top/Optics.
    void setMoodleCategory(const QString& path);
    /// Each attempt asks `count` of the questions from now on.
    void beginDraw(const QString& name, int count, float points);

    /// Adds the question that `read` returns. If it refuses, the question is listed as left out, under `name`.
    void add(int line, const QString& name, const std::function<Question()>& read, const QString& key = {});
    void leaveOut(int line, const QString& name, const QString& cause);

    /// The same without a warning, for what nobody would miss.
    void passOver(const QString& name, const QString& cause) { m_bank.leftOut.append({0, name, cause}); }

    void warn(int line, const QString& message);

    /// About the question being read.
    void warn(const QString& message) { warn(m_line, message); }

private:
    QuestionBank& m_bank;
    TextImport& m_text;
    const Progress& m_progress;
    QString m_category;
    int m_line = 0;
};

QString questionTypeKey(QuestionType type);
/// Full-width letters, digits and signs as their ASCII twins.
QString narrowed(QString text);
/// Refuses a question that students could not answer, or not get right.
void requireAnswerable(const Question& question);
[[noreturn]] void refuseQuestionType(const QString& type);

/// Gives the question a blank for each match of `pattern`, and returns the text with signs in their places, which
/// survive its conversion.
QString takeBlanks(const QString& text, const QRegularExpression& pattern, Question& question,
                   const std::function<Blank(const QRegularExpressionMatch&)>& read);
/// Turns those signs into markup.
QString withBlanksPlaced(QString markup, const Question& question);

QList<Answer> trueOrFalse(bool truth);
/// Sets the type and the credits. With several right options, ticking every option earns nothing.
void markOptions(Question& question, const QSet<qsizetype>& right, bool multiple = false);

} // namespace quad
