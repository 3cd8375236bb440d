#pragma once

#include "runtime/package/Courses.h"
#include "runtime/player/shell/Player.h"

namespace quad {

/// Looks for a newer version in the background and, once the student has no card open, offers it. A button keeps the
/// offer in reach. Being offline is no fault, so a look that fails says nothing. It lives as long as the player.
class UpdateOffer : public QObject {
    Q_OBJECT
public:
    /// `updated` gets the new version, downloaded and verified. It may destroy the player.
    UpdateOffer(Player& player, Courses courses, OpenedCourse course, std::function<void(const OpenedCourse&)> updated);

    /// For a newer version that the teacher has handed out as a file.
    void askForFile();

private:
    void offer(const Manifest& newer);
    void openFile(const QString& path);
    void changeTo(const OpenedCourse& newer);

    Player& m_player;
    Courses m_courses;
    OpenedCourse m_course;
    std::function<void(const OpenedCourse&)> m_updated;
    QTimer m_waiting;
    Job m_looking;
};

} // namespace quad
