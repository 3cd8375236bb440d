#include "editor/document/Edits.h"

#include "editor/document/CopyPaste.h"
#include "runtime/model/world/Bindings.h"

namespace quad {

namespace {
template <class List>
QStringList namesIn(const List& items) {
    QStringList names;
    for (const auto& item : items) {
        if constexpr (requires { item.name; })
            names << item.name;
        else
            names << item->name;
    }
    return names;
}

void insertObject(Project& project, SceneId scene, const Object& object) {
    if (object.as<Anchor>() && project.scene(scene)->kind != SceneKind::Map) return;
    project.scene(scene)->objects.append(object);
    if (object.as<Anchor>()) addCollege(project, object.id);
}

void removeCollegeAt(Project& project, ObjectId anchor) {
    if (const College* college = project.collegeAt(anchor)) removeCollege(project, college->id);
}

/// Without an id of its own a course goes by its map or its first scene, and students' progress hangs on that.
void keepCourseId(Project& project, CourseId before) {
    if (before && project.courseId() != before) project.edition.course = before;
}

Object changed(const Object& before, const std::function<void(Object&)>& change) {
    Object after = before;
    change(after);
    const auto routeOf = [](const Object& o) {
        QList<QVector3D> route;
        for (const PatrolPoint& point : o.as<Character>() ? o.as<Character>()->points : QList<PatrolPoint>())
            route << point.position;
        return route;
    };
    // What staff have typed replaces the imported names in every language, and settles a guess.
    if (after.name != before.name) after.localNames.clear();
    if (auto* building = after.as<Building>();
        building && before.as<Building>() && building->eaves() != before.as<Building>()->eaves())
        building->heightGuessed = false;
    if (after.position != before.position || after.rotation != before.rotation || routeOf(after) != routeOf(before))
        after.binding = {};
    return after;
}
} // namespace

QString unusedName(const QString& name, const QStringList& taken) {
    QString candidate = name;
    const QSet<QString> names(taken.begin(), taken.end());
    for (int n = 2; names.contains(candidate); ++n) candidate = name + ' ' + QString::number(n);
    return candidate;
}

SceneId addScene(Project& project, SceneKind kind) {
    Scene scene{SceneId::generate(), kind, unusedName(labelOf(kind), namesIn(project.scenes))};
    scene.environment.fillLight = 1;
    if (kind == SceneKind::Map)
        scene.navigation = NavSettings::outdoor();
    else if (!project.colleges.isEmpty())
        scene.college = project.colleges.first().id;
    const CourseId course = project.courseId();
    project.scenes.insert(kind == SceneKind::Map ? 0 : project.scenes.size(), scene);
    keepCourseId(project, course);
    return scene.id;
}

void removeScene(Project& project, SceneId scene) {
    const QList<ObjectPtr> objects = project.scene(scene)->objects;
    for (const ObjectPtr& object : objects) removeCollegeAt(project, object->id);
    const CourseId course = project.courseId();
    project.scenes.removeIf([&](const Scene& other) { return other.id == scene; });
    keepCourseId(project, course);
}

void addCollege(Project& project, ObjectId anchor) {
    const QStringList buildings{"college-hall",     "college-dome",        "college-tower",
                                "college-pavilion", "college-observatory", "college-workshop"};
    project.colleges.append({CollegeId::generate(),
                             unusedName(Tr::tr("College"), namesIn(project.colleges)),
                             {},
                             anchor,
                             kitModel(buildings[project.colleges.size() % buildings.size()])});
    if (const Object* plot = project.map() ? project.map()->find(anchor) : nullptr;
        plot && plot->as<Building>() && !plot->name.isEmpty())
        project.colleges.last().name = plot->name;
    // Studios made before the first college would otherwise have no way in.
    for (Scene& scene : project.scenes)
        if (project.colleges.size() == 1 && scene.kind == SceneKind::Studio && !scene.college &&
            scene.storeys.isEmpty())
            scene.college = project.colleges.first().id;
}

ObjectId addObject(Project& project, SceneId scene, Object object) {
    object.id = ObjectId::generate();
    object.name =
        unusedName(object.name.isEmpty() ? object.kindLabel() : object.name, namesIn(project.scene(scene)->objects));
    insertObject(project, scene, object);
    if (const Asset* asset = object.as<Prop>() ? project.asset(object.model().asset) : nullptr)
        for (const Object& bound : objectsForEmpties(*asset, object)) insertObject(project, scene, bound);
    return object.id;
}

void removeObjects(Project& project, SceneId scene, const QList<ObjectId>& ids) {
    for (const ObjectId id : ids) removeCollegeAt(project, id);
    const QSet<ObjectId> gone(ids.begin(), ids.end());
    QList<ObjectPtr>& objects = project.scene(scene)->objects;
    objects.removeIf([&](const ObjectPtr& other) { return gone.contains(other.id()); });
    for (ObjectPtr& other : objects)
        if (other->binding.prop && gone.contains(other->binding.prop))
            other = changed(*other, [](Object& freed) { freed.binding = {}; });
}

void changeObject(Project& project, SceneId scene, ObjectId object, const std::function<void(Object&)>& change) {
    changeObjects(project, scene, {object}, change);
}

namespace {

/// Calls `visit` with the index of each object that is among `ids`.
void forEachAmong(const QList<ObjectPtr>& objects, QList<ObjectId> ids, const auto& visit) {
    std::sort(ids.begin(), ids.end());
    if (ids.isEmpty()) return;
    const ObjectId least = ids.constFirst(), most = ids.constLast();
    for (qsizetype i = 0; i < objects.size(); ++i)
        if (const ObjectId id = objects[i].id();
            id.value - least.value <= most.value - least.value && std::binary_search(ids.cbegin(), ids.cend(), id))
            visit(i);
}

} // namespace

QList<ObjectPtr> objectsAmong(const Scene& scene, const QList<ObjectId>& ids) {
    QList<ObjectPtr> found;
    forEachAmong(scene.objects, ids, [&](qsizetype i) { found << scene.objects[i]; });
    return found;
}

void changeObjects(Project& project, SceneId id, const QList<ObjectId>& objects,
                   const std::function<void(Object&)>& change) {
    Scene* scene = project.scene(id);
    if (scene)
        forEachAmong(scene->objects, objects,
                     [&](qsizetype i) { scene->objects[i] = changed(*scene->objects.at(i), change); });
}

QString unusedGroupName(const Scene& scene, const QString& name) {
    QStringList groups;
    for (const ObjectPtr& object : scene.objects) groups << object->group;
    return unusedName(name, groups);
}

void groupObjects(Project& project, SceneId scene, const QList<ObjectId>& objects) {
    const QString name = unusedGroupName(*project.scene(scene), Tr::tr("Group"));
    changeObjects(project, scene, objects, [&](Object& object) { object.group = name; });
}

QList<ObjectId> withGroups(const Scene& scene, QList<ObjectId> objects) {
    QSet<QString> groups;
    for (const ObjectPtr& object : objectsAmong(scene, objects))
        if (!object->group.isEmpty()) groups << object->group;
    if (groups.isEmpty()) return objects;
    const QSet<ObjectId> listed(objects.cbegin(), objects.cend());
    for (const ObjectPtr& object : scene.objects)
        if (groups.contains(object->group) && !listed.contains(object.id())) objects << object.id();
    return objects;
}

void assignCollege(Project& project, ObjectId anchor, CollegeId college) {
    const ObjectId vacated = project.college(college) ? project.college(college)->anchor : ObjectId();
    for (College& other : project.colleges)
        other.anchor = other.id == college ? anchor : other.anchor == anchor ? vacated : other.anchor;
}

void removeCollege(Project& project, CollegeId college) {
    project.colleges.removeIf([&](const College& other) { return other.id == college; });
    for (Scene& scene : project.scenes)
        if (scene.college == college) scene.college = {};
}

void replaceAsset(Project& project, const Asset& asset) {
    Asset* stored = findById(project.assets, asset.id);
    if (!stored) return;
    const Asset old = std::exchange(*stored, asset);
    const QList<Scene> scenes = project.scenes;
    for (const Scene& scene : scenes)
        for (const ObjectPtr& prop : scene.objects) {
            if (!prop->as<Prop>() || prop->model().asset != asset.id) continue;
            const QStringList known = namesIn(objectsForEmpties(old, *prop));
            for (const Object& bound : objectsForEmpties(asset, *prop))
                if (!known.contains(bound.name)) insertObject(project, scene.id, bound);
        }
}

} // namespace quad
