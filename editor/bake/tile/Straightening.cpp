#include "editor/bake/tile/Straightening.h"

namespace quad {

namespace {
/// Douglas and Peucker's method: it keeps some of the corners, and more of them wherever edges clash.
class Straightener {
public:
    Straightener(std::vector<Contour>& outlines, const BakeGrid& grid, const Sheets& sheets)
        : m_outlines(outlines), m_grid(grid), m_sheets(sheets) {
        for (size_t o = 0; o < outlines.size(); ++o) {
            m_kept.emplace_back(outlines[o].corners.size());
            for (size_t i = 0; i < outlines[o].corners.size(); ++i)
                if (isShared({o, i})) m_shared.emplace(keyOf({o, i}), Place{o, i});
        }
    }

    void run() {
        for (size_t o = 0; o < m_outlines.size(); ++o) keepEnds(o);
        for (size_t o = 0; o < m_outlines.size(); ++o)
            for (const Edge& edge : edgesOf(o, o + 1)) refine(edge, false);
        // Mending a region may add a corner to one that was sound before.
        do {
            m_sharedKept = false;
            for (size_t first = 0, end = 0; first < m_outlines.size(); first = end) {
                while (end < m_outlines.size() && m_outlines[end].region == m_outlines[first].region) ++end;
                while (mend(first, end)) {
                }
            }
        } while (m_sharedKept);
        for (size_t o = 0; o < m_outlines.size(); ++o) {
            std::vector<Contour::Corner> corners;
            for (size_t i = 0; i < m_kept[o].size(); ++i)
                if (m_kept[o][i]) corners.push_back(m_outlines[o].corners[i]);
            m_outlines[o].corners = std::move(corners);
        }
    }

private:
    /// A corner of an outline. Its number may run on past the last.
    struct Place {
        size_t outline, corner;
    };

    struct Edge {
        size_t outline, first, last;
        Plan from, to;
    };

    const Contour::Corner& at(Place place) const {
        const auto& corners = m_outlines[place.outline].corners;
        return corners[place.corner < corners.size() ? place.corner : place.corner - corners.size()];
    }

    const Contour::Corner& before(Place place) const {
        return place.corner == 0 ? m_outlines[place.outline].corners.back() : at({place.outline, place.corner - 1});
    }

    bool isShared(Place place) const { return at(place).beyond >= 0 || before(place).beyond >= 0; }

    quint64 keyOf(Place place) const { return tileKey(at(place).x, at(place).z); }

    Edge edgeOf(size_t outline, size_t first, size_t last) const {
        return {outline, first, last, at({outline, first}).plan(), at({outline, last}).plan()};
    }

    void keep(Place place) {
        m_kept[place.outline][place.corner % m_kept[place.outline].size()] = 1;
        if (!isShared(place)) return;
        m_sharedKept = true;
        for (auto [same, end] = m_shared.equal_range(keyOf(place)); same != end; ++same)
            m_kept[same->second.outline][same->second.corner] = 1;
    }

    /// Those where what lies beyond changes; or on a plain ring, the two that lie furthest apart in one direction.
    void keepEnds(size_t outline) {
        const auto& corners = m_outlines[outline].corners;
        int ends = 0;
        for (size_t i = 0; i < corners.size(); ++i)
            if (corners[i].beyond != before({outline, i}).beyond) {
                keep({outline, i});
                ++ends;
            }
        if (ends > 0) return;
        const auto [least, most] =
            std::ranges::minmax_element(corners, {}, [](const Contour::Corner& c) { return 3 * c.x + 2 * c.z; });
        keep({outline, size_t(least - corners.begin())});
        keep({outline, size_t(most - corners.begin())});
    }

    std::vector<Edge> edgesOf(size_t firstOutline, size_t endOutline) const {
        std::vector<Edge> edges;
        for (size_t o = firstOutline; o < endOutline; ++o) {
            const std::vector<quint8>& kept = m_kept[o];
            const auto first = size_t(std::ranges::find(kept, 1) - kept.begin());
            size_t last = first;
            for (size_t i = first + 1; i < kept.size(); ++i)
                if (kept[i]) edges.push_back(edgeOf(o, std::exchange(last, i), i));
            edges.push_back(edgeOf(o, last, first + kept.size()));
        }
        return edges;
    }

    double toleranceOf(const Edge& edge) const {
        constexpr double stair = 1.42; // pixels across the stairs of a slanting line
        const int beyond = at({edge.outline, edge.first}).beyond;
        if (beyond == Contour::seam) return 0;
        const auto sheetOf = [&](int region) { return m_sheets.regions()[region].sheet; };
        return beyond >= 0 && sheetOf(beyond) != sheetOf(m_outlines[edge.outline].region) ? stair * m_grid.pixelsPerCell
                                                                                          : stair;
    }

    /// Splits an edge at the corner furthest from it, if that is too far or `anyway`. False if it stays as it is.
    bool refine(const Edge& edge, bool anyway) {
        if (edge.last - edge.first < 2) return false;
        const Plan along = edge.to - edge.from;
        const double square = std::max(dot(along, along), 1e-9);
        size_t furthest = (edge.first + edge.last) / 2;
        double most = 0;
        for (size_t i = edge.first + 1; i < edge.last; ++i) {
            const Plan offset = at({edge.outline, i}).plan() - edge.from;
            const double aside = cross(along, offset), progress = dot(along, offset);
            // The distance squared, times `square`.
            const double away = progress <= 0       ? dot(offset, offset) * square
                                : progress > square ? dot(offset - along, offset - along) * square
                                                    : aside * aside;
            if (away <= most) continue;
            most = away;
            furthest = i;
        }
        const double tolerance = toleranceOf(edge), longest = m_grid.settings.maxEdgeLength / m_grid.pixel;
        if (most <= tolerance * tolerance * square && !anyway) {
            if (longest == 0 || square <= longest * longest || at({edge.outline, edge.first}).beyond != Contour::wall)
                return false;
            furthest = (edge.first + edge.last) / 2;
        }
        keep({edge.outline, furthest});
        refine(edgeOf(edge.outline, edge.first, furthest), false);
        refine(edgeOf(edge.outline, furthest, edge.last), false);
        return true;
    }

    /// Refines the edges of one region that clash, and rings that have been turned inside out. True if there were any.
    bool mend(size_t firstOutline, size_t endOutline) {
        std::vector<Edge> edges = edgesOf(firstOutline, endOutline);
        std::vector<double> areas(endOutline - firstOutline);
        for (const Edge& edge : edges) areas[edge.outline - firstOutline] += cross(edge.from, edge.to);
        for (size_t o = firstOutline; o < endOutline; ++o) areas[o - firstOutline] *= m_outlines[o].area();
        std::ranges::stable_sort(edges, {}, [](const Edge& edge) { return std::min(edge.from.x, edge.to.x); });
        std::vector<bool> clashing(edges.size());
        for (size_t i = 0; i < edges.size(); ++i) {
            const Edge& a = edges[i];
            for (size_t k = i + 1; k < edges.size(); ++k) {
                const Edge& b = edges[k];
                if (std::min(b.from.x, b.to.x) > std::max(a.from.x, a.to.x)) break;
                if (segmentsClash(a.from, a.to, b.from, b.to)) clashing[i] = clashing[k] = true;
            }
        }
        bool mended = false;
        for (size_t i = 0; i < edges.size(); ++i)
            if (clashing[i] || edges[i].from == edges[i].to || areas[edges[i].outline - firstOutline] <= 0)
                mended = refine(edges[i], true) || mended;
        return mended;
    }

    std::vector<Contour>& m_outlines;
    const BakeGrid& m_grid;
    const Sheets& m_sheets;
    std::vector<std::vector<quint8>> m_kept;
    std::unordered_multimap<quint64, Place> m_shared; ///< The corners that another region has too.
    bool m_sharedKept = false;
};
} // namespace

bool segmentsClash(Plan a, Plan b, Plan c, Plan d) {
    const double sideC = cross(b - a, c - a), sideD = cross(b - a, d - a);
    if (sideC * sideD > 0) return false;
    const double sideA = cross(d - c, a - c), sideB = cross(d - c, b - c);
    if (sideC * sideD < 0 && sideA * sideB < 0) return true;
    const auto inside = [](double side, Plan point, Plan from, Plan to) {
        return side == 0 && dot(from - point, to - point) < 0;
    };
    return inside(sideC, c, a, b) || inside(sideD, d, a, b) || inside(sideA, a, c, d) || inside(sideB, b, c, d) ||
           (a == d && b == c) || (a == c && b == d);
}

void straighten(std::vector<Contour>& outlines, const BakeGrid& grid, const Sheets& sheets) {
    Straightener(outlines, grid, sheets).run();
}

} // namespace quad
