#include "editor/tools/Rooms.h"

#include "runtime/base/Polygon.h"

namespace quad {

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
