#include "runtime/nav/TileJoining.h"

namespace quad {

namespace {
/// A polygon's edge along the border of its tile.
struct BorderEdge {
    int slot; ///< Polygon × 8 + edge.
    qint32 low, high;
};

/// A stretch that two border edges share.
struct Overlap {
    int slot;
    qint32 order; ///< Along the edge.
    Plan from, to;
    int pair;
};

} // namespace

JoinedTiles joinTiles(const NavData& data, Walker walker) {
    std::vector<NavMesh::Polygon> polygons;
    std::vector<NavMesh::Edge> edges;
    std::unordered_map<quint64, std::pair<int, int>> tileRanges;
    const qint32 size = data.tileSize;
    std::vector<int> twinSlots;
    std::vector<BorderEdge> borders;
    std::vector<Overlap> overlaps;
    std::unordered_map<quint64, std::pair<size_t, size_t>> borderRanges;
    std::vector<int> numbers;
    size_t total = 0;
    for (const auto& tile : data.tiles) total += tile->polygons.size();
    polygons.reserve(total);
    twinSlots.reserve(total * 8);
    const auto cornerOf = [&](int slot, int step) -> const NavVertex& {
        const NavMesh::Polygon& p = polygons[slot / 8];
        const int index = slot % 8 + step;
        return p.tile->vertices[p.source->corners[index == p.source->count ? 0 : index]];
    };
    // Floors in one column are a body's height apart, and a drop of more than a step is no part of the mesh.
    const float sameFloor = std::max(data.maxClimb + data.cellHeight, data.agentHeight / 2);

    // Tiles are sorted, so the neighbours at lower x and z have been seen.
    const auto match = [&](int slot, bool alongZ, const NavTile& tile) {
        const auto range = borderRanges.find(alongZ ? tileKey(tile.x - 1, tile.z) : tileKey(tile.x, tile.z - 1));
        if (range == borderRanges.end()) return;
        const NavVertex &a = cornerOf(slot, 0), &b = cornerOf(slot, 1);
        const qint32 start = alongZ ? a.z : a.x, end = alongZ ? b.z : b.x;
        const auto point = [&](double along) { return alongZ ? Plan{double(a.x), along} : Plan{along, double(a.z)}; };
        for (size_t i = range->second.first; i < range->second.second; ++i) {
            const BorderEdge& other = borders[i];
            const qint32 low = std::max(other.low, std::min(start, end)),
                         high = std::min(other.high, std::max(start, end));
            if (low >= high) continue;
            const NavVertex &c = cornerOf(other.slot, 0), &d = cornerOf(other.slot, 1);
            if (alongZ ? c.x != a.x || d.x != a.x : c.z != a.z || d.z != a.z) continue;
            const Plan middle = point((low + high) / 2.0), from = point(start < end ? low : high),
                       to = point(start < end ? high : low);
            if (dot(d.plan() - c.plan(), to - from) > 0 ||
                std::abs(polygons[slot / 8].heightAt(data, middle) - polygons[other.slot / 8].heightAt(data, middle)) >
                    sameFloor)
                continue;
            const int pair = int(overlaps.size()) / 2;
            overlaps.push_back({slot, start < end ? low : -high, from, to, pair});
            overlaps.push_back({other.slot, start < end ? -high : low, to, from, pair});
        }
    };

    for (const auto& tile : data.tiles) {
        const int first = int(polygons.size());
        numbers.clear();
        for (const NavPolygon& source : tile->polygons) {
            const bool allowed = walker == Walker::Staff || !data.areas[source.area].staffOnly;
            numbers.push_back(allowed ? int(polygons.size()) : -1);
            if (allowed) polygons.push_back({tile.get(), &source});
        }
        const size_t firstBorder = borders.size();
        twinSlots.resize(polygons.size() * 8, -1);
        const qint32 x0 = tile->x * size, z0 = tile->z * size;
        for (int p = first; p < int(polygons.size()); ++p)
            for (int i = 0; i < polygons[p].source->count; ++i) {
                const int slot = p * 8 + i, twin = polygons[p].source->twins[i];
                if (twin >= 0) {
                    if (numbers[twin / 8] >= 0) twinSlots[slot] = numbers[twin / 8] * 8 + twin % 8;
                    continue;
                }
                const NavVertex &a = cornerOf(slot, 0), &b = cornerOf(slot, 1);
                if (a.x == b.x && a.x == x0)
                    match(slot, true, *tile);
                else if (a.z == b.z && a.z == z0)
                    match(slot, false, *tile);
                else if (a.x == b.x && a.x == x0 + size)
                    borders.push_back({slot, std::min(a.z, b.z), std::max(a.z, b.z)});
                else if (a.z == b.z && a.z == z0 + size)
                    borders.push_back({slot, std::min(a.x, b.x), std::max(a.x, b.x)});
            }
        borderRanges[tileKey(tile->x, tile->z)] = {firstBorder, borders.size()};
        tileRanges[tileKey(tile->x, tile->z)] = {first, int(polygons.size())};
    }

    std::ranges::sort(overlaps, {}, [](const Overlap& o) { return std::tuple(o.slot, o.order, o.pair); });
    std::vector<int> edgeOfSlot(twinSlots.size(), -1), edgeOfPair(overlaps.size() / 2, -1);
    edges.reserve(total * 5 + overlaps.size());
    const auto add = [&](Plan from, Plan to, int polygon, int twin) {
        if (twin >= 0) edges[twin].twin = int(edges.size());
        edges.push_back({from, to, twin, polygon});
        return int(edges.size()) - 1;
    };
    auto overlap = overlaps.begin();
    for (int p = 0; p < int(polygons.size()); ++p) {
        NavMesh::Polygon& polygon = polygons[p];
        polygon.firstEdge = int(edges.size());
        for (int slot = p * 8; slot < p * 8 + polygon.source->count; ++slot) {
            Plan at = cornerOf(slot, 0).plan();
            const Plan end = cornerOf(slot, 1).plan();
            polygon.centre = polygon.centre + at * (1.0 / polygon.source->count);
            for (; overlap != overlaps.end() && overlap->slot == slot; ++overlap) {
                if (dot(overlap->from - at, overlap->to - overlap->from) < 0) continue;
                if (overlap->from != at) add(at, overlap->from, p, -1);
                edgeOfPair[overlap->pair] = add(overlap->from, overlap->to, p, edgeOfPair[overlap->pair]);
                at = overlap->to;
            }
            if (at != end) edgeOfSlot[slot] = add(at, end, p, twinSlots[slot] < 0 ? -1 : edgeOfSlot[twinSlots[slot]]);
        }
        polygon.edgeCount = int(edges.size()) - polygon.firstEdge;
    }
    return {std::move(polygons), std::move(edges), std::move(tileRanges)};
}

} // namespace quad
