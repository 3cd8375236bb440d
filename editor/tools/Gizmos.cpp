#include "editor/tools/Gizmos.h"

namespace quad {

namespace {
QList<QVector3D> routeOf(const Character& character) {
    QList<QVector3D> points;
    for (const PatrolPoint& point : character.points) points << point.position;
    return points;
}

std::span<const QVector3D> spanOf(const QList<QVector3D>& points) {
    return {points.constData(), size_t(points.size())};
}

void drawPatrol(const Character& character, bool selected, Overlay& overlay) {
    const bool zone = character.zone.size() >= 3;
    QList<QVector3D> points = zone ? character.zone : routeOf(character);
    if (zone && selected) overlay.fill(spanOf(points), withAlpha(ink::route, 90));
    if (points.size() > 2 && (zone || character.loop)) points << points.first();
    if (selected) return overlay.stroke(spanOf(points), ink::route, 2.5F, zone ? 0.2F : 0);
    for (qsizetype i = 1; i < points.size(); ++i)
        overlay.lines.push_back({points[i - 1], points[i], ink::route.darker(190), 2});
}

void drawVolume(const Object& object, const NavVolume& volume, bool selected, Overlay& overlay) {
    const QColor colour = selected                               ? ink::selected
                          : volume.effect == VolumeEffect::Block ? ink::problem
                          : volume.effect == VolumeEffect::Cost  ? ink::anchor
                                                                 : ink::link;
    const Box box{flat(volume.size) / -2, flat(volume.size) / 2 + up * volume.size.y()};
    overlay.box(box, Trs{object.position, QQuaternion::fromAxisAndAngle(up, object.rotation.y())}.matrix(), colour);
    overlay.markers.push_back({object.position, colour, Overlay::Symbol::Square, labelOf(volume.effect)});
}

void drawObject(const ToolContext& context, const Object& object, bool selected, Overlay& overlay) {
    using Symbol = Overlay::Symbol;
    std::visit(Overloaded{[&](const Anchor&) {
                              const College* college = context.document.project().collegeAt(object.id);
                              const ShapePtr building =
                                  college ? context.library.find(context.document.file(), college->model) : nullptr;
                              overlay.markers.push_back({object.position, ink::anchor, Symbol::Diamond,
                                                         building  ? QString()
                                                         : college ? college->name
                                                                   : object.name});
                              if (building)
                                  overlay.markers.push_back(
                                      {object.position + up * building->bounds().high.y() * college->scale * 1.15F,
                                       {},
                                       Symbol::None,
                                       college->name});
                          },
                          [&](const Spawn&) {
                              overlay.ring(object.position, 0.4F, ink::spawn, 3);
                              overlay.arrow(object.position, object.position + facing(object.rotation.y()) * 0.9F,
                                            ink::spawn);
                              overlay.markers.push_back({object.position, ink::spawn, Symbol::Diamond, object.name});
                          },
                          [&](const Character& character) { drawPatrol(character, selected, overlay); },
                          [&](const NavVolume& volume) { drawVolume(object, volume, selected, overlay); },
                          [&](const NavLink& link) {
                              const QVector3D middle = (object.position + link.end) / 2;
                              overlay.arrow(link.twoWay ? middle : object.position, link.end, ink::link);
                              if (link.twoWay) overlay.arrow(middle, object.position, ink::link);
                              overlay.markers.push_back({object.position, ink::link, Symbol::Diamond, object.name});
                          },
                          [](const auto&) {}},
               object.data);
}
} // namespace

std::vector<Handle> handlesOf(const ToolContext& context, const Object& object) {
    using enum Handle::Kind;
    const float reach = 70 * std::abs(context.metresPerPixel(object.position));
    std::vector<Handle> handles{{Move, object.position},
                                {Lift, object.position + up * reach},
                                {Turn, object.position + facing(object.rotation.y()) * reach}};
    if (const auto* link = object.as<NavLink>()) handles.back() = {LinkEnd, link->end};
    if (const auto* character = object.as<Character>()) {
        for (int i = 0; i < character->zone.size(); ++i) handles.push_back({ZoneCorner, character->zone[i], i});
        for (int i = 0; i < character->points.size() && character->zone.size() < 3; ++i)
            handles.push_back({PatrolPoint, character->points[i].position, i});
    }
    return handles;
}

void drawGizmos(const ToolContext& context, bool navigationOnly, Overlay& overlay) {
    const Document& document = context.document;
    if (!document.scene()) return;
    const Object* selected = document.selected();
    for (const ObjectPtr& object : document.scene()->objects)
        if (!navigationOnly || object->as<NavVolume>() || object->as<NavLink>())
            drawObject(context, *object, &*object == selected, overlay);
    for (const SceneModel& shown : modelsOf(document.project(), *document.scene())) {
        const ShapePtr shape = context.library.find(document.file(), shown.model);
        if (!shape)
            overlay.markers.push_back(
                {shown.transform.map(QVector3D()), ink::problem, Overlay::Symbol::Cross, Tr::tr("Model missing")});
        else if (selected && shown.object == selected->id)
            overlay.box(shape->bounds(), shown.transform, ink::selected);
    }
    for (const Handle& handle : selected ? handlesOf(context, *selected) : std::vector<Handle>()) {
        using enum Handle::Kind;
        if (handle.kind == Lift || handle.kind == Turn)
            overlay.stroke(std::array{selected->position, handle.position}, ink::selected, 2);
        const bool patrol = handle.kind == PatrolPoint || handle.kind == ZoneCorner;
        const auto symbol = handle.kind == Lift                                ? Overlay::Symbol::Diamond
                            : handle.kind == Move || handle.kind == ZoneCorner ? Overlay::Symbol::Square
                                                                               : Overlay::Symbol::Dot;
        overlay.markers.push_back({handle.position, patrol ? ink::route : ink::selected, symbol,
                                   handle.kind == PatrolPoint ? QString::number(handle.index + 1) : QString()});
    }
}

} // namespace quad
