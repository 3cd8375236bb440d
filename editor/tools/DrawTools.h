#pragma once

#include "editor/tools/Tool.h"

namespace quad {

/// A character that only followed starts to patrol, since that is what a route or a zone is for.
void setPatrolZone(Character& character, const QList<QVector3D>& corners, bool box);
/// Level with `from`.
QList<QVector3D> rectangleBetween(QVector3D from, QVector3D to);

/// Adds a patrol point to the selected character with each click.
class RouteTool : public Tool {
public:
    using Tool::Tool;

    bool showsHandles() const override { return true; }

    void click(const ToolInput& input) override;
    QString hint() const override;
};

/// Makes something from two points that are dragged apart on the floor.
class SpanTool : public Tool {
public:
    enum class Makes { PatrolZone, WalkingArea, Link, Trigger, CameraView };

    SpanTool(ToolContext context, Makes makes) : Tool(std::move(context)), m_makes(makes) {}

    std::unique_ptr<Drag> press(const ToolInput& input) override;
    QString hint() const override;

private:
    Document::Change make(QVector3D from, QVector3D to) const;

    Makes m_makes;
};

/// The two ends of the trip that the Path Lab studies. They are no part of the project.
struct PathEnds {
    std::optional<QVector3D> start, goal;
};

class PathTool : public Tool {
public:
    PathTool(ToolContext context, PathEnds ends, std::function<void(const PathEnds&)> changed)
        : Tool(std::move(context)), m_ends(ends), m_changed(std::move(changed)) {}

    std::unique_ptr<Drag> press(const ToolInput& input) override;
    void click(const ToolInput& input) override;
    QString hint() const override;

    bool aboutNavigationOnly() const override { return true; }

private:
    class EndDrag;
    PathEnds m_ends;
    std::function<void(const PathEnds&)> m_changed;
};

} // namespace quad
