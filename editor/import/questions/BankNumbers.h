#pragma once

#include <QString>

#include <optional>

namespace quad {

/// Reads numbers as one file writes them. “1.250” and “1,250” can each be two numbers; the file's others tell which.
class BankNumbers {
public:
    /// `usualMark` is the decimal mark that files of this kind have, or null.
    explicit BankNumbers(QChar usualMark = {}) : m_usualMark(usualMark) {}

    /// Notes what points and commas are used for in the numbers of `text`.
    void learn(const QString& text);
    /// A decimal with or without grouped thousands, a fraction, or a power of ten. Refuses anything else, and a number
    /// that could be two.
    double read(const QString& text) const;

private:
    double decimal(const QString& digits) const;
    bool groupsThousands(QChar mark, const QString& number) const;

    QChar m_usualMark;
    QString m_decimalMarks, m_groupMarks;
};

/// A decimal in which a lone point or comma is the decimal mark, such as a weight or a question's points.
std::optional<double> parseBankNumber(const QString& text);

/// A number with its unit, both as they are written.
struct Quantity {
    QString number, unit;
    bool plain = false; ///< Whether it can be nothing else: “6 N” is, but “3D” and “9/11” could be words.
};

std::optional<Quantity> quantityIn(const QString& text);

} // namespace quad
