#include "editor/files/CsvTable.h"

namespace quad {

namespace {
/// Reads one cell, leaving `at` on the separator or line end after it.
QString takeCsvCell(const QString& text, qsizetype& at, QChar separator) {
    const auto ends = [&](qsizetype place) {
        return place >= text.size() || text[place] == separator || text[place] == '\n';
    };
    const auto pastSpaces = [&](qsizetype place) {
        while (!ends(place) && text[place].isSpace()) ++place;
        return place;
    };
    if (const qsizetype open = pastSpaces(at); !ends(open) && text[open] == '"') {
        qsizetype close = text.indexOf('"', open + 1);
        while (close >= 0 && close + 1 < text.size() && text[close + 1] == '"') close = text.indexOf('"', close + 2);
        if (close >= 0 && ends(pastSpaces(close + 1))) {
            at = pastSpaces(close + 1);
            return text.mid(open + 1, close - open - 1).replace("\"\"", "\"");
        }
    }
    const qsizetype start = at;
    while (!ends(at)) ++at;
    return text.mid(start, at - start);
}
} // namespace

QList<CsvRow> csvRows(const QString& text, QChar separator) {
    QList<CsvRow> rows;
    int line = 1;
    for (qsizetype at = 0; at < text.size(); ++line) {
        CsvRow row{line, {}};
        do {
            row.cells << takeCsvCell(text, at, separator);
            line += int(row.cells.last().count('\n'));
        } while (at++ < text.size() && text[at - 1] == separator);
        while (!row.cells.isEmpty() && row.cells.last().trimmed().isEmpty()) row.cells.removeLast();
        if (!row.cells.isEmpty()) rows << row;
    }
    return rows;
}

} // namespace quad
