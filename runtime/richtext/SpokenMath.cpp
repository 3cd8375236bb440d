#include "runtime/richtext/SpokenMath.h"

#include "runtime/base/Tr.h"
#include "runtime/richtext/MathMlFold.h"

#include <QHash>

namespace quad {
namespace {

QString signInWords(const QString& sign) {
    static const QHash<QString, const char*> words{
        {"+", Tr::later("plus")},          {"−", Tr::later("minus")},        {"-", Tr::later("minus")},
        {"±", Tr::later("plus or minus")}, {"×", Tr::later("times")},        {"⋅", Tr::later("times")},
        {"·", Tr::later("times")},         {"∗", Tr::later("times")},        {"÷", Tr::later("divided by")},
        {"/", Tr::later("divided by")},    {"=", Tr::later("equals")},       {"≠", Tr::later("is not equal to")},
        {"≈", Tr::later("is about")},      {"<", Tr::later("is less than")}, {">", Tr::later("is greater than")},
        {"≤", Tr::later("is at most")},    {"≥", Tr::later("is at least")},  {"(", Tr::later("open bracket")},
        {")", Tr::later("close bracket")}, {"∑", Tr::later("the sum")},      {"∫", Tr::later("the integral")},
        {"∞", Tr::later("infinity")},      {"→", Tr::later("goes to")},      {"⟶", Tr::later("goes to")}};
    if (sign.size() == 1 && sign[0].category() == QChar::Other_Format) return {};
    return words.contains(sign) ? Tr::tr(words[sign]) : sign;
}

QString powerInWords(const QString& base, const QString& power) {
    if (power == "2") return Tr::tr("%1 squared").arg(base);
    if (power == "3") return Tr::tr("%1 cubed").arg(base);
    if (power.contains(' ')) return Tr::tr("%1 to the power %2, end of power").arg(base, power);
    return Tr::tr("%1 to the power %2").arg(base, power);
}

QString elementInWords(const QString& name, const QStringList& parts) {
    const QString first = parts.value(0), second = parts.value(1);
    QString all = parts.join(' ').simplified();
    if (name == "mo") return signInWords(all);
    if (name == "mfrac" && (first + second).contains(' '))
        return Tr::tr("the fraction %1 over %2, end of fraction").arg(first, second);
    if (name == "mfrac") return Tr::tr("%1 over %2").arg(first, second);
    if (name == "msqrt") return Tr::tr("the square root of %1, end of root").arg(all);
    if (name == "mroot") return Tr::tr("root %2 of %1, end of root").arg(first, second);
    if (name == "msup") return powerInWords(first, second);
    if (name == "msub") return Tr::tr("%1 sub %2").arg(first, second);
    const bool limits = first == Tr::tr("the sum") || first == Tr::tr("the integral");
    if (name == "munderover" || (name == "msubsup" && limits))
        return Tr::tr("%1 from %2 to %3 of").arg(first, second, parts.value(2));
    if (name == "msubsup") return powerInWords(Tr::tr("%1 sub %2").arg(first, second), parts.value(2));
    if (name == "mtr" || name == "mtable") return parts.join(name == "mtr" ? ", " : "; ");
    return all;
}

} // namespace

QString spokenMath(const QString& mathMl) {
    return foldMathMl(mathMl, elementInWords);
}

} // namespace quad
