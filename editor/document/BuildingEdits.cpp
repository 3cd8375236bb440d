#include "editor/document/BuildingEdits.h"

#include "editor/document/CopyPaste.h"
#include "editor/document/Edits.h"

#include <QRegularExpression>

namespace quad {

namespace {

constexpr int highestStorey = 200, lowestStorey = -20;

QList<ObjectId> objectsOnStorey(const Scene& scene, int number, const std::function<bool(const Object&)>& wanted) {
    QList<ObjectId> found;
    for (const ObjectPtr& object : scene.objects)
        if (scene.storeyAt(object->position.y()) == number && wanted(*object)) found << object.id();
    return found;
}

bool isStairs(const Object& object) {
    return object.as<Stairs>() && object.as<Stairs>()->rise == 0;
}

/// "1.04" on storey 1 becomes "2.04" on storey 2, and a way out becomes a window.
void adaptCopy(Room& room, int from, int to) {
    if (const QString old = QString::number(from); room.number.startsWith(old) && room.number.size() > old.size())
        room.number.replace(0, old.size(), QString::number(to));
    else
        room.number.clear();
    for (Opening& opening : room.openings)
        if (opening.leadsTo) opening = {OpeningKind::Window, opening.wall, opening.along, opening.width};
}

Room hallOf(const Building& building, SceneId map, bool ground) {
    Perimeter perimeter{building.corners, true, ground ? building.entrances : QList<Opening>()};
    for (float tolerance = 0.05F; perimeter.corners.size() > Room::mostCorners; tolerance *= 2) {
        const Polygon fewer = simplified(spanOf(building.corners), tolerance);
        perimeter.setCorners({fewer.begin(), fewer.end()});
    }
    for (Opening& door : perimeter.openings) door = {OpeningKind::Door, door.wall, door.along, door.width, map};
    return {.corners = perimeter.corners,
            .height = std::clamp(building.storeyHeight - 0.35F, 2.2F, 20.0F),
            .flooring = Flooring::Tiles,
            .floor = QColor(0xD8, 0xC4, 0xA4),
            .openings = perimeter.openings,
            .corridor = true};
}

} // namespace

int addStorey(Scene& scene, StoreyEnd end) {
    if (scene.storeys.isEmpty()) scene.storeys = {Storey()};
    const bool top = end == StoreyEnd::Top;
    const Storey last = top ? scene.storeys.last() : scene.storeys.first();
    if (last.number == (top ? highestStorey : lowestStorey)) return last.number;
    const int number = last.number + (top ? 1 : -1);
    scene.storeys.insert(top ? scene.storeys.size() : 0, {number, {}, last.height});
    for (ObjectPtr& object : scene.objects) {
        if (!object->as<LiftShaft>()) continue;
        Object changed = *object;
        if (int& reach = top ? changed.as<LiftShaft>()->highest : changed.as<LiftShaft>()->lowest; reach == last.number)
            reach = number;
        object = changed;
    }
    return number;
}

int duplicateStorey(Project& project, SceneId id, int number) {
    Scene& scene = *project.scene(id);
    const QList<ObjectId> originals = objectsOnStorey(scene, number, [](const Object& object) {
        return !isStairs(object) && !object.as<LiftShaft>() && !object.as<Spawn>() && !object.as<FloorPlan>();
    });
    const qsizetype before = std::max<qsizetype>(1, scene.storeys.size());
    const int top = addStorey(scene, StoreyEnd::Top);
    if (scene.storeys.size() == before) return top;
    scene.storeys.last().height = scene.storey(number)->height;
    const auto copyUp = [&](const QList<ObjectId>& objects, int from, int to) {
        return pasteObjects(project, id, copyObjects(project, id, objects),
                            up * (scene.levelOf(to) - scene.levelOf(from)));
    };
    if (objectsOnStorey(scene, top - 1, isStairs).isEmpty())
        copyUp(objectsOnStorey(scene, top - 2, isStairs), top - 2, top - 1);
    changeObjects(project, id, copyUp(originals, number, top), [&](Object& copy) {
        if (auto* room = copy.as<Room>()) adaptCopy(*room, number, top);
    });
    return top;
}

bool canRemoveStorey(const Scene& scene, int number) {
    return number != 0 && scene.storey(number) &&
           (number == scene.storeys.first().number || number == scene.storeys.last().number);
}

void removeStorey(Project& project, SceneId id, int number) {
    Scene& scene = *project.scene(id);
    if (!canRemoveStorey(scene, number)) return;
    const auto isLift = [](const Object& object) { return object.as<LiftShaft>() != nullptr; };
    const float nearer = scene.levelOf(number > 0 ? number - 1 : number + 1);
    changeObjects(project, id, objectsOnStorey(scene, number, isLift),
                  [&](Object& lift) { lift.position.setY(nearer); });
    removeObjects(project, id,
                  objectsOnStorey(scene, number, std::not_fn(isLift)) + objectsOnStorey(scene, number - 1, isStairs));
    scene.storeys.removeIf([&](const Storey& storey) { return storey.number == number; });
}

void changeStorey(Scene& scene, const Storey& changed) {
    const Scene before = scene;
    for (Storey& storey : scene.storeys)
        if (storey.number == changed.number) storey = changed;
    const auto moved = [&](QVector3D point) {
        const int number = before.storeyAt(point.y());
        return point + up * (scene.levelOf(number) - before.levelOf(number));
    };
    for (ObjectPtr& object : scene.objects) {
        Object lifted = *object;
        lifted.position = moved(lifted.position);
        carryAlong(lifted, moved);
        if (lifted != *object) object = lifted;
    }
}

SceneId duplicateScene(Project& project, SceneId id) {
    Scene copy = *project.scene(id);
    const Project contents{.scenes = {copy}};
    QStringList names;
    for (const Scene& scene : std::as_const(project.scenes)) names << scene.name;
    copy.id = SceneId::generate();
    copy.name = unusedName(copy.name, names);
    copy.place.clear();
    copy.objects.clear();
    project.scenes << copy;
    pasteObjects(project, copy.id, contents, {});
    return copy.id;
}

SceneId addInside(Project& project, const QString& name) {
    QStringList names;
    for (const Scene& scene : std::as_const(project.scenes)) names << scene.name;
    Scene& scene = *project.scene(addScene(project, SceneKind::Studio));
    scene.name = unusedName(name, names);
    scene.college = {};
    scene.environment = indoorLight();
    scene.storeys = {Storey()};
    return scene.id;
}

SceneId drawInside(Project& project, ObjectId id) {
    const SceneId map = project.map()->id;
    const Object plot = *project.map()->find(id);
    const College* college = project.collegeAt(id);
    const SceneId inside = addInside(project, college ? college->name : plot.title());
    const auto* building = plot.as<Building>();
    if (!building) {
        if (college) findById(project.colleges, college->id)->inside = inside;
        return inside;
    }
    changeObject(project, map, id, [&](Object& changed) { changed.as<Building>()->inside = inside; });
    Scene& scene = *project.scene(inside);
    scene.storeys.first().height = std::clamp(building->storeyHeight, 2.6F, 30.0F);
    for (int number = 0; number < building->storeys; ++number) {
        if (number > 0) addStorey(scene, StoreyEnd::Top);
        addObject(project, inside,
                  {.name = Tr::tr("Hall"),
                   .position = up * scene.levelOf(number),
                   .data = hallOf(*building, map, number == 0)});
    }
    return inside;
}

void clearPlot(Project& project, SceneId map, ObjectId id) {
    constexpr float crown = 2; // metres
    static const QRegularExpression growing("^(tree|tree-blossom|pine|palm|bush|rock)$");
    const Object plot = *project.scene(map)->find(id);
    Polygon outline = plot.outline();
    if (const auto* anchor = plot.as<Anchor>()) {
        const QVector3D half = facing(0) * (anchor->plot / 2 - crown);
        outline = mapped(stripAlong(-half, half, anchor->plot - 2 * crown), plot.uprightTransform());
    }
    QList<ObjectId> felled;
    for (const ObjectPtr& object : std::as_const(project.scene(map)->objects))
        if (object->as<Prop>() && !object->locked && object->as<Prop>()->model.kit.contains(growing) &&
            (encloses(outline, object->position) || distanceToSides(outline, true, object->position) < crown))
            felled << object.id();
    if (!felled.isEmpty()) removeObjects(project, map, felled);
}

} // namespace quad
