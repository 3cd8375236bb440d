#include "editor/import/maps/MapLayout.h"

namespace quad {

void MapLayout::forEachKey(const Box& box, const std::function<void(quint64)>& visit) {
    constexpr float cellSize = 40; // metres
    const auto cell = [](float metres) { return qint32(std::floor(metres / cellSize)); };
    for (qint32 z = cell(box.low.z()); z <= cell(box.high.z()); ++z)
        for (qint32 x = cell(box.low.x()); x <= cell(box.high.x()); ++x) visit(quint64(quint32(z)) << 32 | quint32(x));
}

void MapLayout::add(const Object& object) {
    const Polygon outline = object.outline();
    if (const auto* way = object.as<Way>())
        for (size_t i = 1; i < outline.size(); ++i) {
            forEachKey(boundsOf(std::span(outline).subspan(i - 1, 2)).grown(way->width / 2),
                       [&](quint64 key) { m_cells[key].segments.push_back(m_segments.size()); });
            m_segments.push_back(
                {outline[i - 1], outline[i], way->width, way->isWalked(), i == 1, i + 1 == outline.size()});
        }
    const auto* building = object.as<Building>();
    const auto* area = object.as<GroundArea>();
    if (!building && !(area && area->cover >= Cover::CarPark)) return;
    Patch patch{outline};
    for (const Polygon& hole : polygonsOf(building ? building->courtyards : area->holes))
        patch.holes.push_back(mapped(hole, object.transform()));
    forEachKey(boundsOf(outline), [&](quint64 key) { m_cells[key].obstacles.push_back(m_obstacles.size()); });
    m_obstacles.push_back(
        {patch, building ? building->base < 2 && building->eaves() > 1 : area->cover == Cover::Water});
}

std::set<size_t> MapLayout::near(const Box& box, std::vector<size_t> Cell::*list) const {
    std::set<size_t> found;
    forEachKey(box, [&](quint64 key) {
        if (const auto cell = m_cells.find(key); cell != m_cells.end())
            found.insert((cell->second.*list).begin(), (cell->second.*list).end());
    });
    return found;
}

bool MapLayout::isBlocked(QVector3D point) const {
    return std::ranges::any_of(near({point, point}, &Cell::obstacles),
                               [&](size_t i) { return m_obstacles[i].blocks && m_obstacles[i].patch.holds(point); });
}

bool MapLayout::isClear(QVector3D point, float margin) const {
    const Box around = Box{point, point}.grown(margin);
    const auto touchesObstacle = [&](size_t i) {
        const Patch& patch = m_obstacles[i].patch;
        return patch.holds(point) || distanceToSides(patch.outline, true, point) < margin;
    };
    const auto touchesWay = [&](size_t i) {
        const Segment& segment = m_segments[i];
        return distanceToSides(std::array{segment.from, segment.to}, false, point) < margin + segment.width / 2;
    };
    return std::ranges::none_of(near(around, &Cell::obstacles), touchesObstacle) &&
           std::ranges::none_of(near(around, &Cell::segments), touchesWay);
}

MapLayout::NearestWay MapLayout::nearestWay(QVector3D point, float reach) const {
    NearestWay best;
    for (const size_t i : near(Box{point, point}.grown(reach), &Cell::segments)) {
        const Segment& segment = m_segments[i];
        const float distance =
            std::max(0.0F, distanceToSides(std::array{segment.from, segment.to}, false, point) - segment.width / 2);
        if (!segment.walked || distance > reach) continue;
        best.distance = std::min(best.distance, distance);
        best.ends = best.ends || (segment.first && (segment.from - point).length() < 2) ||
                    (segment.last && (segment.to - point).length() < 2);
    }
    return best;
}

std::vector<Patch> MapLayout::wayPatchesNear(const Box& box) const {
    std::vector<Patch> patches;
    for (const size_t i : near(box, &Cell::segments))
        if (const Segment& segment = m_segments[i]; segment.walked) {
            const QVector3D beyond = unit(segment.to - segment.from) * 0.3F;
            patches.push_back({stripAlong(segment.from - beyond, segment.to + beyond, segment.width)});
        }
    return patches;
}

} // namespace quad
