#pragma once

#include "runtime/base/Result.h"
#include "runtime/model/Exercise.h"

namespace quad {

/// Csv covers commas, semicolons and tabs.
enum class BankFormat { Gift, Aiken, Csv };

/// "GIFT", "Aiken" or "CSV".
QString bankFormatName(BankFormat format);

struct BankWarning {
    int line = 0; ///< From 1.
    QString message;

    /// With the line number in front.
    QString text() const;
};

struct QuestionBank {
    QList<Question> questions; ///< With fresh ids.
    QList<BankWarning> warnings;
    QString encoding;
    BankFormat format = BankFormat::Gift;
};

/// The format is told by content, and so is the encoding unless it is named. A question that cannot be read is left
/// out with a warning; it is an error only if that leaves none. Takes up to 16 MB and maxQuestions.
Result<QuestionBank> readQuestionBank(const QString& path, const QString& encoding = {});
Result<QuestionBank> parseQuestionBank(const QByteArray& bytes, const QString& encoding = {});

/// The first line of what toGift() writes.
constexpr auto giftHeading = "// GIFT question bank";
/// UTF-8. Reading it back gives the same questions, but for ids and for spaces at the ends of texts.
QByteArray toGift(const QList<Question>& questions);

/// Markdown as a person would read it.
QString plainOfMarkdown(const QString& markdown);

} // namespace quad
