#include "runtime/assets/Thumbnail.h"

#include "runtime/assets/Raster.h"
#include "runtime/geometry/Camera.h"

namespace quad {

QImage pictureOf(const Shape& shape, const Box& part, float pitch, int side) {
    const QSize size(2 * side, 2 * side);
    Camera camera{{}, pitch < 10 ? 15.0F : 30.0F, pitch, 1, 20};
    camera.frame(part, size);
    Raster raster(size, camera.viewProjection(size));
    raster.draw(shape);
    return raster.smoothed();
}

QImage thumbnailOf(const Shape& shape) {
    return pictureOf(shape, shape.bounds(), 28, 96);
}

QImage portraitOf(const Shape& shape, int side) {
    const Box whole = shape.bounds();
    const float tall = whole.size().y();
    const QVector3D chin = flat(whole.centre()) + up * (whole.high.y() - 0.15F * tall),
                    half = QVector3D(0.1F, 0.15F, 0.08F) * tall;
    return pictureOf(shape, {chin - half, chin + half}, 4, side);
}

} // namespace quad
