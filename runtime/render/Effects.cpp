#include "runtime/render/Effects.h"

#include "runtime/assets/Textures.h"
#include "runtime/render/Surfaces.h"

namespace quad {

void OceanMesh::make() {
    constexpr int columns = 96, rows = 60;
    constexpr float margin = 1.06F;
    std::vector<QVector3D> points;
    std::vector<quint32> indices;
    for (quint32 row = 0; row <= rows; ++row)
        for (quint32 column = 0; column <= columns; ++column) {
            const auto i = quint32(points.size());
            points.emplace_back(margin * (2 * float(column) / columns - 1), margin * (2 * float(row) / rows - 1), 0);
            if (row < rows && column < columns)
                indices.insert(indices.end(), {i, i + 1, i + columns + 1, i + 1, i + columns + 2, i + columns + 1});
        }
    gl3d::QMaterial* material = oceanMaterial(m_root);
    material->addParameter(m_region = new gl3d::QParameter("region", QVector3D(0, 0, 1)));
    material->addParameter(m_depths = new gl3d::QParameter("depths", QVariant()));
    m_entity = new MeshEntity(m_root, material);
    m_entity->addAttributes(makeBuffer(points, m_entity), {{"vertexPosition", 3}}, points.size());
    m_entity->addIndices(makeBuffer(indices, m_entity), indices.size());
    m_entity->finish(indices.size(), {});
    m_entity->setEnabled(false);
    setSeabed(soundSeabed({}, 0));
}

void OceanMesh::setShown(bool shown) {
    if (shown && !m_entity) make();
    if (m_entity) m_entity->setEnabled(shown);
}

void OceanMesh::setSeabed(const Seabed& seabed) {
    if (!m_entity) make();
    auto texture = std::make_unique<gl3d::QTexture2D>(m_root);
    texture->setMinificationFilter(gl3d::QAbstractTexture::Linear);
    texture->setMagnificationFilter(gl3d::QAbstractTexture::Linear);
    texture->addTextureImage(textureImageOf(encodePng(seabed.depths)));
    m_depths->setValue(QVariant::fromValue(texture.get()));
    m_region->setValue(QVector3D(seabed.region.low.x(), seabed.region.low.z(), seabed.region.size().x()));
    m_texture = std::move(texture);
}

bool FenceMesh::set(const std::optional<Fence>& fence) {
    constexpr size_t corners = 24;
    const bool wasShown = m_entity && m_entity->isEnabled();
    if (!fence) {
        if (m_entity) m_entity->setEnabled(false);
        return wasShown;
    }
    if (!m_entity) {
        m_entity = new MeshEntity(m_root, fenceMaterial(m_root));
        m_vertices = new core3d::QBuffer(m_entity);
        m_entity->addAttributes(m_vertices, {{"vertexPosition", 3}, {"pattern", 3}}, corners);
        m_entity->finish(corners, {});
    }
    std::array<float, 5> round{};
    for (size_t i = 0; i < 4; ++i) round[i + 1] = round[i] + (fence->corners[(i + 1) % 4] - fence->corners[i]).length();
    // A whole number of stripes, so that they also meet at the corner where the fence begins.
    const float stripe = round[4] / std::max(1.0F, std::round(round[4] / (fence->height * 0.8F)));
    std::vector<QVector3D> vertices;
    for (size_t wall = 0; wall < 4; ++wall)
        for (const size_t corner : {0, 1, 2, 2, 1, 3}) {
            const size_t post = wall + corner % 2;
            const float top = corner < 2 ? 0 : 1, share = top + (1 - top) * std::max(0.0F, 1 - fence->rise);
            vertices.push_back(fence->corners[post % 4] + up * top * fence->height * fence->rise);
            vertices.emplace_back(round[post] / stripe, share * fence->height / stripe, share);
        }
    m_vertices->setData(bytesOf(vertices));
    m_entity->setEnabled(true);
    return true;
}

} // namespace quad
