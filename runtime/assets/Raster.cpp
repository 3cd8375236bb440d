#include "runtime/assets/Raster.h"

#include "runtime/assets/kit/Builder.h"

namespace quad {

namespace {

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

Raster::Raster(QSize size, const QMatrix4x4& viewProjection)
    : m_image(size, QImage::Format_ARGB32_Premultiplied),
      m_depths(size_t(size.width()) * size_t(size.height()), infinity) {
    m_image.fill(Qt::transparent);
    m_projection.scale(float(size.width()) / 2, float(-size.height()) / 2);
    m_projection.translate(1, -1);
    m_projection *= viewProjection;
}

void Raster::draw(const Shape& shape, const QMatrix4x4& transform, float ceiling) {
    std::map<int, QImage> textures;
    for (const Part& part : shape.parts()) {
        const Primitive& p = *part.primitive;
        const QMatrix4x4 place = transform * part.transform;
        const bool mirrored = mirrors(place);
        for (size_t t = 0; t < p.triangles() && isDrawn(part.role) && m_budget > 0; ++t, --m_budget) {
            std::array<QVector3D, 3> world, at;
            for (size_t c = 0; c < 3; ++c)
                at[c] = m_projection.map(world[c] = place.map(p.positions[p.indices[3 * t + c]]));
            const float area = cross(at[1] - at[0], at[2] - at[0]).z();
            if (!std::isnormal(area) || ((area > 0) != mirrored && !shape.model().materialOf(p).doubleSided) ||
                std::min({world[0].y(), world[1].y(), world[2].y()}) > ceiling)
                continue;
            fill(at, area,
                 shadeOf(shape.model(), p, t,
                         0.5F + 0.6F * std::abs(dot(unit(cross(world[1] - world[0], world[2] - world[0])),
                                                    {0.2F, 0.8F, 0.55F})),
                         textures));
        }
    }
}

void Raster::fill(const std::array<QVector3D, 3>& at, float area, QRgb colour) {
    Box box;
    for (const QVector3D corner : at) box.add(corner);
    const auto pixel = [](float v, int size) { return int(qBound(0.0F, v, float(size - 1))); };
    const int width = m_image.width(), left = pixel(box.low.x(), width), right = pixel(box.high.x(), width);
    for (int y = pixel(box.low.y(), m_image.height()); y <= pixel(box.high.y(), m_image.height()); ++y) {
        auto* row = reinterpret_cast<QRgb*>(m_image.scanLine(y));
        for (int x = left; x <= right; ++x) {
            const QVector3D here(float(x) + 0.5F, float(y) + 0.5F, 0);
            const float a = cross(at[1] - here, at[2] - here).z() / area,
                        b = cross(at[2] - here, at[0] - here).z() / area;
            const float depth = a * at[0].z() + b * at[1].z() + (1 - a - b) * at[2].z();
            float& nearest = m_depths[size_t(y) * size_t(width) + size_t(x)];
            if (a < -1e-5F || b < -1e-5F || a + b > 1 + 1e-5F || depth >= nearest) continue;
            nearest = depth;
            row[x] = colour;
        }
    }
}

} // namespace quad
