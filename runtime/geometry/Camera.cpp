#include "runtime/geometry/Camera.h"

namespace quad {

namespace {
float halfHeightAtOneMetre(const Camera& camera) {
    return std::tan(radians(camera.fieldOfView) / 2);
}

float aspectOf(QSizeF size) {
    return float(std::max(1.0, size.width()) / std::max(1.0, size.height()));
}
} // namespace

QMatrix4x4 Camera::viewProjection(QSizeF size) const {
    QMatrix4x4 m;
    m.perspective(fieldOfView, aspectOf(size), distance / 40, std::max(distance * 200, 2000.0F));
    m.lookAt({}, -backward(), upward());
    m.translate(-eye());
    return m;
}

Ray Camera::rayAt(QPointF pixel, QSizeF size) const {
    const QPointF off = (pixel - QPointF(size.width(), size.height()) / 2) * 2 * halfHeightAtOneMetre(*this) /
                        std::max(1.0, size.height());
    return {eye(), unit(right() * float(off.x()) - upward() * float(off.y()) - backward())};
}

float Camera::metresPerPixel(QVector3D at, QSizeF size) const {
    return dot(eye() - at, backward()) * 2 * halfHeightAtOneMetre(*this) / float(std::max(1.0, size.height()));
}

std::optional<QPointF> Camera::project(QVector3D point, QSizeF size) const {
    const float scale = metresPerPixel(point, size);
    if (scale < 1e-7F) return {};
    const QPointF pixel(size.width() / 2 + dot(point - eye(), right()) / scale,
                        size.height() / 2 - dot(point - eye(), upward()) / scale);
    // Just beside the eye, a pixel would no longer fit an int.
    return pixel.manhattanLength() < 1e8 ? std::optional(pixel) : std::nullopt;
}

void Camera::orbit(QPointF pixels, float lowestPitch) {
    heading = std::remainder(heading - float(pixels.x()) * 0.35F, 360.0F);
    pitch = std::clamp(pitch + float(pixels.y()) * 0.3F, lowestPitch, 90.0F);
}

void Camera::frame(const Box& box, QSizeF size) {
    if (box.empty()) return;
    target = box.centre();
    distance = 0.01F;
    const float tall = halfHeightAtOneMetre(*this), wide = tall * aspectOf(size);
    for (int i = 0; i < 8; ++i) {
        const QVector3D p = box.corner(i) - target;
        distance = std::max(distance, dot(p, backward()) + 1.06F * std::max(std::abs(dot(p, right())) / wide,
                                                                            std::abs(dot(p, upward())) / tall));
    }
}

} // namespace quad
