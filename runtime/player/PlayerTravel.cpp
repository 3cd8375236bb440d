#include "runtime/player/CollegeScreen.h"
#include "runtime/player/CorridorScreen.h"
#include "runtime/player/ListScreen.h"
#include "runtime/player/MapScreen.h"
#include "runtime/player/Player.h"
#include "runtime/player/StudioScreen.h"
#include "runtime/player/study/ProfileCards.h"
#include "runtime/player/study/SignIn.h"
#include "runtime/render/Graphics.h"

namespace quad {

namespace {

/// Holds the scene's shapes until it is shown.
std::shared_ptr<SceneIndex> loadModels(ModelLibrary& library, const ProjectFile& file, const Scene& scene,
                                       Progress& progress, QList<Error>& problems) {
    Progress models(progress, 0, 0.85F);
    problems << library.preload(file, scene, models);
    auto index = std::make_shared<SceneIndex>();
    if (!progress.cancelled()) index->of(library, file, scene);
    (void)guarded({}, [&] { models.report(1); });
    return index;
}

} // namespace

std::vector<Player::Crumb> Player::trailTo(const College* college) {
    const Project& project = m_course.file.project;
    std::vector<Crumb> trail;
    if (project.map()) trail.push_back({project.name.isEmpty() ? Tr::tr("Campus") : project.name, [this] { enter(); }});
    if (college) trail.push_back({college->name, [this, id = college->id] { enterCollege(id); }});
    return trail;
}

void Player::enter(SceneId id) {
    const Project& project = m_course.file.project;
    m_onArrival = nullptr;
    if (listing())
        return travel({{project.name.isEmpty() ? Tr::tr("Campus") : project.name}}, {}, [this, id](Progress&) {
            return Loaded{{}, [this, id] {
                              m_mirror.clear();
                              return std::make_unique<ListScreen>(*this, id);
                          }};
        });
    if (project.college({id.value})) return enterCollege({id.value});
    const Scene* scene = id                         ? project.scene(id)
                         : project.map()            ? project.map()
                         : project.scenes.isEmpty() ? nullptr
                                                    : &project.scenes.first();
    if (!scene) {
        m_problems = {{m_course.file.path, id ? Tr::tr("There is no scene with the id %1.").arg(id.toString())
                                              : Tr::tr("The project has no scenes.")}};
        return showProblem(m_problems.first());
    }
    const College* college = scene->walkable() ? project.college(scene->college) : nullptr;
    std::vector<Crumb> trail = trailTo(college);
    if (college)
        trail.push_back(
            {Tr::tr("Floor %1").arg(scene->floor), [=, this] { visit(college->id, scene->floor, scene->id); }});
    if (scene != project.map()) trail.push_back({scene->name});
    travel(trail, scene->id, [this, scene](Progress& progress) {
        Loaded loaded;
        const auto held = loadModels(library(), m_course.file, *scene, progress, loaded.problems);
        NavMeshPtr walkable;
        if (scene->walkable()) {
            const auto mesh = m_course.meshOf(scene->id);
            if (!mesh)
                loaded.problems << Error{
                    mesh.error().file,
                    Tr::tr("%1 Nobody can walk here until the scene is baked.").arg(mesh.error().cause)};
            walkable = mesh ? *mesh : std::make_shared<const NavMesh>(NavData());
        }
        loaded.makeScreen = [this, scene, held, walkable]() -> std::unique_ptr<Screen> {
            m_mirror.show(m_course.file, *scene, SceneMirror::Mode::Playing);
            if (walkable) return std::make_unique<StudioScreen>(*this, *scene, walkable);
            return std::make_unique<MapScreen>(*this, *scene);
        };
        return loaded;
    });
}

bool Player::listing() const {
    return m_preferences.listView || !graphicsRenderer();
}

bool Player::roaming() const {
    const auto* studio = dynamic_cast<const StudioScreen*>(screen());
    return m_screen && m_scene && !m_paused && !(studio && studio->atStation());
}

void Player::goTo(Site site) {
    if (!site) return;
    closeCard();
    if (auto* list = dynamic_cast<ListScreen*>(screen())) return list->lead(site);
    const auto lead = [this, site] {
        if (auto* studio = dynamic_cast<StudioScreen*>(screen()); studio && site.object) studio->lead(*site.object);
    };
    if (m_screen && m_scene == site.studio->id) return lead();
    enter(site.studio->id);
    m_onArrival = lead;
}

void Player::resumeAt(SceneId studio, QVector3D position) {
    enter(studio);
    m_onArrival = [this, position] {
        if (auto* entered = dynamic_cast<StudioScreen*>(screen())) entered->standAt(position);
    };
}

void Player::restart() {
    nameMenu();
    const Travels& travels = m_learner.record().travels;
    m_scene&& m_scene == travels.studio ? resumeAt(m_scene, travels.position) : enter(m_scene);
}

void Player::enterCollege(CollegeId id) {
    const College* college = m_course.file.project.college(id);
    if (!college) return;
    travel(trailTo(college), {}, [this, college](Progress&) {
        const auto own = library().load(m_course.file, college->floors);
        return Loaded{own ? QList<Error>() : QList{own.error()},
                      [this, college, interior = interiorOf(library(), m_course.file, *college)] {
                          m_mirror.clear();
                          return std::make_unique<CollegeScreen>(*this, *college, interior);
                      }};
    });
}

void Player::visit(CollegeId id, int floor, SceneId from) {
    const College* college = m_course.file.project.college(id);
    if (!college) return;
    std::vector<Crumb> trail = trailTo(college);
    trail.push_back({Tr::tr("Floor %1").arg(floor)});
    travel(trail, {}, [=, this](Progress& progress) {
        Loaded loaded;
        const Hallway hallway = hallwayOf(m_course.file.project, *college, floor, from);
        loaded.makeScreen = [this, hallway,
                             held = loadModels(library(), m_course.file, hallway.scene, progress, loaded.problems)] {
            m_mirror.show(m_course.file, hallway.scene, SceneMirror::Mode::Playing);
            return std::make_unique<CorridorScreen>(*this, hallway);
        };
        return loaded;
    });
}

void Player::travel(std::vector<Crumb> trail, SceneId scene, const std::function<Loaded(Progress&)>& load) {
    closeCard();
    const bool watched = m_screen && isVisible() && !testAttribute(Qt::WA_DontShowOnScreen);
    const QPoint pointer = mapFromGlobal(QCursor::pos());
    m_curtain->drop(watched ? grab() : QPixmap(),
                    rect().contains(pointer) && pointer.y() > barBottom() ? pointer : rect().center(),
                    trail.back().text, [this] { return m_loading.running() ? m_loading.state().fraction : 1; });
    setFocus();
    // Later, because it is usually the screen itself that asked to leave.
    if (m_screen) {
        m_screen->setParent(this);
        m_screen.release()->deleteLater();
    }
    m_speaker.hush();
    m_framesToLift = 0;
    m_arriving.stop();
    setAnimating(false);
    trail.back().go = nullptr;
    m_loading.start(load, [=, this](const Loaded& loaded) {
        m_arriving.disconnect(this);
        connect(
            &m_arriving, &QTimer::timeout, this,
            [=, this] {
                m_scene = scene;
                present(trail, loaded);
            },
            Qt::SingleShotConnection);
        m_arriving.start(m_curtain->stillFalling());
    });
}

void Player::present(const std::vector<Crumb>& trail, const Loaded& loaded) {
    m_problems = loaded.problems;
    unsetCursor();
    for (const int layer : {0, 1}) setOverlay(layer, {});
    setFence({});
    setOutlined({}, {});
    m_screen = loaded.makeScreen();
    if (m_course.library.use_count() == 1) library().trim();

    qDeleteAll(std::exchange(m_crumbs, {}));
    for (const Crumb& crumb : trail) {
        QPushButton* button = m_crumbs.emplaceBack(hudButton(
            fontMetrics().elidedText(crumb.text.simplified(), Qt::ElideMiddle, scaled(240)) + (crumb.go ? "  ›" : ""),
            "crumb"));
        button->setParent(this);
        button->setEnabled(bool(crumb.go));
        connect(button, &QPushButton::clicked, this, [go = crumb.go] { go(); });
    }
    m_back = trail.size() > 1 ? trail[trail.size() - 2].go : nullptr;
    QStringList messages;
    for (const Error& error : m_problems.mid(0, 3)) messages << error.message();
    m_warning->setText(messages.join('\n'));
    m_warning->setVisible(!messages.isEmpty());
    m_screen->resized();
    layOut();
    m_curtain->raise();
    // The first frames of a new scene are incomplete.
    m_framesToLift = 4;
    setAnimating(!listing());
    if (listing()) m_curtain->hide();
    m_study->refresh();
    if (const auto arrive = std::exchange(m_onArrival, nullptr)) arrive();
    const Project& project = m_course.file.project;
    if (!std::exchange(m_askedName, true)) {
        if (m_course.remembers && m_learner.isGuest() && !(project.tasks.isEmpty() && project.exercises.isEmpty()))
            showSignIn(*this);
        if (!graphicsRenderer())
            m_study->toast(
                Tr::tr("This computer lacks OpenGL 3.3, so here is the list view. It earns the same credit."));
    }
    if (m_card) {
        m_scrim->raise();
        m_card->raise();
    }
    m_study->celebrate();
    emit entered();
}

void Player::settle() {
    m_curtain->hide();
    if (m_screen) m_screen->settle();
}

} // namespace quad
