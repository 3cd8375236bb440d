#include "editor/ui/reports/RouteSheet.h"

#include "editor/ui/reports/PdfReport.h"
#include "runtime/wayfinding/PlanPainting.h"

namespace quad {

namespace {

void paintScale(QPainter& painter, const QRectF& frame, double dotsPerMetre) {
    const double metres = std::pow(10.0, std::floor(std::log10(frame.width() / 3 / dotsPerMetre)));
    const QPointF start = frame.bottomLeft() + QPointF(20, -20);
    painter.setPen(QPen(Qt::black, 3));
    painter.drawLine(start, start + QPointF(metres * dotsPerMetre, 0));
    painter.drawText(start - QPointF(0, 8), Tr::tr("%1 m").arg(metres));
}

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
        if (place.width() <= 40) continue;
        // A room's name steps aside for the dot that marks it.
        const bool marked = place.contains(line.first()) || place.contains(line.last());
        painter.drawText(place.translated(0, marked ? -24 : 0), Qt::AlignCenter | Qt::TextWordWrap, object->title());
    }
    paintScale(painter, frame, QLineF(toPage.map(QPointF()), toPage.map(QPointF(1, 0))).length());
}

} // namespace

Status writeRouteSheet(const Campus& campus, const Place& from, const Place& to, const Itinerary& route,
                       Profile profile, const QString& path) {
    using Look = PdfReport::Look;
    constexpr double planHeight = 520, shortestShown = 3; // dots, and metres
    PdfReport sheet(Tr::tr("From “%1” to “%2”").arg(from.name, to.name));
    sheet.addText(profile == Profile::StepFree ? Tr::tr("%1, without stairs").arg(route.summary()) : route.summary(),
                  Look::Heading);
    for (qsizetype i = 0; i < route.directions.size(); ++i)
        sheet.addText(QString("%1. ").arg(i + 1) + route.directions[i]);
    if (!route.unconfirmed.isEmpty())
        sheet.addText(Tr::tr("Nobody has confirmed that a wheelchair can pass these"), Look::Heading);
    for (const QString& guess : route.unconfirmed) sheet.addText("• " + guess);
    sheet.addText(Tr::tr("On each plan, the way goes from the white dot to the red one."), Look::Note);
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
