#include "runtime/player/screens/RouteFollower.h"

#include "runtime/player/shell/Player.h"
#include "runtime/widgets/Rows.h"

#include <QLayout>

namespace quad {

namespace {
// In metres.
constexpr double guideAhead = 3, furthestStray = 4, routeLookAhead = 20, atEnd = 0.8, worthRunning = 25;

Character guideFor(const Project& project, ObjectId id) {
    for (const Scene& scene : project.scenes)
        if (const Object* object = id ? scene.find(id) : nullptr; object && object->as<Character>())
            return *object->as<Character>();
    return {kitModel("person-guide")};
}
} // namespace

RouteFollower::RouteFollower(Player& player, SceneId scene)
    : m_player(player), m_wayfinder(player.wayfinder()), m_scene(scene), m_panel(makePanel("tracker")),
      m_goal(wrappedLabel({}, "accent")), m_now(wrappedLabel({}, "name")), m_then(wrappedLabel({}, "small")) {
    m_panel->setAccessibleName(Tr::tr("Directions"));
    m_now->setObjectName("direction");
    QLayout* layout = m_panel->layout();
    layout->setContentsMargins(16, 12, 16, 12);
    layout->setSpacing(4);
    for (QLabel* label : {m_goal, m_now, m_then}) layout->addWidget(label);
    layout->addWidget(
        inARow({actionButton(Tr::tr("Skip ahead"), "skipRoute", "", this, [this] { m_wayfinder.skipToEnd(); }),
                actionButton(Tr::tr("Stop"), "stopRoute", "", this, [this] { m_wayfinder.stop(); }), nullptr}));
    connect(&m_wayfinder, &Wayfinder::routeChanged, this, &RouteFollower::takeRoute);
}

void RouteFollower::takeRoute() {
    const Itinerary& route = m_wayfinder.route();
    m_points = route && route.legs.front().scene == m_scene ? route.legs.front().points : Polygon();
    m_distances.assign(m_points.size(), 0);
    for (size_t i = 1; i < m_points.size(); ++i)
        m_distances[i] = m_distances[i - 1] + (m_points[i] - m_points[i - 1]).length();
    m_done = 0;
    m_guideAt = 1.2;
    if (m_wayfinder.wish().guidance == Guidance::Take && !m_points.empty()) m_handedOver = false;
    showDirections();
}

QVector3D RouteFollower::pointAt(double distance) const {
    const auto next = size_t(std::ranges::upper_bound(m_distances, distance) - m_distances.begin());
    if (next == m_points.size()) return m_points.back();
    return lerp(m_points[next - 1], m_points[next],
                float((distance - m_distances[next - 1]) / (m_distances[next] - m_distances[next - 1])));
}

double RouteFollower::nearestTo(QVector3D position) const {
    double best = m_done;
    for (size_t i = 1; i < m_points.size() && m_distances[i - 1] < m_done + routeLookAhead; ++i) {
        const double along =
            std::lerp(m_distances[i - 1], m_distances[i], double(shareAlong(position, m_points[i - 1], m_points[i])));
        if (along > m_done && (pointAt(along) - position).length() < (pointAt(best) - position).length()) best = along;
    }
    return best;
}

Polygon RouteFollower::wayAhead() const {
    if (m_points.empty()) return {};
    Polygon ahead{pointAt(m_done)};
    ahead.insert(ahead.end(), m_points.begin() + (std::ranges::upper_bound(m_distances, m_done) - m_distances.begin()),
                 m_points.end());
    return ahead;
}

void RouteFollower::steer(SimInput& input, const Body& student) {
    if (!input.steer.isNull() || input.walkTo) m_wayfinder.stopTaking();
    const bool taking = !m_points.empty() && m_wayfinder.wish().guidance == Guidance::Take;
    if (taking) {
        if (!m_handedOver) input.follow = wayAhead();
        input.run = input.run || m_distances.back() - m_done > worthRunning;
        input.busy = true;
    } else if (m_handedOver && !input.walkTo && !student.riding) {
        input.follow = {student.position};
    }
    m_handedOver = taking || (m_handedOver && student.riding);
    if (taking || m_points.empty() || student.riding) return;
    // Whoever walks into the lift that their route takes is taken up or down.
    const Polygon ahead = wayAhead();
    for (size_t i = 0; i + 1 < ahead.size() && (ahead[i] - student.position).length() < 0.6F; ++i) {
        size_t last = i;
        while (last + 1 < ahead.size() && flat(ahead[last + 1] - ahead[i]).length() < 0.1F) ++last;
        if (std::abs(ahead[last].y() - ahead[i].y()) < 1.5F) continue;
        input.steer = {};
        input.follow = {ahead[i], ahead[last]};
    }
}

bool RouteFollower::advance(const Body& student, float seconds) {
    m_panel->setVisible(!m_points.empty() && !m_player.cards().isOpen());
    if (m_points.empty()) return false;
    m_done = nearestTo(student.position);
    const double left = m_distances.back() - m_done, off = (pointAt(m_done) - student.position).length();
    const double guideAt = std::clamp(std::min(m_done + guideAhead, m_distances.back()), m_guideAt,
                                      m_guideAt + Simulation::runSpeed * seconds);
    const QVector3D step = pointAt(guideAt) - pointAt(std::exchange(m_guideAt, guideAt));
    m_guide.position = pointAt(guideAt);
    m_guide.speed = seconds > 0 ? std::lerp(m_guide.speed, flat(step).length() / seconds, 0.5F) : 0;
    m_guide.turnTowards(step.isNull() ? student.position - m_guide.position : step, 420 * seconds);
    showDirections();
    if (off > furthestStray && !student.riding && !m_wayfinder.planning()) m_wayfinder.replan();
    if (left + off > (m_wayfinder.wish().guidance == Guidance::Take ? 0.1 : 2 * atEnd)) return false;
    const std::optional<Doorway> exit = m_wayfinder.route().legs.front().exit;
    m_points.clear();
    if (exit) m_player.router().arriveAt(exit->to);
    return !exit;
}

std::optional<Figure> RouteFollower::guide() const {
    if (m_points.empty() || m_wayfinder.wish().guidance != Guidance::Lead) return {};
    const ObjectId id = m_wayfinder.wish().guide;
    const Character character = guideFor(m_player.course().file.project, id);
    const bool waiting = m_guide.speed < 0.05F;
    return Figure{id ? id.value : 1,
                  character.model,
                  Trs{m_guide.position, QQuaternion::fromAxisAndAngle(up, m_guide.heading)}.matrix(),
                  m_guide.speed,
                  {.gesture = waiting ? Gesture::Wave : Gesture::None},
                  character.clips};
}

void RouteFollower::showDirections() {
    if (m_points.empty()) return;
    const Itinerary& route = m_wayfinder.route();
    const auto firstBeyond = [&](double metres) {
        return qsizetype(std::ranges::upper_bound(route.stretches, metres, {}, &Stretch::end) -
                         route.stretches.begin());
    };
    const qsizetype now =
        std::max<qsizetype>(0, std::min(firstBeyond(m_done + atEnd), firstBeyond(m_distances.back() + 0.01) - 1));
    Itinerary rest{.length = route.length - m_done,
                   .seconds = route.seconds * (1 - m_done / std::max(1.0, route.length))};
    m_goal->setText(m_wayfinder.goal()->name.left(80) + "  ·  " + rest.summary());
    QStringList notes;
    if (now + 2 < route.directions.size()) notes << Tr::tr("Then: %1").arg(route.directions[now + 1]);
    if (route.status == RouteStatus::Unverified)
        notes << Tr::tr("Nobody has confirmed that a wheelchair can pass everywhere on this way.");
    m_then->setText(notes.join('\n'));
    m_now->setText(route.directionAt(now, m_done));
    if (std::exchange(m_announced, route.directions.value(now)) != route.directions.value(now)) announce(m_now);
}

} // namespace quad
