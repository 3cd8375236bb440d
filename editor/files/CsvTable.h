#pragma once

#include <QStringList>

namespace quad {

struct CsvRow {
    int line = 0;      ///< Where it starts, from 1.
    QStringList cells; ///< Without the empty ones at the end.
};

/// The rows that are not empty, from text whose lines end in \n. A quotation mark that quotes no whole cell is text,
/// so that one stray mark does not swallow the rows after it.
QList<CsvRow> csvRows(const QString& text, QChar separator);

} // namespace quad
