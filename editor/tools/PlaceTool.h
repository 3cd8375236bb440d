#pragma once

#include "editor/tools/Tool.h"
#include "runtime/assets/kit/Kit.h"

namespace quad {

/// Scales the building on an anchor to about a sixth of the map's width, but by no more than `largest`.
void fitCollege(ModelLibrary& library, const QString& projectPath, Project& project, ObjectId anchor, float largest);
/// Centres the building on its anchor, stands it on the ground, and scales it to fill the plot.
void fitToPlot(ModelLibrary& library, const QString& projectPath, Project& project, ObjectId anchor);

Mount mountOf(const Object& object);

inline bool isWall(const SceneHit& hit) {
    return std::abs(hit.normal.y()) < 0.2F;
}

/// Whether a college can stand on it, which rules out trees, scenery and other colleges.
bool isLand(const Project& project, const SceneModel& model);

/// What placing a kit piece makes: a bookshelf is a station, a person a character, a college an anchor.
Object objectFor(const KitPiece& piece);

/// Puts a copy of an object where the user clicks. Clicked on a wall, it hangs there or stands against it.
class PlaceTool : public Tool {
public:
    /// `building` is for an anchor's college; without one, colleges take turns.
    PlaceTool(ToolContext context, Object prototype, ModelRef building = {})
        : Tool(std::move(context)), m_prototype(std::move(prototype)), m_building(std::move(building)) {}

    void click(const ToolInput& input) override;
    void hover(const ToolInput& input) override;
    bool turn(float degrees) override;
    std::optional<Object> ghost() const override;
    void draw(Overlay& overlay) const override;
    QString hint() const override;

private:
    Object m_prototype;
    ModelRef m_building;
    std::optional<Object> m_placed;
};

} // namespace quad
