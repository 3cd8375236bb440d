#include "resources/generators/sample/Sketch.h"

namespace quad {

QFont inter(int pixels, bool bold) {
    QFont font("Inter");
    font.setPixelSize(pixels);
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Inter's contextual glyphs have no character of their own, so a PDF could not be searched for "A*".
    font.setStyleStrategy(QFont::StyleStrategy(QFont::PreferNoShaping | QFont::NoSubpixelAntialias));
    return font;
}

Sketch::Sketch(QPainter& painter, const Hall& hall, const QRectF& place, const QRectF& part)
    : m_painter(painter), m_hall(hall) {
    const qreal scale = std::min(place.width() / part.width(), place.height() / part.height());
    m_toPixels.translate(place.center().x(), place.center().y())
        .scale(scale, scale)
        .translate(-part.center().x(), -part.center().y());
    m_frame = m_toPixels.mapRect(part);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(m_frame.adjusted(-1, -1, 1, 1));
}

Sketch::~Sketch() {
    m_painter.restore();
}

void Sketch::shape(const QPolygonF& outline, const QColor& fill, const QColor& rim) {
    m_painter.setPen(rim.alpha() > 0 ? QPen(rim, 1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin) : QPen(Qt::NoPen));
    m_painter.setBrush(fill);
    m_painter.drawPolygon(m_toPixels.map(outline));
}

void Sketch::line(const QPolygonF& points, const QColor& colour, qreal width, Qt::PenStyle style, qreal share) {
    if (points.size() < 2 || share <= 0) return;
    qreal left = 0;
    for (qsizetype i = 1; i < points.size(); ++i) left += share * QLineF(points[i - 1], points[i]).length();
    QPolygonF drawn({points.first()});
    for (qsizetype i = 1; i < points.size() && left > 0; ++i) {
        const QLineF leg(points[i - 1], points[i]);
        drawn << (leg.length() <= left ? leg.p2() : leg.pointAt(left / leg.length()));
        left -= leg.length();
    }
    m_painter.setPen(QPen(colour, width, style, Qt::RoundCap, Qt::RoundJoin));
    m_painter.drawPolyline(m_toPixels.map(drawn));
}

void Sketch::path(const std::vector<QVector3D>& points, const QColor& colour, qreal share, Qt::PenStyle style) {
    QPolygonF plan;
    for (const QVector3D point : points) plan << onPlan(point);
    line(plan, colour, style == Qt::SolidLine ? 4 : 2.5, style, share);
}

void Sketch::dot(QPointF at, const QColor& colour, qreal radius) {
    m_painter.setPen(QPen(hue::white, 1.5));
    m_painter.setBrush(colour);
    m_painter.drawEllipse(m_toPixels.map(at), radius, radius);
}

void Sketch::ring(QPointF at, qreal metres, const QColor& colour, Qt::PenStyle style) {
    m_painter.setPen(QPen(colour, 2, style));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawEllipse(m_toPixels.map(at), metres * m_toPixels.m11(), metres * m_toPixels.m11());
}

void Sketch::text(QPointF at, const QString& words, const QColor& colour) {
    m_painter.setPen(colour);
    m_painter.drawText(QRectF(m_toPixels.map(at), QSizeF()), Qt::AlignCenter | Qt::TextDontClip, words);
}

void Sketch::tag(QPointF at, const QString& words, const QColor& colour, qreal lift) {
    QRectF pill(QPointF(), QFontMetricsF(m_painter.font()).size(Qt::TextSingleLine, words) + QSizeF(10, 2));
    if (!m_frame.contains(m_toPixels.map(at))) return;
    pill.moveCenter(m_toPixels.map(at) - QPointF(0, lift));
    pill.moveTo(std::clamp(pill.x(), m_frame.left(), m_frame.right() - pill.width()),
                std::clamp(pill.y(), m_frame.top(), m_frame.bottom() - pill.height()));
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(colour);
    m_painter.drawRoundedRect(pill, 6, 6);
    m_painter.setPen(hue::white);
    m_painter.drawText(pill, Qt::AlignCenter, words);
}

void Sketch::room(bool withPolygons) {
    shape(Hall::floor, hue::margin, hue::slate);
    for (const QRectF& piece : Hall::furniture) shape(piece, hue::slate);
    for (const int polygon : m_hall.polygons)
        shape(m_hall.outlineOf(polygon), hue::floor, withPolygons ? hue::seam : hue::floor);
}

void Sketch::names() {
    for (const int polygon : m_hall.polygons)
        text(m_hall.metres(m_hall.mesh->centreOf(polygon)), m_hall.nameOf(polygon));
}

void Sketch::ends(const PathStudy& trip) {
    for (const auto& [end, name] : {std::pair(*trip.start, "start"), std::pair(*trip.goal, "goal")}) {
        dot(onPlan(end.position), hue::ink, 6);
        tag(onPlan(end.position), name, hue::ink, 20);
    }
}

void Sketch::gridSearch(qreal share) {
    const GridSearch& grid = m_hall.trip.grid;
    const QPointF half(grid.spacing * 0.4, grid.spacing * 0.4);
    for (const QVector3D cell :
         std::span(grid.visited).first(size_t(std::min(share, 1.0) * qreal(grid.visited.size()))))
        shape(QRectF(onPlan(cell) - half, onPlan(cell) + half), hue::closed);
}

void Sketch::corridor(const PathStudy& trip) {
    const CorridorRun& run = trip.runs.front().corridor;
    for (const int polygon : run.polygons) shape(m_hall.outlineOf(polygon), hue::corridor, hue::seam);
    for (const Portal& portal : run.portals)
        line(QPolygonF({m_hall.metres(portal.left), m_hall.metres(portal.right)}), hue::portal, 1.2);
}

void Sketch::portalNumbers() {
    const std::vector<Portal>& portals = m_hall.run().corridor.portals;
    for (size_t i = 1; i + 1 < portals.size(); ++i)
        tag(m_hall.metres(lerp(portals[i].left, portals[i].right, 0.35)), QString::number(i), hue::portal);
}

void Sketch::search(int turn) {
    for (int i = 0; i <= turn; ++i)
        shape(m_hall.outlineOf(m_hall.trip.search[size_t(i)].closed.polygon), i == turn ? hue::current : hue::closed,
              hue::slate);
    for (const Scored& open : m_hall.openAfter(turn)) shape(m_hall.outlineOf(open.polygon), hue::open, hue::slate);
    names();
}

void Sketch::funnel(int step) {
    const PathStudy::Run& run = m_hall.run();
    const FunnelStep& now = run.steps[size_t(step)];
    // A corner is easier to see on the funnel that it ends than on the empty one that it starts.
    const bool corner = now.rule == FunnelRule::CornerAtLeft || now.rule == FunnelRule::CornerAtRight;
    const FunnelStep& shown = corner ? run.steps[size_t(step) - 1] : now;
    corridor(m_hall.trip);
    QPolygonF settled;
    for (const FunnelPoint& point : std::span(run.corners).first(std::min(shown.corners, run.corners.size())))
        settled << m_hall.metres(point.at);
    line(settled, hue::taut, 4);
    if (now.rule == FunnelRule::Finish) return;
    const QPointF apex = m_hall.metres(shown.apex.at), left = m_hall.metres(shown.left.at),
                  right = m_hall.metres(shown.right.at), tested = m_hall.metres(m_hall.testedBy(now));
    const Portal& portal = run.corridor.portals[size_t(now.portal)];
    shape(QPolygonF({apex, left, right}), withAlpha(hue::white, 200));
    line(QPolygonF({m_hall.metres(portal.left), m_hall.metres(portal.right)}), hue::portal, 3.5);
    line(QPolygonF({apex, tested}), hue::ink, 1.5, Qt::DotLine);
    for (const auto& [end, colour, name, lift] :
         {std::tuple(left, hue::left, "left", 18), std::tuple(right, hue::right, "right", -18)}) {
        if (end == apex) continue;
        line(QPolygonF({apex, end}), colour, 3);
        dot(end, colour);
        tag(end, name, colour, m_toPixels.map(end).y() < m_frame.top() + 28 ? -18 : lift);
    }
    dot(apex, hue::ink, 6);
    const qreal arm = 6 / m_toPixels.m11();
    for (const qreal side : {-arm, arm})
        line(QPolygonF({tested - QPointF(side, arm), tested + QPointF(side, arm)}), hue::ink, 2.5);
}

void Sketch::patrol(int tick) {
    const Snapshot& now = m_hall.patrol[size_t(tick)];
    const QList<PatrolPoint>& points = m_hall.guard.points;
    for (qsizetype i = 0; i < points.size(); ++i)
        path(findPath(*m_hall.mesh, points[i].position, points[(i + 1) % points.size()].position).points, hue::seam, 1,
             Qt::DashLine);
    path(now.way, now.following ? hue::taut : hue::current);
    for (qsizetype i = 0; i < points.size(); ++i)
        tag(onPlan(points[i].position), QString::number(i + 1), i == now.point ? hue::portal : hue::accent);
    ring(onPlan(now.guard), m_hall.guard.aggroDistance, hue::portal, Qt::SolidLine);
    ring(onPlan(now.guard), m_hall.guard.maxFollowDistance, hue::right, Qt::DashLine);
    dot(onPlan(now.guard), hue::ink, 9);
    dot(onPlan(now.student), hue::centres, 9);
    tag(onPlan(now.guard), "guard", hue::ink, 22);
    tag(onPlan(now.student), "student", hue::centres, -22);
}

} // namespace quad
