#include "runtime/model/Project.h"

#include "runtime/geometry/Geometry.h"

#include <QSet>

namespace quad {

Environment indoorLight() {
    return {
        .sunElevation = 44, .sky = QColor(0x14, 0x1C, 0x30), .horizon = QColor(0x4A, 0x63, 0x80), .fillLight = 0.8F};
}

const Object* Scene::find(ObjectId object) const {
    for (const ObjectPtr& candidate : objects)
        if (candidate.id() == object) return &*candidate;
    return nullptr;
}

const Storey* Scene::storey(int number) const {
    const auto found = std::ranges::find(storeys, number, &Storey::number);
    return found == storeys.end() ? nullptr : &*found;
}

float Scene::levelOf(int number) const {
    float level = 0;
    for (const Storey& other : storeys) {
        if (other.number >= 0 && other.number < number) level += other.height;
        if (other.number < 0 && other.number >= number) level -= other.height;
    }
    return level;
}

int Scene::storeyAt(float height) const {
    constexpr float slack = 0.4F; // metres below a floor that still count as on it
    if (storeys.isEmpty()) return 0;
    float level = levelOf(storeys.first().number);
    for (const Storey& each : storeys)
        if (level += each.height; height < level - slack) return each.number;
    return storeys.last().number;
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

ModelRef Project::buildingOf(const College& college) const {
    const Object* plot = map() ? map()->find(college.anchor) : nullptr;
    return plot && plot->as<Building>() ? plot->model() : college.building();
}

bool Project::standsOnMap(const College& college) const {
    const Object* anchor = map() ? map()->find(college.anchor) : nullptr;
    return anchor && isPlot(*anchor) && collegeAt(college.anchor)->id == college.id;
}

BookKind Project::kindOf(const Book& book) const {
    const Asset* file = asset(book.file);
    if (!file) return book.link.isEmpty() ? BookKind::Page : BookKind::Link;
    switch (file->kind) {
    case AssetKind::Video: return BookKind::Video;
    case AssetKind::Sound: return BookKind::Audio;
    case AssetKind::Pdf: return BookKind::Pdf;
    default: return BookKind::File;
    }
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
    const auto notePictures = [&](const QString& text) { std::ranges::for_each(picturesIn(text), note); };
    forEachValue<QString>(exercises, notePictures);
    for (const Task& task : tasks) notePictures(task.goal);
    forEachValue<Book>(scenes, [&](const Book& book) { notePictures(book.text); });
    QList<AssetId> sorted = used.values();
    std::sort(sorted.begin(), sorted.end());
    return sorted;
}

} // namespace quad
