#include "runtime/learning/questions/Units.h"

#include "runtime/learning/questions/TypedNumber.h"
#include "runtime/learning/questions/TypedText.h"

#include <QRegularExpression>

namespace quad {
namespace {

constexpr auto prefixedUnit = "(?:[mgsLlNJWVAFHTC]|Pa|Hz|mol|eV|Wh|Ω)";

/// The same unit under each prefix of its first symbol. A prefix is raised with its symbol, as in cm².
QList<OtherUnit> prefixedFormsOf(const QString& unit) {
    static const QList<std::pair<QString, int>> prefixes{{"", 0},   {"p", -12}, {"n", -9}, {"μ", -6},
                                                         {"u", -6}, {"m", -3},  {"c", -2}, {"d", -1},
                                                         {"k", 3},  {"M", 6},   {"G", 9}};
    static const QRegularExpression parts(
        QString(R"(^([pnμmcdkMG]??)(%1(?:\^([23]))?(?:[/·⋅*].*)?)$)").arg(prefixedUnit));
    const QRegularExpressionMatch match = parts.match(tidiedAnswer(unit));
    if (!match.hasMatch()) return {};
    const int own = std::ranges::find(prefixes, match.captured(1), &std::pair<QString, int>::first)->second;
    QList<OtherUnit> forms;
    for (const auto& [prefix, power] : prefixes)
        forms.append(
            {prefix + match.captured(2), std::pow(10.0, (power - own) * std::max(1, match.captured(3).toInt()))});
    return forms;
}

/// Nothing that would change the number, such as %, π, x or "million", is among them.
QString commonUnitAtEnd(const QString& text) {
    static const QString symbol =
        QString(
            R"((?:[pnμmcdkMG]?%1|K|°[CF]?|min|h|rad|atm|k?cal|ft|lb|mph|[кмс]?[мг]|с|ч|мин|к?(?:Н|Дж|Вт|Па|Гц|В|А|Ом)|[千厘毫]?米|千?克|秒|元)(?:\^-?\d)?)")
            .arg(prefixedUnit);
    static const QRegularExpression unit(QString(R"(\d ?(%1(?: ?[/·⋅*] ?%1| %1)*)$)").arg(symbol));
    return unit.match(inPlainCharacters(text.left(200))).captured(1);
}

} // namespace

QList<double> amountsIn(const QString& text, const QString& unit, const QList<OtherUnit>& others) {
    if (QList<double> plain = numbersIn(text, unit); !plain.isEmpty()) return plain;
    if (unit.isEmpty()) return numbersIn(text, commonUnitAtEnd(text));
    for (const OtherUnit& other : others + prefixedFormsOf(unit)) {
        QList<double> amounts = numbersIn(text, other.name);
        for (double& amount : amounts) amount *= other.size;
        if (!amounts.isEmpty()) return amounts;
    }
    return {};
}

} // namespace quad
