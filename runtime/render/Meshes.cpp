#include "runtime/render/Meshes.h"

namespace quad {

void VertexData::append(const Primitive& p, const Material& material, const QMatrix4x4& transform,
                        bool reverseWinding) {
    const QMatrix4x4 normals = normalTransform(transform);
    const auto first = quint32(vertices.size());
    const auto add = [&](size_t i, QVector3D normal) {
        const QVector2D uv0 = p.uv[0].empty() ? QVector2D() : p.uv[0][i], uv1 = p.uv[1].empty() ? uv0 : p.uv[1][i];
        vertices.push_back({transform.map(p.positions[i]),
                            unit(normals.mapVector(normal)),
                            p.colours.empty() ? material.baseColour : material.baseColour * p.colours[i],
                            {uv0.x(), uv0.y(), uv1.x(), uv1.y()}});
        bounds.add(vertices.back().position);
    };
    for (size_t i = 0; i < p.normals.size(); ++i) add(i, p.normals[i]);
    for (quint32 i = 0; i < p.indices.size(); i += 3) {
        std::array corners{p.indices[i], p.indices[i + 1], p.indices[i + 2]};
        if (p.normals.empty()) {
            for (const quint32 corner : corners)
                add(corner, cross(p.positions[corners[1]] - p.positions[corners[0]],
                                  p.positions[corners[2]] - p.positions[corners[0]]));
            corners = {i, i + 1, i + 2};
        }
        if (reverseWinding) std::swap(corners[1], corners[2]);
        for (const quint32 corner : corners) indices.push_back(first + corner);
    }
}

MeshEntity::MeshEntity(core3d::QEntity* parent, gl3d::QMaterial* material) : QEntity(parent) {
    addComponent(material);
}

void MeshEntity::addAttributes(core3d::QBuffer* buffer, std::initializer_list<Attribute> layout, size_t count,
                               bool perInstance) {
    uint stride = 0, offset = 0;
    for (const Attribute& item : layout) stride += item.floats * sizeof(float);
    for (const Attribute& item : layout) {
        auto* attribute = new core3d::QAttribute(buffer, item.name, core3d::QAttribute::Float, item.floats, uint(count),
                                                 offset, stride, m_geometry);
        attribute->setDivisor(perInstance ? 1 : 0);
        m_geometry->addAttribute(attribute);
        offset += item.floats * sizeof(float);
    }
}

void MeshEntity::addModel(core3d::QBuffer* vertices, size_t vertexCount, core3d::QBuffer* indices, size_t indexCount) {
    addAttributes(vertices, {{"vertexPosition", 3}, {"normal", 3}, {"colour", 4}, {"uv", 4}}, vertexCount);
    addIndices(indices, indexCount);
}

void MeshEntity::addIndices(core3d::QBuffer* indices, size_t indexCount) {
    auto* attribute =
        new core3d::QAttribute(indices, core3d::QAttribute::UnsignedInt, 1, uint(indexCount), 0, 0, m_geometry);
    attribute->setAttributeType(core3d::QAttribute::IndexAttribute);
    m_geometry->addAttribute(attribute);
}

void MeshEntity::finish(size_t corners, const Box& bounds, size_t instances) {
    m_renderer->setGeometry(m_geometry);
    m_renderer->setVertexCount(int(corners));
    m_renderer->setInstanceCount(int(instances));
    const QVector3D half = bounds.size() / 2 + QVector3D(0.01F, 0.01F, 0.01F);
    m_renderer->setMinPoint(bounds.centre() - half);
    m_renderer->setMaxPoint(bounds.centre() + half);
    addComponent(m_renderer);
}

void MeshEntity::sortAt(QVector3D position) {
    if (!m_place) addComponent(m_place = new core3d::QTransform(this));
    m_place->setTranslation(position);
}

} // namespace quad
