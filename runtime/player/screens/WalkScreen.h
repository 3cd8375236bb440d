#pragma once

#include "runtime/player/hud/Minimap.h"
#include "runtime/player/screens/FollowCamera.h"
#include "runtime/player/screens/RouteFollower.h"
#include "runtime/player/screens/SceneDoors.h"
#include "runtime/player/screens/Screen.h"
#include "runtime/render/Drawables.h"
#include "runtime/sim/Playback.h"
#include "runtime/widgets/Hud.h"

#include <QFrame>

namespace quad {

/// Anywhere the student walks about: the avatar, its camera, the minimap, and the way to places.
class WalkScreen : public Screen {
public:
    void advance(float seconds) override;
    void click(QPointF pixel) override;
    void hover(QPointF pixel) override;

    void orbit(QPointF pixels) override { m_camera.orbit(pixels); }

    void zoom(float factor) override { m_camera.zoom(factor); }

    void key(int key, bool down) override;

    void releaseKeys() override { m_keys.clear(); }

    void resized() override;
    void settle() override;

    int widthTakenAtBottomRight() const override { return Minimap::widest + hudMargin; }

    const Simulation& simulation() const { return m_playback.simulation(); }

    std::optional<Whereabouts> whereabouts() const override;

    /// What "Show the way" has drawn, from the student on.
    const std::vector<QVector3D>& way() const { return m_way; }

protected:
    /// Something that opens when the student is there.
    struct Usable {
        ObjectId object;
        QString name;
        QString prompt;
        StationPlace site;
        std::function<void()> open;
        QPushButton* callout = nullptr;
    };

    /// Without a `start`, the student is at the spawn point.
    WalkScreen(Player& player, const Scene& scene, const NavMeshPtr& mesh, const std::optional<Body>& start);
    /// In `prompt`, %1 stands for the key and %2, if it is there, for the object's name.
    void addPlace(const Object& object, const QString& prompt, const std::function<void()>& open, bool labelled = true);
    const Usable* placeInReach() const;
    /// Each frame: hears what happened, and adds whatever else moves.
    virtual void animate(const std::vector<SimEvent>& events, float seconds, std::vector<Actor>& actors) = 0;

    /// What E would do where no place is in reach.
    virtual QString otherPrompt() const { return {}; }

    virtual void interactOtherwise() {}

    void walkTo(QVector3D destination, const Usable* place = nullptr);

    bool steering() const { return !steer().isNull(); }

    /// False if the object is not one of the places.
    bool leadToPlace(ObjectId object);
    QVector3D spotBefore(const Object& object) const;
    /// Asks which, of floors that are each a title and a way to go there.
    void offerFloors(const QString& title, const std::vector<std::pair<QString, std::function<void()>>>& floors);
    void showWalkingHud(bool shown);

    ObjectId m_goal; ///< It glows.

    Playback m_playback;
    FollowCamera m_camera;

private:
    QVector3D steer() const;
    const Usable* placeAt(const Ray& ray, std::optional<QVector3D>* surface = nullptr) const;
    void visit(const Usable& place);
    void showKeys();
    void showStorey(QVector3D student);
    void showFigures(float seconds, std::vector<Actor> actors);
    void showWay(float seconds);
    void showPrompt();
    void markPlaces(const Body& student);
    void useDoors(float seconds);
    void use();
    void reachGoal();
    /// Leaves out what the peephole has cut away.
    std::optional<SceneHit> surfaceAt(const Ray& ray) const;

    const Scene& m_scene;
    SceneDoors m_doors;
    RouteFollower m_follower;
    std::optional<int> m_storey; ///< The one shown.
    const Doorway* m_wantedDoor = nullptr;
    float m_pushing = 0; ///< Seconds spent walking into a door.
    std::deque<Usable> m_places;
    QSet<int> m_keys;
    std::optional<QVector3D> m_walkTo, m_destination;
    const Usable *m_heading = nullptr, *m_shownWay = nullptr, *m_pointed = nullptr;
    std::vector<QVector3D> m_way;
    float m_waySeconds = 0;
    Minimap* m_minimap;
    QPushButton* m_placesButton;
    QPointer<QFrame> m_keysCard;
    bool m_keysWaiting = false; ///< Until the card in front of them is closed.
};

} // namespace quad
