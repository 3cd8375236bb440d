#include "runtime/wayfinding/PlanPainting.h"

#include "runtime/assets/drawn/GroundModels.h"
#include "runtime/assets/kit/Builder.h"
#include "runtime/model/world/SceneFit.h"

#include <QPainterPath>

namespace quad {

namespace {

QPen hairline(QRgb colour, double width = 1) {
    QPen pen(QColor(colour), width);
    pen.setCosmetic(true);
    return pen;
}

void fillOutline(QPainter& painter, const Object& object, const QList<Hole>& holes, QRgb colour) {
    QPainterPath path;
    path.addPolygon(inPlan(object.outline()));
    path.closeSubpath();
    for (const Polygon& hole : polygonsOf(holes)) {
        path.addPolygon(inPlan(mapped(hole, object.transform())));
        path.closeSubpath();
    }
    painter.setBrush(QColor(colour));
    painter.drawPath(path);
}

void paintLine(QPainter& painter, const Polygon& line, float width, QRgb colour) {
    painter.setPen(QPen(QColor(colour), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(inPlan(line));
}

void paintDoors(QPainter& painter, const Object& object) {
    const Perimeter perimeter = object.perimeter().value_or(Perimeter());
    for (const Opening& door : perimeter.openings) {
        if (door.kind == OpeningKind::Window || !perimeter.holds(door)) continue;
        const QVector3D middle = perimeter.middleOf(door), across = perimeter.outwardAt(door) * 0.15F;
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(door.kind == OpeningKind::Door ? palette::gold : palette::white));
        painter.drawPolygon(
            inPlan(mapped(stripAlong(middle - across, middle + across, door.width), object.transform())));
    }
}

/// Lower ones are painted first.
int paintingOrder(const Object& object) {
    if (const auto* area = object.as<GroundArea>()) return int(area->cover);
    if (const auto* way = object.as<Way>()) return way->form == WayKind::Footpath ? 21 : 20;
    if (const auto* room = object.as<Room>()) return room->corridor ? 30 : 31;
    return object.as<Terrain>() ? 0 : 40;
}

void paintObject(QPainter& painter, const Scene& scene, const Object& object) {
    painter.setPen(object.as<GroundArea>() ? QPen(Qt::NoPen) : hairline(palette::slate));
    painter.setBrush(QColor(palette::sage));
    std::visit(
        Overloaded{
            [&](const GroundArea& area) { fillOutline(painter, object, area.holes, colourOf(area.cover)); },
            [&](const Way& way) { paintLine(painter, object.outline(), way.width, colourOf(way.form)); },
            [&](const Building& building) { fillOutline(painter, object, building.courtyards, palette::oak); },
            [&](const Room& room) {
                if (room.closed)
                    fillOutline(painter, object, {}, room.corridor ? palette::white : palette::cream);
                else
                    painter.drawPolyline(inPlan(object.outline()));
            },
            [&](const Stairs&) {
                painter.drawPolygon(inPlan(mapped(fittedStairs(scene, object).footprint(), object.uprightTransform())));
            },
            [&](const LiftShaft& lift) {
                painter.drawPolygon(inPlan(mapped(lift.footprint(), object.uprightTransform())));
            },
            [&](const Anchor& anchor) {
                const QVector3D half = facing(0) * anchor.plot / 4;
                painter.setBrush(QColor(palette::oak));
                painter.drawPolygon(
                    inPlan(mapped(stripAlong(-half, half, anchor.plot * 0.7F), object.uprightTransform())));
            },
            [&](const Terrain& terrain) {
                for (const Trail& trail : terrain.trails)
                    paintLine(painter, mapped(spanOf(trail.points), object.transform()), trail.width, palette::stone);
            },
            [](const auto&) {}},
        object.data);
}

} // namespace

QPolygonF inPlan(std::span<const QVector3D> points) {
    QPolygonF polygon;
    for (const QVector3D point : points) polygon << QPointF(point.x(), point.z());
    return polygon;
}

QTransform planTransform(const Box& shown, const QRectF& frame) {
    const double scale =
        std::min(frame.width() / std::max(1.0F, shown.size().x()), frame.height() / std::max(1.0F, shown.size().z()));
    return QTransform::fromTranslate(frame.center().x(), frame.center().y())
        .scale(scale, scale)
        .translate(-shown.centre().x(), -shown.centre().z());
}

void paintPlan(QPainter& painter, const Scene& scene, int storey) {
    std::vector<const Object*> shown;
    for (const ObjectPtr& object : scene.objects) {
        const auto* lift = object->as<LiftShaft>();
        const int own = scene.storeyAt(object->position.y());
        if (lift ? stopsOf(scene, *lift).contains(storey)
                 : own == storey || (object->as<Stairs>() && own + 1 == storey))
            shown.push_back(&*object);
    }
    std::ranges::stable_sort(shown, {}, [](const Object* object) { return paintingOrder(*object); });
    painter.save();
    for (const Object* object : shown) paintObject(painter, scene, *object);
    for (const Object* object : shown) paintDoors(painter, *object);
    painter.restore();
}

} // namespace quad
