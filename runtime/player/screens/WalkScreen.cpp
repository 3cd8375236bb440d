#include "runtime/player/screens/WalkScreen.h"

#include "runtime/player/hud/Cards.h"
#include "runtime/player/screens/Figures.h"
#include "runtime/widgets/Rows.h"

#include <QBoxLayout>

namespace quad {

namespace {

Box walkableBox(const NavMesh& mesh, QVector3D fallback) {
    Box box{fallback, fallback};
    for (int p = 0; p < mesh.polygonCount(); ++p)
        for (const NavMesh::Edge& edge : mesh.edgesOf(p))
            if (edge.isWall() && mesh.kept(p)) box.add(mesh.pointAt(p, edge.from).position);
    return box;
}

} // namespace

WalkScreen::WalkScreen(Player& player, const Scene& scene, const NavMeshPtr& mesh)
    : Screen(player), m_playback(scene, mesh, scene.id.value),
      m_camera(scene, simulation().student(), walkableBox(*mesh, simulation().student().position)),
      m_minimap(adopt(new Minimap(player.mirror().index(), walkableBox(*mesh, simulation().student().position)))),
      m_placesButton(adopt(hudButton(Tr::tr("Where to?"), "crumb"))) {
    connect(m_minimap, &Minimap::clicked, this, [this](const Ray& ray) {
        std::optional<QVector3D> surface;
        if (const Place* place = placeAt(ray, &surface))
            visit(*place);
        else
            walkTo(surface.value_or(flat(ray.origin) + up * simulation().student().position.y()));
    });
    connect(m_placesButton, &QPushButton::clicked, this, &WalkScreen::showPlaces);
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
    Place& place = m_places.emplace_back(
        Place{object.id,
              object.name,
              prompt,
              {object, entry && entry->shape ? std::optional(entry->shape->bounds()) : object.zoneBox()},
              open});
    if (!labelled) return;
    place.callout =
        addCallout(object.name, place.site.bounds.centre() + up * (place.site.bounds.size().y() / 2 + 0.1F));
    connect(place.callout, &QPushButton::clicked, this, [this, &place] { visit(place); });
}

void WalkScreen::resized() {
    m_minimap->move(m_player.width() - m_minimap->width() - 16, m_player.height() - m_minimap->height() - 16);
    m_placesButton->resize(m_placesButton->sizeHint());
    m_placesButton->move(m_minimap->geometry().right() - m_placesButton->width(),
                         m_minimap->y() - m_placesButton->height() - 8);
    if (m_keysCard) {
        QRect place({16, m_player.height() - m_keysCard->sizeHint().height() - 16}, m_keysCard->sizeHint());
        // With large text it would cover half of the task tracker, so it covers all of it.
        if (place.top() < m_player.bar().bottom() + m_player.scaled(150))
            place.setTop(std::min(place.top(), m_player.bar().bottom()));
        m_keysCard->setGeometry(place);
    }
    advance(0);
}

void WalkScreen::settle() {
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

void WalkScreen::advance(float seconds) {
    const std::vector<SimEvent> events = m_playback.advance(seconds, [this] {
        return SimInput{steer(), m_keys.contains(Qt::Key_Shift), std::exchange(m_walkTo, {}),
                        m_heading || m_player.cards().isOpen()};
    });
    const Place* reached = nullptr;
    for (const SimEvent& event : events) {
        if (event.character || event.kind > SimEventKind::DestinationReached) continue;
        m_destination.reset();
        reached = std::exchange(m_heading, nullptr);
    }
    std::vector<Actor> actors;
    animate(events, seconds, actors);
    m_player.mirror().animate(m_player.course().file, figuresOf(m_playback, kitModel(m_player.preferences().avatar)),
                              seconds, std::move(actors));
    const Body student = m_playback.shown().front().body;
    m_player.setCamera(m_camera.advance(student.position, m_player.mirror().index(),
                                        m_player.preferences().reducedMotion ? 10 : seconds));
    drawWay(seconds);

    const Place* near = placeInReach();
    Minimap::Marks marks{student, {}, {}, m_way};
    std::vector<Placement> outlined;
    for (const Place& place : m_places) {
        marks.stations.push_back(place.site.bounds.centre());
        if (place.callout) setActive(place.callout, &place == near);
        const SceneIndex::Entry* entry = &place == near || &place == m_pointed || place.object == m_goal
                                             ? m_player.mirror().index().find(place.object)
                                             : nullptr;
        if (entry && entry->shape) outlined.push_back({entry->shape, entry->shown.transform});
    }
    for (const Npc& npc : simulation().characters()) marks.characters.push_back(npc.body.position);
    m_minimap->setMarks(std::move(marks));
    m_player.setOutlined(outlined, QColor(255, 196, 61));
    const QString use = m_player.preferences().keyName(Control::Use);
    const QString prompt = near
                               ? near->prompt.contains("%2") ? near->prompt.arg(use, near->name) : near->prompt.arg(use)
                           : atDoor() ? Tr::tr("Press %1 to leave.").arg(use)
                                      : otherPrompt();
    const bool keysInstead =
        m_keysCard && m_keysCard->isVisible() && (prompt.isEmpty() || 3 * m_keysCard->width() > m_player.width());
    m_player.notices().setHint(m_player.cards().isOpen() || keysInstead ? QString()
                               : !prompt.isEmpty()                      ? prompt
                               : m_shownWay ? Tr::tr("Follow the arrows to “%1”.").arg(m_shownWay->name)
                                            : Tr::tr("Click the floor or use %1 to walk.").arg(walkingKeys(m_player)));
    if (reached && reached->site.distanceFrom(simulation().student().position) < 2 * StationPlace::reach)
        reached->open();
    else if (reached)
        m_player.cards().showProblem({{}, Tr::tr("There is no way to “%1” from here.").arg(reached->name)});
}

void WalkScreen::drawWay(float seconds) {
    constexpr float spacing = 0.7F;
    const bool wasDrawn = !m_way.empty() || m_wayPhase > 0;
    if (m_shownWay && m_shownWay == placeInReach()) m_shownWay = nullptr;
    m_way = m_shownWay ? simulation().wayTo(m_shownWay->site.front).points : std::vector<QVector3D>();
    m_wayPhase = m_shownWay || m_destination ? std::fmod(m_wayPhase + seconds * 0.5F, spacing) + 1e-4F : 0;
    if (!wasDrawn && m_wayPhase == 0) return;
    Overlay overlay;
    if (m_destination) overlay.ring(*m_destination, 0.3F, Qt::white, 3);
    // Counted from the far end, so that the arrows stay put as the student walks.
    float next = spacing - m_wayPhase;
    for (size_t i = m_way.size(); i-- > 1;) {
        const QVector3D back = unit(m_way[i - 1] - m_way[i]), side = unit(cross(up, back));
        const float length = (m_way[i - 1] - m_way[i]).length();
        for (; next < length; next += spacing)
            for (const auto& [colour, grown] :
                 {std::pair(QColor(Qt::white), 0.03F), std::pair(QColor(0x12, 0x9A, 0x8F), 0.0F)})
                for (const float hand : {-1.0F, 1.0F}) {
                    const QVector3D tip = m_way[i] + back * (next - grown) + up * 0.03F,
                                    wing = (side * hand + back) * (0.24F + grown), thick = back * (0.18F + 2 * grown);
                    overlay.fill(std::array{tip, tip + wing, tip + wing + thick, tip + thick}, colour);
                }
        next -= length;
    }
    m_player.setOverlay(0, overlay);
}

const WalkScreen::Place* WalkScreen::placeInReach() const {
    const QVector3D feet = simulation().student().position;
    const auto nearest =
        std::ranges::min_element(m_places, {}, [&](const Place& place) { return place.site.distanceFrom(feet); });
    return nearest != m_places.end() && nearest->site.inReach(feet) ? &*nearest : nullptr;
}

const WalkScreen::Place* WalkScreen::placeAt(const Ray& ray, std::optional<QVector3D>* surface) const {
    const SceneIndex& index = m_player.mirror().index();
    const auto hit = index.raycast(ray, [](const SceneIndex::Entry& entry) { return !entry.shown.character; });
    if (hit && surface) *surface = hit->position;
    for (const Place& place : m_places)
        if (index.find(place.object)->shape
                ? hit && hit->object == place.object
                : place.site.bounds.hit(ray).value_or(infinity) < (hit ? hit->distance : 1e9F))
            return &place;
    return nullptr;
}

void WalkScreen::walkTo(QVector3D destination, const Place* place) {
    m_player.cards().close();
    m_walkTo = m_destination = simulation().approach(destination);
    m_heading = place;
}

void WalkScreen::visit(const Place& place) {
    if (placeInReach() == &place)
        place.open();
    else
        walkTo(place.site.front, &place);
}

void WalkScreen::click(QPointF pixel) {
    std::optional<QVector3D> surface;
    if (const Place* place = placeAt(m_player.rayAt(pixel), &surface))
        visit(*place);
    else if (surface)
        walkTo(*surface);
}

void WalkScreen::hover(QPointF pixel) {
    m_pointed = placeAt(m_player.rayAt(pixel));
    m_player.setCursor(m_pointed ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void WalkScreen::key(int key, bool down) {
    if (key != Qt::Key_Shift) m_camera.keysChanged();
    if (!down) return void(m_keys.remove(key));
    if (key == Qt::Key_V) return m_camera.toggleNearAndFar();
    if (key == Qt::Key_M) return showPlaces();
    if (key == Qt::Key_E) return placeInReach() ? placeInReach()->open() : atDoor() ? m_exit() : interactOtherwise();
    if (key == Qt::Key_H) {
        showKeys();
        return resized();
    }
    m_keys << key;
    if (!steering()) return;
    m_player.setFocus();
    m_heading = nullptr;
    m_destination.reset();
}

void WalkScreen::showPlaces() {
    auto* card = new Card(Tr::tr("Where to?"), &m_player);
    if (m_places.empty()) card->add(wrappedLabel(Tr::tr("There is nothing to open here yet."), "note"));
    auto* page = new Page;
    for (const Place& place : m_places) {
        page->addText(place.name, "name");
        page->add(inARow({actionButton(Tr::tr("Show me the way"), qPrintable("show " + place.name), "", this,
                                       [this, &place] {
                                           m_shownWay = &place;
                                           m_player.cards().close();
                                       }),
                          actionButton(Tr::tr("Take me there"), qPrintable("take " + place.name), "primary", this,
                                       [this, id = place.object] { leadToPlace(id); })}));
    }
    const int twoRows = std::min(m_player.scaled(160), m_player.height() / 2 - 40);
    page->setFixedHeight(std::min(m_player.scaled(78) * int(m_places.size()),
                                  std::max(twoRows, m_player.height() - m_player.scaled(400))));
    card->add(page);
    if (m_exit) card->add(actionButton(Tr::tr("Leave for the corridor"), "exit", "", this, m_exit));
    m_player.cards().show(card, CardSize::Side);
}

bool WalkScreen::leadToPlace(ObjectId object) {
    const auto place = std::ranges::find(m_places, object, &Place::object);
    if (place == m_places.end()) return false;
    m_shownWay = &*place;
    visit(*place);
    return true;
}

QVector3D WalkScreen::spotBefore(const Object& object) const {
    const auto place = std::ranges::find(m_places, object.id, &Place::object);
    return place == m_places.end() ? object.position : place->site.front;
}

void WalkScreen::addExit(const std::function<void()>& leave) {
    m_exit = leave;
    float least = 4;
    for (const ObjectPtr& object : simulation().scene().objects) {
        const Room* room = object->as<Room>();
        for (const Opening& opening : room ? room->openings : QList<Opening>()) {
            if (opening.kind != OpeningKind::Door || opening.wall >= room->wallCount()) continue;
            const QVector3D from = room->corners[opening.wall],
                            along = unit(flat(room->corners[(opening.wall + 1) % room->corners.size()] - from));
            const QVector3D door = object->transform().map(flat(from) + along * opening.along);
            // A door with floor beyond it leads to another room, not out.
            const QVector3D beyond = door + unit(flat(door - simulation().student().position)) * 1.2F;
            const float distance = (door - simulation().student().position).length();
            if (distance >= least || (simulation().approach(beyond) - beyond).length() < 0.4F) continue;
            least = distance;
            m_door = door;
        }
    }
}

bool WalkScreen::atDoor() const {
    const Body& student = simulation().student();
    return m_door && (*m_door - student.position).length() < 1.1F &&
           dot(facing(student.heading), *m_door - student.position) > -0.1F;
}

void WalkScreen::showWalkingHud(bool shown) {
    for (QWidget* part : std::initializer_list<QWidget*>{m_minimap, m_placesButton}) part->setVisible(shown);
    if (m_keysCard) m_keysCard->hide();
    for (const Place& place : m_places)
        if (place.callout && !shown) place.callout->hide();
}

} // namespace quad
