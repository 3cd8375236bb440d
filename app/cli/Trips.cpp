#include "app/cli/Trips.h"

#include "runtime/base/Files.h"

#include <QRegularExpression>

namespace quad {

namespace {
QByteArray readQueries(const QString& path) {
    constexpr qint64 limit = 64 * megabyte;
    QFile input;
    if ((path != "-" && path != "/dev/stdin") || !input.open(stdin, QIODevice::ReadOnly))
        return readFile(path, limit).orThrow();
    QByteArray text = input.read(limit + 1);
    if (text.size() > limit)
        throw Error{path, Tr::tr("The file is larger than the limit of %1 MB.").arg(limit / megabyte)};
    return text;
}
} // namespace

std::optional<Trip> pointsIn(const QString& text, int count) {
    static const QRegularExpression separators(R"([\s,;"]+)", QRegularExpression::UseUnicodePropertiesOption);
    const QStringList words = text.split(separators, Qt::SkipEmptyParts);
    Trip trip;
    bool ok = words.size() == 3 * count;
    for (int i = 0; ok && i < words.size(); ++i) {
        trip[i / 3][i % 3] = float(std::clamp(words[i].toDouble(&ok), -1e30, 1e30));
        ok = ok && std::isfinite(words[i].toDouble());
    }
    return ok ? std::optional(trip) : std::nullopt;
}

std::vector<Trip> readTrips(const QString& path) {
    std::vector<Trip> trips;
    const QStringList lines =
        QString::fromUtf8(toUtf8(readQueries(path))).replace("\r\n", "\n").replace('\r', '\n').split('\n');
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const QString line = lines[i].section('#', 0, 0).trimmed();
        if (line.isEmpty()) continue;
        const auto trip = pointsIn(line, 2);
        if (!trip) throw Error{path, Tr::tr("Line %1 is not six numbers: x y z x y z.").arg(i + 1)};
        trips.push_back(*trip);
    }
    return trips;
}

} // namespace quad
