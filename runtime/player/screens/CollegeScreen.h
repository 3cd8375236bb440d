#pragma once

#include "runtime/assets/CollegeInterior.h"
#include "runtime/geometry/Camera.h"
#include "runtime/player/screens/Screen.h"

#include <QFrame>

namespace quad {

/// Inside a college: its floors stacked, with a directory. The student picks a floor and a studio.
class CollegeScreen : public Screen {
public:
    CollegeScreen(Player& player, const College& college, CollegeInterior interior);

    void advance(float seconds) override;
    void click(QPointF pixel) override;

    void hover(QPointF pixel) override { point(suiteAt(pixel)); }

    void orbit(QPointF pixels) override;

    void zoom(float factor) override { m_zoom = std::clamp(m_zoom * factor, 0.4F, 1.8F); }

    void key(int key, bool down) override;
    void resized() override;

    void settle() override { advance(10); }

    /// An index into the interior's floors; nothing shows all.
    void chooseFloor(std::optional<size_t> floor);

    /// By the number on its button.
    void chooseFloorNumbered(int number);

    std::optional<size_t> chosenFloor() const { return m_floor; }

    /// From 0 in place to 1 out of sight.
    float lifted(size_t floor) const { return m_lifts[floor]; }

    /// Where a studio's volume is now.
    Box volumeOf(SceneId studio) const;

protected:
    void calloutPointed(QPushButton* callout) override;

private:
    struct Volume {
        QPushButton* callout;
        float rise = 0;
    };

    QFrame* makeDirectory();
    QVector3D offsetOf(size_t floor) const;
    QVector3D positionOf(size_t suite) const;

    bool offered(size_t suite) const { return !m_floor || m_interior.suites[suite].floor == *m_floor; }

    std::optional<size_t> suiteAt(QPointF pixel) const;
    void point(std::optional<size_t> suite);
    void moveCamera(float share);

    const College& m_college;
    CollegeInterior m_interior;
    std::vector<float> m_lifts;
    std::vector<Volume> m_volumes;
    std::optional<size_t> m_floor, m_hovered;
    QList<QPushButton*> m_floorButtons;
    QPushButton* m_visit = nullptr;
    QFrame* m_directory;
    QPointer<QFrame> m_card;
    Camera m_camera{{}, 40, 30, 0, 30};
    float m_heading = 24, m_tilt = 0, m_zoom = 1, m_roofLift = 0;
};

} // namespace quad
