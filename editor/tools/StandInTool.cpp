#include "editor/tools/StandInTool.h"

#include "editor/tools/CharacterMarks.h"

namespace quad {

namespace {

bool pointsAt(const Ray& ray, const Body& body) {
    return Box{body.position - QVector3D(0.4F, 0, 0.4F), body.position + QVector3D(0.4F, 1.8F, 0.4F)}
        .hit(ray)
        .has_value();
}

} // namespace

class StandInTool::StudentDrag : public Drag {
public:
    explicit StudentDrag(StandInTool& tool) : m_tool(tool) {}

    void move(const ToolInput& input) override {
        const auto point = m_tool.m_context.surfaceAt(input.ray);
        if (Simulation* simulation = m_tool.m_simulation(); simulation && point) simulation->placeStudent(*point);
    }

private:
    StandInTool& m_tool;
};

std::unique_ptr<Drag> StandInTool::press(const ToolInput& input) {
    return m_simulation() && pointsAt(input.ray, m_simulation()->student()) ? std::make_unique<StudentDrag>(*this)
                                                                            : nullptr;
}

void StandInTool::click(const ToolInput& input) {
    if (!m_simulation()) return;
    for (const Npc& npc : m_simulation()->characters())
        if (pointsAt(input.ray, npc.body)) return m_context.document.select(npc.id);
    if (const auto point = m_context.surfaceAt(input.ray)) m_walkTo(m_simulation()->approach(*point));
}

void drawSimulation(const Playback& playback, const NavMesh& mesh, const QList<ObjectId>& selected, Overlay& overlay) {
    const Simulation& simulation = playback.simulation();
    const auto shown = playback.shown();
    overlay.ring(shown[0].body.position, 0.45F, Qt::white, 3);
    overlay.markers.push_back({shown[0].body.position + up * 2.1F, {}, Overlay::Symbol::None, Tr::tr("Student")});
    for (size_t i = 1; i < shown.size(); ++i) {
        const Npc& npc = simulation.characters()[i - 1];
        const QVector3D position = shown[i].body.position;
        if (const Line* line = npc.dialogue().line())
            overlay.markers.push_back({position + up * 2.1F, {}, Overlay::Symbol::None, "“" + line->text + "”"});
        if (selected.contains(npc.id))
            drawPatrol(npc.settings(), position, &mesh, std::max(0, npc.patrolIndex()), overlay);
        drawRanges(npc.settings(), npc.mode(), position, overlay);
        overlay.stroke(npc.path(), ink::currentPath, 2.5F);
    }
}

} // namespace quad
