#pragma once

#include <QElapsedTimer>
#include <QLabel>
#include <QPushButton>

namespace quad {

class Player;

/// One place on the way from the campus to where the student is.
struct Crumb {
    QString text;
    std::function<void()> go; ///< Empty for where the student is.
};

/// The buttons at the top of the player: the way back on the left, and the menu on the right.
class TopBar : public QObject {
public:
    explicit TopBar(Player& player);

    void setTrail(const std::vector<Crumb>& trail);
    /// To the place before the last in the trail. False if there is none.
    bool goBack();
    /// At the left end of the menu.
    void addButton(QPushButton* button);
    /// After the language or the student has changed.
    void rename();
    void countFrame();
    void layOut();

    /// The first free row of pixels below it.
    int bottom() const;

private:
    QPushButton* addMenuButton(const char* name, const std::function<void()>& action);

    Player& m_player;
    QList<QPushButton*> m_crumbs;
    std::function<void()> m_back;
    QList<QWidget*> m_menu; ///< From the right.
    QPushButton *m_tasks, *m_notebook, *m_profile, *m_settings;
    QLabel* m_frameRate;
    int m_frames = 0;
    QElapsedTimer m_frameClock;
};

} // namespace quad
