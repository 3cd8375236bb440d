#include "tests/sample/Figures.h"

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
    for (const QPolygonF& walk : {QPolygonF({{1, 1.7}, {3, 3}}), QPolygonF({{5.3, 0.8}, {7.3, 2.8}}),
                                  QPolygonF({{9.3, 3.2}, {11, 1.3}}), QPolygonF({{13.05, 2.75}, {14.95, 2.75}})}) {
        sketch.line(walk, hue::taut, 3);
        for (const QPointF end : walk) sketch.dot(end, hue::ink, 4);
    }
}

/// The part of the hall in which the first steps of the funnel happen.
QRectF funnelPart(const Hall& hall, int step) {
    QPolygonF seen({onPlan(hall.trip.start->position)});
    for (const Portal& portal :
         std::span(hall.run().corridor.portals).first(size_t(hall.run().steps[size_t(step)].portal) + 1))
        seen << hall.metres(portal.left) << hall.metres(portal.right);
    return {0, 0, std::max(8.5, seen.boundingRect().right() + 0.6), Hall::floor.height()};
}

void drawTrip(Sketch& sketch, const Hall& hall, const QString& name) {
    const PathStudy trip = name == "wrong-corridor" ? hall.worstTrip() : hall.trip;
    const auto& paths = trip.paths;
    if (name == "grid") {
        sketch.gridSearch(1);
        sketch.path(paths[GridPath].points, hue::grid);
    } else if (name == "mesh") {
        sketch.names();
    } else if (name == "portals") {
        sketch.corridor(trip);
        sketch.names();
        sketch.portalNumbers();
    } else if (name == "search-early" || name == "search-done") {
        sketch.search(name == "search-early" ? 2 : int(trip.search.size()) - 1);
    } else if (name == "centres") {
        sketch.corridor(trip);
        sketch.path(paths[CentresPath].points, hue::centres);
        for (const int polygon : hall.run().corridor.polygons)
            sketch.dot(hall.metres(hall.mesh->polygons()[size_t(polygon)].centre), hue::centres);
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
    Sketch sketch(painter, hall, place, rules.contains(name) ? funnelPart(hall, std::ranges::max(rules)) : Hall::floor);
    sketch.room(name != "hall" && name != "grid" && name != "three-paths" && !moments.contains(name));
    if (rules.contains(name))
        sketch.funnel(rules[name]);
    else if (moments.contains(name))
        sketch.patrol(moments[name]);
    else
        drawTrip(sketch, hall, name);
}

} // namespace quad
