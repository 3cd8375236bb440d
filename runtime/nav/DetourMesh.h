#pragma once

#include "runtime/nav/NavMesh.h"

#include <DetourNavMeshQuery.h>

namespace quad {

/// The same polygons as a Detour mesh, for its queries. Use it from one thread.
class DetourMesh {
public:
    explicit DetourMesh(NavMeshPtr mesh);

    /// Moves a short way towards `target`, sliding along any wall that is in the way.
    NavPoint slide(const NavPoint& from, QVector3D target) const;

    dtPolyRef referenceOf(int polygon) const { return m_references[polygon]; }

    const dtNavMeshQuery& query() const { return *m_query; }

private:
    void addTile(int firstPolygon, int endPolygon);

    NavMeshPtr m_mesh;
    std::unique_ptr<dtNavMesh, decltype(&dtFreeNavMesh)> m_detour{dtAllocNavMesh(), dtFreeNavMesh};
    std::unique_ptr<dtNavMeshQuery, decltype(&dtFreeNavMeshQuery)> m_query{dtAllocNavMeshQuery(), dtFreeNavMeshQuery};
    std::vector<dtPolyRef> m_references;
    std::unordered_map<dtPolyRef, int> m_polygons;
};

} // namespace quad
