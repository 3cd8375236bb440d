#pragma once

#include <QSet>
#include <QString>

namespace quad {

/// “N” can be “no” or nitrogen, and “T” “true” or tesla. A table's other answers tell which.
class TruthLetters {
public:
    /// For the answer of each row that has neither options nor a type.
    void learn(const QString& key);
    /// Whether the answer means true or false, rather than a word to type. Refuses one that could be either.
    bool meansTruth(const QString& key, const QString& prompt) const;

private:
    QSet<QString> m_letters; ///< In lower case.
    bool m_symbols = false;  ///< Whether some answer is a short symbol, such as “O” or “Fe”.
};

} // namespace quad
