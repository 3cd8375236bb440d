#pragma once

#include "runtime/model/Project.h"
#include "runtime/nav/Path.h"

namespace quad {

/// The paths, roads and squares of a map, as a network for walks that keep to them.
///
/// Lawns are not given a cost in the navmesh: an exact search would have to try every point along every kerb.
class Footways {
public:
    /// A metre off the paving counts as `lawnCost` on it.
    Footways(const Scene& map, float lawnCost);

    /// The walk with the least cost that was found, which is never more than that of the shortest.
    Path walk(const NavMesh& mesh, const NavPoint& start, const NavPoint& goal) const;
    bool isPaved(QVector3D point) const;
    float unpavedLengthOf(std::span<const QVector3D> line) const;
    float costOf(std::span<const QVector3D> line) const;
    /// The path or road that a point is on, if that has a name.
    QString nameAt(QVector3D point) const;

private:
    class Search;

    struct Node {
        QVector3D position;
        bool last = false; ///< Otherwise the next node goes on along the same way.
        bool end = false;  ///< Of a way, from where people cut across to another.
    };

    struct Stretch {
        QVector3D from, to;
        float halfWidth;
        const Object* way;

        bool holds(QVector3D point) const;
    };

    struct Square {
        Box bounds;
        Polygon outline;
    };

    struct Cell {
        std::vector<int> nodes;
        std::vector<Stretch> stretches;
    };

    void addLine(const Polygon& line, float width, const Object& way);
    void addSquare(const Polygon& outline);
    void addNode(Node node);
    const Cell* cellAt(QVector3D point) const;
    std::vector<int> nodesNear(QVector3D point, float radius) const;

    float m_lawnCost;
    std::vector<Node> m_nodes;
    std::vector<Square> m_squares;
    std::unordered_map<quint64, Cell> m_cells;
};

} // namespace quad
