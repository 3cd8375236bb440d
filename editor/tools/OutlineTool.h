#pragma once

#include "editor/tools/CornerSnap.h"

namespace quad {

/// Draws something by its corners: a drag makes a rectangle, and clicks make any other shape, or a line.
class OutlineTool : public Tool {
public:
    /// A room, a building, a way or an area; or a character, to draw the selected one's patrol zone.
    OutlineTool(ToolContext context, ObjectData prototype)
        : Tool(std::move(context)), m_prototype{.data = std::move(prototype)} {}

    std::unique_ptr<Drag> press(const ToolInput& input) override;
    void click(const ToolInput& input) override;

    void doubleClick(const ToolInput&) override { conclude(); }

    void hover(const ToolInput& input) override;

    bool wantsGrid() const override { return m_prototype.as<Room>() && !planOnStorey(m_context); }

    void conclude() override { finish(!m_prototype.as<Room>() && !isLine()); }

    void draw(Overlay& overlay) const override;
    QString hint() const override;

private:
    class RectangleDrag;

    bool isLine() const { return m_prototype.as<Way>() != nullptr; }

    std::optional<QVector3D> surfaceUnder(const ToolInput& input) const;
    std::optional<QVector3D> pointAt(const ToolInput& input) const;
    Document::Change make(const QList<QVector3D>& corners, bool closed, bool box) const;
    QString label() const;
    void finish(bool closed);

    /// In a building with storeys, one room is seldom enough, so the tool stays.
    void noteMade() { m_spent = !m_context.storey() || !m_prototype.as<Room>(); }

    Object m_prototype;
    CornerSnap m_snap{m_context};
    QList<QVector3D> m_corners;
    std::optional<QVector3D> m_under;
    QVector3D m_eye;
};

} // namespace quad
