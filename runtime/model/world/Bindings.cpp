#include "runtime/model/world/Bindings.h"

#include "runtime/geometry/Geometry.h"

#include <QRegularExpression>

#include <map>

namespace quad {

namespace {
const QRegularExpression& numberSuffix() {
    // Blender writes ".001"; its FBX and Collada exporters may turn the dot into an underscore.
    static const QRegularExpression pattern(R"((?:\.(\d+)|_(\d{3}))$)");
    return pattern;
}

void follow(Object& object, const Asset& asset, const Object& prop) {
    const QMatrix4x4 transform = prop.transform();
    auto* character = object.as<Character>();
    std::multimap<int, const Empty*> found;
    for (const Empty& empty : asset.empties) {
        if ((character ? routeName(empty.name) : empty.name) != object.binding.empty) continue;
        found.emplace(numberSuffix().match(empty.name).captured(0).mid(1).toInt(), &empty);
    }
    if (found.empty()) return;
    const auto place = [&](const Empty& empty) {
        QVector3D p = transform.map(empty.position);
        for (int i = 0; i < 3; ++i) p[i] = std::clamp(p[i], float(Field().min), float(Field().max));
        return p;
    };
    const Empty& first = *found.begin()->second;
    object.position = place(first);
    object.rotation.setY(headingOf(transform.mapVector(facing(first.heading))));
    if (!character) return;
    constexpr qsizetype mostPoints = 1000; // that a project file may list
    character->points.resize(std::min(qsizetype(found.size()), mostPoints));
    auto next = found.begin();
    for (PatrolPoint& point : character->points) point.position = place(*next++->second);
}
} // namespace

QString routeName(const QString& emptyName) {
    return QString(emptyName).remove(numberSuffix());
}

QList<Object> objectsForEmpties(const Asset& asset, const Object& prop) {
    QList<Object> objects;
    QStringList routes;
    for (const Empty& empty : asset.empties) {
        Object object{.id = ObjectId::generate(), .name = empty.name};
        switch (empty.use) {
        case EmptyUse::None: continue;
        case EmptyUse::Anchor: object.data = Anchor(); break;
        case EmptyUse::Spawn: object.data = Spawn(); break;
        case EmptyUse::Route:
            object.name = routeName(empty.name);
            if (routes.contains(object.name)) continue;
            routes << object.name;
            object.data = Character();
        }
        object.binding = {prop.id, object.name};
        follow(object, asset, prop);
        objects << object;
    }
    return objects;
}

void followBindings(Project& project) {
    if (std::all_of(project.assets.cbegin(), project.assets.cend(),
                    [](const Asset& asset) { return asset.empties.isEmpty(); }))
        return;
    for (qsizetype s = 0; s < project.scenes.size(); ++s) {
        const Scene scene = project.scenes.at(s);
        for (qsizetype i = 0; i < scene.objects.size(); ++i) {
            const Object& before = *scene.objects[i];
            const Object* prop = before.binding.prop ? scene.find(before.binding.prop) : nullptr;
            const Asset* asset = prop ? project.asset(prop->model().asset) : nullptr;
            if (!asset) continue;
            Object after = before;
            follow(after, *asset, *prop);
            if (after != before) project.scenes[s].objects[i] = std::move(after);
        }
    }
}

} // namespace quad
