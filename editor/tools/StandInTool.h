#pragma once

#include "editor/tools/Tool.h"
#include "runtime/sim/Playback.h"

namespace quad {

/// While characters are simulated: drags the stand-in student, sends it walking, and picks characters.
class StandInTool : public Tool {
public:
    /// `simulation` may give null.
    StandInTool(ToolContext context, std::function<Simulation*()> simulation, std::function<void(QVector3D)> walkTo)
        : Tool(std::move(context)), m_simulation(std::move(simulation)), m_walkTo(std::move(walkTo)) {}

    std::unique_ptr<Drag> press(const ToolInput& input) override;
    void click(const ToolInput& input) override;

    QString hint() const override {
        return Tr::tr(
            "Drag the student, or click the floor to send them there. Click a character to see its route. Esc stops.");
    }

private:
    class StudentDrag;
    std::function<Simulation*()> m_simulation;
    std::function<void(QVector3D)> m_walkTo;
};

/// Every character's path, ranges and words, and the routes of those selected.
void drawSimulation(const Playback& playback, const NavMesh& mesh, const QList<ObjectId>& selected, Overlay& overlay);

} // namespace quad
