#pragma once

#include "editor/tools/Tool.h"

namespace quad {

/// In a picture of dark lines: where they meet near `at`, or else the nearest point on the middle of the one line
/// there. Nothing on blank paper. The picture has one byte for each pixel.
std::optional<QPointF> snapToLines(const QImage& grey, QPointF at, double radius);

/// Pulls a corner that is being drawn to those drawn before, and to the lines of a plan under it.
class CornerSnap {
public:
    explicit CornerSnap(const ToolContext& context) : m_context(context) {}

    /// Looks at what has been drawn so far. Later changes, such as those of a drag, are not seen.
    void noteCorners();
    /// Nothing if there is nothing near.
    std::optional<QVector3D> snap(QVector3D point) const;
    std::optional<QVector3D> snapToPlan(QVector3D point) const;

private:
    const ToolContext& m_context;
    Polygon m_corners;
    mutable ShapePtr m_plan;
    mutable QImage m_grey;
};

/// The plan on the storey being edited, or null.
const SceneIndex::Entry* planOnStorey(const ToolContext& context);

} // namespace quad
