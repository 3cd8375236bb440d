#include "editor/generate/RoomFurnishing.h"

#include "editor/document/Edits.h"
#include "runtime/assets/kit/Kit.h"

namespace quad {
namespace {

constexpr float leastStudyArea = 16; // m²

bool suitsStudy(const Object& object) {
    const Room* room = object.as<Room>();
    return room && room->closed && !room->corridor && std::abs(planArea(object.outline())) >= leastStudyArea;
}

bool hasInside(const Object* plot) {
    return plot && plot->as<Building>() && plot->as<Building>()->inside;
}

/// Finds places along the walls of one room.
class WallPlacer {
public:
    WallPlacer(const Scene& scene, const Object& room) : m_outline(room.outline()), m_level(room.position.y()) {
        constexpr float doorClearance = 1.1F;
        for (const ObjectPtr& object : scene.objects) {
            if (const Room* other = object->as<Room>()) {
                for (const Opening& opening : other->openings)
                    if (opening.kind != OpeningKind::Window && other->perimeter().holds(opening) && isOnLevel(*object))
                        m_taken.append({object->transform().map(other->perimeter().middleOf(opening)),
                                        opening.width / 2 + doorClearance});
            } else if (const auto* stairs = object->as<Stairs>()) {
                m_taken.append({object->transform().map(QVector3D(0, 0, stairs->length / 2)), stairs->length / 2 + 1});
            } else if (const ShapePtr shape = kitShape(object->model().kit);
                       isOnLevel(*object) && !object->as<FloorPlan>()) {
                if (!object->as<Prop>() || object->as<Prop>()->solid)
                    m_taken.append(
                        {object->position, shape ? flat(shape->bounds().size() * object->scale).length() / 2 : 1});
            }
        }
    }

    /// With its back to a wall and free floor before it.
    bool place(Object& object) {
        constexpr float stride = 0.25F, freeFloor = 1.2F, fromWall = 0.2F;
        const Box box = kitShape(object.model().kit)->bounds();
        const float half = std::max(box.size().x(), 0.8F) / 2, depth = box.size().z();
        for (size_t tried = 0; tried < m_outline.size(); ++tried) {
            const size_t wall = m_nextWall++ % m_outline.size();
            const QVector3D from = m_outline[wall], side = m_outline[(wall + 1) % m_outline.size()] - from,
                            along = side.normalized();
            QVector3D inward(-along.z(), 0, along.x());
            if (!encloses(m_outline, from + side / 2 + inward * 0.05F)) inward = -inward;
            for (int step = 1; float(step) * stride < side.length(); ++step) {
                const QVector3D back = from + along * (float(step) * stride) + inward * fromWall,
                                middle = back + inward * (depth / 2);
                const auto inside = [&](float across) {
                    return encloses(m_outline, back + along * across) &&
                           encloses(m_outline, back + along * across + inward * (depth + freeFloor));
                };
                const auto clear = [&](const Circle& taken) {
                    return flat(taken.centre - middle).length() > taken.radius + half &&
                           flat(taken.centre - middle - inward * freeFloor).length() > taken.radius;
                };
                if (!inside(-half - fromWall) || !inside(half + fromWall) || !std::ranges::all_of(m_taken, clear))
                    continue;
                object.position = flat(back - inward * box.low.z()) + up * m_level;
                object.rotation = {0, std::round(qRadiansToDegrees(std::atan2(inward.x(), inward.z()))), 0};
                m_taken.append({middle, half + 0.2F});
                m_taken.append({middle + inward * (depth / 2 + freeFloor / 2), freeFloor / 2});
                return true;
            }
        }
        return false;
    }

private:
    struct Circle {
        QVector3D centre;
        float radius = 0;
    };

    bool isOnLevel(const Object& object) const { return std::abs(object.position.y() - m_level) < 1; }

    Polygon m_outline;
    float m_level;
    size_t m_nextWall = 0;
    QList<Circle> m_taken;
};

} // namespace

QList<VenueChoice> roomsForSections(const Project& project) {
    QList<VenueChoice> rooms;
    for (const Scene& scene : project.scenes) {
        if (scene.isMap()) continue;
        if (scene.storeys.isEmpty() && scene.first<Room>()) rooms.append({{.scene = scene.id}, scene.name});
        for (const ObjectPtr& object : scene.objects)
            if (!scene.storeys.isEmpty() && suitsStudy(*object))
                rooms.append({{.scene = scene.id, .room = object.id()}, scene.name + " ▸ " + object->title()});
    }
    return rooms;
}

std::optional<StudyPlace> furnishForStudy(Project& project, const Venue& venue, const QString& section) {
    const Scene* scene = project.scene(venue.scene);
    const Object* room = !scene ? nullptr : venue.room ? scene->find(venue.room) : scene->first<Room>();
    if (!room || !room->as<Room>()) return {};
    StudyPlace place{venue.scene};
    for (const ObjectPtr& object : scene->objects) {
        if (venue.room && !room->zoneHolds(object->position)) continue;
        if (object->as<Bookshelf>()) place.shelf = object.id();
        if (object->as<PracticeTable>()) place.table = object.id();
        if (object->as<Character>() && object->as<Character>()->receptionist) place.receptionist = object.id();
    }
    std::array<std::pair<ObjectId*, Object>, 3> wanted{
        {{&place.table,
          {.name = section + ": " + Tr::tr(PracticeTable::kind.label),
           .data = PracticeTable{{kitModel("practice-table")}}}},
         {&place.shelf,
          {.name = section + ": " + Tr::tr(Bookshelf::kind.label), .data = Bookshelf{{kitModel("bookshelf")}}}},
         {&place.receptionist,
          {.name = labelOf(Preset::Receptionist),
           .data = characterPreset(Preset::Receptionist, {kitModel("person-receptionist")})}}}};
    WallPlacer placer(*scene, *room);
    for (auto& [id, object] : wanted)
        if (!*id && !placer.place(object)) return {};
    for (const auto& [id, object] : wanted)
        if (!*id) *id = addObject(project, venue.scene, object);
    return place;
}

bool takesStudios(const Project& project, const College& college) {
    return !college.inside && !hasInside(project.map() ? project.map()->find(college.anchor) : nullptr);
}

CollegeId collegeForStudios(Project& project) {
    const Scene* map = project.map();
    for (const College& college : std::as_const(project.colleges))
        if (takesStudios(project, college)) return college.id;
    const Object* largest = nullptr;
    const auto areaOf = [](const Object* building) { return building ? std::abs(planArea(building->outline())) : 0; };
    for (const ObjectPtr& object : map ? map->objects : QList<ObjectPtr>())
        if (object->as<Building>() && !object->as<Building>()->entrances.isEmpty() && !hasInside(&*object) &&
            !project.collegeAt(object.id()) && areaOf(&*object) > areaOf(largest))
            largest = &*object;
    if (largest) addCollege(project, largest->id);
    return project.colleges.isEmpty() ? CollegeId() : project.colleges.last().id;
}

} // namespace quad
