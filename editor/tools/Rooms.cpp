#include "editor/tools/Rooms.h"

#include "runtime/geometry/Polygon.h"

namespace quad {

QVector3D squaredCorner(const QList<QVector3D>& corners, QVector3D wanted) {
    constexpr float pull = 0.14F; // the tangent of 8°
    if (corners.isEmpty()) return wanted;
    const QVector3D last = corners.last(),
                    before = corners.size() > 1 ? unit(last - corners[corners.size() - 2]) : facing(0);
    for (const QVector3D along : {facing(0), QVector3D(1, 0, 0), before, cross(up, before)}) {
        const QVector3D across = cross(up, along), wall = wanted - last;
        if (std::abs(dot(wall, across)) > pull * std::abs(dot(wall, along))) continue;
        wanted = last + along * dot(wall, along);
        const QVector3D closing = corners.first() - wanted;
        if (corners.size() > 1 && std::abs(dot(closing, along)) <= pull * std::abs(dot(closing, across)))
            wanted += along * dot(closing, along);
        break;
    }
    return tidy(wanted);
}

float placeOpening(const Room& room, Opening& opening, QVector3D point) {
    float least = infinity;
    for (int wall = 0; wall < room.wallCount(); ++wall) {
        const auto [from, to] = room.wallEnds(wall);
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

void setCorners(Room& room, const QList<QVector3D>& corners) {
    const Room before = room;
    room.corners = corners;
    for (Opening& opening : room.openings) {
        if (opening.wall >= before.wallCount()) continue;
        const auto ends = before.wallEnds(opening.wall);
        QVector3D place = ends[0] + unit(ends[1] - ends[0]) * opening.along;
        if (corners.size() == before.corners.size()) {
            const auto now = room.wallEnds(opening.wall);
            place = lerp(now[0], now[1], std::clamp(shareAlong(place, now[0], now[1]), 0.01F, 0.99F));
        }
        placeOpening(room, opening, place);
    }
}

void drawDimensions(const QList<QVector3D>& corners, bool closed, Overlay& overlay) {
    for (qsizetype i = 0; i < corners.size() - (closed && corners.size() > 2 ? 0 : 1); ++i) {
        const QVector3D from = corners[i], to = corners[(i + 1) % corners.size()];
        if (from != to)
            overlay.markers.push_back(
                {lerp(from, to, 0.3F), {}, Overlay::Symbol::None, metresInWords(flat(to - from).length())});
    }
}

} // namespace quad
