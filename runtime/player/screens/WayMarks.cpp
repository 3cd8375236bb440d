#include "runtime/player/screens/WayMarks.h"

namespace quad {

void drawWayArrows(const Polygon& way, float lift, float seconds, Overlay& overlay) {
    constexpr float spacing = 0.7F, range = 45, storeyAbove = 2.6F, creep = 0.5F; // metres, and m/s
    // Counted from the far end, so that the arrows stay put as the student walks.
    float next = spacing - std::fmod(seconds * creep, spacing);
    for (size_t i = way.size(); i-- > 1;) {
        const QVector3D back = unit(way[i - 1] - way[i]), side = unit(cross(up, back));
        const float length = (way[i - 1] - way[i]).length();
        for (; next < length; next += spacing) {
            const QVector3D off = way[i] + back * next - way.front();
            if (off.length() > range || off.y() > storeyAbove || std::abs(back.y()) > 0.9F) continue;
            for (const auto& [colour, grown] :
                 {std::pair(QColor(Qt::white), 0.03F), std::pair(QColor(0x12, 0x9A, 0x8F), 0.0F)})
                for (const float hand : {-1.0F, 1.0F}) {
                    const QVector3D tip = way[i] + back * (next - grown) + up * lift,
                                    wing = (side * hand + back) * (0.24F + grown), thick = back * (0.18F + 2 * grown);
                    overlay.fill(std::array{tip, tip + wing, tip + wing + thick, tip + thick}, colour);
                }
        }
        next -= length;
    }
}

void drawPlaceNames(const std::vector<Place>& places, const Scene& scene, QVector3D student, Overlay& overlay) {
    constexpr float roomRange = 16, buildingRange = 70; // metres
    const int storey = scene.storeyAt(student.y());
    for (const Place& place : places) {
        if (place.scene->id != scene.id || !place.object) continue;
        const QVector3D spot = place.spots.front().position;
        const float distance = (spot - student).length();
        if (place.kind == PlaceKind::Room && distance < roomRange && scene.storeyAt(spot.y()) == storey &&
            flat(spot - student).length() > 1)
            overlay.markers.push_back({spot + up * 0.6F, Qt::white, Overlay::Symbol::Tag, place.name.left(40)});
        if (place.kind == PlaceKind::Building && distance < buildingRange)
            overlay.markers.push_back({spot + up * 4.2F, {}, Overlay::Symbol::None, place.name.left(60)});
    }
}

} // namespace quad
