#pragma once

#include <QSet>
#include <QStringList>

#include <optional>

namespace quad {

/// A question's options in the order of their labels, with the empty ones.
struct OptionList {
    QStringList labels; ///< Each a letter or a number as the file gives it, or empty.
    QStringList texts;
};

/// Finds the options that a key names by letter, number or text. Where a key could name two, the file's other keys tell
/// which, so let it learn them all first.
class OptionKeys {
public:
    /// For a format whose keys are labels by definition.
    void expectLabels() { m_labelsExpected = true; }

    void learn(const OptionList& options, const QString& key);
    /// Places in `options`; none if the key names none. Refuses a key that could name two.
    QSet<qsizetype> find(const OptionList& options, const QString& key) const;
    /// Also refuses a key that names none.
    QSet<qsizetype> require(const OptionList& options, const QString& key) const;

private:
    qsizetype placeOfNumber(const OptionList& options, const QString& label) const;
    qsizetype placeOfLetter(const OptionList& options, QChar letter) const;
    std::optional<bool> meansLabels(const OptionList& options, const QStringList& labels) const;

    bool m_labelsExpected = false;
    // What the keys that can be read in only one way have shown.
    bool m_texts = false, m_letters = false, m_numbers = false;
    bool m_zero = false, m_lastNumber = false;
    bool m_latinOrder = false, m_cyrillicOrder = false;
};

/// From 0, for a letter in lower case. Cyrillic letters count in their own alphabet; -1 for what is no label.
qsizetype placeInAlphabet(QChar letter);
/// In lower case, and all in one alphabet: letters that look alike are mixed by accident.
QStringList labelsInOneAlphabet(QStringList labels);

} // namespace quad
