#include "editor/tools/CornerSnap.h"

namespace quad {

namespace {

constexpr float snapPixels = 12;

/// Sums over the edges round a point, from which Förstner's operator finds the point that they all run through.
struct EdgeSums {
    double xx = 0, xy = 0, yy = 0;
    QPointF pull;

    EdgeSums(const QImage& grey, QPointF at, double radius) {
        constexpr int leastContrast = 40;
        const QRect window = QRectF(at - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)).toAlignedRect() &
                             grey.rect().adjusted(1, 1, -1, -1);
        for (int y = window.top(); y <= window.bottom(); ++y)
            for (int x = window.left(); x <= window.right(); ++x) {
                const auto* row = grey.constScanLine(y);
                const QPointF slope(row[x + 1] - row[x - 1],
                                    grey.constScanLine(y + 1)[x] - grey.constScanLine(y - 1)[x]),
                    off = QPointF(x + 0.5, y + 0.5) - at;
                if (slope.manhattanLength() < leastContrast || QPointF::dotProduct(off, off) > radius * radius)
                    continue;
                xx += slope.x() * slope.x();
                xy += slope.x() * slope.y();
                yy += slope.y() * slope.y();
                pull += slope * QPointF::dotProduct(slope, off);
            }
    }
};

} // namespace

std::optional<QPointF> snapToLines(const QImage& grey, QPointF at, double radius) {
    constexpr double cornerness = 0.1; // how strong the weaker of two directions must be
    const QPointF start = at;
    for (int round = 0; round < 4; ++round) {
        const EdgeSums sums(grey, at, radius);
        const double trace = sums.xx + sums.yy, determinant = sums.xx * sums.yy - sums.xy * sums.xy;
        if (trace < 255 * 255 * radius / 4) return {};
        if (determinant > cornerness * trace * trace) {
            at += QPointF(sums.yy * sums.pull.x() - sums.xy * sums.pull.y(),
                          sums.xx * sums.pull.y() - sums.xy * sums.pull.x()) /
                  determinant;
            continue;
        }
        const double angle = std::atan2(2 * sums.xy, sums.xx - sums.yy) / 2;
        const QPointF across(std::cos(angle), std::sin(angle));
        at += across * QPointF::dotProduct(across, sums.pull) / trace;
    }
    if (std::hypot(at.x() - start.x(), at.y() - start.y()) > 1.5 * radius) return {};
    return at;
}

const SceneIndex::Entry* planOnStorey(const ToolContext& context) {
    if (!context.document.scene()) return nullptr;
    for (const SceneIndex::Entry& entry : context.entries())
        if (entry.object->as<FloorPlan>() && entry.shape && !entry.object->hidden && context.isOnStorey(entry))
            return &entry;
    return nullptr;
}

std::optional<QVector3D> CornerSnap::snapToPlan(QVector3D point) const {
    const SceneIndex::Entry* plan = planOnStorey(m_context);
    if (!plan || plan->shape->model().images.empty()) return {};
    if (std::exchange(m_plan, plan->shape) != plan->shape)
        m_grey = QImage::fromData(m_plan->model().images.front().bytes).convertToFormat(QImage::Format_Grayscale8);
    const Box& sheet = m_plan->bounds();
    const float perMetre = float(m_grey.width()) / sheet.size().x();
    const QVector3D on = (plan->shown.transform.inverted().map(point) - sheet.low) * perMetre;
    const double radius =
        std::clamp(1.4F * snapPixels * std::abs(m_context.metresPerPixel(point)) * perMetre, 8.0F, 80.0F);
    const std::optional<QPointF> found = snapToLines(m_grey, {on.x(), on.z()}, radius);
    if (!found) return {};
    const QVector3D snapped =
        plan->shown.transform.map(sheet.low + QVector3D(float(found->x()), 0, float(found->y())) / perMetre);
    return flat(snapped) + up * point.y();
}

void CornerSnap::noteCorners() {
    m_corners.clear();
    for (const SceneIndex::Entry& entry : m_context.entries())
        if (!entry.object->hidden && m_context.isOnStorey(entry) && !entry.object->as<GroundArea>())
            std::ranges::copy(entry.object->outline(), std::back_inserter(m_corners));
}

std::optional<QVector3D> CornerSnap::snap(QVector3D point) const {
    constexpr float sameLine = 0.12F; // metres
    const std::optional<QVector3D> traced = snapToPlan(point);
    const float reach = std::min(snapPixels * std::abs(m_context.metresPerPixel(point)),
                                 m_context.document.scene()->isMap() ? 5.0F : 0.45F);
    QVector3D aligned = traced.value_or(point);
    std::optional<QVector3D> corner;
    for (const QVector3D other : m_corners) {
        const float distance = flat(other - point).length();
        if (distance < reach && (!corner || distance < flat(*corner - point).length()))
            corner = flat(other) + up * point.y();
        for (const int axis : {0, 2})
            if (traced && std::abs(other[axis] - (*traced)[axis]) < sameLine) aligned[axis] = other[axis];
    }
    if (corner) return tidy(*corner);
    return traced ? std::optional(tidy(aligned)) : std::nullopt;
}

} // namespace quad
