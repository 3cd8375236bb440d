#pragma once

#include "runtime/model/course/Exercise.h"

namespace quad {

struct GiftExport {
    QByteArray file;      ///< UTF-8.
    QStringList warnings; ///< Each names a question that Moodle will not mark as Quadrangle does, and says why.
};

/// Moodle imports the whole file. Reading it back gives the same questions, but for ids and for spaces at the ends of
/// texts.
GiftExport toGift(const QList<Question>& questions);

} // namespace quad
