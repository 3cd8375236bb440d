#include "app/cli/Command.h"

#include <charconv>

namespace quad {

QString Arguments::text(const QString& option) const {
    if (m_parser.value(option).isEmpty()) throw UsageError{Tr::tr("--%1 is needed.").arg(option)};
    return m_parser.value(option);
}

double Arguments::number(const QString& option, double min, double max) const {
    bool ok = false;
    const double value = text(option).toDouble(&ok);
    if (!ok || !(value >= min && value <= max))
        throw UsageError{Tr::tr("--%1 must be a number from %2 to %3, not “%4”.")
                             .arg(option)
                             .arg(min, 0, 'g', 12)
                             .arg(max, 0, 'g', 12)
                             .arg(text(option))};
    return value;
}

int Arguments::whole(const QString& option, int min, int max) const {
    const double value = number(option, min, max);
    if (value != std::floor(value)) throw UsageError{Tr::tr("--%1 must be a whole number.").arg(option)};
    return int(value);
}

int Arguments::choice(const QString& option, const QStringList& names, int fallback) const {
    if (!has(option)) return fallback;
    if (!names.contains(text(option)))
        throw UsageError{Tr::tr("--%1 must be one of: %2.").arg(option, names.join(", "))};
    return int(names.indexOf(text(option)));
}

double jsonNumber(float value) {
    std::array<char, 64> text{};
    return QByteArray(text.data(), std::to_chars(text.data(), text.data() + text.size(), value + 0).ptr - text.data())
        .toDouble();
}

QJsonArray jsonPoint(QVector3D point) {
    return {jsonNumber(point.x()), jsonNumber(point.y()), jsonNumber(point.z())};
}

void checkOutput(const QString& output, const QString& input, const QByteArray& magic) {
    QFile existing(output);
    if (!existing.exists()) return;
    if (QFileInfo(output) == QFileInfo(input))
        throw Error{output, Tr::tr("The output would replace the input. Choose another name.")};
    if (existing.size() > 0 && !(existing.open(QIODevice::ReadOnly) && existing.read(magic.size()) == magic))
        throw Error{output, Tr::tr("It exists and is another kind of file, so it is left alone.")};
}

} // namespace quad
