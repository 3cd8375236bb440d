#include "runtime/assets/Overlay.h"

namespace quad {

void Overlay::keepBetween(float low, float high) {
    const auto outside = [&](std::initializer_list<float> heights) {
        return std::max(heights) < low || std::min(heights) > high;
    };
    const std::vector<Corner> all = std::exchange(triangles, {});
    for (auto first = all.begin(); first != all.end(); first += 3)
        if (!outside({first[0].position.y(), first[1].position.y(), first[2].position.y()}))
            triangles.insert(triangles.end(), first, first + 3);
    for (std::vector<Line>* list : {&lines, &topLines})
        std::erase_if(*list, [&](const Line& line) { return outside({line.from.y(), line.to.y()}); });
    std::erase_if(markers, [&](const Marker& marker) { return outside({marker.position.y()}); });
}

void Overlay::fill(std::span<const QVector3D> corners, const QColor& colour) {
    for (size_t i = 2; i < corners.size(); ++i)
        triangles.insert(triangles.end(), {{corners[0], colour}, {corners[i - 1], colour}, {corners[i], colour}});
}

void Overlay::stroke(std::span<const QVector3D> points, const QColor& colour, float width, float dash) {
    for (const bool rim : {true, false})
        for (size_t i = 1; i < points.size(); ++i) {
            const int pieces = dash > 0 ? std::min(400, int((points[i] - points[i - 1]).length() / dash)) | 1 : 1;
            for (int p = 0; p < pieces; p += 2)
                topLines.push_back({lerp(points[i - 1], points[i], float(p) / float(pieces)),
                                    lerp(points[i - 1], points[i], float(p + 1) / float(pieces)),
                                    rim ? QColor(20, 24, 34, 150) : colour, rim ? width + 2 : width});
        }
}

void Overlay::ring(QVector3D centre, float radius, const QColor& colour, float width) {
    for (int i = 0; i < 40; ++i)
        lines.push_back(
            {centre + facing(9 * float(i)) * radius, centre + facing(9 * float(i + 1)) * radius, colour, width});
}

void Overlay::arrow(QVector3D from, QVector3D to, const QColor& colour, float width) {
    const QVector3D back = (from - to) * 0.2F;
    const QVector3D side = (flat(back).isNull() ? unit({1, 0, -1}) : unit(cross(back, up))) * back.length() * 0.5F;
    stroke(std::array{from, to, to + back + side, to, to + back - side}, colour, width);
}

void Overlay::box(const Box& box, const QMatrix4x4& transform, const QColor& colour, float width) {
    for (int corner = 0; corner < 8 && !box.empty(); ++corner)
        for (const int axis : {1, 2, 4})
            if (!(corner & axis))
                topLines.push_back(
                    {transform.map(box.corner(corner)), transform.map(box.corner(corner | axis)), colour, width});
}

} // namespace quad
