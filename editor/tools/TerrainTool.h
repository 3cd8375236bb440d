#pragma once

#include "editor/tools/Tool.h"

namespace quad {

enum class Brush { Raise, Lower, Flatten, Smooth, Paint, Erase, Path, Trees };

/// Sculpts, paints and plants an island. What stands on the ground rises and sinks with it.
class TerrainTool : public Tool {
public:
    TerrainTool(ToolContext context, Brush brush) : Tool(std::move(context)), m_brush(brush) {}

    std::unique_ptr<Drag> press(const ToolInput& input) override;
    void hover(const ToolInput& input) override;

    bool usesBrush() const override { return true; }

    void draw(Overlay& overlay) const override;
    QString hint() const override;

private:
    class Stroke;

    Brush m_brush;
    std::optional<SceneHit> m_under;
};

/// Replaces a terrain's settings, and keeps on the ground whatever stood on it.
void setTerrain(Project& project, SceneId scene, ObjectId object, const Terrain& terrain);
/// Gives the scene an island with a sea round it, or its island another shape.
ObjectId growIsland(Project& project, SceneId scene, int seed);

} // namespace quad
