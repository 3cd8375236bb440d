#pragma once

#include "runtime/base/Result.h"
#include "runtime/model/course/Exercise.h"

namespace quad {

struct BankWarning {
    int line = 0; ///< From 1, or 0 for the whole file.
    QString message;

    /// With the line number in front.
    QString text() const;
};

struct LeftOutQuestion {
    int line = 0;
    QString name; ///< Its title, or its first words.
    QString cause;
};

struct QuestionBank {
    QList<Question> questions;   ///< With fresh ids.
    QList<BankWarning> warnings; ///< Also one for each question that is left out.
    QList<LeftOutQuestion> leftOut;
    QString encoding;
    QString format; ///< The name of a BankFormat.
};

/// The format is told by content, and so is the encoding unless it is named. A question that cannot be read is left
/// out with a warning; it is an error only if that leaves none. Takes up to 16 MB and maxQuestions.
Result<QuestionBank> readQuestionBank(const QString& path, const QString& encoding = {});
Result<QuestionBank> parseQuestionBank(const QByteArray& bytes, const QString& encoding = {});

} // namespace quad
