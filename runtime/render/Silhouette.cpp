#include "runtime/render/Silhouette.h"

#include "runtime/geometry/Polygon.h"

namespace quad {

namespace {

constexpr int outlineWidth = 2;

/// Beyond this many triangles in all, boxes stand in for the models.
constexpr size_t mostOutlinedTriangles = 30'000;

template <class Pixel>
void fillTriangle(std::array<QPointF, 3> p, QImage& mask, Pixel value) {
    std::ranges::sort(p, {}, &QPointF::y);
    const auto across = [](QPointF a, QPointF b, double y) {
        return a.x() + (b.x() - a.x()) * (y - a.y()) / (b.y() - a.y());
    };
    const auto pixel = [](double at, int size) { return int(std::ceil(std::clamp(at - 0.5, 0.0, double(size)))); };
    for (int y = pixel(p[0].y(), mask.height()); y < pixel(p[2].y(), mask.height()); ++y) {
        const double at = y + 0.5;
        const int a = pixel(across(p[0], p[2], at), mask.width()),
                  b = pixel(at < p[1].y() ? across(p[0], p[1], at) : across(p[1], p[2], at), mask.width());
        auto* row = reinterpret_cast<Pixel*>(mask.scanLine(y));
        std::fill(row + std::min(a, b), row + std::max(a, b), value);
    }
}

} // namespace

bool Silhouette::set(std::vector<Placement> placements, const QColor& colour) {
    const auto same = [](const Placement& a, const Placement& b) {
        return a.shape == b.shape && a.transform == b.transform;
    };
    if (colour == m_colour && std::ranges::equal(placements, m_placements, same)) return false;
    m_placements = std::move(placements);
    m_colour = colour;
    m_size = {};
    return true;
}

void Silhouette::paint(QPainter& painter, const Camera& camera, QSize size, const std::vector<Actor>& people) {
    if (m_placements.empty()) return;
    const bool moved = std::exchange(m_camera, camera) != camera;
    if (std::exchange(m_size, size) != size || moved) trace();
    QImage shown = m_outline;
    for (const Actor& person : people)
        if (!shown.isNull() && standsInFront(person)) cover(person, shown);
    painter.drawImage(m_corner, shown);
}

bool Silhouette::standsInFront(const Actor& person) const {
    const Box body = person.shape->bounds().mapped(person.transform);
    const auto middle = m_camera.project(body.centre(), m_size);
    const int reach =
        middle ? int(std::min(1e5F, body.size().length() / 2 / m_camera.metresPerPixel(body.centre(), m_size))) : 0;
    if (!middle || !QRectF(m_corner, m_outline.size()).adjusted(-reach, -reach, reach, reach).contains(*middle))
        return false;
    const QVector3D knees = flat(body.centre()) + up * (body.low.y() + body.size().y() / 5);
    return std::ranges::none_of(m_placements, [&](const Placement& placement) {
        const QMatrix4x4 local = placement.transform.inverted();
        const QVector3D eye = local.map(m_camera.eye());
        return placement.shape->bounds().hit({eye, local.map(knees) - eye}).value_or(infinity) < 1;
    });
}

void Silhouette::cover(const Actor& person, QImage& outline) const {
    const Model& model = person.shape->model();
    const std::vector<QMatrix4x4> world = person.pose.worldMatrices(model);
    const QMatrix4x4 view = m_camera.viewProjection(m_size) * person.transform;
    size_t total = 0;
    for (size_t n = 0; n < model.nodes.size(); ++n) {
        const Node& node = model.nodes[n];
        if (node.mesh < 0 || !isDrawn(node.role)) continue;
        const auto joints =
            node.skin < 0 ? std::vector<QMatrix4x4>() : jointMatrices(model.skins[size_t(node.skin)], world);
        for (const Primitive& p : model.meshes[size_t(node.mesh)].primitives) {
            total += p.triangles();
            if (total > mostOutlinedTriangles) return;
            const bool skinned = !joints.empty() && !p.joints.empty();
            std::vector<QPointF> pixels(p.positions.size());
            for (size_t i = 0; i < pixels.size(); ++i) {
                const QVector4D at =
                    view * QVector4D((skinned ? skinMatrix(p, i, joints) : world[n]).map(p.positions[i]), 1);
                if (at.w() <= 0) return;
                pixels[i] = QPointF((1 + at.x() / at.w()) * float(m_size.width()),
                                    (1 - at.y() / at.w()) * float(m_size.height())) /
                                2 -
                            m_corner;
            }
            for (size_t i = 0; i < p.indices.size(); i += 3)
                fillTriangle({pixels[p.indices[i]], pixels[p.indices[i + 1]], pixels[p.indices[i + 2]]}, outline,
                             QRgb(0));
        }
    }
}

void Silhouette::trace() {
    const QMatrix4x4 view = m_camera.viewProjection(m_size);
    const QVector3D ahead = -m_camera.backward();
    const float nearest = dot(m_camera.eye(), ahead) + m_camera.distance / 40;
    std::vector<std::array<QPointF, 3>> triangles;
    Box seen;
    const auto add = [&](const std::array<QVector3D, 3>& corners) {
        std::vector<QVector3D> front = clipped(corners, ahead, nearest);
        for (QVector3D& p : front)
            seen.add(p = (view.map(p) * QVector3D(1, -1, 0) + QVector3D(1, 1, 0)) *
                         QVector3D(float(m_size.width()), float(m_size.height()), 0) / 2);
        for (size_t i = 2; i < front.size(); ++i)
            triangles.push_back({front[0].toPointF(), front[i - 1].toPointF(), front[i].toPointF()});
    };
    size_t total = 0;
    for (const Placement& placement : m_placements)
        for (const Part& part : placement.shape->parts()) total += part.primitive->triangles();
    for (const Placement& placement : m_placements) {
        const auto corner = [&](int i) { return placement.transform.map(placement.shape->bounds().corner(i)); };
        if (total > mostOutlinedTriangles) {
            for (int i = 0; i < 8; ++i)
                add({corner(i), corner(i ^ 1), corner(i ^ 2)}),
                    add({corner(i), corner(i ^ 4), corner(i ^ (i % 2 ? 1 : 2))});
            continue;
        }
        for (const Part& part : placement.shape->parts()) {
            const QMatrix4x4 transform = placement.transform * part.transform;
            const Primitive& p = *part.primitive;
            const bool bothSides = placement.shape->model().materialOf(p).doubleSided;
            for (size_t i = 0; i < p.indices.size() && part.role != MeshRole::Hidden; i += 3) {
                const std::array at{transform.map(p.positions[p.indices[i]]),
                                    transform.map(p.positions[p.indices[i + 1]]),
                                    transform.map(p.positions[p.indices[i + 2]])};
                if (bothSides ||
                    (dot(cross(at[1] - at[0], at[2] - at[0]), m_camera.eye() - at[0]) > 0) != mirrors(transform))
                    add(at);
            }
        }
    }
    m_outline = {};
    if (triangles.empty()) return;
    constexpr int w = outlineWidth;
    const QRect area = QRectF(seen.low.toPointF(), seen.high.toPointF())
                           .adjusted(-2 * w, -2 * w, 2 * w + 1, 2 * w + 1)
                           .intersected(QRectF({}, m_size))
                           .toRect();
    if (area.isEmpty()) return;
    m_corner = area.topLeft();
    QImage mask(area.size(), QImage::Format_Grayscale8);
    mask.fill(0);
    for (const auto& p : triangles) fillTriangle({p[0] - m_corner, p[1] - m_corner, p[2] - m_corner}, mask, uchar(1));
    m_outline = QImage(area.size(), QImage::Format_ARGB32_Premultiplied);
    m_outline.fill(0);
    const QRgb colour = m_colour.rgb();
    for (int y = w; y < area.height() - w; ++y) {
        const uchar *above = mask.constScanLine(y - w), *row = mask.constScanLine(y),
                    *below = mask.constScanLine(y + w);
        auto* out = reinterpret_cast<QRgb*>(m_outline.scanLine(y));
        for (int x = w, end = area.width() - w; x < end; ++x)
            if (!row[x] && (row[x - w] | row[x + w] | row[x - 1] | row[x + 1] | above[x - 1] | above[x + 1] |
                            below[x - 1] | below[x + 1]))
                out[x] = colour;
    }
}

} // namespace quad
