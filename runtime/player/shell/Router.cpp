#include "runtime/player/shell/Router.h"

#include "runtime/player/hud/Cards.h"
#include "runtime/player/screens/CollegeScreen.h"
#include "runtime/player/screens/CorridorScreen.h"
#include "runtime/player/screens/ListScreen.h"
#include "runtime/player/screens/MapScreen.h"
#include "runtime/player/screens/StudioScreen.h"
#include "runtime/player/shell/Player.h"
#include "runtime/render/Graphics.h"

namespace quad {

namespace {

/// The first frames of a new scene are incomplete.
constexpr int incompleteFrames = 4;

QString campusName(const Project& project) {
    return project.name.isEmpty() ? Tr::tr("Campus") : project.name;
}

const Scene* sceneToEnter(const Project& project, SceneId wanted) {
    if (wanted) return project.scene(wanted);
    if (project.map()) return project.map();
    return project.scenes.isEmpty() ? nullptr : &project.scenes.first();
}

} // namespace

Router::Router(Player& player) : m_player(player), m_transition(new Transition(&player)) {
    m_arriving.setSingleShot(true);
    connect(&player, &Viewport::advancing, this, [this](float seconds) {
        // The opening animation waits for the transition.
        if (m_screen) m_screen->advance(m_framesToHide > 0 ? 0 : seconds);
    });
    connect(&player, &Viewport::frameShown, this, [this] {
        if (m_screen) m_screen->frameShown();
        if (m_framesToHide > 0 && --m_framesToHide == 0) m_transition->end();
    });
}

const ProjectFile& Router::file() const {
    return m_player.course().file;
}

std::vector<Crumb> Router::trailTo(const College* college) {
    std::vector<Crumb> trail;
    const QString campus = campusName(file().project), name = college ? collegeName(file().project, *college) : "";
    if (file().project.map()) trail.push_back({campus == name ? Tr::tr("Campus") : campus, [this] { enter(); }});
    if (college) trail.push_back({name, [this, id = college->id] { enterCollege(id); }});
    return trail;
}

void Router::enter(SceneId id) {
    const Project& project = file().project;
    m_onArrival = nullptr;
    if (listing()) return enterList(id);
    if (project.college({id.value})) return enterCollege({id.value});
    const Scene* scene = sceneToEnter(project, id);
    if (!scene) {
        m_problems = {{file().path, id ? Tr::tr("There is no scene with the id %1.").arg(id.toString())
                                       : Tr::tr("The project has no scenes.")}};
        return m_player.cards().showProblem(m_problems.first());
    }
    if (!scene->isMap()) return enterOnFoot(*scene, {});
    travel({{campusName(project)}}, scene->id,
           [this, scene](Progress& progress) { return loadOverview(*scene, progress); });
}

std::vector<Crumb> Router::trailTo(const Scene& scene) {
    const Project& project = file().project;
    const FloorCorridor* corridor = m_player.wayfinder().campus().corridor(scene.id);
    const College* college = project.college(corridor ? corridor->college : scene.college);
    std::vector<Crumb> trail = trailTo(college);
    if (college && !corridor && m_player.wayfinder().campus().corridor(college->id, scene.floor))
        trail.push_back({Tr::tr("Floor %1").arg(scene.floor),
                         [this, college, floor = scene.floor, id = scene.id] { visit(college->id, floor, id); }});
    trail.push_back({corridor        ? Tr::tr("Floor %1").arg(corridor->floor)
                     : scene.isMap() ? Tr::tr("Outdoors")
                                     : scene.name});
    return trail;
}

void Router::enterOnFoot(const Scene& scene, const std::optional<DoorSide>& door) {
    m_onArrival = nullptr;
    travel(trailTo(scene), m_player.wayfinder().campus().corridor(scene.id) ? SceneId() : scene.id,
           [this, routes = m_player.wayfinder().routes(), &scene, door](Progress& progress) {
               return loadWalk(*routes, scene, door, progress);
           });
}

void Router::walk() {
    const Campus& campus = m_player.wayfinder().campus();
    if (const Scene* first = campus.firstScene()) enterOnFoot(*first, arrivalIn(campus.project(), *first));
}

void Router::arriveAt(const DoorSide& door) {
    const Scene* scene = m_player.wayfinder().campus().scene(door.scene);
    if (scene->isMap() && !m_player.course().hasMesh(scene->id))
        enter();
    else
        enterOnFoot(*scene, door);
}

void Router::pass(const Doorway& doorway) {
    const auto entry = m_enteredBy.find(doorway.from.scene);
    const bool returning =
        entry != m_enteredBy.end() && entry->second.to == doorway.from && entry->second.from.scene == doorway.to.scene;
    const DoorSide beyond = returning ? entry->second.from : doorway.to;
    if (!returning) m_enteredBy[doorway.to.scene] = doorway;
    m_player.speaker().play(Effect::Door);
    arriveAt(beyond);
}

void Router::enterList(SceneId studio) {
    const auto makeScreen = [this, studio] {
        m_player.mirror().clear();
        return std::make_unique<ListScreen>(m_player, studio);
    };
    travel({{campusName(file().project)}}, {}, [makeScreen](Progress&) { return Loaded{{}, makeScreen}; });
}

/// The result holds the scene's shapes until it is shown.
std::shared_ptr<SceneIndex> Router::loadModels(const Scene& scene, Progress& progress, QList<Error>& problems) {
    Progress models(progress, 0, 0.85F);
    problems << m_player.library().preload(file(), scene, models);
    auto index = std::make_shared<SceneIndex>();
    models.throwIfCancelled();
    index->of(m_player.library(), file(), scene);
    models.report(1);
    return index;
}

Router::Loaded Router::loadOverview(const Scene& map, Progress& progress) {
    Loaded loaded;
    loaded.makeScreen = [this, &map, held = loadModels(map, progress, loaded.problems)] {
        m_mapModels = held;
        m_player.mirror().show(file(), map, SceneMirror::Mode::Playing);
        return std::make_unique<MapScreen>(m_player, map);
    };
    return loaded;
}

Router::Loaded Router::loadWalk(const RouteFinder& routes, const Scene& scene, const std::optional<DoorSide>& door,
                                Progress& progress) {
    Loaded loaded;
    const auto held = loadModels(scene, progress, loaded.problems);
    NavMeshPtr mesh = routes.footholds().wholeMeshOf(scene.id, Profile::Walking);
    if (const auto again = mesh ? mesh : m_player.course().meshOf(scene.id, Profile::Walking); !again)
        loaded.problems << Error{again.error().file,
                                 Tr::tr("%1 Nobody can walk here until the scene is baked.").arg(again.error().cause)};
    if (!mesh) mesh = std::make_shared<const NavMesh>(NavData());
    mesh->faces();
    std::optional<Body> start;
    if (const auto spot = door ? routes.footholds().of(Whereabouts::at(*door), Profile::Walking) : std::nullopt;
        spot && door)
        start = Body{spot->position, headingOf(door->inward)};
    loaded.makeScreen = [this, &scene, held, mesh, start,
                         corridor = routes.campus().corridor(scene.id)]() -> std::unique_ptr<Screen> {
        if (scene.isMap()) m_mapModels = held;
        if (corridor) return std::make_unique<CorridorScreen>(m_player, *corridor, start);
        return std::make_unique<StudioScreen>(m_player, scene, mesh, start);
    };
    return loaded;
}

void Router::enterCollege(CollegeId id, std::optional<int> floor) {
    const College* college = file().project.college(id);
    if (!college) return;
    const Object* plot = file().project.standsOnMap(*college) ? file().project.map()->find(college->anchor) : nullptr;
    const bool hasStudios = !file().project.studiosOf(id).isEmpty();
    const SceneId inside = plot ? insideOf(file().project, *plot) : SceneId();
    const std::optional<DoorSide> door =
        plot && plot->as<Building>() && !listing() ? mainEntranceOf(file().project, *plot) : std::nullopt;
    if (inside && !hasStudios) {
        for (const Doorway& doorway : m_player.wayfinder().campus().doorways())
            if (doorway.from == door && !file().project.scene(inside)->first<Spawn>()) return arriveAt(doorway.to);
        return enter(inside);
    }
    // Of a building with nothing in it, the outside is all that there is to see.
    if (door && !hasStudios)
        return arriveAt({.scene = door->scene, .threshold = door->spot() + door->inward * 2, .inward = -door->inward});
    travel(trailTo(college), {}, [this, college, floor](Progress&) {
        Loaded loaded;
        if (const auto own = m_player.library().load(file(), college->floors); !own) loaded.problems << own.error();
        loaded.makeScreen = [this, college, floor, interior = interiorOf(m_player.library(), file(), *college)] {
            m_player.mirror().clear();
            auto screen = std::make_unique<CollegeScreen>(m_player, *college, interior);
            if (floor) m_onArrival = [made = screen.get(), floor] { made->chooseFloorNumbered(*floor); };
            return screen;
        };
        return loaded;
    });
}

void Router::visit(CollegeId id, int floor, SceneId from) {
    const Campus& campus = m_player.wayfinder().campus();
    const FloorCorridor* corridor = campus.corridor(id, floor);
    if (!corridor) {
        // A college with a drawn inside has no corridors.
        const College* college = campus.project().college(id);
        const Object* plot =
            college && campus.project().standsOnMap(*college) ? campus.project().map()->find(college->anchor) : nullptr;
        if (const SceneId inside = plot ? insideOf(campus.project(), *plot) : SceneId()) enter(inside);
        return;
    }
    std::optional<DoorSide> start;
    for (const size_t doorway : campus.doorwaysFrom(corridor->scene.id))
        if (campus.doorways()[doorway].to.scene == from) start = campus.doorways()[doorway].from;
    // Far enough from the door for it to be shut, and facing it.
    if (start)
        start = {.scene = start->scene, .threshold = start->threshold + start->inward * 3.7F, .inward = -start->inward};
    enterOnFoot(corridor->scene, start);
}

void Router::goTo(Site site) {
    if (!site) return;
    m_player.cards().close();
    m_player.wayfinder().stop();
    const auto lead = [this, site] {
        Wayfinder& wayfinder = m_player.wayfinder();
        const bool needsRoute = m_player.preferences().avoidStairs || site.studio->storeys.size() > 1;
        if (needsRoute && !listing() && site.object && wayfinder.routes()->place({site.object->id.value}))
            wayfinder.start({{site.object->id.value}, Guidance::Take});
        else
            m_screen->lead(site);
    };
    if (m_screen && (listing() || (m_scene == site.studio->id && m_screen->whereabouts()))) return lead();
    if (listing())
        enter(site.studio->id);
    else
        enterOnFoot(*site.studio, {});
    m_onArrival = lead;
}

void Router::resumeAt(SceneId studio, QVector3D position) {
    const Scene* scene = file().project.scene(studio);
    if (scene && scene->isMap() && !listing() && m_player.course().hasMesh(studio))
        return arriveAt({.scene = studio, .threshold = position, .inward = facing(180), .reach = 3});
    enter(studio);
    m_onArrival = [this, position] { m_screen->standAt(position); };
}

void Router::restart() {
    m_player.bar().rename();
    m_loading.abandon();
    m_player.wayfinder().rename();
    const Travels& travels = m_player.learner().record().travels;
    if (m_scene && m_scene == travels.studio && (listing() || !m_screen || m_screen->whereabouts()))
        resumeAt(m_scene, travels.position);
    else
        enter(m_scene);
}

bool Router::listing() const {
    return m_player.preferences().listView || !graphicsRenderer();
}

bool Router::roaming() const {
    return m_screen && m_scene && !m_player.cards().coversScene() && !m_screen->atStation();
}

void Router::travel(std::vector<Crumb> trail, SceneId scene, const std::function<Loaded(Progress&)>& load) {
    m_player.cards().close();
    const bool watched = m_screen && m_player.isVisible() && !m_player.testAttribute(Qt::WA_DontShowOnScreen);
    const QPoint pointer = m_player.mapFromGlobal(QCursor::pos());
    const bool inScene = m_player.rect().contains(pointer) && pointer.y() > m_player.bar().bottom();
    m_transition->begin(watched ? m_player.grab() : QPixmap(), inScene ? pointer : m_player.rect().center(),
                        trail.back().text, [this] { return m_loading.running() ? m_loading.state().fraction : 1; });
    m_player.setFocus();
    // Later, because it is usually the screen itself that asked to leave.
    if (m_screen) {
        m_screen->setParent(this);
        m_screen.release()->deleteLater();
    }
    m_player.speaker().hush();
    m_framesToHide = 0;
    m_arriving.stop();
    m_player.setAnimating(false);
    trail.back().go = nullptr;
    m_loading.start(load, [=, this](const Result<Loaded>& loaded) {
        if (!loaded) {
            m_problems = {loaded.error()};
            m_transition->hide();
            m_player.cards().showProblem(loaded.error());
            emit entered();
            return;
        }
        m_arriving.disconnect(this);
        const auto arrive = [=, this] {
            m_scene = scene;
            present(trail, *loaded);
        };
        connect(&m_arriving, &QTimer::timeout, this, arrive, Qt::SingleShotConnection);
        m_arriving.start(m_transition->fadeTimeLeft());
    });
}

void Router::present(const std::vector<Crumb>& trail, const Loaded& loaded) {
    m_problems = loaded.problems;
    m_player.unsetCursor();
    for (const int layer : {0, 1, 2}) m_player.setOverlay(layer, {});
    m_player.setPeephole({});
    m_player.mirror().setTopStorey({});
    m_player.setFence({});
    m_player.setOutlined({}, {});
    m_screen = loaded.makeScreen();
    if (m_player.course().library.use_count() == 1) m_player.library().trim();
    m_player.bar().setTrail(trail);
    m_player.notices().warnOf(m_problems);
    m_screen->resized();
    emit screenChanged();
    m_transition->raise();
    m_framesToHide = incompleteFrames;
    m_player.setAnimating(!listing());
    if (listing()) m_transition->hide();
    if (const auto arrive = std::exchange(m_onArrival, nullptr)) arrive();
    emit entered();
}

void Router::settle() {
    m_transition->hide();
    if (m_screen) m_screen->settle();
}

void Router::stop() {
    m_loading.abandon();
    m_screen.reset();
    qDeleteAll(QObjectList(children()));
}

} // namespace quad
