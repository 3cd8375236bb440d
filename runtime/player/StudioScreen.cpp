#include "runtime/player/StudioScreen.h"

#include "runtime/media/PdfPane.h"
#include "runtime/media/VideoPane.h"
#include "runtime/player/Player.h"

namespace quad {

namespace {
constexpr float eyeLevel = 1.1F;

std::vector<Body> bodiesOf(const Simulation& simulation) {
    std::vector<Body> bodies{simulation.student()};
    for (const Simulation::Npc& npc : simulation.characters()) bodies.push_back(npc.body);
    return bodies;
}
} // namespace

StudioScreen::StudioScreen(Player& player, const Scene& scene, const NavMeshPtr& mesh)
    : Screen(player), m_scene(scene), m_simulation(scene, mesh, scene.id.value), m_before(bodiesOf(m_simulation)) {
    for (const ObjectPtr& object : scene.objects) {
        if (!object->station()) continue;
        const ShapePtr shape = player.library().find(player.course().file, object->model());
        const Box local = shape ? shape->bounds() : Box{{-0.5F, 0, -0.5F}, {0.5F, 1, 0.5F}},
                  bounds = local.mapped(object->transform());
        const QVector3D front = object->transform().map(QVector3D(local.centre().x(), local.low.y(), local.high.z())) +
                                facing(object->rotation.y()) * 0.5F;
        QPushButton* callout = addCallout(object->name, bounds.centre() + up * (bounds.size().y() / 2 + 0.15F));
        connect(callout, &QPushButton::clicked, this, [this, index = m_places.size()] { visit(m_places[index]); });
        m_places.push_back({&*object, bounds, front, callout});
    }
    const Body& student = m_simulation.student();
    m_camera = {student.position + up * eyeLevel + facing(student.heading) * 2.2F, student.heading + 180, 30, 11, 45};
    player.setAnimating(true);
    present(0);
}

SimInput StudioScreen::input() {
    const auto held = [&](int a, int b) { return float(m_keys.contains(a) || m_keys.contains(b)); };
    const QVector3D steer = m_camera.right() * (held(Qt::Key_D, Qt::Key_Right) - held(Qt::Key_A, Qt::Key_Left)) +
                            facing(m_camera.heading) * (held(Qt::Key_S, Qt::Key_Down) - held(Qt::Key_W, Qt::Key_Up));
    return {steer, m_keys.contains(Qt::Key_Shift), std::exchange(m_walkTo, {})};
}

void StudioScreen::step() {
    m_before = bodiesOf(m_simulation);
    for (const SimEvent& event : m_simulation.step(input())) {
        if (event.character) continue;
        m_player.setOverlay(0, {});
        if (const Place* place = std::exchange(m_heading, nullptr);
            place && event.kind == SimEventKind::DestinationReached)
            openStation(*place->object);
    }
}

void StudioScreen::advance(float seconds) {
    for (m_lag += seconds; m_lag >= Simulation::tick; m_lag -= Simulation::tick) step();
    present(seconds);
}

void StudioScreen::present(float seconds) {
    const std::vector<Body> now = bodiesOf(m_simulation);
    const float share = m_lag / Simulation::tick;
    std::vector<Figure> figures;
    for (size_t i = 0; i < now.size(); ++i) {
        const Object* placed = i ? m_scene.find(m_simulation.characters()[i - 1].id) : nullptr;
        const Trs trs{lerp(m_before[i].position, now[i].position, share),
                      QQuaternion::fromAxisAndAngle(up, m_before[i].heading +
                                                            turnBetween(m_before[i].heading, now[i].heading) * share),
                      placed ? placed->scale : QVector3D(1, 1, 1)};
        figures.push_back({placed ? placed->id.value : 0, placed ? placed->model() : kitModel("person-gold"),
                           trs.matrix(), now[i].speed});
        if (i == 0) follow(trs.translation + facing(m_camera.heading) * -2.2F * (m_camera.distance / 11), seconds);
    }
    m_player.mirror().animate(m_player.course().file, figures, seconds);

    const Place* near = placeInReach();
    for (const Place& place : m_places) setActive(place.callout, &place == near);
    m_player.setHint(
        near ? Tr::tr("Press E to open “%1”.").arg(near->object->name)
             : Tr::tr("Click the floor or use W A S D to walk. Click a name to go there. Drag to look around."));
}

void StudioScreen::follow(QVector3D student, float seconds) {
    m_camera.target = lerp(m_camera.target, student + up * eyeLevel, 1 - std::exp(-6 * seconds));
    Camera camera = m_camera;
    // Under a ceiling or behind a wall, come closer rather than lose sight of the student.
    const QVector3D head = m_simulation.student().position + up * 1.6F;
    const Ray sight{camera.eye(), unit(head - camera.eye())};
    const float apart = (head - camera.eye()).length();
    const auto blocker = [&](const Ray& ray) {
        return raycastScene(m_player.library(), m_player.course().file, m_scene, ray,
                            [](const SceneModel& model) { return model.solid; });
    };
    if (const auto hidden = blocker(sight); hidden && hidden->distance < apart - 0.2F) {
        const auto behind = blocker({head, -sight.direction});
        const float share =
            std::clamp(((behind ? behind->distance : apart - hidden->distance) - 0.25F) / apart, 0.06F, 1.0F);
        camera.target = lerp(head, camera.target, share);
        camera.distance *= share;
    }
    m_player.setCamera(camera);
}

const StudioScreen::Place* StudioScreen::placeInReach() const {
    const QVector3D at = m_simulation.student().position;
    const auto distance = [&](const Place& place) {
        QVector3D nearest;
        for (int i = 0; i < 3; ++i) nearest[i] = std::clamp(at[i], place.bounds.low[i], place.bounds.high[i]);
        return (nearest - at).length();
    };
    const auto nearest = std::ranges::min_element(m_places, {}, distance);
    return nearest != m_places.end() && distance(*nearest) <= Simulation::reach ? &*nearest : nullptr;
}

void StudioScreen::walkTo(QVector3D destination, const Place* place) {
    m_player.closeCard();
    m_walkTo = m_simulation.approach(destination);
    m_heading = place;
    Overlay overlay;
    overlay.ring(*m_walkTo, 0.3F, Qt::white, 3);
    m_player.setOverlay(0, overlay);
}

void StudioScreen::visit(const Place& place) {
    if (placeInReach() == &place)
        openStation(*place.object);
    else
        walkTo(place.front, &place);
}

void StudioScreen::click(QPointF pixel) {
    const auto hit = raycastScene(m_player.library(), m_player.course().file, m_scene, m_player.rayAt(pixel),
                                  [](const SceneModel& model) { return !model.character; });
    if (!hit) return;
    const auto place = std::ranges::find(m_places, hit->object, [](const Place& p) { return p.object->id; });
    if (place != m_places.end())
        visit(*place);
    else
        walkTo(hit->position, nullptr);
}

void StudioScreen::orbit(QPointF pixels) {
    m_camera.orbit(pixels, 5);
}

void StudioScreen::zoom(float factor) {
    m_camera.distance = std::clamp(m_camera.distance * factor, 2.5F, 25.0F);
}

void StudioScreen::key(int key, bool down) {
    if (!down) {
        m_keys.remove(key);
    } else if (const Place* near = key == Qt::Key_E ? placeInReach() : nullptr) {
        openStation(*near->object);
    } else {
        m_keys << key;
        if (input().steer.isNull()) return;
        m_heading = nullptr;
        m_player.setOverlay(0, {});
    }
}

void StudioScreen::openStation(const Object& object) {
    auto* card = new Card(object.name, &m_player);
    const QList<Book>& books = object.station()->books;
    if (books.isEmpty()) card->add(plainLabel(Tr::tr("There is nothing here yet."), "note"));
    for (const Book& book : books) {
        const Asset* asset = m_player.course().file.project.asset(book.file);
        const QString text = asset && asset->kind == AssetKind::Video ? Tr::tr("Watch  ·  %1") : Tr::tr("Read  ·  %1");
        connect(card->addChoice(text.arg(book.title)), &QPushButton::clicked, this, [this, book] { openBook(book); });
    }
    m_player.showCard(card, Player::CardSize::Side);
}

void StudioScreen::openBook(const Book& book) {
    const ProjectFile& file = m_player.course().file;
    const Asset* asset = file.project.asset(book.file);
    if (!asset) return m_player.showProblem({{}, Tr::tr("“%1” has no file attached.").arg(book.title)});
    QWidget* pane = nullptr;
    if (asset->kind == AssetKind::Video)
        pane = new VideoPane(file.pathOf(*asset));
    else if (const auto pdf = Pdf::open(file.pathOf(*asset)))
        pane = new PdfPane(*pdf);
    else
        return m_player.showProblem(pdf.error());
    auto* card = new Card(book.title, &m_player);
    card->add(pane, 1);
    card->setFocusProxy(pane);
    m_player.showCard(card, Player::CardSize::Full);
}

} // namespace quad
