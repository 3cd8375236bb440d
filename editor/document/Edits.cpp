#include "editor/document/Edits.h"

#include "runtime/model/Bindings.h"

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
    const College* college = project.collegeAt(anchor);
    if (!college) return;
    const CollegeId id = college->id;
    project.colleges.removeIf([&](const College& other) { return other.id == id; });
    for (Scene& scene : project.scenes)
        if (scene.college == id) scene.college = {};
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
    if (kind == SceneKind::Map)
        scene.navigation = NavSettings::outdoor();
    else if (!project.colleges.isEmpty())
        scene.college = project.colleges.first().id;
    project.scenes.insert(kind == SceneKind::Map ? 0 : project.scenes.size(), scene);
    return scene.id;
}

void removeScene(Project& project, SceneId scene) {
    const QList<ObjectPtr> objects = project.scene(scene)->objects;
    for (const ObjectPtr& object : objects) removeCollegeAt(project, object->id);
    project.scenes.removeIf([&](const Scene& other) { return other.id == scene; });
}

void addCollege(Project& project, ObjectId anchor) {
    const QStringList buildings{"college-hall", "college-dome", "college-tower"};
    project.colleges.append({CollegeId::generate(),
                             unusedName(Tr::tr("College"), namesIn(project.colleges)),
                             {},
                             anchor,
                             kitModel(buildings[project.colleges.size() % buildings.size()])});
    // Studios made before the first college would otherwise have no way in.
    for (Scene& scene : project.scenes)
        if (project.colleges.size() == 1 && scene.kind == SceneKind::Studio && !scene.college)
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

void removeObject(Project& project, SceneId scene, ObjectId object) {
    removeCollegeAt(project, object);
    QList<ObjectPtr>& objects = project.scene(scene)->objects;
    objects.removeIf([&](const ObjectPtr& other) { return other->id == object; });
    for (ObjectPtr& other : objects) {
        if (other->binding.prop != object) continue;
        Object freed = *other;
        freed.binding = {};
        other = freed;
    }
}

ObjectId duplicateObject(Project& project, SceneId scene, ObjectId object) {
    Object copy = *project.scene(scene)->find(object);
    copy.binding = {};
    copy.position += QVector3D(0.5F, 0, 0.5F) * (project.scene(scene)->kind == SceneKind::Map ? 10 : 1);
    const auto renewBooks = [](Station* station) {
        if (station)
            for (Book& book : station->books) book.id = BookId::generate();
    };
    renewBooks(copy.as<Bookshelf>());
    renewBooks(copy.as<PracticeTable>());
    return addObject(project, scene, copy);
}

void changeObject(Project& project, SceneId scene, ObjectId object, const std::function<void(Object&)>& change) {
    const Object* before = project.scene(scene) ? project.scene(scene)->find(object) : nullptr;
    if (!before) return;
    Object after = *before;
    change(after);
    const auto routeOf = [](const Object& o) {
        return o.as<Character>() ? o.as<Character>()->points : QList<PatrolPoint>();
    };
    if (after.position != before->position || after.rotation != before->rotation || routeOf(after) != routeOf(*before))
        after.binding = {};
    project.scene(scene)->put(std::move(after));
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
