#pragma once

#include "editor/bake/BakeInput.h"

#include <DetourNavMesh.h>

namespace quad {

/// Recast and Detour as their own sample uses them: one solo mesh, watershed regions, a detail mesh.
class StockRecast {
public:
    /// Flattens the models, which is not timed.
    explicit StockRecast(const BakeInput& input);

    void bake();

    const dtNavMesh* mesh() const { return m_mesh.get(); }

    int polygons() const { return m_polygons; }

private:
    NavSettings m_settings;
    std::vector<QVector3D> m_vertices;
    std::vector<int> m_indices;
    std::unique_ptr<dtNavMesh, decltype(&dtFreeNavMesh)> m_mesh{nullptr, dtFreeNavMesh};
    int m_polygons = 0;
};

} // namespace quad
