#pragma once

#include <QList>
#include <QString>

namespace quad {

/// The first line of every export starts with this. Where it is the whole line, the export is from before stars were
/// wildcards.
constexpr auto giftHeading = "// GIFT question bank";

/// The first `mark` from `from` that no backslash escapes, or -1.
qsizetype findMark(const QString& source, const char* mark, qsizetype from = 0);
/// Removes `mark` and what follows it, and returns the latter.
QString cutAtMark(QString& source, const char* mark);
QString giftEscaped(const QString& text);
QString giftUnescaped(const QString& source);
/// Adds the escapes that the author of a line left out of its TeX formulas, so that they stay as they are written.
QString withFormulasEscaped(const QString& line);

struct GiftItem {
    QChar marker; ///< = or ~. The first item may have none.
    QString source;
};

/// The answers between a question's braces. An equals sign that plainly starts no answer, as in “x = 2”, is text.
QList<GiftItem> giftItems(const QString& body);

} // namespace quad
