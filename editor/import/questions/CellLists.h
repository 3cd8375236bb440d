#pragma once

#include <QStringList>

namespace quad {

/// The items of a cell, parted by line breaks or bars. A bar is text in “|x|”, in “P(A|B)”, in “a || b” and when it is
/// written \|. Refuses a cell whose bars could be either; `prompt` is the question that it answers.
QStringList listInCell(const QString& cell, const QString& prompt = {});

} // namespace quad
