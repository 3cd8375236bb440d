#include "app/cli/Command.h"
#include "runtime/base/Files.h"
#include "runtime/nav/NavFile.h"
#include "runtime/nav/Path.h"

#include <QElapsedTimer>
#include <QRegularExpression>

namespace quad {

namespace {
using Trip = std::array<QVector3D, 2>;

/// Exactly `count` points, their numbers apart by spaces, commas or semicolons.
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

std::vector<Trip> tripsOf(const Arguments& arguments) {
    if (arguments.has("queries") == (arguments.has("from") || arguments.has("to")))
        throw UsageError{Tr::tr("Give either --from and --to, or --queries.")};
    if (!arguments.has("queries")) {
        const auto from = pointsIn(arguments.text("from"), 1), to = pointsIn(arguments.text("to"), 1);
        if (!from || !to)
            throw UsageError{Tr::tr("--%1 must be three numbers, as in 1.5,0,-2.").arg(from ? "to" : "from")};
        return {{from->front(), to->front()}};
    }
    const QString path = arguments.text("queries");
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

Report findPaths(const Arguments& arguments, Progress& progress) {
    const auto method = PathMethod(arguments.choice("method", {"shortest", "funnel", "centres"}, 0));
    const std::vector<Trip> trips = tripsOf(arguments);
    const NavMesh mesh(readNavFile(arguments.operand()).orThrow());
    if (method == PathMethod::Shortest) mesh.faces();
    Report report;
    QJsonArray paths;
    qint64 nanoseconds = 0;
    for (const auto& [from, to] : trips) {
        progress.report(float(paths.size()) / float(trips.size()));
        QElapsedTimer timer;
        timer.start();
        const Path path = findPath(mesh, from, to, method);
        nanoseconds += timer.nsecsElapsed();
        constexpr std::array statuses{"complete", "unreachable", "off-mesh"};
        QJsonArray points;
        QStringList places;
        for (const QVector3D p : path.points) {
            points.append(jsonPoint(p));
            places << QString("  %1, %2, %3").arg(p.x(), 0, 'f', 2).arg(p.y(), 0, 'f', 2).arg(p.z(), 0, 'f', 2);
        }
        paths.append(QJsonObject{{"status", statuses[size_t(path.status)]},
                                 {"length", path.length},
                                 {"points", points},
                                 {"expanded", path.expanded},
                                 {"fallback", path.fellBack}});
        report.lines << (path.status == PathStatus::Complete
                             ? Tr::tr("complete: %1 m, %2 points").arg(path.length, 0, 'f', 2).arg(points.size())
                             : statuses[size_t(path.status)]);
        if (trips.size() == 1) report.lines << places;
        if (path.fellBack && report.warnings.isEmpty())
            report.warnings << Tr::tr("Costs or links apply, so weighted A* and the funnel were used; such paths may "
                                      "not be the very shortest.");
    }
    report.json = {{"paths", paths}, {"seconds", double(nanoseconds) / 1e9}};
    return report;
}
} // namespace

Command pathCommand() {
    return {"path",
            "FILE.nav",
            Tr::tr("Finds paths on a navmesh."),
            {{"from", Tr::tr("The start."), "x,y,z"},
             {"to", Tr::tr("The goal."), "x,y,z"},
             {"queries", Tr::tr("A file with one “x y z x y z” on each line."), "FILE"},
             {"method", Tr::tr("shortest (the default), funnel or centres."), "NAME"}},
            findPaths};
}

} // namespace quad
