#pragma once

#include "runtime/player/shell/Player.h"

namespace quad {

class EditorWindow;

/// Plays the project inside the editor window, in place of the scene and the panels.
class PlaySession : public QObject {
    Q_OBJECT
public:
    explicit PlaySession(EditorWindow& window) : m_window(window) {}

    /// With `here`, the student starts at that place in the scene being edited; with `task`, at its first step.
    void start(std::optional<QVector3D> here = {}, TaskId task = {});
    void stop();

    /// Null unless playing.
    Player* player() const { return m_player.get(); }

    /// The window's layout as it is while editing.
    QByteArray editingLayout() const;

signals:
    /// It has started, stopped, or failed to start.
    void changed();

private:
    void show(const Course& course, const std::optional<DoorSide>& start, TaskId task);

    EditorWindow& m_window;
    std::unique_ptr<Player> m_player;
    QByteArray m_layout;
};

} // namespace quad
