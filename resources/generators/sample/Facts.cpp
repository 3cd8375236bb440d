#include "resources/generators/sample/Facts.h"

#include "runtime/base/Result.h"
#include "runtime/model/world/NavSettings.h"

#include <QLineF>
#include <QLocale>
#include <QRegularExpression>

namespace quad {

namespace {
double tenths(double value) {
    return std::round(value * 10) / 10;
}

QString totalOf(const Scored& scored) {
    return figures(tenths(scored.g) + tenths(scored.h));
}

/// The first row is the heading.
QString tableOf(const QList<QStringList>& rows) {
    QString html = "<table width='100%' cellspacing='0' cellpadding='4'>";
    for (qsizetype i = 0; i < rows.size(); ++i) {
        html += i == 0 ? "<tr class='head'>" : i % 2 == 0 ? "<tr class='even'>" : "<tr>";
        html += "<td>" + rows[i].join("</td><td>") + "</td></tr>";
    }
    return html + "</table>";
}

/// How many times a path bends, and by how many degrees in all.
std::pair<int, double> turnsOf(const Path& path) {
    std::pair<int, double> turns;
    for (size_t i = 2; i < path.points.size(); ++i) {
        const QPointF at = onPlan(path.points[i - 1]);
        const double angle = QLineF(onPlan(path.points[i - 2]), at).angleTo(QLineF(at, onPlan(path.points[i])));
        if (const double turn = std::min(angle, 360 - angle); turn > 0.5)
            turns = {turns.first + 1, turns.second + turn};
    }
    return turns;
}
} // namespace

QString figures(double value, int decimals) {
    return QLocale(QLocale::English, QLocale::UnitedKingdom).toString(value, 'f', decimals).replace('-', u'−');
}

QString scoreInWords(const Scored& scored) {
    return QString("%1 = %2 + %3").arg(totalOf(scored), figures(tenths(scored.g)), figures(tenths(scored.h)));
}

Facts::Facts(const Hall& hall) {
    addMesh(hall);
    addPaths(hall);
    addSearch(hall);
    addFunnel(hall);
    addPatrol(hall);
}

QString Facts::fill(QString text) const {
    for (auto fact = m_facts.begin(); fact != m_facts.end(); ++fact) text.replace('{' + fact.key() + '}', fact.value());
    if (const auto left = QRegularExpression(R"(\{[\w-]+\})").match(text); left.hasMatch())
        refuse("There is no fact called " + left.captured());
    return text.replace(QRegularExpression(R"((?<=\d) (?=(m|s|cm)\b))"), QString(QChar::Nbsp));
}

void Facts::add(const QString& name, double value, int decimals) {
    m_facts[name] = figures(value, decimals);
}

void Facts::addMesh(const Hall& hall) {
    const NavMesh& mesh = *hall.mesh;
    const double spacing = hall.trip.grid.spacing, area = Hall::floor.width() * Hall::floor.height();
    add("width", Hall::floor.width());
    add("depth", Hall::floor.height());
    add("area", area);
    add("spacing", spacing, 2);
    add("columns", Hall::floor.width() / spacing);
    add("rows", Hall::floor.height() / spacing);
    add("cells", area / spacing / spacing);
    add("finer-cells", 4 * area / spacing / spacing);
    add("polygons", double(hall.polygons.size()));
    add("radius", NavSettings().agentRadius, 1);
    add("bake-cell", NavSettings().cellSize, 1);
    add("walkable", mesh.islands()[size_t(mesh.islandOf(hall.polygons[0]))].area);
    QList<QStringList> rows{{"Polygon", "Edges", "Walls", "Portals lead to"}};
    int halves = 0;
    for (const int polygon : hall.polygons) {
        QStringList neighbours;
        for (const NavMesh::Edge& edge : mesh.edgesOf(polygon))
            if (!edge.isWall()) neighbours << hall.nameOf(mesh.across(polygon, edge));
        neighbours.sort();
        halves += int(neighbours.size());
        const auto edges = qsizetype(mesh.edgesOf(polygon).size());
        if (rows.size() <= 4)
            rows.append({hall.nameOf(polygon), QString::number(edges), QString::number(edges - neighbours.size()),
                         neighbours.join(", ")});
    }
    add("portals", halves / 2.0);
    m_facts["neighbour-table"] = tableOf(rows);
    QStringList corridor;
    for (const int polygon : hall.run().corridor.polygons) corridor << hall.nameOf(polygon);
    m_facts["corridor"] = corridor.join(", ");
    m_facts["start"] = corridor.first();
    m_facts["goal"] = corridor.last();
    add("corridor-polygons", double(corridor.size()));
    add("corridor-portals", double(corridor.size() - 1));
}

void Facts::addPaths(const Hall& hall) {
    const auto& paths = hall.trip.paths;
    const auto trips = hall.randomTrips();
    std::array<double, StudiedPathCount> sum{}, worst{};
    int exact = 0;
    for (const auto& [from, to] : trips) {
        const PathStudy study(hall.mesh, from, to);
        for (const StudiedPath method : {GridPath, CentresPath, FunnelPath}) {
            const double extra = 100 * (study.paths[method].length / study.paths[ShortestPath].length - 1);
            sum[method] += extra;
            worst[method] = std::max(worst[method], extra);
            exact += method == FunnelPath && extra < 0.01;
        }
    }
    QList<QStringList> one{{"Method", "Length", "Time at 1.4 m/s", "Bends", "Turning in all"}},
        many{{"Method", "Longer than the shortest, on average", "At worst"}};
    for (const auto& [method, key, label] : {std::tuple(GridPath, QString("grid"), "Grid"),
                                             std::tuple(CentresPath, QString("centres"), "Centre to centre"),
                                             std::tuple(FunnelPath, QString("funnel"), "Funnel")}) {
        const Path& path = paths[method];
        const auto [bends, degrees] = turnsOf(path);
        add(key + "-length", path.length, 1);
        add(key + "-extra", 100 * (tenths(path.length) / tenths(paths[FunnelPath].length) - 1));
        add(key + "-expanded", path.expanded);
        add(key + "-bends", bends);
        one.append({label, figures(path.length) + " m", figures(path.length / 1.4) + " s", QString::number(bends),
                    figures(degrees, 0) + "°"});
        many.append({label, figures(sum[method] / double(trips.size()), 2) + "%", figures(worst[method], 0) + "%"});
    }
    m_facts["trip-table"] = tableOf(one);
    m_facts["trips-table"] = tableOf(many);
    add("trips", double(trips.size()));
    add("exact-trips", exact);
    add("expanded-ratio", double(paths[GridPath].expanded) / paths[FunnelPath].expanded);
    add("crow", (hall.trip.goal->position - hall.trip.start->position).length(), 1);
    const PathStudy bad = hall.worstTrip();
    add("bad-funnel", bad.paths[FunnelPath].length, 1);
    add("bad-shortest", bad.paths[ShortestPath].length, 1);
}

void Facts::addSearch(const Hall& hall) {
    QList<QStringList> rows{{"Turn", "Closed", "f = g + h", "Open list afterwards, with f"}};
    for (int turn = 0; turn < int(hall.trip.search.size()); ++turn) {
        QStringList open;
        for (const Scored& scored : hall.openAfter(turn))
            open << hall.nameOf(scored.polygon) + "&nbsp;" + totalOf(scored);
        const Scored& closed = hall.trip.search[size_t(turn)].closed;
        rows.append({QString::number(turn + 1), hall.nameOf(closed.polygon), scoreInWords(closed), open.join(", ")});
    }
    m_facts["search-table"] = tableOf(rows);
    const int change = hall.firstChangeOfRoute();
    add("turn-before", change);
    add("turn-after", change + 1);
    const Scored next = hall.openAfter(change - 1).front();
    m_facts["next"] = hall.nameOf(next.polygon);
    m_facts["next-f"] = totalOf(next);
    add("next-g", tenths(next.g), 1);
    add("next-h", tenths(next.h), 1);
}

void Facts::addFunnel(const Hall& hall) {
    const std::vector<FunnelStep>& steps = hall.run().steps;
    const auto corner = size_t(hall.firstStep(FunnelRule::CornerAtLeft, FunnelRule::CornerAtRight));
    const auto sideOf = [](bool right) { return QString(right ? "right" : "left"); };
    QList<QStringList> rows{{"Portal", "End tested", "Rule", "What happens"}};
    for (const FunnelStep& step : std::span(steps).subspan(1, corner)) {
        const QString rule = ruleName(step.rule), side = sideOf(testsRight(step.rule));
        rows.append({QString::number(step.portal), side, rule,
                     rule == "Narrow" ? "The " + side + " side goes to this end"
                     : rule == "Keep" ? "The " + side + " side stays"
                                      : "The " + sideOf(!testsRight(step.rule)) + " point becomes the apex"});
    }
    m_facts["funnel-table"] = tableOf(rows);
    const FunnelStep &turn = steps[corner], &before = steps[corner - 1];
    const bool right = testsRight(turn.rule);
    m_facts["tested"] = sideOf(right);
    m_facts["crossed"] = sideOf(!right);
    m_facts["sign"] = right ? "positive" : "negative";
    add("corner-portal", turn.portal);
    add("restart-portal", turn.apex.portal + 1);
    // The chapter has y pointing up the page.
    const QPointF a = hall.metres(turn.apex.at - before.apex.at), b = hall.metres(hall.testedBy(turn) - before.apex.at);
    const double ax = tenths(a.x()), ay = tenths(-a.y()), bx = tenths(b.x()), by = tenths(-b.y());
    for (const auto& [name, value] : {std::pair("ax", ax), {"ay", ay}, {"bx", bx}, {"by", by}}) add(name, value, 1);
    add("cross", ax * by - ay * bx, 2);
    add("funnel-tests", double(steps.size() - 2));
}

void Facts::addPatrol(const Hall& hall) {
    const Character& guard = hall.guard;
    QList<QStringList> rows{{"Leg", "Straight line", "Path", "Walking time"}};
    double lap = 0;
    for (qsizetype i = 0; i < guard.points.size(); ++i) {
        const qsizetype next = (i + 1) % guard.points.size();
        const QVector3D from = guard.points[i].position, to = guard.points[next].position;
        const double length = tenths(findPath(*hall.mesh, from, to).length);
        lap += length;
        rows.append({QString("%1 to %2").arg(i + 1).arg(next + 1), figures((to - from).length()) + " m",
                     figures(length) + " m", figures(length / guard.walkSpeed) + " s"});
    }
    m_facts["leg-table"] = tableOf(rows);
    add("points", double(guard.points.size()));
    add("lap", lap, 1);
    add("lap-time", lap / guard.walkSpeed + double(guard.points.size()) * guard.patrolWait, 1);
    add("speed", guard.walkSpeed, 1);
    add("wait", guard.patrolWait);
    add("aggro", guard.aggroDistance);
    add("max-follow", guard.maxFollowDistance);
    add("update", guard.updateInterval, 1);
    add("chase-starts", double(hall.chaseStarts) / Hall::ticksPerSecond, 1);
    add("chase-ends", double(hall.chaseEnds) / Hall::ticksPerSecond, 1);
    add("resumed-point", hall.patrol[size_t(hall.chaseEnds)].point + 1);
}

} // namespace quad
