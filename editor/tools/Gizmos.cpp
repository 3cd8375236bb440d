#include "editor/tools/Gizmos.h"

#include "editor/tools/CharacterMarks.h"
#include "editor/tools/Rooms.h"

namespace quad {

namespace {

void drawZone(const Object& object, const QColor& colour, const QString& label, Overlay& overlay) {
    overlay.box(object.zoneBox().value_or(Box()), object.uprightTransform(), colour);
    overlay.markers.push_back({object.position, colour, Overlay::Symbol::Square, label});
}

void drawAnchor(const Project& project, const SceneIndex::Entry& entry, Overlay& overlay) {
    const Object& object = *entry.object;
    const College* college = project.collegeAt(object.id);
    const float half = object.as<Anchor>()->plot / 2;
    const auto corner = [&](int i) {
        return object.uprightTransform().map(facing(45 + 90 * float(i)) * half * std::numbers::sqrt2_v<float> +
                                             up * 0.1F);
    };
    for (int i = 0; i < 4; ++i) overlay.lines.push_back({corner(i), corner(i + 1), ink::anchor, 1.5F});
    if (entry.shape && college)
        overlay.markers.push_back(
            {entry.bounds.centre() + up * entry.bounds.size().y() * 0.65F, {}, Overlay::Symbol::None, college->name});
    else
        overlay.markers.push_back(
            {object.position, ink::anchor, Overlay::Symbol::Diamond, college ? college->name : object.name});
}

void drawObject(const Project& project, const SceneIndex::Entry& entry, bool divided, Overlay& overlay) {
    using Symbol = Overlay::Symbol;
    const Object& object = *entry.object;
    std::visit(
        Overloaded{
            [&](const Anchor&) { drawAnchor(project, entry, overlay); },
            [&](const Spawn&) {
                overlay.ring(object.position, 0.4F, ink::spawn, 3);
                overlay.arrow(object.position, object.position + facing(object.rotation.y()) * 0.9F, ink::spawn);
                overlay.markers.push_back({object.position, ink::spawn, Symbol::Diamond, object.name});
            },
            [&](const NavVolume& volume) {
                drawZone(object,
                         volume.effect == VolumeEffect::Block  ? ink::problem
                         : volume.effect == VolumeEffect::Cost ? ink::anchor
                                                               : ink::link,
                         labelOf(volume.effect), overlay);
            },
            [&](const Character&) {
                overlay.markers.push_back(
                    {object.position + up * 2.2F * object.scale.y(), Qt::white, Symbol::Tag, object.name});
            },
            [&](const TriggerZone&) { drawZone(object, ink::route, object.name, overlay); },
            [&](const CameraZone& zone) {
                drawZone(object, ink::spawn, object.name, overlay);
                overlay.arrow(object.position, object.position + facing(zone.direction) * 1.2F, ink::spawn);
            },
            [&](const NavLink& link) {
                const QVector3D middle = (object.position + link.end) / 2;
                overlay.arrow(link.twoWay ? middle : object.position, link.end, ink::link);
                if (link.twoWay) overlay.arrow(middle, object.position, ink::link);
                overlay.markers.push_back({object.position, ink::link, Symbol::Diamond, object.name});
            },
            [&](const Room& room) {
                if (divided && room.closed && !room.corridor && room.corners.size() > 2)
                    overlay.markers.push_back({entry.bounds.centre() - up, Qt::white, Symbol::Tag, object.title()});
            },
            [&](const Building& building) {
                const College* college = project.collegeAt(object.id);
                if (college || !object.name.isEmpty())
                    overlay.markers.push_back({object.position + up * (building.eaves() + 4), Qt::white,
                                               college ? Symbol::None : Symbol::Tag,
                                               college ? college->name : object.title()});
            },
            [](const auto&) {}},
        object.data);
}

} // namespace

void drawSceneMarks(const ToolContext& context, bool navigationOnly, Overlay& overlay) {
    if (!context.document.scene()) return;
    for (const SceneIndex::Entry& entry : context.entries()) {
        const Object& object = *entry.object;
        if (object.hidden || !context.isOnStorey(entry)) continue;
        if (!navigationOnly || object.as<NavVolume>() || object.as<NavLink>())
            drawObject(context.document.project(), entry, context.storey().has_value(), overlay);
        if (entry.shown.model && !entry.shape)
            overlay.markers.push_back({object.position, ink::problem, Overlay::Symbol::Cross, Tr::tr("Model missing")});
    }
}

void drawSelectionMarks(const ToolContext& context, const NavMesh* mesh, Overlay& overlay) {
    const bool alone = context.document.selection().others.isEmpty();
    for (const SceneIndex::Entry* entry : context.selectedEntries()) {
        const Object& object = *entry->object;
        if (const auto box = object.zoneBox())
            overlay.box(*box, object.uprightTransform(), ink::selected, 2.5F);
        else if (!entry->shape)
            overlay.ring(object.position, 0.55F, ink::selected, 3);
        if (const auto* character = object.as<Character>()) drawPatrol(*character, object.position, mesh, -1, overlay);
        if (const std::optional<Perimeter> perimeter = alone && !object.as<Way>() ? object.perimeter() : std::nullopt) {
            const Polygon corners = object.outline();
            drawDimensions({corners.begin(), corners.end()}, perimeter->closed, overlay);
        }
    }
}

} // namespace quad
