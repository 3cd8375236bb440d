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

void drawDimensions(const QList<QVector3D>& corners, bool closed, Overlay& overlay) {
    constexpr qsizetype mostLabels = 40;
    if (corners.size() > mostLabels) return;
    for (qsizetype i = 0; i < corners.size() - (closed && corners.size() > 2 ? 0 : 1); ++i) {
        const QVector3D from = corners[i], to = corners[(i + 1) % corners.size()];
        if (from != to)
            overlay.markers.push_back(
                {lerp(from, to, 0.3F), {}, Overlay::Symbol::None, metresInWords(flat(to - from).length())});
    }
}

} // namespace quad
