#include "editor/ui/Thumbnail.h"

#include "runtime/assets/kit/Builder.h"
#include "runtime/render/Camera.h"

namespace quad {

namespace {
constexpr int thumbnailSide = 192;

QRgb shadeOf(const Model& model, const Primitive& p, size_t triangle, float light, std::map<int, QImage>& textures) {
    const Material& material = model.materialOf(p);
    const auto corner = [&](size_t c) { return p.indices[3 * triangle + c]; };
    QVector3D colour =
        material.baseColour.toVector3D() * (p.colours.empty() ? QVector3D(1, 1, 1) : p.colours[corner(0)].toVector3D());
    if (const TextureUse& use = material.textures[BaseColourMap]; use.image >= 0 && !p.uv[0].empty()) {
        if (!textures.contains(use.image)) textures[use.image] = QImage::fromData(model.images[use.image].bytes);
        const QImage& image = textures[use.image];
        const QVector2D uv =
            (p.uv[0][corner(0)] + p.uv[0][corner(1)] + p.uv[0][corner(2)]) / 3 * use.scale + use.offset;
        const auto texel = [](float t, int size) {
            return int(qBound(0.0F, (t - std::floor(t)) * float(size), float(size - 1)));
        };
        if (!image.isNull())
            colour *= linearColour(image.pixel(texel(uv.x(), image.width()), texel(uv.y(), image.height())));
    }
    const auto byte = [&](float linear) {
        return int(255 * std::pow(qBound(0.0F, linear * (material.unlit ? 1 : light), 1.0F), 1 / 2.2F));
    };
    return qRgb(byte(colour.x()), byte(colour.y()), byte(colour.z()));
}
} // namespace

QImage thumbnailOf(const Shape& shape) {
    QImage image(thumbnailSide, thumbnailSide, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    std::vector<float> depths(size_t(thumbnailSide) * thumbnailSide, infinity);
    Camera camera{{}, 30, 28, 1, 20};
    camera.frame(shape.bounds(), image.size());
    const QMatrix4x4 projection = camera.viewProjection(image.size());
    std::map<int, QImage> textures;
    size_t budget = 1'000'000; // triangles
    for (const Part& part : shape.parts()) {
        const Primitive& p = *part.primitive;
        for (size_t t = 0; t < p.triangles() && isDrawn(part.role) && budget > 0; ++t, --budget) {
            std::array<QVector3D, 3> world, at;
            Box box;
            for (size_t c = 0; c < 3; ++c) {
                world[c] = part.transform.map(p.positions[p.indices[3 * t + c]]);
                at[c] = (projection.map(world[c]) * QVector3D(1, -1, 1) + QVector3D(1, 1, 0)) *
                        QVector3D(thumbnailSide / 2.0F, thumbnailSide / 2.0F, 1);
                box.add(at[c]);
            }
            const float area = cross(at[1] - at[0], at[2] - at[0]).z();
            if (!std::isnormal(area) ||
                ((area > 0) != mirrors(part.transform) && !shape.model().materialOf(p).doubleSided))
                continue;
            const QRgb colour = shadeOf(
                shape.model(), p, t,
                0.5F + 0.6F * std::abs(dot(unit(cross(world[1] - world[0], world[2] - world[0])), {0.2F, 0.8F, 0.55F})),
                textures);
            const auto pixel = [](float v) { return int(qBound(0.0F, v, thumbnailSide - 1.0F)); };
            for (int y = pixel(box.low.y()); y <= pixel(box.high.y()); ++y)
                for (int x = pixel(box.low.x()); x <= pixel(box.high.x()); ++x) {
                    const QVector3D here(float(x) + 0.5F, float(y) + 0.5F, 0);
                    const float a = cross(at[1] - here, at[2] - here).z() / area,
                                b = cross(at[2] - here, at[0] - here).z() / area;
                    const float depth = a * at[0].z() + b * at[1].z() + (1 - a - b) * at[2].z();
                    float& nearest = depths[size_t(y) * thumbnailSide + x];
                    if (a < 0 || b < 0 || a + b > 1 || depth >= nearest) continue;
                    nearest = depth;
                    image.setPixel(x, y, colour);
                }
        }
    }
    return image.scaled(image.size() / 2, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

} // namespace quad
