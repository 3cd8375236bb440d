#include "app/cli/Command.h"
#include "app/cli/Trips.h"
#include "runtime/nav/NavFile.h"
#include "runtime/nav/Path.h"

#include <QElapsedTimer>

namespace quad {

namespace {
std::vector<Trip> tripsOf(const Arguments& arguments) {
    if (arguments.has("queries") == (arguments.has("from") || arguments.has("to")))
        throw UsageError{Tr::tr("Give either --from and --to, or --queries.")};
    if (!arguments.has("queries")) {
        const auto from = pointsIn(arguments.text("from"), 1), to = pointsIn(arguments.text("to"), 1);
        if (!from || !to)
            throw UsageError{Tr::tr("--%1 must be three numbers, as in 1.5,0,-2.").arg(from ? "to" : "from")};
        return {{from->front(), to->front()}};
    }
    return readTrips(arguments.text("queries"));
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
