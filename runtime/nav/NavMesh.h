#pragma once

#include "runtime/nav/JoinedTile.h"

#include <atomic>
#include <mutex>
#include <optional>

namespace quad {

class FaceMesh;

/// A place on the mesh.
struct NavPoint {
    int polygon = -1;
    Plan at;
    QVector3D position;
};

/// The polygons from `first` up to, but without, `end`.
struct PolygonRange {
    int first = 0, end = 0;
};

/// The tiles of a NavData joined into one graph. Immutable, and safe to query from several threads.
class NavMesh {
public:
    using Edge = JoinedTile::Edge;
    using Polygon = JoinedTile::Polygon;

    /// One direction of an off-mesh link whose ends both lie on the mesh.
    struct Link {
        NavPoint from, to;
    };

    struct Island {
        double area = 0;
        bool kept = true;
        bool uniform = true; ///< No costs and no links out of it.
    };

    /// Tiles that `earlier` has too, with the same neighbours, are not joined again.
    explicit NavMesh(NavData data, const NavMesh* earlier = nullptr);
    ~NavMesh();
    Q_DISABLE_COPY_MOVE(NavMesh)

    const NavData& data() const { return m_data; }

    int polygonCount() const { return int(m_tileOfPolygon.size()); }

    const Polygon& polygon(int index) const {
        const Tile& tile = tileOf(index);
        return tile.polygons[index - tile.first];
    }

    /// In the order of the polygons that they leave.
    const std::vector<Link>& links() const { return m_links; }

    const std::vector<Island>& islands() const { return m_islands; }

    std::span<const Edge> edgesOf(int index) const { return polygon(index).edges; }

    Plan centreOf(int index) const { return polygon(index).centre; }

    /// The polygon beyond one of this polygon's edges, or -1.
    int across(int index, const Edge& edge) const {
        if (edge.isWall()) return -1;
        const Tile& tile = tileOf(index);
        return edge.beyond + (edge.side == TileSide::Inside ? tile : m_tiles[tile.neighbours[size_t(edge.side)]]).first;
    }

    const NavArea& areaOf(int index) const { return m_data.areas[polygon(index).source->area]; }

    int islandOf(int index) const { return m_islandOfPatch[tileOf(index).firstPatch + polygon(index).patch]; }

    /// False where no spawn point reaches.
    bool kept(int index) const { return m_islands[islandOf(index)].kept; }

    /// Those of the tiles that a square touches, in order. `reach` is half its side.
    std::vector<PolygonRange> polygonsNear(Plan centre, double reach) const;

    /// Links and spawn points that missed the mesh.
    const QStringList& warnings() const { return m_warnings; }

    /// Made on first use.
    const FaceMesh& faces() const;

    /// True for the first few searches while faces() is not made. An edit is followed by a few short searches, which
    /// should not pay for the faces of the whole mesh.
    bool takeLocalSearch() const { return m_localSearchesLeft > 0 && m_localSearchesLeft-- > 0; }

    Plan planOf(QVector3D p) const { return {double(p.x()) / m_data.cellSize, double(p.z()) / m_data.cellSize}; }

    QVector3D positionOf(Plan at, float height) const {
        return {float(at.x * m_data.cellSize), height, float(at.z * m_data.cellSize)};
    }

    float heightAt(int index, Plan at) const {
        const Polygon& p = polygon(index);
        return m_data.heightAt(*p.tile, *p.source, at);
    }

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
    struct Tile {
        quint64 key = 0;
        std::shared_ptr<const JoinedTile> joined;
        const Polygon* polygons = nullptr;
        int first = 0, end = 0; ///< Of its polygons in the mesh.
        int firstPatch = 0;
        std::array<int, 4> neighbours{-1, -1, -1, -1};
    };

    const Tile& tileOf(int polygon) const { return m_tiles[m_tileOfPolygon[polygon]]; }

    void findNeighbours();
    void joinTiles(const NavMesh* earlier);
    void findIslands();
    void attachLinks();
    void prune();

    NavData m_data;
    std::vector<Tile> m_tiles;
    std::vector<int> m_tileOfPolygon, m_islandOfPatch;
    std::vector<Link> m_links;
    std::vector<Island> m_islands;
    QStringList m_warnings;
    mutable std::atomic<int> m_localSearchesLeft = 8;
    mutable std::once_flag m_facesMade;
    mutable std::unique_ptr<FaceMesh> m_faces;
};

using NavMeshPtr = std::shared_ptr<const NavMesh>;

/// The same mesh without the polygons that are for staff only.
NavMeshPtr meshForStudents(const NavMeshPtr& mesh);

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
