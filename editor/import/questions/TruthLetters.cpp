#include "editor/import/questions/TruthLetters.h"

#include "editor/import/questions/CsvHeader.h"
#include "runtime/base/Result.h"

#include <QRegularExpression>

namespace quad {

void TruthLetters::learn(const QString& key) {
    static const QRegularExpression symbol(R"(^(?:[A-Za-z]|[A-Z][A-Za-z]\d?)$)");
    if (truthNamed(key))
        m_letters << key.toLower();
    else if (key.contains(symbol))
        m_symbols = true;
}

bool TruthLetters::meansTruth(const QString& key, const QString& prompt) const {
    static const QRegularExpression word(R"(^(\p{L}+[.。!]?|[√✓×✗])$)"), twoWay("^([A-Za-z]|NO)$");
    static const QRegularExpression asksTruth(R"(\b(?:true|t) ?(?:or|/) ?f(?:alse)?\b|\b(?:yes|y) ?(?:or|/) ?no?\b)",
                                              QRegularExpression::CaseInsensitiveOption);
    static const QHash<QString, QString> opposites{{"t", "f"}, {"f", "t"}, {"y", "n"}, {"n", "y"}, {"no", "yes"}};
    if (!key.contains(word) || !truthNamed(key)) return false;
    if (!key.contains(twoWay) || prompt.contains(asksTruth)) return true;
    const bool paired = m_letters.contains(opposites.value(key.toLower()));
    if (paired != m_symbols) return paired;
    refuse(Tr::tr("The answer “%1” could mean true or false, or be text to type. Write “true-false” or “short” in a "
                  "column headed “Type”.")
               .arg(key));
}

} // namespace quad
