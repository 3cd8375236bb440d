#pragma once

#include "runtime/assets/Model.h"
#include "runtime/model/world/Recipe.h"

namespace quad {

/// Seen from above; negative on the path.
float distanceFromEdge(const Trail& trail, QVector3D position);

/// A terrain's heights and paint, unpacked for sampling and editing. Positions are in the terrain's own space.
class Ground {
public:
    /// The height of a new island's level middle.
    static constexpr float plateau = 3;

    explicit Ground(const Terrain& terrain);

    QVector3D sample(int index) const;
    void setHeight(int index, float height);
    /// Lays a coat that covers the share `cover`. An invalid colour rubs paint off instead.
    void paint(int index, const QColor& colour, float cover);
    /// Exactly the drawn surface.
    float heightAt(QVector3D position) const;
    /// Whether a position is within `margin` of a path's edge.
    bool nearTrail(QVector3D position, float margin) const;

    const Terrain& terrain() const { return m_terrain; }

    Model model() const;

private:
    QRgb paintedOver(QVector3D position, QRgb natural) const;

    Terrain m_terrain;
    std::vector<float> m_grown, m_heights;
};

} // namespace quad
