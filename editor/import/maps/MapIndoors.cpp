#include "editor/import/maps/MapIndoors.h"

#include "editor/import/maps/IndoorPlan.h"
#include "editor/import/maps/MapTags.h"
#include "runtime/assets/kit/Builder.h"

namespace quad {

namespace {

SpaceUse useOf(const MapFeature& feature) {
    if (feature.is("highway", {"elevator"}) || feature.is("room", {"elevator"})) return SpaceUse::Lift;
    if (feature.has("stairs") || feature.is("room", {"stairs"}) || feature.is("highway", {"steps"}))
        return SpaceUse::Stairwell;
    return feature.is("indoor", {"corridor", "area"}) || feature.is("room", {"corridor"}) ? SpaceUse::Open
                                                                                          : SpaceUse::Room;
}

Room roomFor(const IndoorSpace& space, bool searched) {
    constexpr std::array<QRgb, 4> carpets{0x9DBFB4, 0xC9A98C, 0xA9B6CC, 0xD3B48A},
        dados{palette::sage, 0xD99873, 0x8FA6C9, 0xD9BE6E};
    const size_t variety = size_t(std::abs(space.level)) % carpets.size();
    const bool hard = space.use != SpaceUse::Room || space.feature->is("amenity", {"toilets"});
    return {.corners = space.walls.corners,
            .flooring = Flooring::Carpet,
            .floor = hard ? QColor(0xE2, 0xD5, 0xBC) : QColor(carpets[variety]),
            .dado = QColor(dados[variety]),
            .openings = space.walls.openings,
            .number = searched ? space.feature->tag("ref") : QString(),
            .corridor = !searched};
}

class InsideBuilder {
public:
    InsideBuilder(const MapBuilding& building, const MapData& data, QList<LeftOut>& leftOut)
        : m_building(building), m_data(data), m_leftOut(leftOut), m_origin(building.pieces.first().position) {}

    void addSpace(const MapFeature& feature) {
        const MapLevels levels = levelsOf(feature);
        if (levels.odd)
            m_leftOut.append(
                {feature.title(), (levels.whole.empty() ? Tr::tr("Its level, “%1”, is no whole storey.")
                                                        : Tr::tr("Of its levels, “%1”, only whole storeys are taken."))
                                      .arg(feature.tags.value("level").left(40))});
        for (const int level : levels.whole) addPatches(feature, level, useOf(feature));
    }

    bool isWorthEntering() const {
        return std::ranges::any_of(m_plan.spaces, [](const IndoorSpace& space) {
            return space.use <= SpaceUse::Open && !isClosedToWalkers(*space.feature);
        });
    }

    Scene finish(SceneId map) {
        m_scene = {.id = {idValueFrom(m_building.feature->source + " inside")},
                   .name = m_building.pieces.first().title(),
                   .environment = indoorLight()};
        addStoreys();
        addDoors(map);
        m_plan.openSharedWalls();
        m_plan.passRoomAccessToDoors();
        m_plan.guessDoors();
        std::map<const MapFeature*, std::vector<const IndoorSpace*>> shafts;
        for (const IndoorSpace& space : m_plan.spaces) {
            addRoom(space);
            if (space.use >= SpaceUse::Stairwell) shafts[space.feature].push_back(&space);
        }
        for (const auto& [feature, storeys] : shafts)
            if (storeys.front()->use == SpaceUse::Lift)
                addLift(storeys);
            else
                addFlights(storeys);
        for (const MapFeature& node : m_data.features)
            if (node.point && node.is("highway", {"elevator"}) && m_building.holds(*node.point))
                addLoneLift(node, *node.point - m_origin);
        return m_scene;
    }

private:
    void addPatches(const MapFeature& feature, int level, SpaceUse use) {
        for (const Patch& patch : feature.patches)
            if (const QList<QVector3D> corners = cornersFrom(patch.outline, m_origin, true, Room::mostCorners);
                corners.size() > 2)
                m_plan.spaces.push_back({&feature, level, use, {corners}});
    }

    /// Where rooms are mapped but no corridor is, all the rest of the storey is taken for one.
    void addStoreys() {
        std::map<int, std::set<SpaceUse>> uses{{0, {SpaceUse::Room}}};
        for (const IndoorSpace& space : m_plan.spaces) uses[space.level].insert(space.use);
        for (int level = uses.begin()->first; level <= uses.rbegin()->first; ++level) m_scene.storeys << Storey{level};
        for (const auto& [level, present] : uses)
            if (present.contains(SpaceUse::Room) && !present.contains(SpaceUse::Open))
                addPatches(*m_building.feature, level, SpaceUse::Open);
    }

    void addDoors(SceneId map) {
        constexpr float furthestWall = 8; // metres from an entrance
        bool entered = false;
        for (const MapFeature& node : m_data.features) {
            if (!node.point || !(node.tags.contains("door") || node.has("entrance") || node.is("indoor", {"door"})))
                continue;
            Opening door = doorFrom(node, node.has("entrance") ? 1.6F : 1);
            if (std::ranges::count(m_building.entrances, &node) > 0)
                door = {OpeningKind::Door, 0, 1, door.width, map, door.access};
            for (const int level : door.leadsTo ? std::set{0} : levelsOf(node).whole)
                entered =
                    (m_plan.addDoor(level, *node.point - m_origin, door, door.leadsTo ? 2 : 0.4F) && door.leadsTo) ||
                    entered;
        }
        for (const Object& piece : entered ? QList<Object>() : m_building.pieces)
            for (const Opening& door : piece.as<Building>()->entrances)
                m_plan.addDoor(0, piece.as<Building>()->perimeter().middleOf(door),
                               {.width = door.width, .leadsTo = map, .access = door.access}, furthestWall);
    }

    Object objectFor(const MapFeature& feature, const QString& part, int level, QVector3D position) {
        Object object = objectFrom(feature, part + QString::number(level) + '/' +
                                                QString::number(m_counts[{&feature, part + QString::number(level)}]++));
        object.position = toCentimetres(position) + up * m_scene.levelOf(level);
        return object;
    }

    void addRoom(const IndoorSpace& space) {
        const QVector3D middle = toCentimetres(middleOf(spanOf(space.walls.corners)));
        Object object = objectFor(*space.feature, "room", space.level, middle);
        const std::set<int> levels = levelsOf(*space.feature).whole;
        // A stairwell or a lift is listed once.
        const bool searched =
            space.feature != m_building.feature && (space.use != SpaceUse::Open || !object.name.isEmpty()) &&
            (space.use <= SpaceUse::Open || space.level == (levels.contains(0) ? 0 : *levels.begin()));
        Room room = roomFor(space, searched);
        for (QVector3D& corner : room.corners) corner = toCentimetres(corner - middle);
        if (!searched) object.name.clear();
        if (!searched) object.localNames.clear();
        if (searched && object.name.isEmpty() && space.feature->is("amenity", {"toilets"}))
            object.name = Tr::tr("Toilets");
        if (searched && object.name.isEmpty() && room.number.isEmpty()) object.name = Tr::tr("Room");
        object.data = room;
        m_scene.objects << object;
    }

    /// Two flights side by side, which start from the end that has the doors.
    void addFlights(const std::vector<const IndoorSpace*>& storeys) {
        constexpr float narrowestFlight = 0.85F, shallowestLanding = 1, deepestLanding = 1.9F, gap = 0.06F; // metres
        const MapFeature& feature = *storeys.front()->feature;
        const TurnedBox box(storeys.front()->walls.corners);
        Stairs stairs{
            .length = 0.3F, .width = std::min(1.6F, std::floor((box.width / 2 - gap) * 100) / 100), .flights = 2};
        const float needed = stairs.fitted(Storey().height).length,
                    landing = std::min(deepestLanding, box.length - gap - needed);
        if (storeys.size() < 2) return;
        if (stairs.width < narrowestFlight || landing < shallowestLanding)
            return m_leftOut.append(
                {feature.title(), Tr::tr("The stairwell is too small for flights to be fitted into it.")});
        float lean = 0;
        for (const IndoorSpace* storey : storeys)
            for (const QVector3D door : storey->doors) lean += dot(door - box.centre, box.along);
        const QVector3D ahead = lean > 0 ? -box.along : box.along;
        stairs.length = std::floor((std::min(box.length - gap - landing, 1.5F * needed)) * 100) / 100;
        for (size_t i = 0; i + 1 < storeys.size(); ++i) {
            if (storeys[i + 1]->level != storeys[i]->level + 1) continue;
            Object object =
                objectFor(feature, "stairs", storeys[i]->level,
                          box.centre + ahead * (landing - box.length / 2) - cross(up, ahead) * stairs.width / 2);
            object.rotation.setY(std::round(headingOf(ahead) * 10) / 10);
            object.data = stairs;
            addUnnamed(object);
        }
    }

    void addLift(const std::vector<const IndoorSpace*>& storeys) {
        const IndoorSpace& first = *storeys.front();
        const TurnedBox box(first.walls.corners);
        const QVector3D toDoor = first.doors.empty() ? box.along : first.doors.front() - box.centre,
                        across = cross(up, box.along);
        const bool atEnd = std::abs(dot(toDoor, box.along)) / box.length > std::abs(dot(toDoor, across)) / box.width;
        const QVector3D axis = atEnd ? box.along : across;
        const auto inner = [](float metres) { return std::clamp(std::floor(metres * 100) / 100 - 0.1F, 1.1F, 10.0F); };
        Object object = objectFor(*first.feature, "lift", first.level, box.centre);
        object.rotation.setY(std::round(headingOf(dot(toDoor, axis) < 0 ? -axis : axis) * 10) / 10);
        object.data = LiftShaft{first.level, storeys.back()->level, inner(atEnd ? box.width : box.length),
                                inner(atEnd ? box.length : box.width)};
        addUnnamed(object);
    }

    /// One that is mapped as a point, and not within a lift's room.
    void addLoneLift(const MapFeature& node, QVector3D at) {
        const std::set<int> levels = levelsOf(node).whole;
        const auto around = std::ranges::find_if(m_plan.spaces, [&](const IndoorSpace& space) {
            return levels.contains(space.level) && encloses(spanOf(space.walls.corners), at);
        });
        if (levels.size() < 2 || around == m_plan.spaces.end() || around->use == SpaceUse::Lift) return;
        Object object = objectFor(node, "lift", around->level, at);
        object.rotation.setY(std::round(headingOf(middleOf(spanOf(around->walls.corners)) - at)));
        object.data = LiftShaft{*levels.begin(), *levels.rbegin()};
        addUnnamed(object);
    }

    void addUnnamed(Object object) {
        object.name.clear();
        object.localNames.clear();
        m_scene.objects << object;
    }

    const MapBuilding& m_building;
    const MapData& m_data;
    QList<LeftOut>& m_leftOut;
    QVector3D m_origin;
    IndoorPlan m_plan;
    Scene m_scene;
    std::map<std::pair<const MapFeature*, QString>, int> m_counts;
};

} // namespace

bool isIndoorSpace(const MapFeature& feature) {
    return !feature.patches.empty() && feature.is("indoor", {"room", "corridor", "area"});
}

std::optional<Scene> insideFrom(const MapBuilding& building, const std::vector<const MapFeature*>& spaces,
                                const MapData& data, SceneId map, QList<LeftOut>& leftOut) {
    QList<LeftOut> own;
    InsideBuilder builder(building, data, own);
    for (const MapFeature* space : spaces) builder.addSpace(*space);
    if (!builder.isWorthEntering()) {
        for (const MapFeature* space : spaces)
            leftOut.append(
                {space->title(), Tr::tr("Nothing else is mapped in its building that students could enter.")});
        return {};
    }
    Scene scene = builder.finish(map);
    leftOut << own;
    return scene;
}

} // namespace quad
