#include "editor/tools/DrawTools.h"

#include "editor/document/Edits.h"

namespace quad {

namespace {
const Character* selectedCharacter(const Document& document) {
    return document.selected() ? document.selected()->as<Character>() : nullptr;
}
} // namespace

void setPatrolZone(Character& character, const QList<QVector3D>& corners, bool box) {
    character.zone = corners;
    character.boxZone = box;
    if (character.mode == CharacterMode::Follow) character.mode = CharacterMode::Patrol;
}

QList<QVector3D> rectangleBetween(QVector3D from, QVector3D to) {
    return {from, {from.x(), from.y(), to.z()}, {to.x(), from.y(), to.z()}, {to.x(), from.y(), from.z()}};
}

QString RouteTool::hint() const {
    return Tr::tr("Click the floor to add patrol points in the order they are visited. Esc finishes.");
}

void RouteTool::click(const ToolInput& input) {
    const auto point = m_context.surfaceAt(input.ray);
    m_spent = !selectedCharacter(m_context.document);
    if (!point || m_spent) return;
    m_context.document.edit(Tr::tr("Add a patrol point"), [&](Project& project, Selection& selection) {
        changeObject(project, selection.scene, selection.object, [&](Object& object) {
            setPatrolZone(*object.as<Character>(), {}, false);
            if (object.as<Character>()->points.size() < 1000) object.as<Character>()->points.append({*point});
        });
    });
}

QString SpanTool::hint() const {
    switch (m_makes) {
    case Makes::PatrolZone: return Tr::tr("Drag across the floor to mark where the character wanders. Esc stops.");
    case Makes::WalkingArea:
        return Tr::tr("Drag across the floor to mark an area that is blocked, avoided or for staff only. Esc stops.");
    case Makes::Trigger:
        return Tr::tr(
            "Drag across the floor to mark a zone for characters' reactions: one to enter, or to go to. Esc stops.");
    case Makes::CameraView:
        return Tr::tr(
            "Drag across the floor to mark where the camera should turn to a view of your choice. Esc stops.");
    case Makes::Link: break;
    }
    return Tr::tr("Drag from one floor to another to join them by a lift or a jump. Esc stops.");
}

Document::Change SpanTool::make(QVector3D from, QVector3D to) const {
    return [=, makes = m_makes](Project& project, Selection& selection) {
        const QVector3D size(std::abs(to.x() - from.x()), 2, std::abs(to.z() - from.z()));
        const auto add = [&](QVector3D position, const ObjectData& data) {
            selection.pick({addObject(project, selection.scene, {.position = tidy(position), .data = data})});
        };
        if (makes == Makes::Link)
            add(from, NavLink{to});
        else if (std::min(size.x(), size.z()) < 0.1F || size.length() > 5000)
            return;
        else if (makes == Makes::WalkingArea)
            add((from + to) / 2, NavVolume{.size = tidy(size)});
        else if (makes == Makes::Trigger)
            add((from + to) / 2, TriggerZone{tidy(size)});
        else if (makes == Makes::CameraView)
            add((from + to) / 2, CameraZone{tidy(size)});
        else
            changeObject(project, selection.scene, selection.object, [&](Object& object) {
                setPatrolZone(*object.as<Character>(), rectangleBetween(from, to), true);
            });
    };
}

std::unique_ptr<Drag> SpanTool::press(const ToolInput& input) {
    const auto from = m_context.surfaceAt(input.ray);
    m_spent = !m_context.document.scene() || (m_makes == Makes::PatrolZone && !selectedCharacter(m_context.document));
    if (!from || m_spent) return nullptr;
    const QString label = m_makes == Makes::PatrolZone    ? Tr::tr("Draw a patrol zone")
                          : m_makes == Makes::Link        ? Tr::tr("Draw a link")
                          : m_makes == Makes::WalkingArea ? Tr::tr("Draw a walking area")
                                                          : Tr::tr("Draw a zone");
    return editingDrag(
        m_context.document, label,
        [this, from](const ToolInput& now) {
            const auto to = m_makes == Makes::Link ? m_context.surfaceAt(now.ray) : now.ray.onLevel(from->y());
            return to ? make(*from, tidy(*to)) : Document::Change();
        },
        [this] { m_spent = true; });
}

class PathTool::EndDrag : public Drag {
public:
    EndDrag(PathTool& tool, std::optional<QVector3D>& end) : m_tool(tool), m_end(end) {}

    void move(const ToolInput& input) override {
        if (const auto point = m_tool.m_context.surfaceAt(input.ray)) m_end = point;
        m_tool.m_changed(m_tool.m_ends);
    }

private:
    PathTool& m_tool;
    std::optional<QVector3D>& m_end;
};

QString PathTool::hint() const {
    if (!m_ends.start) return Tr::tr("Click the floor where the path starts.");
    return m_ends.goal ? Tr::tr("Drag the start or the goal. Click elsewhere to begin a new path.")
                       : Tr::tr("Now click the goal.");
}

std::unique_ptr<Drag> PathTool::press(const ToolInput& input) {
    for (std::optional<QVector3D>* end : {&m_ends.goal, &m_ends.start})
        if (*end && m_context.nearPointer(**end, input)) return std::make_unique<EndDrag>(*this, *end);
    return nullptr;
}

void PathTool::click(const ToolInput& input) {
    const auto point = m_context.surfaceAt(input.ray);
    if (!point) return;
    if (m_ends.start && !m_ends.goal)
        m_ends.goal = point;
    else
        m_ends = {point, {}};
    m_changed(m_ends);
}

} // namespace quad
