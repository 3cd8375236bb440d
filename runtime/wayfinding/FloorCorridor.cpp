#include "runtime/wayfinding/FloorCorridor.h"

#include "runtime/assets/CollegeInterior.h"

namespace quad {

namespace {

constexpr float hallDepth = 5.5F, lobbyLength = 8.5F, bayLength = 10;

/// One rectangle: nothing stands further than a metre from the walls, so there is nothing to bake.
NavMeshPtr hallMesh(float length) {
    NavData data;
    const auto cells = [&](float metres) { return qint32(metres / data.cellSize); };
    auto tile = std::make_shared<NavTile>();
    const qint32 right = cells(length - 1), front = cells(hallDepth - 0.4F), near = cells(1);
    tile->vertices = {{near, 0, near}, {near, 0, front}, {right, 0, front}, {right, 0, near}};
    tile->polygons = {{{0, 1, 2, 3}, 4}};
    tile->findTwins();
    data.tileSize = right + front;
    data.tiles = {tile};
    return std::make_shared<const NavMesh>(std::move(data));
}

FloorCorridor corridorOf(const Project& project, const College& college, int floor, bool entered, bool hasStairs) {
    constexpr qsizetype mostDoors = Room::mostOpenings - 4;
    QList<const Scene*> studios = project.studiosOf(college.id);
    studios.removeIf([floor](const Scene* studio) { return studio->floor != floor; });
    studios.resize(std::min(studios.size(), mostDoors));
    const float length = lobbyLength + bayLength * float(studios.size()) + 3;
    FloorCorridor corridor{college.id, {.id = {college.id.value + quint64(floor + 100)}}, hallMesh(length)};
    corridor.floor = floor;
    corridor.scene.name = college.name;
    corridor.scene.environment = indoorLight();
    corridor.scene.environment.sunHeading = 15;
    const auto add = [&](const QString& name, QVector3D position, const ObjectData& data, float heading = 0,
                         QVector3D scale = {1, 1, 1}) {
        const ObjectId id{quint64(corridor.scene.objects.size() + 1)};
        corridor.scene.objects << Object{id, name, position, {0, heading, 0}, scale, {}, data};
        return id;
    };
    const auto piece = [](const char* name, const Style& style = {}) { return Prop{kitModel(name), {}, false, style}; };

    Room room{.corners = {{}, {length, 0, 0}, {length, 0, hallDepth}, {0, 0, hallDepth}},
              .height = 3.6F,
              .flooring = Flooring::Tiles,
              .floor = QColor(0xD8, 0xC4, 0xA4)};
    room.openings = {{OpeningKind::Window, 1, hallDepth / 2, 3}, {OpeningKind::Window, 3, hallDepth / 2, 3}};
    if (entered && project.map()) {
        room.openings[1] = {OpeningKind::Door, 3, hallDepth / 2, FloorCorridor::doorWidth, project.map()->id};
        corridor.entrance =
            add(Tr::tr("Way out"), {0, 0, hallDepth / 2}, TriggerZone{{FloorCorridor::doorWidth, 2.2F, 0.9F}}, 90);
    }
    if (hasStairs) {
        constexpr float x = 5.8F;
        room.openings.append({OpeningKind::Door, 0, x, FloorCorridor::doorWidth});
        corridor.stairs = add(Tr::tr("Stairs"), {x, 0, 0}, TriggerZone{{FloorCorridor::doorWidth, 2.2F, 0.9F}});
        add({}, {x, 0, -1.3F}, piece("stairs"));
        add({}, {x, 2.75F, 0}, piece("sign", {.text = Tr::tr("Stairs")}), 0, {0.9F, 0.9F, 1});
    }
    for (const Scene* studio : std::as_const(studios)) {
        const float x = lobbyLength + bayLength * (float(corridor.doors.size()) + 0.5F);
        const QColor colour = QColor(colourOfStudio(project, *studio)).darker(135);
        room.openings.append({OpeningKind::Door, 0, x, FloorCorridor::doorWidth});
        FloorCorridor::Door& door = corridor.doors.emplace_back(FloorCorridor::Door{
            studio->id, add(studio->name, {x, 0, 0}, TriggerZone{{FloorCorridor::doorWidth, 2.2F, 0.9F}})});
        add({}, {x, 2.62F, 0}, piece("sign", {.colour = colour, .text = studio->name, .picture = studio->logo}), 0,
            {1.45F, 1.45F, 1});
        add({}, {x, 0, 1.1F}, piece("rug-long", {.colour = colour}), 0, {0.6F, 1, 0.6F});
        add({}, {x - 3.9F, 1.1F, 0}, piece("poster", {.picture = studio->poster ? studio->poster : studio->logo}), 0,
            {1.45F, 1.45F, 1});
        if (!studio->description.isEmpty())
            add({}, {x - 2.4F, 1.1F, 0}, piece("poster", {.trim = colour, .text = studio->description}), 0,
                {1.45F, 1.45F, 1});
        if (studio->trailer)
            door.screen =
                add(Tr::tr("Trailer: %1").arg(studio->name), {x + 3, 1.15F, 0},
                    piece("tv", {.text = Tr::tr("Watch the trailer"), .picture = studio->logo}), 0, {1.25F, 1.25F, 1});
        else
            add({}, {x + 3, 1.4F, 0}, piece("noticeboard"));
        add({}, {x + 3, 0, 0.35F}, piece("bench"));
        add({}, {x + 4.9F, 0, 0.45F}, piece("plant-palm"));
    }
    add({}, {}, room);
    corridor.lift = add(Tr::tr("Lift"), {2.2F, 0, 0}, piece("lift-doors"));
    add({}, {length / 2, 0, 3.6F}, piece("path", {.colour = QColor(0xB5, 0x57, 0x4A)}), 90,
        {0.5F, 0.1F, (length - 3) / 16});
    add({}, {2.2F, 2.75F, 0}, piece("sign", {.text = Tr::tr("Floor %1").arg(floor)}), 0, {0.9F, 0.9F, 1});
    add({}, {lobbyLength - 0.6F, 0, 0.45F}, piece("plant"));
    add({}, {length - 0.5F, 0, hallDepth / 2}, piece("sofa"), -90);
    add({}, {length - 0.5F, 0, 0.5F}, piece("lamp"));
    add({}, {0.45F, 0, hallDepth - 0.6F}, piece("cooler"), 90);
    add({}, {lobbyLength + 1, 0, 3}, Spawn(), 180);
    return corridor;
}

} // namespace

std::vector<FloorCorridor> corridorsOf(const Project& project, const College& college) {
    std::vector<int> floors;
    for (const Scene* studio : project.studiosOf(college.id))
        if (floors.empty() || floors.back() != studio->floor) floors.push_back(studio->floor);
    const auto aboveGround = std::ranges::lower_bound(floors, 0);
    std::vector<FloorCorridor> corridors;
    corridors.reserve(floors.size());
    for (const int floor : floors)
        corridors.push_back(corridorOf(project, college, floor,
                                       floor == (aboveGround == floors.end() ? floors.back() : *aboveGround),
                                       floors.size() > 1));
    return corridors;
}

} // namespace quad
