#include "resources/generators/sample/Figures.h"

#include "runtime/base/Result.h"

namespace quad {

namespace {
void drawShapes(Sketch& sketch) {
    const std::array shapes{QPolygonF({{0.4, 1.6}, {2, 0.4}, {3.6, 1.2}, {3.3, 3.4}, {1, 3.6}}),
                            QPolygonF({{4.5, 0.4}, {5.9, 0.4}, {5.9, 2.3}, {7.7, 2.3}, {7.7, 3.6}, {4.5, 3.6}}),
                            QPolygonF({{8.4, 3.6}, {11.2, 0.4}, {11.6, 3.6}}),
                            QPolygonF({{12.4, 3.6}, {14, 0.4}, {15.6, 3.6}, {14, 2.3}})};
    for (size_t i = 0; i < shapes.size(); ++i) {
        sketch.shape(shapes[i], hue::floor, hue::accent);
        sketch.text({shapes[i].boundingRect().center().x(), 4.1}, QChar('P' + int(i)));
    }
}

void drawWalks(Sketch& sketch) {
    for (const QPolygonF& walk :
         {QPolygonF(QList<QPointF>{{1, 1.7}, {3, 3}}), QPolygonF(QList<QPointF>{{5.3, 0.8}, {7.3, 2.8}}),
          QPolygonF(QList<QPointF>{{9.3, 3.2}, {11, 1.3}}), QPolygonF(QList<QPointF>{{13.05, 2.75}, {14.95, 2.75}})}) {
        sketch.line(walk, hue::taut, 3);
        for (const QPointF end : walk) sketch.dot(end, hue::ink, 4);
    }
}

/// The part of the hall round a step of the funnel.
QRectF funnelPart(const Hall& hall, int step) {
    const PathStudy::Run& run = hall.run();
    const Portal& portal = run.corridor.portals[size_t(run.steps[size_t(step)].portal)];
    const QPolygonF seen(
        {hall.metres(run.steps[size_t(step) - 1].apex.at), hall.metres(portal.left), hall.metres(portal.right)});
    QRectF part(0, 0, 9.6, 6.4);
    part.moveCenter(seen.boundingRect().center());
    part.moveTo(std::clamp(part.x(), 0.0, Hall::floor.width() - part.width()),
                std::clamp(part.y(), 0.0, Hall::floor.height() - part.height()));
    return part;
}

void drawTrip(Sketch& sketch, const Hall& hall, const QString& name) {
    const PathStudy trip = name == "wrong-corridor" ? hall.worstTrip() : hall.trip;
    const auto& paths = trip.paths;
    if (name == "grid") {
        sketch.gridSearch(1);
        sketch.path(paths[GridPath].points, hue::grid);
    } else if (name == "mesh") {
        sketch.names();
    } else if (name == "corridor") {
        sketch.corridor(trip);
        sketch.names();
    } else if (name == "portals") {
        sketch.corridor(trip);
        sketch.portalNumbers();
    } else if (name == "search-early" || name == "search-done") {
        sketch.search(name == "search-early" ? 2 : int(trip.search.size()) - 1);
    } else if (name == "centres") {
        sketch.corridor(trip);
        sketch.path(paths[CentresPath].points, hue::centres);
        const std::span<const int> polygons = hall.run().corridor.polygons;
        for (const int polygon : polygons.subspan(1, polygons.size() - 2))
            sketch.dot(hall.metres(hall.mesh->centreOf(polygon)), hue::centres);
    } else if (name == "taut" || name == "wrong-corridor") {
        sketch.corridor(trip);
        sketch.path(paths[FunnelPath].points, hue::taut);
        if (name != "taut") sketch.path(paths[ShortestPath].points, hue::ink, 1, Qt::DashLine);
    } else if (name == "three-paths") {
        sketch.path(paths[FunnelPath].points, hue::taut);
        sketch.path(paths[GridPath].points, hue::grid, 1, Qt::DotLine);
        sketch.path(paths[CentresPath].points, hue::centres, 1, Qt::DashLine);
    } else if (name != "hall") {
        refuse("There is no figure called " + name);
    }
    sketch.ends(trip);
}
} // namespace

void drawFigure(QPainter& painter, const Hall& hall, const QString& name, const QRectF& place) {
    using enum FunnelRule;
    const QMap<QString, int> rules{{"narrow", hall.firstStep(NarrowLeft, NarrowRight)},
                                   {"keep", hall.firstStep(KeepLeft, KeepRight)},
                                   {"corner", hall.firstStep(CornerAtLeft, CornerAtRight)}},
        moments{{"patrol", 8 * Hall::ticksPerSecond}, {"chase", hall.chaseStarts + 10}, {"escape", hall.chaseEnds - 1}};
    if (name == "shapes" || name == "walks") {
        Sketch sketch(painter, hall, place, {0, 0, 16, 4.5});
        drawShapes(sketch);
        if (name == "walks") drawWalks(sketch);
        return;
    }
    Sketch sketch(painter, hall, place, rules.contains(name) ? funnelPart(hall, rules[name]) : Hall::floor);
    sketch.room(name != "hall" && name != "grid" && name != "three-paths" && !moments.contains(name));
    if (rules.contains(name))
        sketch.funnel(rules[name]);
    else if (moments.contains(name))
        sketch.patrol(moments[name]);
    else
        drawTrip(sketch, hall, name);
}

} // namespace quad
