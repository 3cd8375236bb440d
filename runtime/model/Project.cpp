#include "runtime/model/Project.h"

#include "runtime/geometry/Geometry.h"

#include <QSet>

namespace quad {

const Object* Scene::find(ObjectId object) const {
    for (const ObjectPtr& candidate : objects)
        if (candidate.id() == object) return &*candidate;
    return nullptr;
}

void Scene::put(Object object) {
    const auto found =
        std::find_if(objects.cbegin(), objects.cend(), [&](const ObjectPtr& o) { return o.id() == object.id; });
    const qsizetype index = found - objects.cbegin();
    if (index == objects.size())
        objects.append(std::move(object));
    else
        objects[index] = std::move(object);
}

QMatrix4x4 College::transform(const Object& onAnchor) const {
    QMatrix4x4 m;
    m.translate(onAnchor.position);
    rotate(m, onAnchor.rotation.y() + rotation, {0, 1, 0});
    m.scale(scale);
    m.translate(offset);
    return m;
}

const College* Project::collegeAt(ObjectId anchor) const {
    for (const College& college : colleges)
        if (college.anchor == anchor) return &college;
    return nullptr;
}

bool Project::standsOnMap(const College& college) const {
    const Object* anchor = map() ? map()->find(college.anchor) : nullptr;
    return anchor && anchor->as<Anchor>() && collegeAt(college.anchor)->id == college.id;
}

CourseId Project::courseId() const {
    if (edition.course || scenes.isEmpty()) return edition.course;
    return {(map() ? map()->id : scenes.first().id).value};
}

const Scene* Project::map() const {
    for (const Scene& scene : scenes)
        if (scene.kind == SceneKind::Map) return &scene;
    return nullptr;
}

QList<const Scene*> Project::studiosOf(CollegeId college) const {
    QList<const Scene*> studios;
    for (const Scene& scene : scenes)
        if (scene.kind == SceneKind::Studio && scene.college == college) studios << &scene;
    std::stable_sort(studios.begin(), studios.end(),
                     [](const Scene* a, const Scene* b) { return a->floor < b->floor; });
    return studios;
}

QList<AssetId> Project::usedAssets() const {
    QSet<AssetId> used;
    const auto note = [&](AssetId id) {
        if (id) used << id;
    };
    forEachValue<AssetId>(scenes, note);
    forEachValue<AssetId>(colleges, note);
    note(edition.icon);
    forEachValue<QString>(exercises, [&](const QString& text) { std::ranges::for_each(picturesIn(text), note); });
    QList<AssetId> sorted = used.values();
    std::sort(sorted.begin(), sorted.end());
    return sorted;
}

} // namespace quad
