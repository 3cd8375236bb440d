#include "editor/import/questions/CellLists.h"

#include "editor/import/questions/BankNumbers.h"
#include "runtime/base/Result.h"

#include <QRegularExpression>

namespace quad {

namespace {
/// Split at the bars that are single, not escaped, and outside brackets.
QStringList piecesOf(const QString& line) {
    static const QRegularExpression bar(
        R"(\\\|(*SKIP)(*FAIL)|\|{2,}(*SKIP)(*FAIL)|)"
        R"((\((?:[^()]++|(?1))*+\)|\[[^\[\]]*+\]|\{[^{}]*+\}|⟨[^⟨⟩]*+⟩)(*SKIP)(*FAIL)|\|)");
    return line.contains('|') ? line.split(bar) : QStringList{line};
}

QStringList listInLine(const QString& line, const QString& prompt) {
    static const QRegularExpression unfinished(
        R"(^\s*(?:[+*/=<>^≤≥·]\s*\w|-\s)|\w\s*[-+*/=^·]\s*$|^\s*(?:ln|log)\s*$)");
    static const QRegularExpression word(R"(^\s*\p{L}{3}[\p{L} ]*$)");
    static const QRegularExpression aboutBars(
        R"(\||\b(?:pipes?|piped|pipeline|shell|bash|regex|regular expression|bitwise)\b|管道|正则|按位|конвейер|регулярн|побитов)",
        QRegularExpression::CaseInsensitiveOption);
    QStringList pieces = piecesOf(line);
    if (pieces.size() == 1) return pieces;
    const auto isEmpty = [](const QString& piece) { return piece.trimmed().isEmpty(); };
    const bool paired = pieces.size() % 2 == 1, atEdge = isEmpty(pieces.first()) || isEmpty(pieces.last());
    bool doubtful = false;
    if (atEdge) {
        // “|x| | abs(x)” is a list too, and “red|blue|” may be one.
        doubtful = line.contains(" | ") || (!isEmpty(pieces.first()) && (!paired || pieces.first().contains(word)));
        if (!doubtful) return {line};
    } else if (!std::ranges::all_of(pieces, [](const QString& piece) { return parseBankNumber(piece).has_value(); })) {
        doubtful = (paired && !pieces.filter(unfinished).isEmpty()) || prompt.contains(aboutBars);
    }
    if (doubtful)
        refuse(
            Tr::tr("The bars in “%1” could be text, or could part several answers. Write \\| for a bar that is text, "
                   "or give each answer its own line in the cell.")
                .arg(line.left(40)));
    return pieces;
}
} // namespace

QStringList listInCell(const QString& cell, const QString& prompt) {
    QStringList items;
    for (const QString& line : cell.split('\n'))
        for (const QString& item : listInLine(line.trimmed(), prompt))
            if (!item.trimmed().isEmpty()) items << item.trimmed().replace("\\|", "|");
    return items;
}

} // namespace quad
