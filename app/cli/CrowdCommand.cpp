#include "app/cli/Command.h"
#include "app/cli/Trips.h"
#include "runtime/nav/NavFile.h"
#include "runtime/sim/crowd/Crowd.h"

namespace quad {

namespace {
constexpr int stepsPerSecond = 60, stepsPerFrame = 6;
constexpr int mostAgents = 10000, mostSeconds = 36000, mostTracePoints = 2000000;
constexpr float arrivalDistance = 0.5F;

using Arrivals = std::vector<std::optional<double>>;

QJsonArray frameOf(const Crowd& crowd) {
    const auto toMillimetre = [](float metres) { return std::round(double(metres) * 1000) / 1000 + 0; };
    QJsonArray frame;
    for (int i = 0; i < crowd.size(); ++i) {
        const QVector3D p = crowd.body(i).position;
        frame.append(QJsonArray{toMillimetre(p.x()), toMillimetre(p.y()), toMillimetre(p.z())});
    }
    return frame;
}

QStringList linesOf(const QJsonArray& trace) {
    QStringList lines;
    for (const auto frame : trace) {
        QString line = Tr::tr("%1 s:").arg(double(lines.size()) * stepsPerFrame / stepsPerSecond, 0, 'f', 1);
        for (const auto point : frame.toArray()) {
            const QJsonArray p = point.toArray();
            line += QString(" %1,%2,%3").arg(p[0].toDouble()).arg(p[1].toDouble()).arg(p[2].toDouble());
        }
        lines << line;
    }
    return lines;
}

/// The distance is along the path, so that a goal behind a thin wall does not count.
bool isThere(const NavMesh& mesh, const Crowd& crowd, int agent, QVector3D goal) {
    const QVector3D position = crowd.body(agent).position;
    if ((position - goal).lengthSquared() > arrivalDistance * arrivalDistance) return false;
    return crowd.journey(agent) == Journey::Walking
               ? crowd.remaining(agent) <= arrivalDistance
               : crowd.journey(agent) == Journey::Arrived && findPath(mesh, position, goal).length <= arrivalDistance;
}

QStringList whyNotThere(const NavMesh& mesh, const Crowd& crowd, const std::vector<Trip>& trips,
                        const Arrivals& arrivals) {
    const std::array reasons{Tr::tr("The start is off the navmesh in these trips: %1."),
                             Tr::tr("The goal is off the navmesh in these trips: %1."),
                             Tr::tr("No path leads to the goal in these trips: %1."),
                             Tr::tr("Others had taken the goal in these trips, so the agent stopped short: %1."),
                             Tr::tr("Time ran out in these trips: %1.")};
    std::array<QStringList, reasons.size()> numbers;
    for (int i = 0; i < crowd.size(); ++i) {
        if (arrivals[i]) continue;
        const size_t reason = !crowd.onMesh(i)                       ? 0
                              : !mesh.snap(trips[i][1])              ? 1
                              : crowd.journey(i) == Journey::Blocked ? 2
                              : crowd.journey(i) == Journey::Arrived ? 3
                                                                     : 4;
        numbers[reason] << QString::number(i + 1);
    }
    QStringList warnings;
    for (size_t reason = 0; reason < reasons.size(); ++reason) {
        constexpr qsizetype mostListed = 10;
        const QString listed = numbers[reason].mid(0, mostListed).join(", ");
        const qsizetype more = numbers[reason].size() - mostListed;
        if (!listed.isEmpty())
            warnings << reasons[reason].arg(more > 0 ? Tr::tr("%1 and %2 more").arg(listed).arg(more) : listed);
    }
    return warnings;
}

Report describe(const Arrivals& arrivals, double seconds) {
    Report report;
    QJsonArray times;
    int arrived = 0;
    double last = 0;
    for (const std::optional<double>& time : arrivals) {
        times.append(time ? QJsonValue(*time) : QJsonValue());
        report.lines << (time ? Tr::tr("%1: arrived after %2 s").arg(times.size()).arg(*time, 0, 'f', 1)
                              : Tr::tr("%1: did not arrive").arg(times.size()));
        arrived += time.has_value();
        last = std::max(last, time.value_or(seconds));
    }
    report.lines << Tr::tr("%1 of %2 arrived within %3 s.").arg(arrived).arg(times.size()).arg(last, 0, 'f', 1);
    report.json = {{"arrivals", times}};
    return report;
}

Report walkCrowd(const Arguments& arguments, Progress& progress) {
    const double seconds = arguments.number("seconds", 0, mostSeconds);
    const Gait gait{.speed = arguments.has("speed") ? float(arguments.number("speed", 0.1, 10)) : Gait().speed};
    const int seed = arguments.has("seed") ? arguments.whole("seed", 0, std::numeric_limits<int>::max()) : 1;
    const bool traced = arguments.has("trace");
    const QString tripsPath = arguments.text("trips");
    const std::vector<Trip> trips = readTrips(tripsPath);
    if (trips.empty()) throw Error{tripsPath, Tr::tr("It holds no trips. Give one “x y z x y z” on each line.")};
    if (trips.size() > mostAgents)
        throw Error{tripsPath, Tr::tr("It holds %1 trips, and the limit is %2.").arg(trips.size()).arg(mostAgents)};
    const auto mesh = std::make_shared<const NavMesh>(readNavFile(arguments.operand()).orThrow());

    Crowd crowd(mesh, quint64(seed));
    std::vector<QVector3D> goals;
    goals.reserve(trips.size());
    for (const auto& [from, to] : trips) {
        const int agent = crowd.add(from, headingOf(to - from));
        crowd.setGait(agent, gait);
        crowd.send(agent, to, 0);
        const auto goal = mesh->snap(to);
        goals.push_back(goal ? goal->position : to);
    }
    Arrivals arrivals(trips.size());
    QJsonArray trace;
    if (traced) trace.append(frameOf(crowd));
    const int steps = int(std::floor(seconds * stepsPerSecond + 1e-6));
    for (int step = 1, underWay = crowd.size(); step <= steps; ++step) {
        progress.report(float(step) / float(steps), Tr::tr("Walking"));
        crowd.step(1.0F / stepsPerSecond);
        for (int i = 0; i < crowd.size(); ++i) {
            if (arrivals[i] || !isThere(*mesh, crowd, i, goals[i])) continue;
            arrivals[i] = std::floor(1000.0 * step / stepsPerSecond) / 1000;
            --underWay;
        }
        if (step % stepsPerFrame != 0) continue;
        if (traced && (trace.size() + 1) * crowd.size() > mostTracePoints)
            throw Error{tripsPath,
                        Tr::tr("The trace would pass the limit of %1 positions. Give fewer trips or seconds.")
                            .arg(mostTracePoints)};
        if (traced) trace.append(frameOf(crowd));
        if (underWay == 0) break;
    }
    Report report = describe(arrivals, seconds);
    report.warnings = whyNotThere(*mesh, crowd, trips, arrivals);
    if (traced) report.json["trace"] = trace;
    if (!arguments.has("json")) report.lines = linesOf(trace) + report.lines;
    return report;
}
} // namespace

Command crowdCommand() {
    return {
        "crowd",
        "FILE.nav",
        Tr::tr("Walks a crowd over a navmesh, and times each trip."),
        {{"trips", Tr::tr("A file with one “x y z x y z” on each line, up to %1.").arg(mostAgents), "FILE"},
         {"seconds", Tr::tr("The longest time to simulate, up to %1.").arg(mostSeconds), "N"},
         {"speed", Tr::tr("Walking speed in m/s, from 0.1 to 10. The default is 1.4."), "N"},
         {"seed", Tr::tr("Settles ties. The same seed gives the same run. The default is 1."), "N"},
         {"trace",
          Tr::tr("Adds everybody's position at the start and every 0.1 s, up to %1 positions.").arg(mostTracePoints)}},
        walkCrowd};
}

} // namespace quad
