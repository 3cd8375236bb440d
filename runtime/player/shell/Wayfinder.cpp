#include "runtime/player/shell/Wayfinder.h"

#include "runtime/player/shell/Player.h"

namespace quad {

Wayfinder::Wayfinder(Player& player) : m_player(player) {
    rename();
    connect(&player.router(), &Router::entered, this, &Wayfinder::noticeScreen);
    connect(&player.preferenceStore(), &PreferenceStore::changed, this, [this](const Preferences& before) {
        if (before.avoidStairs != m_player.preferences().avoidStairs) replan();
    });
}

void Wayfinder::rename() {
    stop();
    const Course& course = m_player.course();
    m_formerRoutes = std::exchange(
        m_routes,
        std::make_shared<const RouteFinder>(course.file, *course.library, [&course](SceneId scene, Profile profile) {
            return course.meshOf(scene, profile).valueOrDefault();
        }));
}

void Wayfinder::start(const Wish& wish) {
    m_player.cards().close();
    m_wish = wish;
    m_goal = m_routes->place(wish.goal);
    setRoute({});
    replan();
}

void Wayfinder::preview(const Place& goal, const std::function<void(const Itinerary&)>& planned) {
    const Screen* screen = m_player.router().screen();
    const Profile profile = m_player.preferences().avoidStairs ? Profile::StepFree : Profile::Walking;
    m_planning.start(
        [routes = m_routes, here = screen ? screen->whereabouts() : std::nullopt, &goal, profile](Progress&) {
            return routes->route(here ? std::vector{*here} : routes->start(), goal, profile);
        },
        [planned](const Result<Itinerary>& route) { planned(route.valueOrDefault()); });
}

void Wayfinder::replan() {
    if (!m_goal || m_player.router().loading()) return;
    preview(*m_goal, [this](const Itinerary& route) {
        if (m_player.router().loading()) return;
        if (!route) {
            m_player.cards().showProblem({{}, noWayTo(*m_goal)});
            return stop();
        }
        const Screen* screen = m_player.router().screen();
        if (screen && screen->whereabouts()) return setRoute(route);
        // From the overview, the walk begins where students arrive.
        m_player.router().walk();
    });
}

QString Wayfinder::noWayTo(const Place& goal) const {
    return (m_player.preferences().avoidStairs ? Tr::tr("There is no way to “%1” without stairs.")
                                               : Tr::tr("There is no way to “%1” from here."))
        .arg(goal.name);
}

void Wayfinder::setRoute(const Itinerary& route) {
    m_route = route;
    emit routeChanged();
}

void Wayfinder::stop() {
    m_planning.abandon();
    m_goal = nullptr;
    setRoute({});
}

void Wayfinder::stopTaking() {
    if (m_wish.guidance == Guidance::Take) m_wish.guidance = Guidance::Show;
}

void Wayfinder::skipToEnd() {
    if (!m_route) return;
    const RouteLeg& last = m_route.legs.back();
    const QVector3D ahead = unit(flat(last.points.back() - last.points[last.points.size() - 2]));
    m_wish.guidance = Guidance::Take;
    m_player.router().arriveAt({.scene = last.scene, .threshold = last.points.back() - ahead * 0.9F, .inward = ahead});
}

void Wayfinder::noticeScreen() {
    if (!m_goal) return;
    setRoute({});
    const Screen* screen = m_player.router().screen();
    if (screen && screen->whereabouts() && !m_player.router().listing())
        replan();
    else
        stop();
}

} // namespace quad
