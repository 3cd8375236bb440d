#pragma once

#include "runtime/assets/Shape.h"

namespace quad {

/// The triangles of a model that a bake sees, in the model's space, and which of them enclose a volume.
struct BakeGeometry {
    struct Triangle {
        std::array<quint32, 3> corners;
        int shell = -1;
        bool twoSided = false;
    };

    /// A watertight set of triangles: a solid if it faces outwards, a room if it faces inwards.
    struct Shell {
        Box bounds;
        double volume = 0;
        bool twoSided = true;
    };

    std::vector<QVector3D> positions;
    std::vector<Triangle> triangles;
    std::vector<Shell> shells;

    explicit BakeGeometry(const Shape& shape);
    bool encloses(int shell, QVector3D point) const;

private:
    void weld();
    void findShells();
};

} // namespace quad
