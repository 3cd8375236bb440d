#include "runtime/learning/questions/TypedNumber.h"

#include "runtime/learning/questions/TypedText.h"

#include <QLocale>
#include <QRegularExpression>

namespace quad {

namespace {
constexpr qsizetype longestNumber = 200;

QRegularExpression whole(const QString& pattern) {
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern));
}

/// The readings of digits without a sign or an exponent, each with a decimal point and no groups.
QStringList decimalsIn(QString digits) {
    static const QRegularExpression spacedWholes = whole(R"(\d{1,3}(?:[ ']\d{3})+(?:[.,][\d ]*)?)"),
                                    spacedDecimals = whole(R"(\d*[.,](?:\d{3} )+\d{1,3})"),
                                    plain = whole(R"(\d+[.,]?\d*|[.,]\d+)"),
                                    commaGroups = whole(R"([1-9]\d{0,2}(?:,\d{3})+(?:\.\d*)?)"),
                                    pointGroups = whole(R"([1-9]\d{0,2}(?:(?:\.\d{3})+,\d*|(?:\.\d{3}){2,}))"),
                                    spaceAtPoint(R"( ?([.,]) ?)");
    digits = digits.trimmed().replace(spaceAtPoint, "\\1");
    if (digits.contains(spacedWholes) || digits.contains(spacedDecimals))
        return {digits.remove(' ').remove('\'').replace(',', '.')};
    QStringList readings;
    if (digits.contains(plain)) readings << QString(digits).replace(',', '.');
    if (digits.contains(commaGroups)) readings << QString(digits).remove(',');
    if (digits.contains(pointGroups)) readings << QString(digits).remove('.').replace(',', '.');
    return readings;
}

QList<double> unsignedNumbersIn(const QString& text) {
    static const QRegularExpression scientific =
        whole(R"((.+?) ?[eE] ?([-+]? ?\d+)|(?:(.+?) ?[xXхХ×*·⋅∙] ?)?10 ?(?:\^|\*\*) ?[({]? ?([-+]? ?\d+) ?[)}]?)");
    QString digits = text, exponent = "0";
    if (const QRegularExpressionMatch match = scientific.match(text); match.hasMatch()) {
        digits = match.captured(1) + match.captured(3);
        exponent = QString(match.captured(2) + match.captured(4)).remove(' ');
        if (digits.isEmpty()) digits = "1";
    }
    QList<double> values;
    for (const QString& decimal : decimalsIn(digits)) {
        bool read = false;
        const double value = (decimal + 'e' + exponent).toDouble(&read);
        if (read && std::isfinite(value)) values << value;
    }
    return values;
}

QList<double> fractionsIn(const QString& text) {
    static const QRegularExpression mixed = whole(R"((\d+) (\d+) ?/ ?(\d+))");
    if (const QRegularExpressionMatch match = mixed.match(text); match.hasMatch()) {
        const double above = match.captured(2).toDouble(), below = match.captured(3).toDouble();
        if (above >= below) return {};
        return {match.captured(1).toDouble() + above / below};
    }
    const QList<double> above = unsignedNumbersIn(text.section('/', 0, 0).trimmed());
    const QList<double> below = numbersIn(text.section('/', 1));
    if (above.size() != 1 || below.size() != 1 || !std::isfinite(above[0] / below[0])) return {};
    return {above[0] / below[0]};
}

/// A unit's case matters: mW is not MW.
QString withoutUnit(const QString& text, const QString& unit) {
    const QString wanted = tidiedAnswer(unit);
    for (qsizetype at = 1; !wanted.isEmpty() && at < text.size(); ++at)
        if (tidiedAnswer(text.mid(at)) == wanted) return text.left(at).trimmed();
    return text;
}
} // namespace

QList<double> numbersIn(const QString& text, const QString& unit) {
    // A lowered digit is an index or a base, unless it is a denominator.
    static const QRegularExpression lowered("[0-9⁰¹²³⁴-⁹][₀-₉]");
    if (text.size() > longestNumber || text.contains(lowered)) return {};
    QString typed = withoutUnit(inPlainCharacters(text), unit);
    for (QChar& character : typed)
        if (character.isDigit()) character = QChar('0' + character.digitValue());
    const bool negative = typed.startsWith('-');
    if (negative || typed.startsWith('+')) typed = typed.mid(1).trimmed();
    if (typed.count('/') > 1) return {};
    QList<double> values = typed.contains('/') ? fractionsIn(typed) : unsignedNumbersIn(typed);
    if (negative)
        for (double& value : values) value = -value;
    return values;
}

QString numberInWords(double value) {
    constexpr int digits = 12;
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator | QLocale::OmitLeadingZeroInExponent);
    return locale.toString(value, 'g', digits).toLower();
}

} // namespace quad
