#include "editor/tools/Handles.h"

#include "runtime/geometry/Polygon.h"

namespace quad {

namespace {

constexpr std::array axisColours{QColor(255, 105, 97), QColor(126, 217, 87), QColor(92, 168, 255)};

std::vector<QVector3D> ringAbout(QVector3D centre, int axis, float radius) {
    std::vector<QVector3D> ring(41);
    for (size_t i = 0; i < ring.size(); ++i) {
        const QVector3D round = facing(9 * float(i)) * radius;
        ring[i] = centre + axisVector((axis + 1) % 3) * round.x() + axisVector((axis + 2) % 3) * round.z();
    }
    return ring;
}

void addTransformHandles(const ToolContext& context, const Object& object, std::vector<Handle>& handles) {
    using enum Handle::Kind;
    const QVector3D pivot = context.document.selection().others.isEmpty() ? object.position : pivotOf(context.document);
    const float reach = 70 * std::abs(context.metresPerPixel(pivot));
    // An axis that points at the camera cannot be dragged along.
    const auto addAxis = [&](Handle::Kind kind, int axis, QVector3D direction) {
        const QVector3D tip = pivot + direction * reach * 1.45F;
        if (!context.nearPointer(pivot + direction * reach * 0.5F, {{}, context.project(pivot).value_or(QPointF())}))
            handles.push_back({kind, tip, axis, {lerp(pivot, tip, 0.3F), tip}});
    };
    const GizmoMode mode = context.settings->gizmo;
    for (int axis = 0; axis < 3; ++axis) {
        if (mode == GizmoMode::Move) addAxis(axis == 1 ? Lift : Slide, axis, axisVector(axis));
        if (mode == GizmoMode::Scale)
            addAxis(Stretch, axis, QQuaternion::fromEulerAngles(object.rotation) * axisVector(axis));
        if (mode != GizmoMode::Rotate) continue;
        const auto ring = ringAbout(pivot, axis, reach * 1.2F);
        handles.push_back({Ring, ring[5], axis, ring});
    }
    if (mode == GizmoMode::Move && !object.as<NavLink>())
        handles.push_back({Turn, pivot + facing(object.rotation.y()) * reach, 1});
    handles.push_back({mode == GizmoMode::Scale ? Grow : Move, pivot});
}

void addCorners(std::vector<Handle>& handles, const QList<QVector3D>& corners, Handle::Kind kind,
                std::optional<Handle::Kind> between, bool closed) {
    for (int i = 0; between && i < corners.size() - (closed && corners.size() > 2 ? 0 : 1); ++i)
        handles.push_back({*between, (corners[i] + corners[(i + 1) % corners.size()]) / 2, i});
    for (int i = 0; i < corners.size(); ++i) handles.push_back({kind, corners[i], i});
}

void addShapeHandles(const Object& object, std::vector<Handle>& handles) {
    using enum Handle::Kind;
    if (const auto* link = object.as<NavLink>()) handles.push_back({LinkEnd, link->end});
    if (const auto box = object.zoneBox())
        for (const int corner : {0, 1, 4, 5})
            handles.push_back({BoxCorner, object.uprightTransform().map(box->corner(corner)), corner});
    if (const std::optional<Perimeter> perimeter = object.perimeter()) {
        const Polygon corners = object.outline();
        addCorners(handles, {corners.begin(), corners.end()}, RoomCorner, NewRoomCorner, perimeter->closed);
        for (int i = 0; i < perimeter->openings.size(); ++i)
            if (perimeter->holds(perimeter->openings[i]))
                handles.push_back({Handle::Kind::Opening,
                                   object.transform().map(perimeter->middleOf(perimeter->openings[i]) + up * 1.6F), i});
    }
    const auto* character = object.as<Character>();
    if (character && character->usesZone()) {
        const bool box = character->boxZone && character->zone.size() == 4;
        const QVector3D centre = centreOf(character->zone), side = (character->zone[0] + character->zone[1]) / 2;
        handles.push_back({ZoneMove, centre});
        if (box) handles.push_back({ZoneTurn, side + unit(side - centre) * 0.5F});
        addCorners(handles, character->zone, ZoneCorner, box ? std::nullopt : std::optional(NewZoneCorner), true);
    } else if (character) {
        QList<QVector3D> points;
        for (const quad::PatrolPoint& point : character->points) points << point.position;
        addCorners(handles, points, Handle::Kind::PatrolPoint, NewPatrolPoint, character->loop);
    }
}

bool touches(const ToolContext& context, const std::vector<QVector3D>& line, QPointF pixel) {
    const QVector3D pointer(pixel);
    for (size_t i = 1; i < line.size(); ++i) {
        const auto from = context.project(line[i - 1]), to = context.project(line[i]);
        if (!from || !to) continue;
        const QVector3D a(*from), b(*to);
        if ((lerp(a, b, shareAlong(pointer, a, b)) - pointer).length() <= 6) return true;
    }
    return false;
}

} // namespace

bool Handle::transforms() const {
    return kind <= Kind::Turn || (kind >= Kind::Slide && kind <= Kind::Grow);
}

QVector3D axisVector(int axis) {
    return {float(axis == 0), float(axis == 1), float(axis == 2)};
}

QVector3D centreOf(const QList<QVector3D>& corners) {
    return std::accumulate(corners.begin(), corners.end(), QVector3D()) / float(corners.size());
}

QVector3D pivotOf(const Document& document) {
    Box box;
    for (const ObjectPtr& object : document.selectedObjects()) box.add(object->position);
    return box.empty() ? QVector3D() : flat(box.centre()) + up * box.low.y();
}

std::vector<Handle> handlesOf(const ToolContext& context, const Object& object) {
    std::vector<Handle> handles;
    if (object.locked || object.hidden) return handles;
    addTransformHandles(context, object, handles);
    if (context.document.selection().others.isEmpty() && context.settings->gizmo == GizmoMode::Move)
        addShapeHandles(object, handles);
    return handles;
}

std::optional<Handle> handleAt(const ToolContext& context, const ToolInput& input) {
    const Object* selected = context.document.selected();
    const std::vector<Handle> handles = selected ? handlesOf(context, *selected) : std::vector<Handle>();
    for (const bool lines : {false, true})
        for (auto handle = handles.rbegin(); handle != handles.rend(); ++handle)
            if (lines ? touches(context, handle->line, input.pixel) : context.nearPointer(handle->position, input))
                return *handle;
    return {};
}

void drawHandles(const ToolContext& context, Overlay& overlay) {
    using enum Handle::Kind;
    using Symbol = Overlay::Symbol;
    const Object* selected = context.document.selected();
    for (const Handle& handle : selected ? handlesOf(context, *selected) : std::vector<Handle>()) {
        const auto mark = [&](const QColor& colour, Symbol symbol, const QString& label = {}) {
            overlay.markers.push_back({handle.position, colour, symbol, label});
        };
        const QColor axis = axisColours[size_t(handle.index % 3)];
        overlay.stroke(handle.line, axis, 3);
        switch (handle.kind) {
        case Lift:
        case Slide: mark(axis, Symbol::Diamond); break;
        case Stretch: mark(axis, Symbol::Square); break;
        case Ring: mark(axis, Symbol::Dot); break;
        case Move: mark(ink::selected, Symbol::Arrows); break;
        case Turn: mark(ink::selected, Symbol::Turn); break;
        case RoomCorner: mark(Qt::white, Symbol::Square); break;
        case Grow:
        case BoxCorner: mark(ink::selected, Symbol::Square); break;
        case LinkEnd: mark(ink::selected, Symbol::Dot); break;
        case Handle::Kind::Opening:
            if (selected->perimeter().value_or(Perimeter()).openings[handle.index].kind != OpeningKind::Window)
                mark(ink::anchor, Symbol::Door);
            else
                mark(ink::spawn, Symbol::Window);
            break;
        case Handle::Kind::PatrolPoint: mark(ink::route, Symbol::Dot, QString::number(handle.index + 1)); break;
        case ZoneCorner: mark(ink::route, Symbol::Square); break;
        case ZoneMove: mark(ink::route, Symbol::Diamond); break;
        case ZoneTurn: mark(ink::route, Symbol::Dot); break;
        case NewPatrolPoint:
        case NewZoneCorner:
        case NewRoomCorner: mark(Qt::white, Symbol::Plus); break;
        }
    }
}

} // namespace quad
