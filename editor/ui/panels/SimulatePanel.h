#pragma once

#include "editor/ui/scene/SceneView.h"
#include "editor/ui/shell/LiveCheck.h"
#include "runtime/sim/Playback.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QToolButton>

#include <deque>

namespace quad {

/// Runs the studio's characters in the scene view, with controls and a log. Edits start the run again.
class SimulatePanel : public QWidget {
    Q_OBJECT
public:
    SimulatePanel(Workspace& workspace, LiveCheck& check, SceneView& view);

    void start();

    bool active() const { return m_active; }

    /// Null until the studio's navmesh is ready.
    Simulation* simulation() { return m_playback ? &m_playback->simulation() : nullptr; }

private:
    QLayout* makeControls();
    void stop();
    void restart();
    void advance(float seconds);
    void showReplies();
    void showLog();

    struct Entry {
        SimEventKind kind;
        QString text;
    };

    bool passes(const Entry& entry) const;

    Workspace& m_workspace;
    LiveCheck& m_check;
    SceneView& m_view;
    bool m_active = false;
    NavMeshPtr m_mesh;
    std::unique_ptr<Playback> m_playback;
    std::optional<QVector3D> m_walkTo;
    std::deque<Entry> m_entries;
    LineId m_asked;
    QWidget* m_controls;
    QToolButton* m_pause = nullptr;
    QComboBox *m_speed = nullptr, *m_kinds = nullptr;
    QLineEdit* m_filter = nullptr;
    QLabel* m_status;
    QHBoxLayout* m_replies;
    QListWidget* m_log;
};

} // namespace quad
