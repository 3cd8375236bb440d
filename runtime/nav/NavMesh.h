#pragma once

#include "runtime/nav/NavData.h"

#include <mutex>
#include <optional>
#include <span>
#include <unordered_map>

namespace quad {

class FaceMesh;

/// A place on the mesh.
struct NavPoint {
    int polygon = -1;
    Plan at;
    QVector3D position;
};

enum class Walker { Staff, Student };

/// The tiles of a NavData joined into one graph. Edges along tile seams are split wherever the other side has a
/// corner, so every portal has exactly one twin. Immutable, and safe to query from several threads.
class NavMesh {
public:
    struct Edge {
        Plan from, to;
        int twin = -1; ///< -1 at a wall.
        int polygon = 0;
    };

    struct Polygon {
        const NavTile* tile = nullptr;
        const NavPolygon* source = nullptr;
        int firstEdge = 0;
        int edgeCount = 0;
        int island = -1;
        Plan centre;

        bool flat() const { return source->triangleCount == 0; }

        float heightAt(const NavData& data, Plan at) const;
    };

    /// One direction of an off-mesh link whose ends both lie on the mesh.
    struct Link {
        NavPoint from, to;
    };

    struct Island {
        double area = 0;
        bool kept = true;
        bool uniform = true; ///< No costs and no links out of it.
    };

    /// A student's mesh lacks the staff-only polygons.
    explicit NavMesh(NavData data, Walker walker = Walker::Staff);
    ~NavMesh();
    Q_DISABLE_COPY_MOVE(NavMesh)

    const NavData& data() const { return m_data; }

    const std::vector<Polygon>& polygons() const { return m_polygons; }

    const std::vector<Edge>& edges() const { return m_edges; }

    const std::vector<Link>& links() const { return m_links; }

    const std::vector<Island>& islands() const { return m_islands; }

    std::span<const Edge> edgesOf(int polygon) const {
        return {&m_edges[m_polygons[polygon].firstEdge], size_t(m_polygons[polygon].edgeCount)};
    }

    int indexOf(const Edge& edge) const { return int(&edge - m_edges.data()); }

    int across(const Edge& edge) const { return edge.twin < 0 ? -1 : m_edges[edge.twin].polygon; }

    const NavArea& areaOf(int polygon) const { return m_data.areas[m_polygons[polygon].source->area]; }

    /// False where no spawn point reaches.
    bool kept(int polygon) const { return m_islands[m_polygons[polygon].island].kept; }

    /// Links and spawn points that missed the mesh.
    const QStringList& warnings() const { return m_warnings; }

    /// Made on first use.
    const FaceMesh& faces() const;

    Plan planOf(QVector3D p) const { return {double(p.x()) / m_data.cellSize, double(p.z()) / m_data.cellSize}; }

    QVector3D positionOf(Plan at, float height) const {
        return {float(at.x * m_data.cellSize), height, float(at.z * m_data.cellSize)};
    }

    float heightAt(int polygon, Plan at) const { return m_polygons[polygon].heightAt(m_data, at); }

    NavPoint pointAt(int polygon, Plan at) const { return {polygon, at, positionOf(at, heightAt(polygon, at))}; }

    NavPoint closestIn(int polygon, Plan at) const;
    /// The walking surface, in metres.
    std::vector<std::array<QVector3D, 3>> trianglesOf(int polygon) const;

    /// The nearest place within `sideways` metres and half the agent's height. Kept polygons win over pruned ones.
    std::optional<NavPoint> snap(QVector3D position, float sideways = 1) const;
    /// The end of a straight walk, or nothing if a wall is in the way.
    std::optional<NavPoint> walkStraight(const NavPoint& from, Plan to) const;
    /// Answered from islands and links, without searching polygons.
    bool connected(int fromPolygon, int toPolygon) const;
    /// For each island, whether it can be reached from any of these.
    std::vector<bool> islandsReachedFrom(std::vector<int> islands) const;

private:
    void findIslands();
    void attachLinks();
    void prune();

    NavData m_data;
    std::vector<Polygon> m_polygons;
    std::vector<Edge> m_edges;
    std::vector<Link> m_links;
    std::vector<Island> m_islands;
    std::unordered_map<quint64, std::pair<int, int>> m_tileRanges;
    QStringList m_warnings;
    mutable std::once_flag m_facesMade;
    mutable std::unique_ptr<FaceMesh> m_faces;
};

using NavMeshPtr = std::shared_ptr<const NavMesh>;

struct NavSummary {
    int polygons = 0;
    int islands = 0;
    double area = 0;
    double prunedArea = 0;
};

/// Counts what is kept.
NavSummary summarise(const NavMesh& mesh);
/// The kept surface as a Wavefront OBJ, one object for each island.
QByteArray navToObj(const NavMesh& mesh);

} // namespace quad
