#include "tests/support/RandomEdits.h"

#include "editor/document/CopyPaste.h"
#include "editor/document/Edits.h"
#include "editor/publish/Templates.h"
#include "editor/tools/HandleDrags.h"
#include "editor/tools/PlaceTool.h"
#include "editor/tools/Rooms.h"
#include "editor/tools/TerrainTool.h"

namespace quad {

void randomEdit(SeededRandom& random, Project& project, Selection& at) {
    if (random.below(4) == 0 || !project.scene(at.scene)) at = {project.scenes[random.below(project.scenes.size())].id};
    const Scene scene = *project.scene(at.scene);
    QList<ObjectId> some;
    for (int count = 1 + random.below(3); count > 0 && !scene.objects.isEmpty(); --count)
        some << scene.objects[random.below(scene.objects.size())].id();
    at.pick(some);
    const auto change = [&](const std::function<void(Object&)>& how) { changeObjects(project, at.scene, some, how); };
    const QVector3D spot{random.between(-9, 9), 0, random.between(-9, 9)};
    Object placed = objectFor(kitPieces()[size_t(random.below(qsizetype(kitPieces().size())))]);
    placed.position = spot;
    switch (some.isEmpty() ? 2 : random.below(15)) {
    case 0:
        if (project.scenes.size() > 1 && random.below(3) == 0) removeScene(project, at.scene);
        break;
    case 1: addStudio(project, Template(2 + random.below(4))); break;
    case 2:
    case 3: addObject(project, at.scene, placed); break;
    case 4: removeObjects(project, at.scene, some); break;
    case 5: duplicateObjects(project, at.scene, some); break;
    case 6:
        pasteObjects(project, project.scenes[random.below(project.scenes.size())].id,
                     copyObjects(project, at.scene, some), spot);
        break;
    case 7: groupObjects(project, at.scene, some); break;
    case 8: {
        const float degrees = random.between(-180, 180);
        turnSelection(spot, random.below(3), degrees)(project, at);
        break;
    }
    case 9: change([&](Object& object) { (random.below(2) ? object.hidden : object.locked) ^= true; }); break;
    case 10:
        change([&](Object& object) {
            if (auto* prop = object.as<Prop>())
                prop->style = {random.below(4), QColor(random.below(256), 90, 90), {}, "Text"};
        });
        break;
    case 11:
        if (const Object* room = scene.first<Room>())
            changeObject(project, at.scene, room->id, [&](Object& object) {
                Perimeter perimeter = object.as<Room>()->perimeter();
                perimeter.setCorners(perimeter.corners.mid(random.below(2)) + QList{spot});
                object.setPerimeter(perimeter);
            });
        else if (scene.isMap())
            growIsland(project, at.scene, random.below(1000));
        break;
    case 12:
        if (project.colleges.size() > 1)
            assignCollege(project, project.colleges.first().anchor, project.colleges.last().id);
        break;
    default: change([&](Object& object) { object.position += spot / 4; });
    }
}

} // namespace quad
