#include "editor/ui/reports/RouteSheet.h"

#include "editor/ui/reports/PdfReport.h"
#include "runtime/wayfinding/PlanPainting.h"

namespace quad {

namespace {

void paintRoute(QPainter& painter, const QRectF& frame, const Scene& scene, int storey, const Polygon& points) {
    painter.fillRect(frame, scene.isMap() ? QColor(0xDD, 0xEB, 0xC8) : QColor(0xF4, 0xF4, 0xF4));
    const QTransform toPage = planTransform(boundsOf(points).grown(scene.isMap() ? 30 : 6), frame);
    painter.setTransform(toPage);
    paintPlan(painter, scene, storey);
    painter.resetTransform();
    const QPolygonF line = toPage.map(inPlan(points));
    painter.setPen(QPen(QColor(0x12, 0x77, 0x6F), 6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
    painter.setBrush(Qt::white);
    painter.drawEllipse(line.first(), 9, 9);
    painter.setBrush(QColor(0xD9, 0x4F, 0x3D));
    painter.setPen(Qt::NoPen);
    painter.drawEllipse(line.last(), 11, 11);
    QFont font = painter.font();
    font.setPointSize(7);
    font.setBold(false);
    painter.setFont(font);
    painter.setPen(Qt::black);
    for (const ObjectPtr& object : scene.objects) {
        const bool named = object->as<Room>() ? !object->as<Room>()->corridor && !scene.storeys.isEmpty()
                                              : object->as<Building>() && !object->name.isEmpty();
        if (!named || scene.storeyAt(object->position.y()) != storey) continue;
        const QRectF place = toPage.map(inPlan(object->outline())).boundingRect();
        if (place.width() > 40) painter.drawText(place, Qt::AlignCenter | Qt::TextWordWrap, object->title());
    }
}

} // namespace

Status writeRouteSheet(const Campus& campus, const Place& from, const Place& to, const Itinerary& route,
                       Profile profile, const QString& path) {
    using Look = PdfReport::Look;
    constexpr double planHeight = 520, shortestShown = 3; // dots, and metres
    PdfReport sheet(Tr::tr("From “%1” to “%2”").arg(from.name, to.name));
    sheet.addText(profile == Profile::StepFree ? Tr::tr("%1, without stairs").arg(route.summary()) : route.summary(),
                  Look::Heading);
    if (route.status == RouteStatus::Unverified)
        sheet.addText(Tr::tr("Nobody has confirmed that a wheelchair can pass everywhere on this way."), Look::Note);
    for (qsizetype i = 0; i < route.directions.size(); ++i)
        sheet.addText(QString("%1. ").arg(i + 1) + route.directions[i]);
    for (const RouteLeg& leg : route.legs) {
        const Scene& scene = *campus.scene(leg.scene);
        for (auto first = leg.points.begin(); first != leg.points.end();) {
            const int storey = scene.storeyAt(first->y());
            const auto last = std::find_if(first, leg.points.end(),
                                           [&](QVector3D point) { return scene.storeyAt(point.y()) != storey; });
            const Polygon part(std::exchange(first, last), last);
            if (lengthOf(part) < shortestShown) continue;
            sheet.addText(scene.storeys.size() > 1 ? scene.name + "  ·  " + scene.storey(storey)->title() : scene.name,
                          Look::Heading, planHeight + 10);
            sheet.addPicture(planHeight, [&](QPainter& painter, const QRectF& frame) {
                paintRoute(painter, frame, scene, storey, part);
            });
        }
    }
    if (campus.project().origin.known()) sheet.addText(campus.project().origin.credit, Look::Note);
    return sheet.save(path);
}

} // namespace quad
