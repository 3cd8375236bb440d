#include "runtime/model/Object.h"

#include <QQuaternion>

namespace quad {

const Station* Object::station() const {
    if (const auto* shelf = as<Bookshelf>()) return shelf;
    return as<PracticeTable>();
}

ModelRef Object::model() const {
    if (const auto* prop = as<Prop>()) return prop->model;
    if (const auto* character = as<Character>()) return character->model;
    return station() ? station()->model : ModelRef();
}

QString Object::kindLabel() const {
    return Tr::tr(std::visit([](const auto& value) { return value.kind.label; }, data));
}

QMatrix4x4 Object::transform() const {
    QMatrix4x4 m;
    m.translate(position);
    m.rotate(rotation.y(), 0, 1, 0);
    m.rotate(rotation.x(), 1, 0, 0);
    m.rotate(rotation.z(), 0, 0, 1);
    m.scale(scale);
    return m;
}

} // namespace quad
