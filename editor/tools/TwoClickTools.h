#pragma once

#include "editor/tools/CornerSnap.h"

namespace quad {

/// Does something with two points that are clicked one after the other.
class TwoClickTool : public Tool {
public:
    using Tool::Tool;

    void click(const ToolInput& input) override;

    void hover(const ToolInput& input) override { m_under = pointAt(input); }

    void draw(Overlay& overlay) const override;

protected:
    virtual std::optional<QVector3D> pointAt(const ToolInput& input) const = 0;
    virtual void use(QVector3D first, QVector3D second) = 0;

    std::optional<QVector3D> m_first, m_under;
};

/// Places stairs, a ramp or a lift. Where there is no storey above for it to reach, one is added.
class ClimbTool : public TwoClickTool {
public:
    ClimbTool(ToolContext context, ObjectData prototype)
        : TwoClickTool(std::move(context)), m_prototype(std::move(prototype)) {}

    void draw(Overlay& overlay) const override;
    QString hint() const override;

private:
    std::optional<QVector3D> pointAt(const ToolInput& input) const override;
    void use(QVector3D first, QVector3D second) override;
    Object objectBetween(QVector3D first, QVector3D second) const;

    ObjectData m_prototype;
};

/// Sets the scale of the storey's plan from two points on it, whose real distance is then asked for.
class PlanScaleTool : public TwoClickTool {
public:
    /// It is given the present distance, and a function to call with the real one.
    using Ask = std::function<void(float metres, const std::function<void(float)>& answer)>;

    PlanScaleTool(ToolContext context, Ask ask) : TwoClickTool(std::move(context)), m_ask(std::move(ask)) {}

    QString hint() const override;

private:
    std::optional<QVector3D> pointAt(const ToolInput& input) const override;
    void use(QVector3D first, QVector3D second) override;

    Ask m_ask;
    CornerSnap m_snap{m_context};
};

} // namespace quad
