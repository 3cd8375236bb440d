#pragma once

#include "runtime/player/Screen.h"
#include "runtime/sim/Simulation.h"

#include <QSet>

namespace quad {

/// A studio: the student walks about, and opens what is on the shelves and tables.
class StudioScreen : public Screen {
public:
    StudioScreen(Player& player, const Scene& scene, const NavMeshPtr& mesh);

    void advance(float seconds) override;
    void click(QPointF pixel) override;
    void orbit(QPointF pixels) override;
    void zoom(float factor) override;
    void key(int key, bool down) override;

    void releaseKeys() override { m_keys.clear(); }

    const Simulation& simulation() const { return m_simulation; }

private:
    struct Place {
        const Object* object;
        Box bounds;
        QVector3D front;
        QPushButton* callout;
    };

    SimInput input();
    void step();
    void present(float seconds);
    void follow(QVector3D student, float seconds);
    void walkTo(QVector3D destination, const Place* place);
    void visit(const Place& place);
    const Place* placeInReach() const;
    void openStation(const Object& object);
    void openBook(const Book& book);

    const Scene& m_scene;
    Simulation m_simulation;
    std::vector<Body> m_before; ///< The student, then the characters, one tick ago.
    float m_lag = 0;
    std::vector<Place> m_places;
    QSet<int> m_keys;
    std::optional<QVector3D> m_walkTo;
    const Place* m_heading = nullptr;
    Camera m_camera;
};

} // namespace quad
