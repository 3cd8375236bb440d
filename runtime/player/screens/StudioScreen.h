#pragma once

#include "runtime/player/screens/StationView.h"
#include "runtime/player/screens/WalkScreen.h"

namespace quad {

/// A studio, the inside of a building, or the map on foot: the student opens what is on its shelves and tables, and
/// talks to its characters.
class StudioScreen : public WalkScreen {
public:
    StudioScreen(Player& player, const Scene& scene, const NavMeshPtr& mesh, const std::optional<Body>& start);

    void click(QPointF pixel) override;
    void key(int key, bool down) override;
    void frameShown() override;
    void advance(float seconds) override;
    void settle() override;
    void orbit(QPointF pixels) override;
    void hover(QPointF pixel) override;

    bool atStation() const override { return m_station != nullptr; }

    void lead(Site site) override {
        if (site.object) leadTo(*site.object);
    }

    void standAt(QVector3D position) override;

protected:
    void animate(const std::vector<SimEvent>& events, float seconds, std::vector<Actor>& actors) override;
    QString otherPrompt() const override;
    void interactOtherwise() override;

private:
    struct Bubble {
        Line line;
        QPointer<QFrame> frame;
    };

    /// Walks up to a station, a person or a zone, and opens or addresses it.
    void leadTo(const Object& object);
    void openStation(const Object& object);
    QFrame* makeBubble(const Npc& npc, const Line& line);
    void goToMeet(const Npc& npc);
    void address(const Npc& npc);
    void answer(ObjectId speaker, int reply);
    void reportWhereabouts(float seconds);
    void markPeople(float seconds);
    /// Somebody near who has something to say, and is not saying it.
    const Npc* partner() const;

    std::map<ObjectId, Bubble> m_bubbles;
    ObjectId m_meeting;       ///< Whom the student was sent to talk to.
    QSet<ObjectId> m_offered; ///< The receptionists who have opened the task centre on this visit.
    ObjectId m_awaited;       ///< Where to lead once the student has stepped back from a station.
    QList<ObjectPtr> m_visitable;
    std::unique_ptr<StationView> m_station;
    float m_sinceReport = 1, m_pulse = 0;
};

} // namespace quad
