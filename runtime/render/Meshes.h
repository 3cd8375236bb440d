#pragma once

#include "runtime/assets/Model.h"
#include "runtime/render/Qt3D.h"

namespace quad {

/// The vertex of every model.
struct Vertex {
    QVector3D position;
    QVector3D normal;
    QVector4D
        colour; ///< With the material's base colour in it, so that materials which differ only there can share a draw.
    QVector4D uv;
};

struct VertexData {
    std::vector<Vertex> vertices;
    std::vector<quint32> indices;
    Box bounds;

    /// A primitive without normals is split into separate, flat triangles.
    void append(const Primitive& primitive, const Material& material, const QMatrix4x4& transform, bool reverseWinding);
};

template <class T>
QByteArray bytesOf(const std::vector<T>& items) {
    return {reinterpret_cast<const char*>(items.data()), qsizetype(items.size() * sizeof(T))};
}

template <class T>
core3d::QBuffer* makeBuffer(const std::vector<T>& items, core3d::QNode* owner) {
    auto* buffer = new core3d::QBuffer(owner);
    buffer->setData(bytesOf(items));
    return buffer;
}

/// One draw call.
class MeshEntity : public core3d::QEntity {
public:
    struct Attribute {
        const char* name;
        uint floats;
    };

    MeshEntity(core3d::QEntity* parent, gl3d::QMaterial* material);

    /// Interleaved floats, for each vertex or for each instance.
    void addAttributes(core3d::QBuffer* buffer, std::initializer_list<Attribute> layout, size_t count,
                       bool perInstance = false);
    void addModel(core3d::QBuffer* vertices, size_t vertexCount, core3d::QBuffer* indices, size_t indexCount);
    void addIndices(core3d::QBuffer* indices, size_t indexCount);
    /// Giving the bounds spares Qt3D from working them out. They decide the order of drawing.
    void finish(size_t corners, const Box& bounds, size_t instances = 1);
    /// For a mesh finished with empty bounds. It affects only the order of drawing: the shaders ignore it.
    void sortAt(QVector3D position);

private:
    gl3d::QGeometryRenderer* m_renderer = new gl3d::QGeometryRenderer(this);
    core3d::QGeometry* m_geometry = new core3d::QGeometry(m_renderer);
    core3d::QTransform* m_place = nullptr;
};

/// The first three rows of a matrix, as the shaders take it.
inline void appendRows(std::vector<QVector4D>& rows, const QMatrix4x4& m) {
    rows.insert(rows.end(), {m.row(0), m.row(1), m.row(2)});
}

} // namespace quad
