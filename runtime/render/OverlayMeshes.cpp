#include "runtime/render/OverlayMeshes.h"

#include "runtime/render/Surfaces.h"

namespace quad {

namespace {
struct OverlayVertex {
    QVector3D position;
    QVector4D other;
    QVector4D colour;
};

QVector4D rgbaOf(const QColor& c) {
    return {c.redF(), c.greenF(), c.blueF(), c.alphaF()};
}

std::vector<OverlayVertex> quadsOf(const std::vector<Overlay::Line>& lines) {
    std::vector<OverlayVertex> vertices;
    vertices.reserve(lines.size() * 6);
    for (const Overlay::Line& line : lines) {
        const QVector4D colour = rgbaOf(line.colour);
        const auto start = [&](float side) {
            return OverlayVertex{line.from, {line.to, side * line.width / 2}, colour};
        };
        const auto end = [&](float side) {
            return OverlayVertex{line.to, {line.from, -side * line.width / 2}, colour};
        };
        vertices.insert(vertices.end(), {start(1), start(-1), end(-1), start(1), end(-1), end(1)});
    }
    return vertices;
}
} // namespace

OverlayMeshes::OverlayMeshes(core3d::QEntity* root)
    : m_root(root), m_materials{overlayMaterial(root, Pass::Fill, false), overlayMaterial(root, Pass::Lines, false),
                                overlayMaterial(root, Pass::Lines, true)} {}

void OverlayMeshes::upload(int layer, Kind kind, const QByteArray& bytes, size_t corners) {
    if (corners == 0) {
        m_drawn.erase({kind, layer});
        return;
    }
    Drawn& drawn = m_drawn[{kind, layer}];
    if (drawn.corners != corners) {
        drawn = {std::make_unique<MeshEntity>(m_root, m_materials[kind]), nullptr, corners};
        drawn.buffer = new core3d::QBuffer(drawn.entity.get());
        drawn.entity->addAttributes(drawn.buffer, {{"vertexPosition", 3}, {"other", 4}, {"colour", 4}}, corners);
        drawn.entity->finish(corners, {});
    }
    drawn.buffer->setData(bytes);
}

void OverlayMeshes::set(int layer, const Overlay& overlay) {
    std::array<std::vector<OverlayVertex>, KindCount> vertices{{{}, quadsOf(overlay.lines), quadsOf(overlay.topLines)}};
    for (const Overlay::Corner& corner : overlay.triangles)
        vertices[Fill].push_back({corner.position, {}, rgbaOf(corner.colour)});
    for (const Kind kind : {Fill, Lines, TopLines}) upload(layer, kind, bytesOf(vertices[kind]), vertices[kind].size());
}

void OverlayMeshes::stack(const Camera& camera) {
    auto distance = float(m_drawn.size());
    for (const auto& [key, drawn] : m_drawn) {
        const QVector3D place = camera.eye() - camera.backward() * distance--;
        drawn.entity->sortAt(place);
    }
}

} // namespace quad
