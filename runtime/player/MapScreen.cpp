#include "runtime/player/MapScreen.h"

#include "runtime/player/Player.h"

namespace quad {

MapScreen::MapScreen(Player& player, const Scene& scene) : Screen(player), m_scene(scene) {
    const ProjectFile& file = player.course().file;
    for (const College& college : file.project.colleges) {
        const Object* anchor = scene.find(college.anchor);
        if (!anchor) continue;
        const ShapePtr shape = player.library().find(file, college.model);
        const Box bounds = (shape ? shape->bounds() : Box{{-1, 0, -1}, {1, 2, 1}}).mapped(college.transform(*anchor));
        QPushButton* callout = addCallout(college.name, bounds.centre() + up * bounds.size().y() * 0.55F);
        connect(callout, &QPushButton::clicked, this, [this, id = college.id] { openCollege(id); });
        m_plots.push_back({college.id, bounds, callout});
    }
    player.setHint(m_plots.empty() ? Tr::tr("This campus has no colleges yet.")
                                   : Tr::tr("Click a college to see its studios. Drag to look around."));
    player.setAnimating(player.mirror().hasAnimatedProps());
    MapScreen::resized();
}

void MapScreen::resized() {
    if (m_moved) return;
    Box bounds;
    for (const Plot& plot : m_plots) bounds.add(plot.bounds);
    // The colleges, with some of the land round them.
    const Box land = m_player.mirror().bounds();
    const float share = std::max(0.2F, 0.7F / float(m_plots.size() + 0.5));
    if (bounds.empty())
        bounds = land;
    else if (!land.empty())
        bounds = {lerp(bounds.low, land.low, share), lerp(bounds.high, land.high, share)};
    Camera camera{{}, 12, 22, 1, 50};
    camera.frame(bounds, m_player.size());
    m_homeDistance = camera.distance;
    m_player.setCamera(camera);
}

void MapScreen::advance(float seconds) {
    m_player.mirror().animate(m_player.course().file, {}, seconds);
}

const MapScreen::Plot* MapScreen::plotAt(QPointF pixel) const {
    const Plot* nearest = nullptr;
    float least = infinity;
    for (const Plot& plot : m_plots)
        if (const float distance = plot.bounds.hit(m_player.rayAt(pixel)).value_or(infinity); distance < least) {
            least = distance;
            nearest = &plot;
        }
    return nearest;
}

void MapScreen::hover(QPointF pixel) {
    const Plot* plot = plotAt(pixel);
    if (std::exchange(m_hovered, plot) == plot) return;
    for (const Plot& other : m_plots) setActive(other.callout, &other == plot);
    m_player.setCursor(plot ? Qt::PointingHandCursor : Qt::ArrowCursor);
    Overlay overlay;
    if (plot)
        overlay.ring(plot->bounds.centre() - up * plot->bounds.size().y() * 0.48F,
                     flat(plot->bounds.size()).length() * 0.45F, Qt::white, 4);
    m_player.setOverlay(0, overlay);
}

void MapScreen::click(QPointF pixel) {
    if (const Plot* plot = plotAt(pixel))
        openCollege(plot->college);
    else
        m_player.closeCard();
}

void MapScreen::openCollege(CollegeId id) {
    const Project& project = m_player.course().file.project;
    const College* college = project.college(id);
    if (!college) return;
    auto* card = new Card(college->name, &m_player);
    const auto studios = project.studiosOf(id);
    for (const QString& text :
         {college->description.left(600), studios.isEmpty() ? Tr::tr("This college has no studios yet.") : QString()}) {
        if (text.isEmpty()) continue;
        QLabel* label = plainLabel(text, "note");
        label->setWordWrap(true);
        card->add(label);
    }
    for (const Scene* studio : studios)
        connect(card->addChoice(Tr::tr("Floor %1  ·  %2").arg(studio->floor).arg(studio->name)), &QPushButton::clicked,
                &m_player, [&player = m_player, scene = studio->id] { player.enter(scene); });
    m_player.showCard(card, Player::CardSize::Side);
}

void MapScreen::orbit(QPointF pixels) {
    Camera camera = m_player.camera();
    camera.orbit(pixels, 8);
    m_moved = true;
    m_player.setCamera(camera);
}

void MapScreen::zoom(float factor) {
    Camera camera = m_player.camera();
    camera.distance = std::clamp(camera.distance * factor, m_homeDistance / 3, m_homeDistance * 2);
    m_moved = true;
    m_player.setCamera(camera);
}

} // namespace quad
