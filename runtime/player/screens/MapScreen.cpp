#include "runtime/player/screens/MapScreen.h"

#include "runtime/player/hud/Cards.h"
#include "runtime/player/hud/PlacesCard.h"
#include "runtime/widgets/Rows.h"

#include <QEasingCurve>
#include <QLayout>

namespace quad {

MapScreen::MapScreen(Player& player, const Scene& scene)
    : Screen(player),
      m_buttons(adopt(
          inARow({actionButton(Tr::tr("Walk about"), "walk", "crumb", this, [&player] { player.router().walk(); }),
                  makePlacesButton(player)}))) {
    m_buttons->setVisible(player.course().hasMesh(scene.id));
    const ProjectFile& file = player.course().file;
    for (const College& college : file.project.colleges) {
        const SceneIndex::Entry* entry = player.mirror().index().find(college.anchor);
        if (!entry) continue;
        const Object* anchor = &*entry->object;
        const QMatrix4x4& transform = entry->shown.transform;
        const Box local = entry->shape ? entry->shape->bounds() : Box{{-1, 0, -1}, {1, 2, 1}},
                  bounds = local.mapped(transform);
        const QVector3D margin = QVector3D(1, 0, 1) * flat(local.size()).length() * 0.05F;
        const Box footprint{local.low - margin, local.high + margin};
        Fence fence{{}, flat(local.size()).length() * college.scale * 0.13F};
        for (size_t i = 0; i < 4; ++i)
            fence.corners[i] =
                flat(transform.map(footprint.corner(std::array{0, 1, 5, 4}[i]))) + up * anchor->position.y();
        QPushButton* callout =
            addCallout(collegeName(file.project, college), bounds.centre() + up * bounds.size().y() * 0.55F);
        connect(callout, &QPushButton::clicked, this, [this, id = college.id] { openCollege(id); });
        m_plots.push_back({&college, bounds, fence, callout, {}});
    }
    player.notices().setHint(
        m_plots.empty()
            ? Tr::tr("This campus has no colleges yet.")
            : Tr::tr("Click a college to go in, or choose with the arrow keys and Enter. Drag to look around."));
}

void MapScreen::resized() {
    m_buttons->resize(m_buttons->sizeHint());
    m_buttons->move(m_player.width() - m_buttons->width() - hudMargin,
                    m_player.height() - m_buttons->height() - hudMargin);
    if (m_moved) return;
    Box bounds;
    for (const Plot& plot : m_plots) bounds.add(plot.bounds);
    // The colleges, with some of the land round them.
    const Box land = m_player.mirror().bounds();
    const float share = std::max(0.36F, 0.7F / float(m_plots.size() + 0.5));
    constexpr float widestMargin = 70; // metres
    const auto towards = [&](QVector3D from, QVector3D to) {
        return lerp(from, to, std::min(share, widestMargin / std::max(1.0F, (to - from).length())));
    };
    if (bounds.empty())
        bounds = land;
    else if (!land.empty())
        bounds = {towards(bounds.low, land.low), towards(bounds.high, land.high)};
    m_camera.frame(bounds, m_player.size());
    m_camera.target -= up * bounds.size().y() * 0.2F;
    // What stands on the near shore, such as a pier, is brought in above the hint.
    const auto cropped = [&](const SceneIndex::Entry& entry) {
        if (!entry.shape || entry.object->as<Terrain>() || entry.object->perimeter() ||
            bounds.distanceTo(entry.object->position) > widestMargin)
            return false;
        const auto at = m_camera.project(flat(entry.bounds.centre()) + facing(0) * entry.bounds.size().z() / 2 +
                                             up * entry.bounds.low.y(),
                                         m_player.size());
        return !at || at->y() > m_player.height() * 0.9;
    };
    for (int step = 0; step < 8 && std::ranges::any_of(m_player.mirror().index().entries(), cropped); ++step) {
        m_camera.target -= up * m_camera.distance * 0.009F;
        m_camera.distance *= 1.015F;
    }
    m_homeDistance = m_camera.distance;
    advance(0);
}

void MapScreen::advance(float seconds) {
    constexpr float restSeconds = 3, degreesASecond = 1.5F, riseSeconds = 0.45F;
    const bool still = m_player.preferences().reducedMotion;
    m_idleSeconds = m_hovered || m_player.cards().isOpen() || still ? 0 : m_idleSeconds + seconds;
    m_camera.heading = std::remainder(
        m_camera.heading + degreesASecond * seconds * std::clamp(m_idleSeconds - restSeconds, 0.0F, 1.0F), 360.0F);
    m_arrival = still ? 1 : std::min(1.0F, m_arrival + seconds / 0.7F);
    Camera camera = m_camera;
    camera.distance *= 1 + 0.15F * (1 - m_arrival) * (1 - m_arrival) * (1 - m_arrival);
    m_player.setCamera(camera);
    m_hoverSeconds += still ? riseSeconds : seconds;
    if (m_fence)
        m_fence->rise = float(QEasingCurve(QEasingCurve::OutBack).valueForProgress(m_hoverSeconds / riseSeconds));
    m_player.setFence(m_fence);
    m_player.mirror().animate(m_player.course().file, {}, seconds);
}

MapScreen::Plot* MapScreen::plotAt(QPointF pixel) {
    // A building that is really under the pointer wins over the empty corner of a nearer one's box.
    const auto hit = m_player.mirror().index().raycast(
        m_player.rayAt(pixel), [](const SceneIndex::Entry& entry) { return isPlot(*entry.object); });
    for (Plot& plot : m_plots)
        if (hit && plot.college->anchor == hit->object) return &plot;
    Plot* nearest = nullptr;
    float least = infinity;
    for (Plot& plot : m_plots)
        if (const float distance = plot.bounds.hit(m_player.rayAt(pixel)).value_or(infinity); distance < least) {
            least = distance;
            nearest = &plot;
        }
    return nearest;
}

void MapScreen::calloutPointed(QPushButton* callout) {
    const auto plot = std::ranges::find(m_plots, callout, &Plot::callout);
    point(plot == m_plots.end() ? nullptr : &*plot, callout ? callout->geometry().center() : QPoint());
}

void MapScreen::point(Plot* plot, QPointF pointer) {
    m_idleSeconds = 0;
    if (Plot* before = std::exchange(m_hovered, plot); before != plot) {
        // A card shows progress, so it is made afresh each time.
        if (before) {
            before->card->hide();
            std::exchange(before->card, nullptr)->deleteLater();
        }
        for (const Plot& other : m_plots) setActive(other.callout, &other == plot);
        m_player.setCursor(plot ? Qt::PointingHandCursor : Qt::ArrowCursor);
        m_fence = plot ? std::optional(plot->fence) : std::nullopt;
        m_hoverSeconds = 0;
        if (m_fence) m_fence->rise = 0;
    }
    if (!plot) return;
    if (!plot->card) plot->card = adopt(makeCollegeCard(m_player, *plot->college));
    placeAtSide(plot->card, pointer.x() < m_player.width() / 2.0 ? Qt::RightEdge : Qt::LeftEdge);
    plot->card->show();
    makeWayFor(plot->card);
}

void MapScreen::click(QPointF pixel) {
    if (const Plot* plot = plotAt(pixel))
        openCollege(plot->college->id);
    else
        m_player.cards().close();
}

void MapScreen::openCollege(CollegeId id) {
    m_player.router().enterCollege(id);
}

void MapScreen::key(int key, bool down) {
    if (!down) return;
    if (m_hovered && (key == Qt::Key_Return || key == Qt::Key_Enter)) return openCollege(m_hovered->college->id);
    stepFocus(key);
}

void MapScreen::orbit(QPointF pixels) {
    m_camera.orbit(pixels, 8);
    m_moved = true;
    m_idleSeconds = 0;
}

void MapScreen::zoom(float factor) {
    m_camera.distance =
        std::clamp(m_camera.distance * factor, std::min(m_homeDistance / 3, 200.0F), m_homeDistance * 2);
    m_moved = true;
    m_idleSeconds = 0;
}

} // namespace quad
