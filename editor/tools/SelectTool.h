#pragma once

#include "editor/tools/Tool.h"

namespace quad {

/// Picks objects, and drags them and their handles.
class SelectTool : public Tool {
public:
    using Tool::Tool;
    std::unique_ptr<Drag> press(const ToolInput& input) override;
    void click(const ToolInput& input) override;
    /// Removes a point or a corner, or picks one member of a group.
    void doubleClick(const ToolInput& input) override;

    bool selects() const override { return true; }

    QString hint() const override;

private:
    struct Pick {
        ObjectId object;
        QVector3D position;
        bool backdrop = false; ///< So large on screen, like a floor, that a drag on it is meant for the view.
    };
    class BandDrag;
    std::optional<Pick> pick(const ToolInput& input) const;
};

} // namespace quad
