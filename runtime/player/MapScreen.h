#pragma once

#include "runtime/player/Screen.h"

namespace quad {

/// The island: the student picks a college, then one of its studios.
class MapScreen : public Screen {
public:
    MapScreen(Player& player, const Scene& scene);

    void advance(float seconds) override;
    void click(QPointF pixel) override;
    void hover(QPointF pixel) override;
    void orbit(QPointF pixels) override;
    void zoom(float factor) override;
    void resized() override;
    void openCollege(CollegeId id);

private:
    struct Plot {
        CollegeId college;
        Box bounds;
        QPushButton* callout;
    };

    const Plot* plotAt(QPointF pixel) const;

    const Scene& m_scene;
    std::vector<Plot> m_plots;
    const Plot* m_hovered = nullptr;
    float m_homeDistance = 1;
    bool m_moved = false;
};

} // namespace quad
