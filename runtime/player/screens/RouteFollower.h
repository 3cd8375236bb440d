#pragma once

#include "runtime/player/shell/Wayfinder.h"
#include "runtime/render/SceneMirror.h"
#include "runtime/sim/Simulation.h"

#include <QFrame>
#include <QLabel>

namespace quad {

/// Follows the student along the leg of their route that lies in the present scene. It walks or leads them if they
/// wish, takes them through the door or up the lift at its end, and shows the next directions.
class RouteFollower : public QObject {
public:
    RouteFollower(Player& player, SceneId scene);

    /// The screen must adopt it.
    QFrame* panel() const { return m_panel; }

    /// Before each tick.
    void steer(SimInput& input, const Body& student);
    /// After each frame. True once the goal is reached.
    bool advance(const Body& student, float seconds);

    /// From the student on. Empty without a route.
    Polygon wayAhead() const;
    /// While somebody leads.
    std::optional<Figure> guide() const;

private:
    void takeRoute();
    QVector3D pointAt(double distance) const;
    double nearestTo(QVector3D position) const;
    void showDirections();

    Player& m_player;
    Wayfinder& m_wayfinder;
    SceneId m_scene;
    Polygon m_points;
    std::vector<double> m_distances; ///< Along the leg, to each point.
    double m_done = 0, m_guideAt = 0;
    Body m_guide;
    bool m_handedOver = false; ///< The simulation is walking the student along the leg.
    QString m_announced;       ///< To screen readers, which are spared the counting down.
    QFrame* m_panel;
    QLabel *m_goal, *m_now, *m_then;
};

} // namespace quad
