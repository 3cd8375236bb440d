#include "editor/import/questions/BankNumbers.h"

#include "editor/import/questions/BankReading.h"

#include <QRegularExpression>

namespace quad {

namespace {
/// In ASCII, with “½” as “ 1/2” and “10⁻³” as “10^-3”.
QString asciiNumber(const QString& text) {
    static const QRegularExpression raised("([⁺⁻]?[⁰¹²³⁴-⁹]+)"), fraction("([¼-¾⅐-⅞])"), minus("[−–]"), slash("⁄");
    return text.left(400)
        .replace(raised, "^\\1")
        .replace(fraction, " \\1")
        .normalized(QString::NormalizationForm_KC)
        .replace(minus, "-")
        .replace(slash, "/")
        .simplified();
}

const QRegularExpression& twoWayNumber() {
    static const QRegularExpression pattern(R"(^[-+]?[1-9]\d{0,2}([.,])\d{3}$)");
    return pattern;
}

[[noreturn]] void refuseNumber(const QString& text) {
    refuse(Tr::tr("“%1” is not a number.").arg(text.simplified().left(40)));
}
} // namespace

std::optional<double> parseBankNumber(const QString& text) {
    static const QRegularExpression simple(R"(^[-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:[eE][-+]?\d+)?$)");
    static const QRegularExpression grouped(R"(^[-+]?[1-9]\d{0,2}([,. '’])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$)");
    if (text.trimmed().size() > 400) return {};
    QString digits = asciiNumber(text.trimmed());
    if (!digits.contains(simple)) {
        const QRegularExpressionMatch groups = grouped.match(digits);
        if (!groups.hasMatch()) return {};
        digits.remove(groups.captured(1));
    }
    bool read = false;
    const double value = digits.replace(',', '.').toDouble(&read);
    return read && std::abs(value) <= 1e300 ? std::optional(value) : std::nullopt;
}

void BankNumbers::learn(const QString& text) {
    static const QRegularExpression run(R"(\d+(?:[.,]\d+)+)"), digit(R"(\d)");
    for (const QRegularExpressionMatch& match : run.globalMatch(narrowed(text))) {
        const QString number = match.captured();
        if (number.contains(twoWayNumber()) || !parseBankNumber(number)) continue;
        const QString marks = QString(number).remove(digit);
        if (marks.size() > 1 && !m_groupMarks.contains(marks.front())) m_groupMarks += marks.front();
        if (marks.count(marks.back()) == 1 && !m_decimalMarks.contains(marks.back())) m_decimalMarks += marks.back();
    }
}

bool BankNumbers::groupsThousands(QChar mark, const QString& number) const {
    const QChar other = mark == '.' ? ',' : '.';
    const bool seenGrouping = m_groupMarks.contains(mark), seenDecimal = m_decimalMarks.contains(mark);
    const bool forGroups = seenGrouping || m_decimalMarks.contains(other);
    const bool forDecimal = seenDecimal || m_groupMarks.contains(other);
    // One “0,5” among commas does not make 3142 of “3.142”.
    if (forGroups && !forDecimal && (seenGrouping || mark != m_usualMark)) return true;
    if (!forGroups && (forDecimal || mark == m_usualMark)) return false;
    if (seenDecimal && !seenGrouping && mark == m_usualMark) return false;
    refuse(Tr::tr("“%1” could be a whole number or a decimal. Write %2 for the one, or %3 for the other.")
               .arg(number, QString(number).remove(mark), number + '0'));
}

double BankNumbers::decimal(const QString& digits) const {
    const QString mark = twoWayNumber().match(digits).captured(1);
    const bool thousands = !mark.isEmpty() && groupsThousands(mark[0], digits);
    const auto value = parseBankNumber(thousands ? QString(digits).remove(mark) : digits);
    if (!value) refuseNumber(digits);
    return *value;
}

double BankNumbers::read(const QString& text) const {
    static const QRegularExpression fraction(R"(^([-+]?) ?(?:(\d{1,15}) )?(\d{1,15}) ?/ ?(\d{1,15})$)");
    static const QRegularExpression power(
        R"(^(?:([-+]?[\d.,]+) ?[x×*·⋅х] ?|([-+]?))10 ?(?:\^|\*\*) ?[({]?([-+]?\d{1,3})[)}]?$)");
    if (text.trimmed().size() > 400) refuseNumber(text);
    const QString ascii = asciiNumber(text.trimmed());
    if (const QRegularExpressionMatch parts = fraction.match(ascii); parts.hasMatch()) {
        if (parts.captured(4).toDouble() == 0) refuseNumber(text);
        const double size = parts.captured(2).toDouble() + parts.captured(3).toDouble() / parts.captured(4).toDouble();
        return parts.captured(1) == "-" ? -size : size;
    }
    if (const QRegularExpressionMatch parts = power.match(ascii); parts.hasMatch()) {
        const QString factor = parts.capturedLength(1) > 0 ? parts.captured(1) : parts.captured(2) + '1';
        return decimal(factor + 'e' + parts.captured(3));
    }
    return decimal(ascii);
}

std::optional<Quantity> quantityIn(const QString& text) {
    static const QRegularExpression parts(
        R"(^(?<before>\p{Sc}?) ?(?<number>[-+−–]?(?:[.,]?\d+(?:[.,'’]\d+| \d{3}(?!\d))*+\.?(?:[eE][-+−]?\d+)?)"
        R"((?<tail> ?[x×*·⋅х] ?10(?=[ ^*⁺⁻⁰¹²³⁴-⁹]))?(?<power> ?(?:\^|\*\*) ?[({]?[-+−]?\d+[)}]?|[⁺⁻]?[⁰¹²³⁴-⁹]+)?)"
        R"((?:(?: \d+)? ?/ ?\d+| ?[¼-¾⅐-⅞])?|[¼-¾⅐-⅞]))(?<gap> ?))"
        R"((?<unit>(?!.*(?:π|\bpi\b|sqrt))[\p{L}\p{Sc}%‰°℃℉][\p{L}\p{Sc}\p{No}\d°⁻/·⋅*^ ()-]{0,23})?$)");
    static const QString symbol =
        "(?:[kcmµμnMG]?(?:[mgsLlNJWVACFTHM]|Pa|Hz|mol|eV|Wh|Ω)|K|°[CF]?|min|h|rad|atm|k?cal|[kKMGT]B|ft|lb|mph|"
        "[кмс]?[мг]|с|ч|мин|к?(?:Н|Дж|Вт|Па|Гц)|[千厘毫]?米|千?克|秒|元)(?:\\^?-?\\d|⁻?[¹²³])?";
    static const QRegularExpression known("^(?:[%‰℃℉\\p{Sc}]|" + symbol + "(?:[/·⋅ ]" + symbol + ")*)$");
    static const QRegularExpression letter("^[A-Za-z]\\d?$"), padded(R"(^0\d)");
    const QRegularExpressionMatch match = parts.match(narrowed(text.left(400)).simplified());
    if (!match.hasMatch()) return {};
    const auto has = [&](const char* part) { return !match.captured(part).isEmpty(); };
    if (has("before") && has("unit")) return {};
    Quantity quantity{match.captured("number"), match.captured("before") + match.captured("unit")};
    // “1990s” and “2A” are names, and so is “007”.
    const bool measures = quantity.unit.contains(known) && (has("gap") || !quantity.unit.contains(letter));
    quantity.plain = (quantity.unit.isEmpty() || measures) && !quantity.number.contains(padded) &&
                     (has("tail") ? has("power") : parseBankNumber(quantity.number).has_value());
    return quantity;
}

} // namespace quad
