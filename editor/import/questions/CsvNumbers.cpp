#include "editor/import/questions/CsvNumbers.h"

#include "runtime/base/Result.h"

#include <QRegularExpression>

namespace quad {

namespace {
/// The value and, if there is one, the tolerance. “(6 ± 0.3) N” gives “6” and “0.3 N”.
QStringList splitTolerance(QString key) {
    static const QRegularExpression sign(R"(±|\+/?[-−])"), bracketed(R"(^\((.*(?:±|\+/?-).*)\))");
    return key.replace(bracketed, "\\1").split(sign);
}

Quantity requireQuantity(const QString& text) {
    const auto quantity = quantityIn(text);
    if (!quantity) refuse(Tr::tr("“%1” is not a number.").arg(text.simplified().left(40)));
    return *quantity;
}

void takeUnit(Question& question, const QString& unit) {
    if (unit.isEmpty()) return;
    if (!question.unit.isEmpty() && question.unit != unit)
        refuse(Tr::tr("The question has two units, “%1” and “%2”. Use one.").arg(question.unit.left(40), unit));
    question.unit = unit;
}
} // namespace

bool arePlainNumbers(const QStringList& keys) {
    return std::ranges::all_of(keys, [](const QString& key) {
        const QStringList parts = splitTolerance(key);
        const auto quantity = quantityIn(parts.first());
        return quantity && (parts.size() == 1 ? quantity->plain : quantityIn(parts[1]).has_value());
    });
}

bool areNumbers(const QStringList& keys) {
    return std::ranges::all_of(keys,
                               [](const QString& key) { return quantityIn(splitTolerance(key).first()).has_value(); });
}

void addNumberAnswers(Question& question, const QStringList& keys, const QString& tolerance,
                      const BankNumbers& numbers) {
    for (const QString& key : keys) {
        const QStringList parts = splitTolerance(key);
        if (parts.size() > 2) refuse(Tr::tr("“%1” is not a number.").arg(key.left(40)));
        const Quantity value = requireQuantity(parts.first());
        takeUnit(question, value.unit);
        Answer answer{.credit = 1, .value = numbers.read(value.number)};
        if (const QString given = parts.value(1, splitTolerance(tolerance).last()).trimmed(); !given.isEmpty()) {
            const Quantity margin = requireQuantity(given);
            const double size = std::abs(numbers.read(margin.number));
            const bool share = margin.unit == "%" && question.unit != "%";
            if (margin.unit == "%" && !share && parts.size() == 1 && size > 0)
                refuse(Tr::tr("The tolerance “%1” could be percentage points or a share of the answer. Write it in "
                              "points, without the % sign.")
                           .arg(given));
            if (!share) takeUnit(question, margin.unit);
            const double amount = share ? std::min(1e300, std::abs(answer.value * size / 100)) : size;
            answer.tolerance = QString::number(amount, 'g', 15).toDouble();
        }
        question.answers << answer;
    }
}

} // namespace quad
