#pragma once

#include "editor/tools/Gizmos.h"

namespace quad {

/// Picks objects, and drags them and their handles.
class SelectTool : public Tool {
public:
    using Tool::Tool;

    std::unique_ptr<Drag> press(const ToolInput& input) override;
    void click(const ToolInput& input) override;
    QString hint() const override;

private:
    struct Pick {
        ObjectId object;
        QVector3D position;
        bool backdrop = false; ///< So large on screen, like a floor, that a drag on it is meant for the view.
    };

    std::optional<Pick> pick(const ToolInput& input) const;
    std::unique_ptr<Drag> slide(const Object& object, QVector3D grabbed);
    std::unique_ptr<Drag> dragHandle(const Object& object, const Handle& handle);
    std::optional<float> floorUnder(QVector3D position, ObjectId ignored) const;
};

} // namespace quad
