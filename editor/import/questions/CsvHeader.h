#pragma once

#include "editor/files/CsvTable.h"
#include "runtime/model/course/Exercise.h"

namespace quad {

/// What a column of a table of questions holds.
enum class BankColumn {
    Prompt,
    Type,
    Correct,
    Answer,
    Option,
    Options,
    Wrong,
    Points,
    Tolerance,
    Unit,
    Feedback,
    Title,
    Starter,
    Category,
    Picture,
    Ignored,
    Unknown
};

struct BankHeader {
    QChar separator;
    CsvRow row;
    QList<BankColumn> columns;
    qsizetype known = 0;

    QString heading(BankColumn column) const { return row.cells.value(columns.indexOf(column)); }
};

/// The row near the top that names the question's column and the most others, whichever separator that takes.
BankHeader findBankHeader(const QStringList& lines);
/// Without headings: the question, its options, and last the letter of the right one. Refuses any other table.
BankHeader assumeBankHeader(const QStringList& lines);

struct OptionColumn {
    qsizetype index = 0;
    QString label; ///< The letter or number in its heading, or empty.
};

/// In the order of their labels, in whatever order the columns are.
QList<OptionColumn> optionColumns(const BankHeader& header);

/// In lower case, without spaces or punctuation.
QString bareWord(const QString& text);
std::optional<QuestionType> typeNamed(const QString& name);
std::optional<bool> truthNamed(const QString& word);

} // namespace quad
