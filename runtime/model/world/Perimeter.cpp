#include "runtime/model/world/Perimeter.h"

namespace quad {

std::vector<Polygon> polygonsOf(const QList<Hole>& holes) {
    std::vector<Polygon> polygons;
    for (const Hole& hole : holes) polygons.emplace_back(hole.corners.begin(), hole.corners.end());
    return polygons;
}

std::array<QVector3D, 2> Perimeter::wallEnds(int index) const {
    return {flat(corners[index]), flat(corners[(index + 1) % corners.size()])};
}

QVector3D Perimeter::middleOf(const Opening& opening) const {
    const auto [from, to] = wallEnds(opening.wall);
    return from + unit(to - from) * std::min(opening.along, (to - from).length());
}

QVector3D Perimeter::outwardAt(const Opening& opening) const {
    const auto [from, to] = wallEnds(opening.wall);
    return unit(cross(to - from, up)) * (planArea(spanOf(corners)) < 0 ? -1 : 1);
}

float Perimeter::place(Opening& opening, QVector3D point) const {
    float least = infinity;
    for (int wall = 0; wall < wallCount(); ++wall) {
        const auto [from, to] = wallEnds(wall);
        const float share = shareAlong(flat(point), from, to), length = (to - from).length(),
                    distance = flat(lerp(from, to, share) - point).length();
        if (distance >= least) continue;
        least = distance;
        const float margin = std::min(length / 2, opening.width / 2 + 0.1F);
        opening.wall = wall;
        opening.along = std::min(1e5F, std::round(std::clamp(share * length, margin, length - margin) * 100) / 100);
    }
    return least;
}

void Perimeter::setCorners(const QList<QVector3D>& changed) {
    const Perimeter before = *this;
    corners = changed;
    for (Opening& opening : openings) {
        if (!before.holds(opening)) continue;
        QVector3D spot = before.middleOf(opening);
        if (corners.size() == before.corners.size()) {
            const auto [from, to] = wallEnds(opening.wall);
            spot = lerp(from, to, std::clamp(shareAlong(spot, from, to), 0.01F, 0.99F));
        }
        place(opening, spot);
    }
}

} // namespace quad
