#pragma once

#include "runtime/player/shell/Player.h"
#include "runtime/player/shell/StartScreen.h"

namespace quad {

/// The windows of the player program: the start screen, then a Player, and a new one after each update.
class Launcher {
public:
    struct Options {
        QSize size{1280, 720};
        std::optional<Quality> quality; ///< Instead of the student's own.
        SceneId scene;
    };

    explicit Launcher(Options options, Courses courses = {});
    Q_DISABLE_COPY_MOVE(Launcher)

    /// Shows the start screen, opening `source` if there is one.
    void start(const QString& source = {});
    void play(const OpenedCourse& course);

    StartScreen& startScreen() { return m_start; }

    Player* player() const { return m_player.get(); }

private:
    Options m_options;
    Courses m_courses;
    StartScreen m_start;
    std::unique_ptr<Player> m_player;
};

} // namespace quad
