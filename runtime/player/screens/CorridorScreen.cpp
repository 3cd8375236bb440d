#include "runtime/player/screens/CorridorScreen.h"

#include "runtime/assets/kit/Builder.h"
#include "runtime/player/hud/Cards.h"
#include "runtime/player/hud/MediaCard.h"

#include <QLayout>

namespace quad {

namespace {

constexpr float leafWidth = FloorCorridor::doorWidth / 2;

/// Hinged at the origin, and reaching along +X.
ShapePtr doorLeaf() {
    Builder b;
    b.box({leafWidth / 2, 0.02F, 0}, {leafWidth - 0.01F, 2.17F, 0.06F}, palette::pineWood, 0.012F);
    b.box({leafWidth / 2, 1.15F, 0}, {leafWidth - 0.36F, 0.8F, 0.07F}, palette::glass);
    b.box({leafWidth - 0.1F, 0.9F, 0}, {0.04F, 0.32F, 0.14F}, palette::ink);
    return std::make_shared<const Shape>(b.finish());
}

/// The lit room beyond, as far as an open door shows it.
ShapePtr doorGlow() {
    Builder b;
    b.glowing = true;
    b.panel({0, 0, -0.12F}, FloorCorridor::doorWidth, 2.2F, palette::lamplight);
    return std::make_shared<const Shape>(b.finish());
}

} // namespace

CorridorScreen::CorridorScreen(Player& player, const FloorCorridor& corridor, const std::optional<Body>& start)
    : WalkScreen(player, corridor.scene, corridor.mesh, start), m_leaf(doorLeaf()), m_glow(doorGlow()) {
    for (const FloorCorridor::Door& door : corridor.doors) {
        const Scene* studio = player.course().file.project.scene(door.studio);
        const Object& doorway = *corridor.scene.find(door.doorway);
        m_doors.push_back({studio, doorway.position});
        addPlace(
            doorway, Tr::tr("Press %1, or walk in, to enter “%2”."),
            [this, studio] { m_player.router().enter(studio->id); }, false);
        if (const Object* screen = corridor.scene.find(door.screen)) {
            Object reachable = *screen;
            reachable.position = flat(screen->position) + facing(0) * 0.5F;
            addPlace(
                reachable, Tr::tr("Press %1 to watch the trailer."),
                [this, studio] { showMedia(m_player, studio->name, studio->trailer); }, false);
        }
    }
    for (const auto& [object, kind] :
         {std::pair(corridor.lift, DoorwayKind::Lift), std::pair(corridor.stairs, DoorwayKind::Stairs)})
        if (corridor.stairs)
            addPlace(
                *corridor.scene.find(object), Tr::tr("Press %1 to choose another floor."),
                [this, &corridor, by = kind] { chooseFloor(corridor, by); }, false);
    m_camera.setView(15, 9.5F, 0.9F);
}

void CorridorScreen::chooseFloor(const FloorCorridor& corridor, DoorwayKind kind) {
    const Campus& campus = m_player.wayfinder().campus();
    std::map<int, DoorSide> landings;
    for (const Doorway& doorway : campus.doorways())
        if (const FloorCorridor* other = campus.corridor(doorway.to.scene);
            doorway.kind == kind && other->college == corridor.college && other != &corridor)
            landings[other->floor] = doorway.to;
    std::vector<std::pair<QString, std::function<void()>>> floors;
    floors.reserve(landings.size());
    for (const auto& [floor, landing] : landings)
        floors.emplace_back(Tr::tr("Floor %1").arg(floor),
                            [this, door = landing] { m_player.router().arriveAt(door); });
    offerFloors(kind == DoorwayKind::Lift ? Tr::tr("Lift") : Tr::tr("Stairs"), floors);
}

void CorridorScreen::animate(const std::vector<SimEvent>&, float seconds, std::vector<Actor>& actors) {
    const Body& student = simulation().student();
    const Door* near = nullptr;
    for (Door& door : m_doors) {
        const QVector3D off = student.position - door.middle;
        if (off.length() > 30) continue;
        if (std::abs(off.x()) < 4.2F && off.z() < 2.6F) near = &door;
        const bool opening = off.length() < 2.4F;
        if (std::exchange(door.opening, opening) != opening && opening) m_player.speaker().play(Effect::Door);
        door.open = std::clamp(door.open + (opening ? seconds : -seconds) / 0.5F, 0.0F, 1.0F);
        const float swing = 100 * door.open * door.open * (3 - 2 * door.open);
        const auto show = [&](int part, const ShapePtr& shape, float x, float heading) {
            actors.push_back(
                {(quint64(1) << 50) + 3 * quint64(&door - m_doors.data()) + quint64(part), shape,
                 Trs{door.middle + QVector3D(x, 0, -0.04F), QQuaternion::fromAxisAndAngle(up, heading)}.matrix(),
                 Pose::rest(shape->model()), false});
        };
        show(0, m_leaf, -leafWidth, -swing);
        show(1, m_leaf, leafWidth, 180 + swing);
        show(2, m_glow, 0, 0);
    }
    const bool pushing = near && steering() && near->open > 0.8F &&
                         std::abs(student.position.x() - near->middle.x()) < leafWidth &&
                         student.position.z() < 1.05F && facing(student.heading).z() < -0.8F;
    m_pushing = pushing ? m_pushing + seconds : 0;
    if (std::exchange(m_near, near) != near) {
        delete m_card;
        if (near) m_card = adopt(makeStudioCard(m_player, *near->studio));
    }
    if (m_card) placeAtSide(m_card, Qt::RightEdge);
    if (near && m_pushing > 0.1F) m_player.router().enter(near->studio->id);
}

} // namespace quad
