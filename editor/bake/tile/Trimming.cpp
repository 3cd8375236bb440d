#include "editor/bake/tile/Trimming.h"

#include "editor/bake/tile/Straightening.h"

namespace quad {

namespace {
class WallTrimmer {
public:
    WallTrimmer(std::span<const Contour> outlines, const BakeGrid& grid)
        : m_tile(grid.tilePixels()),
          m_longest(grid.settings.maxEdgeLength > 0 ? grid.settings.maxEdgeLength / grid.pixel : infinity) {
        for (const Contour& outline : outlines) {
            const int first = int(m_corners.size()), count = int(outline.corners.size());
            for (int i = 0; i < count; ++i)
                m_corners.push_back({outline.corners[i].plan(), outline.corners[i].beyond == Contour::wall,
                                     first + (i + count - 1) % count, first + (i + 1) % count});
        }
        for (int i = 0; i < int(m_corners.size()); ++i)
            m_boxes.push_back(boxOf(std::array{m_corners[i].at, nextOf(i).at}));
    }

    /// `limit` is in pixels.
    void trim(double limit) {
        for (int i = 0; i < int(m_corners.size()); ++i)
            if (m_corners[i].next >= 0 && !cutOff(i, limit)) point(i, limit);
    }

    void writeTo(std::span<Contour> outlines) const {
        auto corner = m_corners.begin();
        for (Contour& outline : outlines) {
            std::vector<Contour::Corner> left;
            for (const Contour::Corner& old : outline.corners) {
                if (corner->next >= 0) left.push_back({qint32(corner->at.x), qint32(corner->at.z), old.beyond});
                ++corner;
            }
            outline.corners = std::move(left);
        }
    }

private:
    struct Corner {
        Plan at;
        bool wall;          ///< The edge that starts here.
        int previous, next; ///< `next` is -1 once it is gone.
        double lost = 0;    ///< How far that edge may lie from the true wall.
    };

    struct Bounds {
        float left = infinity, right = -infinity, near = infinity, far = -infinity;
    };

    static Bounds boxOf(std::span<const Plan> points) {
        Bounds box;
        for (const Plan p : points)
            box = {std::min(box.left, float(p.x)), std::max(box.right, float(p.x)), std::min(box.near, float(p.z)),
                   std::max(box.far, float(p.z))};
        return box;
    }

    Corner& nextOf(int i) { return m_corners[m_corners[i].next]; }

    /// Whether no edge reaches into an anticlockwise triangle, but for those from corner `first` up to corner `last`.
    bool isClear(const std::array<Plan, 3>& triangle, int first, int last) const {
        const Bounds box = boxOf(triangle);
        for (int i = 0; i < int(m_boxes.size()); ++i) {
            const Bounds& other = m_boxes[i];
            if (other.left > box.right || other.right < box.left || other.near > box.far || other.far < box.near)
                continue;
            int own = first;
            while (own != last && own != i) own = m_corners[own].next;
            if (own != last) continue;
            const Plan from = m_corners[i].at, to = m_corners[m_corners[i].next].at;
            bool inside = i != last;
            for (size_t k = 0, before = 2; k < 3; before = k++) {
                if (segmentsClash(triangle[before], triangle[k], from, to)) return false;
                inside = inside && cross(triangle[k] - triangle[before], from - triangle[before]) >= 0;
            }
            if (inside) return false;
        }
        return true;
    }

    /// A passage keeps at least twice the width that it loses.
    static Plan roomBeyond(Plan from, Plan to, Plan tip, double lost) {
        const Plan along = to - from;
        return tip + Plan{along.z, -along.x} * ((2 * lost + 0.5) / norm(along));
    }

    void remove(int i) {
        const int before = m_corners[i].previous, after = std::exchange(m_corners[i].next, -1);
        m_corners[before].next = after;
        m_corners[after].previous = before;
        m_boxes[i] = {};
        m_boxes[before] = boxOf(std::array{m_corners[before].at, m_corners[after].at});
    }

    /// Cuts across a corner of the floor.
    bool cutOff(int i, double limit) {
        const Corner corner = m_corners[i];
        Corner& before = m_corners[corner.previous];
        const Plan from = before.at, to = nextOf(i).at;
        if (!corner.wall || !before.wall || nextOf(i).next == corner.previous || from == to ||
            cross(corner.at - from, to - corner.at) < 0)
            return false;
        const double lost =
            std::max(before.lost, corner.lost) + norm(closestOnSegment(corner.at, from, to) - corner.at);
        if (lost > limit || norm(to - from) > m_longest) return false;
        if (cross(corner.at - from, to - corner.at) > 0 &&
            (!isClear({from, corner.at, to}, corner.previous, corner.next) ||
             !isClear({from, to, roomBeyond(from, to, lerp(from, to, 0.5), lost)}, corner.previous, corner.next)))
            return false;
        before.lost = lost;
        remove(i);
        return true;
    }

    /// Replaces the edge between two corners of an obstacle by the point where the edges on either side would meet.
    void point(int i, double limit) {
        const int first = m_corners[i].previous, second = m_corners[i].next, last = m_corners[second].next;
        if (!m_corners[first].wall || !m_corners[i].wall || !m_corners[second].wall || last == first) return;
        const Plan a = m_corners[first].at, b = m_corners[i].at, c = m_corners[second].at, d = m_corners[last].at;
        const double turn = cross(b - a, d - c);
        if (cross(b - a, c - b) >= 0 || cross(c - b, d - c) >= 0 || turn >= 0) return;
        const Plan exact = b + (b - a) * (cross(c - b, d - c) / turn);
        const auto lostAt = [&](Plan tip) { return m_corners[i].lost + norm(closestOnSegment(tip, b, c) - tip); };
        if (lostAt(exact) > limit) return;
        // Corners are whole pixels. The nearest will do from which neither edge moves into the obstacle.
        std::optional<Plan> best;
        for (int n = 0; n < 9; ++n) {
            const int stepX = n % 3 - 1, stepZ = n / 3 - 1;
            const Plan tip{std::round(exact.x) + stepX, std::round(exact.z) + stepZ};
            if (cross(b - a, tip - a) >= 0 && cross(d - c, tip - c) >= 0 && cross(c - b, tip - b) > 0 &&
                (!best || dot(tip - exact, tip - exact) < dot(*best - exact, *best - exact)))
                best = tip;
        }
        if (!best || std::min(best->x, best->z) <= 0 || std::max(best->x, best->z) >= m_tile ||
            std::max(norm(*best - a), norm(*best - d)) > m_longest)
            return;
        const Plan tip = *best;
        if (!isClear({b, c, roomBeyond(b, c, tip, lostAt(tip))}, first, last) || !isClear({b, c, tip}, first, last) ||
            (cross(b - a, tip - a) > 0 && !isClear({a, b, tip}, first, last)) ||
            (cross(d - c, tip - c) > 0 && !isClear({c, d, tip}, first, last)))
            return;
        const double lost = lostAt(tip);
        m_corners[first].lost = std::max(m_corners[first].lost, lost);
        m_corners[i] = {tip, true, first, second, std::max(m_corners[second].lost, lost)};
        m_boxes[first] = boxOf(std::array{a, tip});
        remove(second);
    }

    int m_tile;
    double m_longest;
    std::vector<Corner> m_corners;
    std::vector<Bounds> m_boxes; ///< Of the edge that starts at each corner.
};
} // namespace

void trimWalls(std::span<Contour> outlines, const BakeGrid& grid) {
    const double limit = grid.settings.maxEdgeError * grid.settings.cellSize / grid.pixel;
    WallTrimmer trimmer(outlines, grid);
    // The cheapest changes come first.
    for (const double share : {0.15, 0.3, 0.6, 1.0, 1.0}) trimmer.trim(share * limit);
    trimmer.writeTo(outlines);
}

} // namespace quad
