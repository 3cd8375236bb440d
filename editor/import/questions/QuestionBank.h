#pragma once

#include "editor/import/text/TextImport.h"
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
    QString format;         ///< The name of a BankFormat.
    QList<LeftOut> missing; ///< Pictures and the like, from questions that were read. Each also has a warning.
    QList<Draw> draws;
    QStringList keys; ///< For each question, what its file calls it, or nothing.
    std::shared_ptr<PictureStore> pictures;
};

/// The format is told by content, and so is the encoding unless it is named. A question that cannot be read is left
/// out with a warning; it is an error only if that leaves none. Takes up to maxQuestions.
Result<QuestionBank> readQuestionBank(const QString& path, const QString& encoding = {});
/// `text` finds its pictures, and keeps them.
Result<QuestionBank> readQuestionBank(const QString& path, const QString& encoding, TextImport& text,
                                      Progress& progress);
Result<QuestionBank> parseQuestionBank(const QByteArray& bytes, const QString& encoding = {});

} // namespace quad
