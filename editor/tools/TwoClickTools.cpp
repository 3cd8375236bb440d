#include "editor/tools/TwoClickTools.h"

#include "editor/document/BuildingEdits.h"
#include "editor/document/Edits.h"
#include "editor/tools/Rooms.h"

namespace quad {

void TwoClickTool::click(const ToolInput& input) {
    hover(input);
    if (!m_under) return;
    if (!m_first) {
        m_first = m_under;
    } else if (flat(*m_under - *m_first).length() > 0.01F) {
        m_spent = true;
        use(*m_first, *m_under);
    }
}

void TwoClickTool::draw(Overlay& overlay) const {
    QList<QVector3D> line;
    for (const std::optional<QVector3D>& point : {m_first, m_under})
        if (point) line << *point;
    overlay.stroke(spanOf(line), ink::selected, 3);
    drawDimensions(line, false, overlay);
    for (const QVector3D point : std::as_const(line))
        overlay.markers.push_back({point, ink::selected, Overlay::Symbol::Square});
}

QString ClimbTool::hint() const {
    if (std::holds_alternative<LiftShaft>(m_prototype))
        return m_first ? Tr::tr("Now click on the side that its door faces.")
                       : Tr::tr("Click where the middle of the lift goes. Esc stops.");
    return m_first ? Tr::tr("Now click where it ends. With little room, it turns back on itself.")
                   : Tr::tr("Click where it starts, at the bottom. Esc stops.");
}

std::optional<QVector3D> ClimbTool::pointAt(const ToolInput& input) const {
    if (!m_context.document.scene()) return {};
    const auto hit = m_context.raycast(input.ray, [](const SceneModel& model) { return !model.character; });
    // Walls and furniture are looked through, to the floor.
    const bool onFloor = hit && hit->normal.y() > 0.7F && !m_context.storey();
    const std::optional<QVector3D> point = onFloor ? hit->position : input.ray.onLevel(m_context.level());
    if (!point) return {};
    return flat(tidy(*point, m_context.gridStep(input))) + up * tidy(*point).y();
}

Object ClimbTool::objectBetween(QVector3D first, QVector3D second) const {
    constexpr float leastRise = 0.12F, pull = 6; // metres, and degrees
    const Scene& scene = *m_context.document.scene();
    Object object{.data = m_prototype};
    if (auto* stairs = object.as<Stairs>()) {
        if (second.y() < first.y() - leastRise) std::swap(first, second);
        stairs->length = std::clamp(std::round(flat(second - first).length() * 100) / 100, 0.3F, 200.0F);
        if (second.y() - first.y() > leastRise)
            stairs->rise = std::min(30.0F, tidy(second - first).y());
        else if (scene.isMap())
            stairs->rise = 1;
        object.name = stairs->ramp ? Tr::tr("Ramp") : QString();
    }
    if (auto* lift = object.as<LiftShaft>(); lift && !scene.storeys.isEmpty()) {
        lift->lowest = scene.storeys.first().number;
        lift->highest = scene.storeys.last().number;
    }
    const float heading = headingOf(second - first), square = std::round(heading / 90) * 90;
    object.position = first;
    object.rotation.setY(std::abs(heading - square) < pull ? square : std::round(heading));
    return object;
}

void ClimbTool::use(QVector3D first, QVector3D second) {
    const Object object = objectBetween(first, second);
    m_context.document.edit(Tr::tr("Place %1").arg(object.title()), [&](Project& project, Selection& selection) {
        selection.pick({addObject(project, selection.scene, object)});
        Scene& scene = *project.scene(selection.scene);
        const bool leadsNowhere = object.as<Stairs>()
                                      ? object.as<Stairs>()->rise == 0 && !scene.storey(scene.storeyAt(first.y()) + 1)
                                      : scene.storeys.size() < 2;
        if (leadsNowhere) addStorey(scene, StoreyEnd::Top);
    });
}

void ClimbTool::draw(Overlay& overlay) const {
    TwoClickTool::draw(overlay);
    if (!m_first || !m_under) return;
    const Object object = objectBetween(*m_first, *m_under);
    Polygon outline = object.as<Stairs>() ? fittedStairs(*m_context.document.scene(), object).footprint()
                                          : object.as<LiftShaft>()->footprint();
    outline.push_back(outline.front());
    overlay.stroke(mapped(outline, object.uprightTransform()), Qt::white, 2);
}

QString PlanScaleTool::hint() const {
    return m_first ? Tr::tr("Now click the other point.")
                   : Tr::tr("To set the plan's scale, click two points on it whose distance you know. Esc stops.");
}

std::optional<QVector3D> PlanScaleTool::pointAt(const ToolInput& input) const {
    const SceneIndex::Entry* plan = planOnStorey(m_context);
    const std::optional<QVector3D> point = plan ? input.ray.onLevel(plan->object->position.y()) : std::nullopt;
    if (!point || input.control) return point;
    return m_snap.snapToPlan(*point).value_or(*point);
}

void PlanScaleTool::use(QVector3D first, QVector3D second) {
    const float shown = (second - first).length();
    m_ask(shown, [&document = m_context.document, scene = m_context.document.selection().scene,
                  id = planOnStorey(m_context)->object.id(), shown](float real) {
        document.edit(Tr::tr("Set the plan's scale"), [&](Project& project, Selection&) {
            changeObject(project, scene, id, [&](Object& plan) {
                float& width = plan.as<FloorPlan>()->width;
                width = std::clamp(width * real / shown, 0.1F, 10000.0F);
            });
        });
    });
}

} // namespace quad
