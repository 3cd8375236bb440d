#include "runtime/model/world/Object.h"

#include "runtime/geometry/Geometry.h"

#include <QQuaternion>

namespace quad {

const Station* Object::station() const {
    if (const auto* shelf = as<Bookshelf>()) return shelf;
    return as<PracticeTable>();
}

ModelRef Object::model() const {
    if (const auto* prop = as<Prop>()) return styled(prop->model, prop->style);
    if (const auto* room = as<Room>()) return generated({*room});
    if (const auto* terrain = as<Terrain>()) return generated({*terrain});
    if (const auto* character = as<Character>()) return character->model;
    return station() ? station()->model : ModelRef();
}

QString Object::kindLabel() const {
    return Tr::tr(std::visit([](const auto& value) { return value.kind.label; }, data));
}

QMatrix4x4 Object::uprightTransform() const {
    QMatrix4x4 m;
    m.translate(position);
    rotate(m, rotation.y(), up);
    return m;
}

std::optional<Box> Object::zoneBox() const {
    const QVector3D* size = as<NavVolume>()     ? &as<NavVolume>()->size
                            : as<TriggerZone>() ? &as<TriggerZone>()->size
                            : as<CameraZone>()  ? &as<CameraZone>()->size
                                                : nullptr;
    if (!size) return {};
    return Box{flat(*size) / -2, flat(*size) / 2 + up * size->y()};
}

bool Object::zoneHolds(QVector3D point) const {
    const auto box = zoneBox();
    // Feet on a navmesh may be a little below the floor that the zone stands on.
    const QVector3D p = uprightTransform().inverted().map(point);
    return box && std::abs(p.x()) <= box->high.x() && std::abs(p.z()) <= box->high.z() && p.y() > -0.3F &&
           p.y() <= box->high.y();
}

QMatrix4x4 Object::transform() const {
    QMatrix4x4 m;
    m.translate(position);
    rotate(m, rotation.y(), {0, 1, 0});
    rotate(m, rotation.x(), {1, 0, 0});
    rotate(m, rotation.z(), {0, 0, 1});
    m.scale(scale);
    return m;
}

} // namespace quad
