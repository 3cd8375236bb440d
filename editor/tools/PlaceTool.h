#pragma once

#include "editor/tools/Tool.h"

namespace quad {

/// Scales the building on an anchor to about a sixth of the map's width, but by no more than `largest`.
void fitCollege(ModelLibrary& library, const QString& projectPath, Project& project, ObjectId anchor, float largest);

/// Puts a copy of an object where the user clicks.
class PlaceTool : public Tool {
public:
    PlaceTool(ToolContext context, Object prototype) : Tool(std::move(context)), m_prototype(std::move(prototype)) {}

    void click(const ToolInput& input) override;
    void hover(const ToolInput& input) override;
    void draw(Overlay& overlay) const override;
    QString hint() const override;

private:
    Object m_prototype;
    std::optional<QVector3D> m_under;
};

} // namespace quad
