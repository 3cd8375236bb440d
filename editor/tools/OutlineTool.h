#pragma once

#include "editor/tools/Tool.h"

namespace quad {

/// Draws a room or a patrol zone: a drag makes a rectangle, and clicks make any other shape.
class OutlineTool : public Tool {
public:
    enum class Makes { Room, PatrolZone };

    OutlineTool(ToolContext context, Makes makes) : Tool(std::move(context)), m_makes(makes) {}

    std::unique_ptr<Drag> press(const ToolInput& input) override;
    void click(const ToolInput& input) override;

    void doubleClick(const ToolInput&) override { conclude(); }

    void hover(const ToolInput& input) override { m_under = pointAt(input); }

    bool wantsGrid() const override { return m_makes == Makes::Room; }

    void conclude() override { finish(m_makes == Makes::PatrolZone); }

    void draw(Overlay& overlay) const override;
    QString hint() const override;

private:
    class RectangleDrag;
    std::optional<QVector3D> pointAt(const ToolInput& input) const;
    Document::Change make(const QList<QVector3D>& corners, bool closed, bool box) const;
    QString label() const;
    void finish(bool closed);

    Makes m_makes;
    QList<QVector3D> m_corners;
    std::optional<QVector3D> m_under;
};

/// Drops doors or windows into walls. Where two rooms share a wall, both get one.
class OpeningTool : public Tool {
public:
    OpeningTool(ToolContext context, OpeningKind kind) : Tool(std::move(context)), m_kind(kind) {}

    void click(const ToolInput& input) override;
    void hover(const ToolInput& input) override;
    void draw(Overlay& overlay) const override;
    QString hint() const override;

private:
    OpeningKind m_kind;
    std::vector<std::pair<ObjectPtr, Opening>> m_under;
};

} // namespace quad
