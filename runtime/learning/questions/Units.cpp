#include "runtime/learning/questions/Units.h"

#include "runtime/learning/questions/TypedNumber.h"
#include "runtime/learning/questions/TypedText.h"
#include "runtime/richtext/LinearMath.h"
#include "runtime/richtext/RichText.h"

#include <QRegularExpression>

namespace quad {
namespace {

constexpr auto prefixedUnit = "(?:Pa|Hz|mol|eV|[mgsLlNJWVAFHTCΩ])";
constexpr qsizetype longestAmount = 200;

/// A unit taken apart, so that km/s and m s⁻¹ can be compared.
struct UnitParts {
    std::map<QString, int> powers; ///< Of each symbol without its prefix.
    int tens = 0;                  ///< The power of ten that the prefixes come to.
};

/// A word such as "kgm", raised to `power` at its end. One that is not made of known symbols stands for itself.
void addWord(UnitParts& measure, const QString& word, int sign, int power) {
    static const QString prefixes = "pnμumcdkMG";
    constexpr std::array tensOfPrefix{-12, -9, -6, -6, -3, -2, -1, 3, 6, 9};
    static const QRegularExpression symbol(
        QString(R"(\G(?:(?<plain>min|K|h)|(?<prefix>[%1])?(?<prefixed>%2)))").arg(prefixes, prefixedUnit));
    UnitParts made = measure;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : symbol.globalMatch(word)) {
        end = match.capturedEnd();
        const int own = end == word.size() ? sign * power : sign;
        made.powers[match.captured("plain") + (match.captured("prefixed") == "l" ? "L" : match.captured("prefixed"))] +=
            own;
        if (!match.captured("prefix").isEmpty())
            made.tens += own * tensOfPrefix[size_t(prefixes.indexOf(match.captured("prefix")))];
    }
    if (end == word.size())
        measure = made;
    else
        measure.powers[word] += sign * power;
}

/// All that follows a slash is below the line, as in J/kg K.
std::optional<UnitParts> partsOfUnit(QString unit) {
    // Physicists write ms⁻¹ for metres per second.
    static const QRegularExpression metresPerSecond(R"(ms(?=\^?[{(]?-))"),
        factor(R"(\G[ ·⋅*.(]*(/?)[ (]*([\p{L}°]+)(?:\^?[{(]?(-?[1-9]))?[}) ]*)");
    unit.replace(metresPerSecond, "m s");
    UnitParts measure;
    qsizetype end = 0;
    int sign = 1;
    for (const QRegularExpressionMatch& match : factor.globalMatch(unit)) {
        end = match.capturedEnd();
        if (!match.captured(1).isEmpty()) sign = -1;
        addWord(measure, match.captured(2), sign, match.captured(3).isEmpty() ? 1 : match.captured(3).toInt());
    }
    return end > 0 && end == unit.size() ? std::optional(measure) : std::nullopt;
}

/// The unit at the end of a text, if it measures the same thing as `unit`.
std::optional<OtherUnit> relatedUnitAtEnd(const QString& text, const QString& unit) {
    const QString plain = inPlainCharacters(text.left(longestAmount));
    const std::optional<UnitParts> wanted = partsOfUnit(inPlainCharacters(unit));
    for (qsizetype at = 1; wanted && at < plain.size(); ++at) {
        if (!plain[at].isLetter() || plain[at - 1].isLetter()) continue;
        if (const std::optional<UnitParts> given = partsOfUnit(plain.mid(at)); given && given->powers == wanted->powers)
            return OtherUnit{plain.mid(at), std::pow(10.0, given->tens - wanted->tens)};
    }
    return {};
}

/// Nothing that would change the number, such as %, π, x or "million", is among them.
QString commonUnitPattern() {
    const QString symbol =
        QString(
            R"((?:[pnμmcdkMG]?(?:Wh|%1)|K|°[CF]?|min|h|rad|atm|k?cal|ft|lb|mph|[кмс]?[мг]|с|ч|мин|к?(?:Н|Дж|Вт|Па|Гц|В|А|Ом)|[千厘毫]?米|千?克|秒|元)(?:\^-?\d)?)")
            .arg(prefixedUnit);
    return QString("(%1(?: ?[/·⋅*] ?%1| %1)*)").arg(symbol);
}

QString commonUnitAtEnd(const QString& text) {
    static const QRegularExpression unit(R"(\d ?)" + commonUnitPattern() + '$');
    return unit.match(inPlainCharacters(text.left(longestAmount))).captured(1);
}

} // namespace

QList<double> amountsIn(const QString& text, const QString& unit, const QList<OtherUnit>& others) {
    if (QList<double> plain = numbersIn(text, unit); !plain.isEmpty()) return plain;
    if (unit.isEmpty()) return numbersIn(text, commonUnitAtEnd(text));
    const QString plainUnit = unitInWords(unit);
    QList<OtherUnit> known = others;
    known.append({plainUnit});
    if (const std::optional<OtherUnit> related = relatedUnitAtEnd(text, plainUnit)) known << *related;
    for (const OtherUnit& other : std::as_const(known)) {
        QList<double> amounts = numbersIn(text, other.name);
        for (double& amount : amounts) amount *= other.size;
        if (!amounts.isEmpty()) return amounts;
    }
    return {};
}

QString commonUnitAtStart(const QString& text) {
    static const QRegularExpression unit('^' + commonUnitPattern() +
                                         R"((?=$|[.,;:)?!。]| (?![/·⋅*]|per\b|squared|cubed|в )))");
    return unit.match(inPlainCharacters(text.left(longestAmount))).captured(1);
}

QString unitInWords(const QString& unit) {
    static const QRegularExpression power(R"(\^\{?(-?\d+)\}?)");
    QString words = briefText(unit, Syntax::Typed, 40);
    for (QRegularExpressionMatch match; (match = power.match(words)).hasMatch();)
        words.replace(match.capturedStart(), match.capturedLength(), linearScript(match.captured(1), true));
    return words;
}

} // namespace quad
