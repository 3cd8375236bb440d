#pragma once

#include "editor/tools/Tool.h"
#include "editor/ui/Workspace.h"
#include "runtime/render/SceneMirror.h"

namespace quad {

/// The scene being edited. It moves the camera, and passes the rest of the input to the tool.
class SceneView : public Viewport {
    Q_OBJECT
public:
    explicit SceneView(Workspace& workspace);
    ~SceneView() override;

    ToolContext toolContext();
    /// Null returns to selecting.
    void setTool(std::unique_ptr<Tool> tool);
    QString hint() const;
    /// The selection, or else the whole scene.
    void frame();
    void lookFromAbove();

    bool loading() const { return m_loading.running(); }

    void cancelDrag();

signals:
    void hintChanged();
    void backToSelecting();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void mirror();
    void drawMarks();
    void drawGrid();
    void moveCamera(const Camera& camera);
    void afterToolInput();
    ToolInput inputOf(const QMouseEvent& event) const;

    Workspace& m_workspace;
    SceneMirror m_mirror{*this, *m_workspace.library};
    SceneId m_shownScene;
    bool m_wasEmpty = true;
    bool m_ready = false; ///< The scene's models are loaded, so tools will not stall on them.
    std::map<SceneId, Camera> m_cameras;
    std::unique_ptr<Tool> m_tool;
    std::unique_ptr<Drag> m_drag;
    std::optional<QPointF> m_pressed;
    bool m_moved = false;
    QSet<QString> m_reported;
    Job m_loading;
};

} // namespace quad
