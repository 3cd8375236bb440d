#pragma once

#include "editor/tools/Tool.h"

namespace quad {

/// Drops doors, windows or gaps into a room's walls, and entrances into a building's.
class OpeningTool : public Tool {
public:
    OpeningTool(ToolContext context, OpeningKind kind) : Tool(std::move(context)), m_kind(kind) {}

    void click(const ToolInput& input) override;
    void hover(const ToolInput& input) override;
    void draw(Overlay& overlay) const override;
    QString hint() const override;

private:
    OpeningKind m_kind;
    std::optional<std::pair<ObjectPtr, Opening>> m_under;
};

} // namespace quad
