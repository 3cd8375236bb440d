#pragma once

#include "runtime/model/ProjectFile.h"
#include "runtime/model/course/Exercise.h"

namespace quad {

struct BankExport {
    QByteArray file;      ///< UTF-8.
    QStringList warnings; ///< Each names a question that Moodle will not mark as Quadrangle does, and says why.

    void warnOf(qsizetype number, const Question& question, const QStringList& differences);
};

/// Moodle imports the whole file. Reading it back gives the same questions, but for ids and for spaces at the ends of
/// texts.
BankExport toGift(const QList<Question>& questions, const ProjectFile& pictures = {});

} // namespace quad
