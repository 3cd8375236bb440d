#include "editor/document/CopyPaste.h"

#include "editor/document/Edits.h"

#include <QRegularExpression>

namespace quad {

namespace {

template <class IdType>
void renewOwnIds(Object& object) {
    QHash<IdType, IdType> renewed;
    changeEachValue<IdType>(object, [&](IdType& id) {
        if (id && !renewed.contains(id)) renewed[id] = IdType::generate();
        id = renewed.value(id);
    });
}

void pasteCollege(Project& project, const Project& copied, College college, ObjectId anchor, bool returning) {
    QStringList taken;
    for (const College& other : std::as_const(project.colleges)) taken << other.name;
    if (!returning || project.college(college.id)) {
        college.id = CollegeId::generate();
        college.inside = {};
    }
    college.anchor = anchor;
    college.name = unusedName(college.name, taken);
    project.colleges << college;
    for (const Scene* named : copied.studiosOf(college.id))
        if (Scene* studio = project.scene(named->id); studio && !studio->college) studio->college = college.id;
}

} // namespace

void carryAlong(Object& object, const std::function<QVector3D(QVector3D)>& moved) {
    if (auto* link = object.as<NavLink>()) link->end = moved(link->end);
    auto* character = object.as<Character>();
    if (!character) return;
    for (PatrolPoint& point : character->points) point.position = moved(point.position);
    for (QVector3D& corner : character->zone) corner = moved(corner);
}

Project copyObjects(const Project& project, SceneId scene, const QList<ObjectId>& objects) {
    Project copied{.scenes = {{.id = scene, .objects = objectsAmong(*project.scene(scene), objects)}}};
    for (const College& college : project.colleges)
        if (objects.contains(college.anchor)) copied.colleges << college;
    for (const Scene& studio : project.scenes)
        if (studio.id != scene && copied.college(studio.college))
            copied.scenes.append({.id = studio.id, .college = studio.college});
    for (const AssetId id : copied.usedAssets())
        if (const Asset* asset = project.asset(id)) copied.assets << *asset;
    return copied;
}

QList<ObjectId> pasteObjects(Project& project, SceneId id, const Project& copied, QVector3D shift, PastedIds ids) {
    Scene& scene = *project.scene(id);
    QList<ObjectPtr> originals = copied.scenes.value(0).objects;
    originals.removeIf([&](const ObjectPtr& object) { return object->as<Anchor>() && !scene.isMap(); });
    QHash<ObjectId, ObjectId> renewed;
    QSet<ObjectId> present;
    for (const Scene& other : std::as_const(project.scenes))
        for (const ObjectPtr& object : ids == PastedIds::KeepFree ? other.objects : QList<ObjectPtr>())
            present << object.id();
    for (const ObjectPtr& object : std::as_const(originals))
        renewed[object.id()] =
            ids == PastedIds::KeepFree && !present.contains(object.id()) ? object.id() : ObjectId::generate();
    QSet<QString> names;
    for (const ObjectPtr& object : std::as_const(scene.objects)) names << object->name;
    QHash<QString, QString> groups{{{}, {}}};
    QHash<QString, int> numbers;
    const auto moved = [shift](QVector3D p) {
        for (int i = 0; i < 3; ++i) p[i] = std::clamp(p[i] + shift[i], float(Field().min), float(Field().max));
        return p;
    };

    QList<ObjectId> pasted;
    for (const ObjectPtr& original : std::as_const(originals)) {
        Object copy = *original;
        if (!renewed.contains(copy.binding.prop)) copy.binding = {};
        changeEachValue<ObjectId>(copy, [&](ObjectId& reference) { reference = renewed.value(reference, reference); });
        const bool returning = copy.id == original.id();
        if (!returning) {
            renewOwnIds<BookId>(copy);
            renewOwnIds<LineId>(copy);
        }
        for (Task& task : project.tasks)
            for (Step& step : task.steps)
                if (step.place == copy.id) step.studio = id;
        copy.position = moved(copy.position);
        carryAlong(copy, moved);
        copy.locked = copy.hidden = false;
        if (auto* building = copy.as<Building>(); building && !returning) building->inside = {};
        if (!returning) copy.source.clear();
        static const QRegularExpression number(R"( \d+$)");
        const QString stem = QString(copy.name).remove(number);
        while (!copy.name.isEmpty() && names.contains(copy.name))
            copy.name = stem + ' ' + QString::number(++numbers[stem] + 1);
        names << copy.name;
        if (!groups.contains(copy.group)) groups[copy.group] = unusedGroupName(scene, copy.group);
        copy.group = groups[copy.group];
        scene.objects << copy;
        pasted << copy.id;
        if (const College* college = copied.collegeAt(original.id()))
            pasteCollege(project, copied, *college, copy.id, returning);
    }
    return pasted;
}

QList<ObjectId> duplicateObjects(Project& project, SceneId scene, const QList<ObjectId>& objects) {
    return pasteObjects(project, scene, copyObjects(project, scene, objects),
                        QVector3D(0.5F, 0, 0.5F) * (!project.scene(scene)->isMap() ? 1 : 10));
}

} // namespace quad
