#pragma once

#include "runtime/geometry/Camera.h"
#include "runtime/model/Project.h"
#include "runtime/player/screens/Screen.h"
#include "runtime/render/Drawables.h"
#include "runtime/widgets/Hud.h"

#include <QFrame>

namespace quad {

/// The island: the student looks over the colleges and picks one.
class MapScreen : public Screen {
public:
    MapScreen(Player& player, const Scene& scene);

    void advance(float seconds) override;
    void click(QPointF pixel) override;

    void hover(QPointF pixel) override { point(plotAt(pixel), pixel); }

    void orbit(QPointF pixels) override;
    void zoom(float factor) override;
    void key(int key, bool down) override;
    void resized() override;

    void settle() override {
        m_arrival = 1;
        advance(0);
    }

    int widthTakenAtBottomRight() const override { return m_buttons->width() + hudMargin; }

    void openCollege(CollegeId id);

    /// As it is now, while a college is pointed at.
    const std::optional<Fence>& fence() const { return m_fence; }

protected:
    void calloutPointed(QPushButton* callout) override;

private:
    struct Plot {
        const College* college;
        Box bounds;
        Fence fence;
        QPushButton* callout;
        QPointer<QFrame> card;
    };

    Plot* plotAt(QPointF pixel);
    void point(Plot* plot, QPointF pointer);

    QWidget* m_buttons;
    std::vector<Plot> m_plots;
    Plot* m_hovered = nullptr;
    std::optional<Fence> m_fence;
    Camera m_camera{{}, 8, 19, 1, 46};
    float m_homeDistance = 1, m_hoverSeconds = 0, m_idleSeconds = 0, m_arrival = 0;
    bool m_moved = false;
};

} // namespace quad
