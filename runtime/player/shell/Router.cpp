#include "runtime/player/shell/Router.h"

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

/// Holds the scene's shapes until it is shown.
std::shared_ptr<SceneIndex> loadModels(ModelLibrary& library, const ProjectFile& file, const Scene& scene,
                                       Progress& progress, QList<Error>& problems) {
    Progress models(progress, 0, 0.85F);
    problems << library.preload(file, scene, models);
    auto index = std::make_shared<SceneIndex>();
    models.throwIfCancelled();
    index->of(library, file, scene);
    models.report(1);
    return index;
}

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
    if (file().project.map()) trail.push_back({campusName(file().project), [this] { enter(); }});
    if (college) trail.push_back({college->name, [this, id = college->id] { enterCollege(id); }});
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
    const College* college = scene->walkable() ? project.college(scene->college) : nullptr;
    std::vector<Crumb> trail = trailTo(college);
    if (college)
        trail.push_back(
            {Tr::tr("Floor %1").arg(scene->floor), [=, this] { visit(college->id, scene->floor, scene->id); }});
    if (scene != project.map()) trail.push_back({scene->name});
    travel(trail, scene->id, [this, scene](Progress& progress) { return loadScene(*scene, progress); });
}

void Router::enterList(SceneId studio) {
    const auto makeScreen = [this, studio] {
        m_player.mirror().clear();
        return std::make_unique<ListScreen>(m_player, studio);
    };
    travel({{campusName(file().project)}}, {}, [makeScreen](Progress&) { return Loaded{{}, makeScreen}; });
}

Router::Loaded Router::loadScene(const Scene& scene, Progress& progress) {
    Loaded loaded;
    const auto held = loadModels(m_player.library(), file(), scene, progress, loaded.problems);
    NavMeshPtr walkable;
    if (scene.walkable()) {
        const auto mesh = m_player.course().meshOf(scene.id);
        if (!mesh)
            loaded.problems << Error{
                mesh.error().file, Tr::tr("%1 Nobody can walk here until the scene is baked.").arg(mesh.error().cause)};
        walkable = mesh ? *mesh : std::make_shared<const NavMesh>(NavData());
    }
    loaded.makeScreen = [this, &scene, held, walkable]() -> std::unique_ptr<Screen> {
        m_player.mirror().show(file(), scene, SceneMirror::Mode::Playing);
        if (walkable) return std::make_unique<StudioScreen>(m_player, scene, walkable);
        return std::make_unique<MapScreen>(m_player, scene);
    };
    return loaded;
}

void Router::enterCollege(CollegeId id, std::optional<int> floor) {
    const College* college = file().project.college(id);
    if (!college) return;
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
    const College* college = file().project.college(id);
    if (!college) return;
    std::vector<Crumb> trail = trailTo(college);
    trail.push_back({Tr::tr("Floor %1").arg(floor)});
    travel(trail, {}, [=, this](Progress& progress) {
        Loaded loaded;
        const FloorCorridor corridor = corridorOf(file().project, *college, floor, from);
        const auto held = loadModels(m_player.library(), file(), corridor.scene, progress, loaded.problems);
        loaded.makeScreen = [this, corridor, held] {
            m_player.mirror().show(file(), corridor.scene, SceneMirror::Mode::Playing);
            return std::make_unique<CorridorScreen>(m_player, corridor);
        };
        return loaded;
    });
}

void Router::goTo(Site site) {
    if (!site) return;
    m_player.cards().close();
    if (m_screen && (listing() || m_scene == site.studio->id)) return m_screen->lead(site);
    enter(site.studio->id);
    m_onArrival = [this, site] { m_screen->lead(site); };
}

void Router::resumeAt(SceneId studio, QVector3D position) {
    enter(studio);
    m_onArrival = [this, position] { m_screen->standAt(position); };
}

void Router::restart() {
    m_player.bar().rename();
    const Travels& travels = m_player.learner().record().travels;
    if (m_scene && m_scene == travels.studio)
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
    for (const int layer : {0, 1}) m_player.setOverlay(layer, {});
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
