#pragma once

#include "runtime/player/screens/WalkScreen.h"
#include "runtime/wayfinding/FloorCorridor.h"

namespace quad {

/// Visit mode: the student walks past each studio's door, sign, poster, description and trailer.
class CorridorScreen : public WalkScreen {
public:
    CorridorScreen(Player& player, const FloorCorridor& corridor, const std::optional<Body>& start);

    /// From 0, shut, to 1.
    float openness(size_t door) const { return m_doors[door].open; }

protected:
    void animate(const std::vector<SimEvent>& events, float seconds, std::vector<Actor>& actors) override;

private:
    struct Door {
        const Scene* studio;
        QVector3D middle;
        float open = 0;
        bool opening = false;
    };

    void chooseFloor(const FloorCorridor& corridor, DoorwayKind kind);

    std::vector<Door> m_doors;
    const Door* m_near = nullptr;
    QPointer<QFrame> m_card;
    ShapePtr m_leaf, m_glow;
    float m_pushing = 0; ///< Seconds spent walking into an open door.
};

} // namespace quad
