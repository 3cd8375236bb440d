#pragma once

#include "runtime/nav/Plan.h"

#include <span>
#include <vector>

namespace quad {

/// A Delaunay triangulation of points inside a convex polygon, in which edges can be fixed. It is exact for whole
/// numbers of a tile's size. Triangle t has the edges 3t, 3t + 1 and 3t + 2, anticlockwise.
class Triangulation {
public:
    struct Edge {
        int from = 0;
        int twin = -1;
        bool fixed = false;
    };

    /// Anticlockwise, with no three corners in line. They are the first points.
    explicit Triangulation(std::span<const Plan> hull);

    static int next(int edge) { return edge % 3 == 2 ? edge - 2 : edge + 1; }

    static int previous(int edge) { return edge % 3 == 0 ? edge + 2 : edge - 1; }

    const std::vector<Plan>& points() const { return m_points; }

    const std::vector<Edge>& edges() const { return m_edges; }

    Plan startOf(int edge) const { return m_points[m_edges[edge].from]; }

    /// The first edge of the triangle that holds a point. It is quick near the last one.
    int locate(Plan point);
    /// The number of a point inside the hull, which is added unless it is there already.
    int add(Plan point);
    /// Adds a point on the edge of the hull that starts at point `from`.
    int addOnHull(int from, Plan point);
    /// Comes after all points. False if it would cross another fixed edge, or pass through a point.
    bool fix(int from, int to);
    /// Makes the triangles as plump as the fixed edges allow.
    void relax();

private:
    int find(int from, int to) const;
    void put(int slot, Edge edge);
    int addTriangle(int a, int b, int c);
    void pair(int a, int b);
    bool canFlip(int edge) const;
    bool shouldFlip(int edge) const;
    void flip(int edge);
    void relaxRoundNewPoint();

    std::vector<Plan> m_points;
    std::vector<Edge> m_edges;
    std::vector<int> m_edgeOfPoint, m_doubtful;
    int m_last = 0;
};

} // namespace quad
