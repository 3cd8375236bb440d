#include "runtime/nav/JoinedTile.h"

namespace quad {

namespace {
using TileEdges = std::vector<JoinedTile::Edge>;

TileSide sideOf(const NavTile& tile, qint32 size, Plan from, Plan to) {
    const double x = double(tile.x) * size, z = double(tile.z) * size;
    if (from.x == to.x && from.x == x) return TileSide::LowX;
    if (from.x == to.x && from.x == x + size) return TileSide::HighX;
    if (from.z == to.z && from.z == z) return TileSide::LowZ;
    if (from.z == to.z && from.z == z + size) return TileSide::HighZ;
    return TileSide::Inside;
}

/// The edges of a neighbour that face `tile`, each turned round and leading into its own polygon.
void addFacingEdges(const NavTile& tile, qint32 size, const NavTile& neighbour, TileSide side, TileEdges& facing) {
    for (size_t p = 0; p < neighbour.polygons.size(); ++p) {
        const NavPolygon& polygon = neighbour.polygons[p];
        for (int i = 0; i < polygon.count; ++i) {
            if (polygon.twins[i] >= 0) continue;
            const auto [from, to] = neighbour.edgeOf(polygon, i);
            if (sideOf(tile, size, from, to) == side) facing.push_back({to, from, int(p), side});
        }
    }
}

/// Splits an edge along the tile's border into the stretches that lead on, and walls between them.
void addBorderEdge(const JoinedTile::Edge& whole, const TileEdges& facing, const auto& onSameFloor, TileEdges& edges) {
    const Plan along = whole.to - whole.from;
    const auto before = [&](Plan a, Plan b) { return dot(b - a, along) > 0; };
    for (Plan at = whole.from; at != whole.to; at = edges.back().to) {
        JoinedTile::Edge next{at, whole.to};
        for (JoinedTile::Edge other : facing) {
            if (other.side != whole.side) continue;
            if (before(other.from, at)) other.from = at;
            if (before(whole.to, other.to)) other.to = whole.to;
            if (!before(other.from, other.to) || !onSameFloor(other)) continue;
            if (other.from == at) {
                next = other;
                break;
            }
            if (before(other.from, next.to)) next.to = other.from;
        }
        edges.push_back(next);
    }
}
} // namespace

JoinedTile::JoinedTile(const NavData& data, NavTilePtr source, Neighbours around)
    : tile(std::move(source)), neighbours(std::move(around)) {
    TileEdges facing;
    for (size_t side = 0; side < neighbours.size(); ++side)
        if (neighbours[side]) addFacingEdges(*tile, data.tileSize, *neighbours[side], TileSide(side), facing);
    // Floors in one column are a body's height apart, and a drop of more than a step is no part of the mesh.
    const float sameFloor = std::max(data.maxClimb + data.cellHeight, data.agentHeight / 2);

    std::vector<size_t> starts{0};
    polygons.reserve(tile->polygons.size());
    m_edges.reserve(4 * tile->polygons.size());
    for (const NavPolygon& polygon : tile->polygons) {
        const auto onSameFloor = [&](const Edge& edge) {
            const NavTile& other = *neighbours[size_t(edge.side)];
            const Plan middle = lerp(edge.from, edge.to, 0.5);
            return std::abs(data.heightAt(*tile, polygon, middle) -
                            data.heightAt(other, other.polygons[edge.beyond], middle)) <= sameFloor;
        };
        Plan sum;
        for (int i = 0; i < polygon.count; ++i) {
            const auto [from, to] = tile->edgeOf(polygon, i);
            sum = sum + from;
            if (polygon.twins[i] >= 0)
                m_edges.push_back({from, to, polygon.twins[i]});
            else
                addBorderEdge({from, to, -1, sideOf(*tile, data.tileSize, from, to)}, facing, onSameFloor, m_edges);
        }
        polygons.push_back({tile.get(), &polygon, {}, sum * (1.0 / polygon.count)});
        starts.push_back(m_edges.size());
    }
    for (size_t p = 0; p < polygons.size(); ++p)
        polygons[p].edges = std::span(m_edges).subspan(starts[p], starts[p + 1] - starts[p]);
    findPatches();
}

void JoinedTile::findPatches() {
    std::vector<Polygon*> waiting;
    for (Polygon& seed : polygons) {
        if (seed.patch >= 0) continue;
        seed.patch = int(patches.size());
        Patch& patch = patches.emplace_back();
        for (waiting = {&seed}; !waiting.empty();) {
            const Polygon& polygon = *waiting.back();
            waiting.pop_back();
            patch.areasUsed |= quint64(1) << polygon.source->area;
            for (const Edge& edge : polygon.edges) {
                patch.area += cross(edge.from - polygon.centre, edge.to - edge.from) / 2;
                if (edge.isWall()) continue;
                if (edge.side == TileSide::LowX || edge.side == TileSide::LowZ)
                    seams.push_back({seed.patch, edge.side, edge.beyond});
                if (edge.side != TileSide::Inside || polygons[edge.beyond].patch >= 0) continue;
                polygons[edge.beyond].patch = seed.patch;
                waiting.push_back(&polygons[edge.beyond]);
            }
        }
    }
}

} // namespace quad
