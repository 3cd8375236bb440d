#include "runtime/player/screens/WalkScreen.h"

#include "runtime/assets/drawn/GroundModels.h"
#include "runtime/player/hud/Cards.h"
#include "runtime/player/hud/PlacesCard.h"
#include "runtime/player/screens/Figures.h"
#include "runtime/player/screens/WayMarks.h"
#include "runtime/widgets/Rows.h"

#include <QBoxLayout>

namespace quad {

namespace {

/// On the front of tall furniture, since a sign may hang above it.
QVector3D labelSpotOn(const Box& bounds) {
    constexpr float tall = 1.6F, onFront = 0.7F; // m
    return flat(bounds.centre()) + up * (bounds.size().y() > tall ? bounds.low.y() + onFront : bounds.high.y() + 0.1F);
}

Box walkableBox(const NavMesh& mesh, QVector3D fallback) {
    Box box{fallback, fallback};
    for (int p = 0; p < mesh.polygonCount(); ++p)
        for (const NavMesh::Edge& edge : mesh.edgesOf(p))
            if (edge.isWall() && mesh.kept(p)) box.add(mesh.pointAt(p, edge.from).position);
    return box;
}

} // namespace

WalkScreen::WalkScreen(Player& player, const Scene& scene, const NavMeshPtr& mesh, const std::optional<Body>& start)
    : Screen(player), m_playback(scene, mesh, scene.id.value, start),
      m_camera(scene, simulation().student(), walkableBox(*mesh, simulation().student().position)), m_scene(scene),
      m_doors(player.wayfinder().campus(), scene), m_follower(player, scene.id),
      m_minimap(
          adopt(new Minimap(player.mirror().index(), scene, walkableBox(*mesh, simulation().student().position)))),
      m_placesButton(adopt(makePlacesButton(player))) {
    showStorey(simulation().student().position);
    adopt(m_follower.panel())->hide();
    connect(m_minimap, &Minimap::clicked, this, [this](const Ray& ray) {
        std::optional<QVector3D> surface;
        if (const Usable* place = placeAt(ray, &surface))
            visit(*place);
        else
            walkTo(surface.value_or(flat(ray.origin) + up * simulation().student().position.y()));
    });
    connect(&player.cards(), &CardStack::covered, this, [this] {
        m_keysWaiting = m_keysCard && !m_keysCard->isHidden();
        if (m_keysWaiting) m_keysCard->hide();
    });
    connect(&player.cards(), &CardStack::closed, this, [this] {
        if (std::exchange(m_keysWaiting, false)) m_keysCard->show();
    });
    if (!player.preferences().knowsKeys && !player.testAttribute(Qt::WA_DontShowOnScreen)) showKeys();
}

void WalkScreen::addPlace(const Object& object, const QString& prompt, const std::function<void()>& open,
                          bool labelled) {
    const SceneIndex::Entry* entry = m_player.mirror().index().find(object.id);
    Usable& place = m_places.emplace_back(
        Usable{object.id,
               object.name,
               prompt,
               {object, entry && entry->shape ? std::optional(entry->shape->bounds()) : object.zoneBox()},
               open});
    if (!labelled) return;
    place.callout = addCallout(object.name, labelSpotOn(place.site.bounds));
    connect(place.callout, &QPushButton::clicked, this, [this, &place] { visit(place); });
}

void WalkScreen::resized() {
    advance(0);
    m_minimap->move(m_player.width() - m_minimap->width() - 16, m_player.height() - m_minimap->height() - 16);
    m_placesButton->resize(m_placesButton->sizeHint());
    m_placesButton->move(m_minimap->geometry().right() - m_placesButton->width(),
                         m_minimap->y() - m_placesButton->height() - 8);
    if (m_keysCard) {
        QRect place({16, m_player.height() - m_keysCard->sizeHint().height() - 16}, m_keysCard->sizeHint());
        // With large text it would cover half of the task tracker, so it covers all of it.
        if (place.top() < m_player.bar().bottom() + m_player.scaled(150))
            place.setTop(std::min(place.top(), m_player.bar().bottom()));
        const auto hidden = [&](const Npc& npc) {
            const std::optional<QPointF> pixel = m_player.project(npc.body.position + up);
            return pixel && m_scene.find(npc.id)->as<Character>()->receptionist &&
                   place.adjusted(0, -40, 30, 0).contains(pixel->toPoint());
        };
        if (const int top = m_player.bar().bottom() + 8; std::ranges::any_of(simulation().characters(), hidden))
            place.moveTopRight(
                {top + place.height() < m_placesButton->y() ? m_player.width() - 16 : m_minimap->x() - 16, top});
        m_keysCard->setGeometry(place);
    }
}

void WalkScreen::settle() {
    advance(0);
    m_camera.advance(simulation().student().position, m_player.mirror().index(), 10);
    m_minimap->finishDrawing();
    advance(0);
}

void WalkScreen::showKeys() {
    if (!m_keysCard)
        m_keysCard = adopt(makeKeysCard(m_player));
    else
        m_keysCard->setVisible(m_keysCard->isHidden());
}

QVector3D WalkScreen::steer() const {
    const auto held = [&](int a, int b) { return float(m_keys.contains(a) || m_keys.contains(b)); };
    return facing(m_camera.heading() + 90) * (held(Qt::Key_D, Qt::Key_Right) - held(Qt::Key_A, Qt::Key_Left)) +
           facing(m_camera.heading()) * (held(Qt::Key_S, Qt::Key_Down) - held(Qt::Key_W, Qt::Key_Up));
}

std::optional<Whereabouts> WalkScreen::whereabouts() const {
    return Whereabouts{m_scene.id, simulation().student().position, 2};
}

void WalkScreen::advance(float seconds) {
    const std::vector<SimEvent> events = m_playback.advance(seconds, [this] {
        SimInput input{steer(), m_keys.contains(Qt::Key_Shift), std::exchange(m_walkTo, {}),
                       m_heading || m_player.cards().isOpen()};
        m_follower.steer(input, simulation().student());
        return input;
    });
    const Usable* reached = nullptr;
    const Doorway* door = nullptr;
    for (const SimEvent& event : events) {
        if (event.kind == SimEventKind::LeadingAway)
            m_player.wayfinder().start({{event.place.value}, Guidance::Lead, event.character});
        if (event.character || event.kind > SimEventKind::DestinationReached) continue;
        m_destination.reset();
        reached = std::exchange(m_heading, nullptr);
        door = std::exchange(m_wantedDoor, nullptr);
    }
    const Body student = m_playback.shown().front().body;
    showStorey(student.position);
    std::vector<Actor> actors;
    animate(events, seconds, actors);
    showFigures(seconds, std::move(actors));
    if (const Wayfinder& wayfinder = m_player.wayfinder(); m_scene.isMap() && wayfinder.route() &&
                                                           wayfinder.wish().guidance == Guidance::Take &&
                                                           !m_player.preferences().reducedMotion)
        m_camera.swingBehind(student.heading, seconds);
    m_player.setCamera(m_camera.advance(student.position, m_player.mirror().index(),
                                        m_player.preferences().reducedMotion ? 10 : seconds));
    m_player.setPeephole(m_camera.peephole());
    showWay(seconds);
    markPlaces(student);
    showPrompt();
    if (m_player.router().loading()) return;
    if (m_follower.advance(simulation().student(), seconds)) return reachGoal();
    if (door && (door->from.spot() - student.position).length() < door->from.reach + 1)
        return m_player.router().pass(*door);
    useDoors(seconds);
    if (reached && reached->site.distanceFrom(simulation().student().position) < 2 * StationPlace::reach)
        reached->open();
    else if (reached)
        m_player.cards().showProblem({{}, Tr::tr("There is no way to “%1” from here.").arg(reached->name)});
}

void WalkScreen::reachGoal() {
    Wayfinder& wayfinder = m_player.wayfinder();
    const Place& goal = *wayfinder.goal();
    const bool opens = wayfinder.wish().guidance == Guidance::Take &&
                       (goal.kind == PlaceKind::Station || goal.kind == PlaceKind::Person);
    wayfinder.stop();
    if (opens)
        lead({goal.scene, goal.object});
    else
        m_player.study().toast(Tr::tr("You have reached “%1”.").arg(goal.name));
}

void WalkScreen::useDoors(float seconds) {
    const Body& student = simulation().student();
    const Doorway* door = m_doors.doorAt(student);
    const bool pushing = door && m_doors.opensByPushing(*door) && dot(unit(steer()), door->from.inward) < -0.7F &&
                         dot(student.position - door->from.threshold, door->from.inward) < 1.05F;
    m_pushing = pushing ? m_pushing + seconds : 0;
    if (m_pushing > 0.15F && !m_player.router().loading()) m_player.router().pass(*door);
}

void WalkScreen::showStorey(QVector3D student) {
    const int storey = m_scene.storeyAt(student.y());
    if (std::exchange(m_storey, storey) == storey) return;
    m_player.mirror().setTopStorey(storey);
    m_player.mirror().show(m_player.course().file, m_scene, SceneMirror::Mode::Playing);
}

void WalkScreen::showFigures(float seconds, std::vector<Actor> actors) {
    std::vector<Figure> figures = figuresOf(m_playback, kitModel(m_player.preferences().avatar));
    const std::optional<Figure> guide = m_follower.guide();
    std::erase_if(figures, [&](const Figure& figure) {
        return m_scene.storeyAt(figure.transform.column(3).y()) > m_storey || (guide && figure.key == guide->key);
    });
    if (guide) figures.push_back(*guide);
    m_player.mirror().animate(m_player.course().file, figures, seconds, std::move(actors));
}

void WalkScreen::markPlaces(const Body& student) {
    const Usable* near = placeInReach();
    Minimap::Marks marks{student, {}, {}, m_way};
    std::vector<Placement> outlined;
    for (const Usable& place : m_places) {
        const Box& bounds = place.site.bounds;
        const bool here = m_scene.storeyAt(bounds.low.y()) == m_storey;
        marks.stations.push_back(bounds.centre());
        if (place.callout) {
            setActive(place.callout, &place == near);
            moveCallout(place.callout, here && bounds.distanceTo(student.position) < 60
                                           ? std::optional(labelSpotOn(bounds))
                                           : std::nullopt);
        }
        const SceneIndex::Entry* entry = here && (&place == near || &place == m_pointed || place.object == m_goal)
                                             ? m_player.mirror().index().find(place.object)
                                             : nullptr;
        if (entry && entry->shape) outlined.push_back({entry->shape, entry->shown.transform});
    }
    for (const Npc& npc : simulation().characters()) marks.characters.push_back(npc.body.position);
    m_minimap->setMarks(std::move(marks));
    m_player.setOutlined(outlined, QColor(255, 196, 61));
    if (!m_scene.isMap() && !m_scene.first<Room>()) return;
    Overlay names;
    drawPlaceNames(m_player.wayfinder().routes()->places(), m_scene, student.position, names);
    m_player.setOverlay(2, names);
}

void WalkScreen::showPrompt() {
    const Body& student = simulation().student();
    const QString key = m_player.preferences().keyName(Control::Use);
    QString prompt;
    if (const Usable* near = placeInReach())
        prompt = near->prompt.contains("%2") ? near->prompt.arg(key, near->name) : near->prompt.arg(key);
    else if (const Doorway* door = m_doors.doorAt(student))
        prompt = m_doors.promptFor(*door, key);
    else if (m_doors.liftAt(student.position) && !student.riding)
        prompt = Tr::tr("Press %1 to choose another floor.").arg(key);
    else
        prompt = otherPrompt();
    const bool keysInstead =
        m_keysCard && m_keysCard->isVisible() && (prompt.isEmpty() || 3 * m_keysCard->width() > m_player.width());
    const Place* goal = m_player.wayfinder().goal();
    if (prompt.isEmpty())
        prompt = goal || m_shownWay ? Tr::tr("Follow the arrows to “%1”.").arg(goal ? goal->name : m_shownWay->name)
                                    : Tr::tr("Click the floor or use %1 to walk.").arg(walkingKeys(m_player));
    m_player.notices().setHint(m_player.cards().isOpen() || keysInstead ? QString() : prompt);
}

void WalkScreen::showWay(float seconds) {
    const bool wasDrawn = m_waySeconds > 0;
    if (m_player.wayfinder().goal() || (m_shownWay && m_shownWay == placeInReach())) m_shownWay = nullptr;
    m_way = m_shownWay ? simulation().wayTo(m_shownWay->site.front).points : m_follower.wayAhead();
    m_waySeconds = !m_way.empty() || m_destination ? m_waySeconds + seconds + 1e-4F : 0;
    if (m_follower.panel()->isVisible()) placeAtSide(m_follower.panel(), Qt::RightEdge);
    if (!wasDrawn && m_waySeconds == 0) return;
    Overlay overlay;
    if (m_destination) overlay.ring(*m_destination, 0.3F, Qt::white, 3);
    drawWayArrows(m_way, m_scene.isMap() ? groundCoats : 0.03F, m_waySeconds, overlay);
    m_player.setOverlay(0, overlay);
}

std::optional<SceneHit> WalkScreen::surfaceAt(const Ray& ray) const {
    constexpr int mostLayers = 12;
    std::optional<SceneHit> hit;
    float from = 0;
    for (int layer = 0; layer < mostLayers; ++layer) {
        hit = m_player.mirror().index().raycast({ray.at(from), ray.direction},
                                                [](const SceneIndex::Entry& entry) { return !entry.shown.character; });
        if (!hit) break;
        hit->distance += from;
        if (!m_player.peephole().holds(hit->position, m_player.camera().eye())) break;
        from = hit->distance + 0.02F;
    }
    return hit;
}

const WalkScreen::Usable* WalkScreen::placeInReach() const {
    const QVector3D feet = simulation().student().position;
    const auto nearest =
        std::ranges::min_element(m_places, {}, [&](const Usable& place) { return place.site.distanceFrom(feet); });
    return nearest != m_places.end() && nearest->site.inReach(feet) ? &*nearest : nullptr;
}

const WalkScreen::Usable* WalkScreen::placeAt(const Ray& ray, std::optional<QVector3D>* surface) const {
    const SceneIndex& index = m_player.mirror().index();
    const std::optional<SceneHit> hit = surfaceAt(ray);
    if (hit && surface) *surface = hit->position;
    for (const Usable& place : m_places)
        if (index.find(place.object)->shape
                ? hit && hit->object == place.object
                : place.site.bounds.hit(ray).value_or(infinity) < (hit ? hit->distance : 1e9F))
            return &place;
    return nullptr;
}

void WalkScreen::walkTo(QVector3D destination, const Usable* place) {
    m_player.cards().close();
    m_walkTo = m_destination = simulation().approach(destination);
    m_heading = place;
    m_wantedDoor = nullptr;
}

void WalkScreen::visit(const Usable& place) {
    if (placeInReach() == &place)
        place.open();
    else
        walkTo(place.site.front, &place);
}

void WalkScreen::click(QPointF pixel) {
    std::optional<QVector3D> surface;
    if (const Usable* place = placeAt(m_player.rayAt(pixel), &surface)) return visit(*place);
    const std::optional<SceneHit> hit = surfaceAt(m_player.rayAt(pixel));
    if (!hit) return;
    const Doorway* door = m_doors.doorClicked(hit->object, hit->position);
    walkTo(door ? door->from.spot() : hit->position);
    m_wantedDoor = door;
}

void WalkScreen::hover(QPointF pixel) {
    m_pointed = placeAt(m_player.rayAt(pixel));
    m_player.setCursor(m_pointed ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void WalkScreen::key(int key, bool down) {
    if (key != Qt::Key_Shift) m_camera.keysChanged();
    if (!down) return void(m_keys.remove(key));
    if (key == Qt::Key_V) return m_camera.toggleNearAndFar();
    if (key == Qt::Key_E) return use();
    if (key == Qt::Key_H) {
        showKeys();
        return resized();
    }
    m_keys << key;
    if (!steering()) return;
    m_player.setFocus();
    m_heading = nullptr;
    m_wantedDoor = nullptr;
    m_destination.reset();
}

void WalkScreen::use() {
    const Body& student = simulation().student();
    if (const Usable* near = placeInReach()) return near->open();
    if (const Doorway* door = m_doors.doorAt(student)) return m_player.router().pass(*door);
    const Object* lift = m_doors.liftAt(student.position);
    if (!lift) return interactOtherwise();
    std::vector<std::pair<QString, std::function<void()>>> floors;
    for (const int stop : stopsOf(m_scene, *lift->as<LiftShaft>()))
        if (stop != m_storey)
            floors.emplace_back(m_scene.storey(stop)->title(),
                                [this, to = flat(lift->position) + up * m_scene.levelOf(stop)] { walkTo(to); });
    offerFloors(lift->title(), floors);
}

void WalkScreen::offerFloors(const QString& title,
                             const std::vector<std::pair<QString, std::function<void()>>>& floors) {
    auto* card = new Card(title, &m_player);
    auto* page = new Page;
    for (auto floor = floors.rbegin(); floor != floors.rend(); ++floor)
        whenClicked(page->add(rowButton(floor->first)), this, floor->second);
    card->add(page, 1);
    m_player.cards().show(card, CardSize::Middle);
}

bool WalkScreen::leadToPlace(ObjectId object) {
    const auto place = std::ranges::find(m_places, object, &Usable::object);
    if (place == m_places.end()) return false;
    m_shownWay = &*place;
    visit(*place);
    return true;
}

QVector3D WalkScreen::spotBefore(const Object& object) const {
    const auto place = std::ranges::find(m_places, object.id, &Usable::object);
    if (place != m_places.end()) return place->site.front;
    const Place* known = object.perimeter() ? m_player.wayfinder().routes()->place({object.id.value}) : nullptr;
    return known ? known->spots.front().position : object.position;
}

void WalkScreen::showWalkingHud(bool shown) {
    for (QWidget* part : std::initializer_list<QWidget*>{m_minimap, m_placesButton}) part->setVisible(shown);
    if (m_keysCard) m_keysCard->hide();
    m_follower.panel()->hide();
    for (const Usable& place : m_places)
        if (place.callout && !shown) place.callout->hide();
}

} // namespace quad
