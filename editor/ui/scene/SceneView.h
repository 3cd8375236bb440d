#pragma once

#include "editor/tools/Tool.h"
#include "editor/ui/scene/Navigator.h"
#include "editor/ui/scene/SceneInput.h"
#include "editor/ui/shell/Workspace.h"
#include "runtime/base/Job.h"
#include "runtime/render/SceneMirror.h"

namespace quad {

/// The scene being edited. It keeps the picture and its marks in step with the document.
class SceneView : public Viewport {
    Q_OBJECT
public:
    explicit SceneView(Workspace& workspace);
    ~SceneView() override;

    ToolContext toolContext();
    /// Null returns to selecting.
    void setTool(std::unique_ptr<Tool> tool);

    Tool& tool() { return *m_tool; }

    QString hint() const;
    /// The selection, or else the whole scene.
    void frame();
    void look(Navigator::View view);

    SceneInput& input() { return m_input; }

    Navigator& navigator() { return m_navigator; }

    /// The library has forgotten some, so they are loaded and shown again.
    void modelsChanged() { documentChanged(); }

    /// Tools act on it, and those above it are hidden.
    void setStorey(int number);
    void setGridShown(bool shown);
    void setRangesShown(bool shown);
    /// While on, characters are left to whoever animates sceneMirror().
    void setSimulating(bool simulating);

    SceneMirror& sceneMirror() { return m_mirror; }

    bool loading() const { return m_loading.running(); }

    /// Edits are drawn on the next turn of the event loop, however many there were. This draws them now.
    void catchUp();
    /// The selection's marks and the tool's.
    void drawMarks();
    void drawMarksUnlessBehind();

    /// The scene's models are loaded, so tools will not stall on them.
    bool ready() const { return m_ready; }

signals:
    void hintChanged();
    void backToSelecting();
    void storeyChanged();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void documentChanged();
    void followSelection();
    void loadModels();
    void placeCamera(const Scene& scene);
    void drawGrid();
    Overlay rangesOf(const QList<ObjectPtr>& objects) const;

    Workspace& m_workspace;
    std::shared_ptr<SceneIndex> m_index = std::make_shared<SceneIndex>();
    SceneMirror m_mirror{*this, *m_workspace.library};
    Navigator m_navigator;
    SceneId m_shownScene;
    bool m_wasEmpty = true;
    bool m_ready = false;
    bool m_behind = true;
    bool m_gridShown = false, m_rangesShown = true, m_simulating = false;
    std::map<SceneId, Camera> m_cameras;
    std::unique_ptr<Tool> m_tool;

    QSet<QString> m_reported;
    QTimer m_catchUp;
    Job m_loading;
    SceneInput m_input{*this, m_workspace.document};
};

} // namespace quad
