#include "runtime/nav/NavData.h"

#include <bit>

namespace quad {

bool NavTile::isConvex(const NavPolygon& polygon) const {
    const auto corner = [&](int i) { return vertices[polygon.corners[i % polygon.count]].plan(); };
    for (int i = 0; i < polygon.count; ++i) {
        if (corner(i) == corner(i + 1)) return false;
        for (int k = 2; k < polygon.count; ++k)
            if (cross(corner(i + 1) - corner(i), corner(i + k) - corner(i)) < 0) return false;
    }
    return true;
}

void NavTile::findTwins() {
    std::vector<std::pair<quint32, qint32>> edges;
    for (size_t p = 0; p < polygons.size(); ++p) {
        NavPolygon& polygon = polygons[p];
        polygon.twins.fill(-1);
        for (int i = 0; i < polygon.count; ++i)
            edges.emplace_back(quint32(polygon.corners[i]) << 16 | polygon.corners[(i + 1) % polygon.count],
                               qint32(p * 8) + i);
    }
    std::ranges::sort(edges);
    const auto twinOf = [&](qint32 slot) -> qint32& { return polygons[size_t(slot) / 8].twins[slot % 8]; };
    for (const auto& [ends, slot] : edges) {
        const quint32 reversed = std::rotl(ends, 16);
        const auto other = std::ranges::lower_bound(edges, std::pair(reversed, 0));
        if (other == edges.end() || other->first != reversed || other->second / 8 == slot / 8 || twinOf(slot) >= 0 ||
            twinOf(other->second) >= 0)
            continue;
        twinOf(slot) = other->second;
        twinOf(other->second) = slot;
    }
}

size_t NavData::mostPolygonsInATile() const {
    size_t most = 0;
    for (const auto& tile : tiles) most = std::max(most, tile->polygons.size());
    return most;
}

bool NavData::fitsReferences() const {
    return std::bit_ceil(tiles.size()) * std::bit_ceil(mostPolygonsInATile()) <= size_t(1) << referenceBits;
}

} // namespace quad
