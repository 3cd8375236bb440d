#pragma once

#include "editor/import/QuestionBank.h"

namespace quad {

// What the readers of question banks share.

class BankBuilder {
public:
    explicit BankBuilder(QuestionBank& bank) : m_bank(bank) {}

    /// Adds the question that `read` returns. If it refuses, the cause becomes a warning on `line`.
    void add(int line, const std::function<Question()>& read);
    void warn(int line, const QString& message);

    /// About the question being read.
    void warn(const QString& message) { warn(m_line, message); }

    /// Refuses what is no number. “1,234” is a decimal, with a warning unless commas are known to mean that.
    double number(const QString& text, bool decimalCommas = false);

    const std::optional<BankWarning>& firstFailure() const { return m_firstFailure; }

private:
    QuestionBank& m_bank;
    int m_line = 0;
    std::optional<BankWarning> m_firstFailure;
};

void readGift(const QStringList& lines, BankBuilder& builder);
void readAiken(const QStringList& lines, BankBuilder& builder);
void readCsvBank(const QStringList& lines, BankBuilder& builder);
qsizetype aikenQuestionCount(const QStringList& lines);
bool hasBankHeader(const QStringList& lines);

/// Starts a comment line whose JSON holds what GIFT has no syntax for.
constexpr auto giftExtras = "// quadrangle:";
QString questionTypeKey(QuestionType type);

/// With a decimal point or comma, grouped thousands, an exponent, or full-width digits.
std::optional<double> parseBankNumber(const QString& text);
/// Full-width letters, digits and signs as their ASCII twins.
QString narrowed(QString text);
/// Refuses a question that students could not answer, or not get right.
void requireAnswerable(const Question& question);
QList<Answer> trueOrFalse(bool truth);
/// Sets the type and the credits. With several right options, ticking every option earns nothing.
void markOptions(Question& question, const QSet<qsizetype>& right, bool multiple = false);

/// Markdown that shows exactly this text.
QString markdownOfPlain(const QString& plain);
QString markdownOfHtml(const QString& html);
QString plainOfHtml(const QString& html);

} // namespace quad
