#include "runtime/model/world/Object.h"

#include "runtime/base/Languages.h"
#include "runtime/geometry/Geometry.h"

#include <QQuaternion>

namespace quad {

const Station* Object::station() const {
    if (const auto* shelf = as<Bookshelf>()) return shelf;
    return as<PracticeTable>();
}

ModelRef Object::model() const {
    if (const auto* prop = as<Prop>()) return styled(prop->model, prop->style);
    if (const auto* room = as<Room>()) return generated({FittedRoom{*room}});
    if (const auto* building = as<Building>()) return generated({*building});
    if (const auto* way = as<Way>()) return generated({*way});
    if (const auto* area = as<GroundArea>()) return generated({*area});
    if (const auto* plan = as<FloorPlan>()) return generated({*plan});
    if (const auto* terrain = as<Terrain>()) return generated({*terrain});
    if (const auto* character = as<Character>()) return character->model;
    return station() ? station()->model : ModelRef();
}

QString Object::kindLabel() const {
    return Tr::tr(std::visit([](const auto& value) { return value.kind.label; }, data));
}

QString Object::localName() const {
    if (localNames.isEmpty()) return name;
    const auto found = std::ranges::find(localNames, presentLanguage().left(2), &LocalName::language);
    return found == localNames.end() ? name : found->name;
}

QString Object::title() const {
    const QString own = localName(), number = as<Room>() ? as<Room>()->number : QString();
    if (!own.isEmpty() && !number.isEmpty() && own != number) return own + " (" + number + ')';
    if (!own.isEmpty() || !number.isEmpty()) return own.isEmpty() ? number : own;
    if (const auto* way = as<Way>()) return labelOf(way->form);
    return as<GroundArea>() ? labelOf(as<GroundArea>()->cover) : kindLabel();
}

std::optional<Perimeter> Object::perimeter() const {
    if (const auto* room = as<Room>()) return room->perimeter();
    if (const auto* building = as<Building>()) return building->perimeter();
    if (const auto* way = as<Way>()) return Perimeter{way->corners, false};
    if (const auto* area = as<GroundArea>()) return Perimeter{area->corners};
    return {};
}

void Object::setPerimeter(const Perimeter& perimeter) {
    const auto set = [&](auto& kind) {
        if constexpr (requires { kind.corners; }) kind.corners = perimeter.corners;
        if constexpr (requires { kind.openings; }) kind.openings = perimeter.openings;
        if constexpr (requires { kind.entrances; }) kind.entrances = perimeter.openings;
    };
    std::visit(set, data);
}

Polygon Object::outline() const {
    QList<QVector3D> corners = perimeter().value_or(Perimeter()).corners;
    if (as<Room>()) std::ranges::transform(corners, corners.begin(), flat);
    return mapped(spanOf(corners), transform());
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
    if (const auto* room = as<Room>())
        return room->closed && std::abs(point.y() - position.y()) < 1 && encloses(outline(), point);
    if (as<Building>()) return distanceToSides(outline(), true, point) < 3;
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
