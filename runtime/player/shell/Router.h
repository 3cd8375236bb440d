#pragma once

#include "runtime/base/Job.h"
#include "runtime/learning/Syllabus.h"
#include "runtime/model/ProjectFile.h"
#include "runtime/player/hud/TopBar.h"
#include "runtime/player/hud/Transition.h"
#include "runtime/player/screens/Screen.h"
#include "runtime/sim/Mover.h"

namespace quad {

class RouteFinder;
class SceneIndex;

/// Takes the student from place to place. It loads each in the background, behind a transition, and owns its screen.
class Router : public QObject {
    Q_OBJECT
public:
    explicit Router(Player& player);

    /// With no id: the overview of the map, or failing that the first scene. A college's id enters that college.
    void enter(SceneId scene = {});
    /// With `floor`, that one is chosen.
    void enterCollege(CollegeId college, std::optional<int> floor = {});
    /// The corridor of a floor, starting at the door of `from` if that is on it.
    void visit(CollegeId college, int floor, SceneId from = {});
    /// On foot, where students arrive: on the map, if there is one.
    void walk();
    /// On foot, on this side of a door.
    void arriveAt(const DoorSide& door);
    /// Where several doors outside share one inside, the student leaves by the one that they came in by.
    void pass(const Doorway& doorway);
    /// Goes to the studio, and walks up to the object if there is one.
    void goTo(Site site);
    void resumeAt(SceneId studio, QVector3D position);
    /// Shows the present place anew, as after a change of language.
    void restart();
    /// Skips whatever is left of the transition.
    void settle();
    /// Stops loading, and deletes every screen at once.
    void stop();

    bool loading() const { return m_loading.running() || m_arriving.isActive(); }

    /// None in a college or a corridor.
    SceneId scene() const { return m_scene; }

    /// Null while loading.
    Screen* screen() const { return m_screen.get(); }

    /// What could not be loaded for the present scene.
    const QList<Error>& problems() const { return m_problems; }

    /// In the list view, by choice or for lack of OpenGL.
    bool listing() const;
    /// On the map or about a studio, with nothing open in front.
    bool roaming() const;

    Transition& transition() { return *m_transition; }

signals:
    /// The screen of a new place has been made.
    void screenChanged();
    /// The student has arrived there.
    void entered();

private:
    /// What loading hands over to the UI thread.
    struct Loaded {
        QList<Error> problems;
        std::function<std::unique_ptr<Screen>()> makeScreen;
    };

    void enterList(SceneId studio);
    /// Without a door, the student starts at the spawn point.
    void enterOnFoot(const Scene& scene, const std::optional<DoorSide>& door);
    Loaded loadOverview(const Scene& map, Progress& progress);
    Loaded loadWalk(const RouteFinder& routes, const Scene& scene, const std::optional<DoorSide>& door,
                    Progress& progress);
    std::shared_ptr<SceneIndex> loadModels(const Scene& scene, Progress& progress, QList<Error>& problems);
    std::vector<Crumb> trailTo(const Scene& scene);
    void travel(std::vector<Crumb> trail, SceneId scene, const std::function<Loaded(Progress&)>& load);
    void present(const std::vector<Crumb>& trail, const Loaded& loaded);
    std::vector<Crumb> trailTo(const College* college);
    const ProjectFile& file() const;

    Player& m_player;
    Transition* m_transition;
    SceneId m_scene;
    std::unique_ptr<Screen> m_screen;
    std::map<SceneId, Doorway> m_enteredBy;
    std::shared_ptr<SceneIndex> m_mapModels; ///< Kept, so that going outside again is quick.
    QList<Error> m_problems;
    std::function<void()> m_onArrival;
    int m_framesToHide = 0;
    QTimer m_arriving;
    Job m_loading;
};

} // namespace quad
