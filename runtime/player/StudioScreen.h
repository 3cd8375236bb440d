#pragma once

#include "runtime/player/WalkScreen.h"

namespace quad {

/// A studio: the student opens what is on its shelves and tables, and talks to its characters.
class StudioScreen : public WalkScreen {
public:
    StudioScreen(Player& player, const Scene& scene, const NavMeshPtr& mesh);

    void click(QPointF pixel) override;
    void key(int key, bool down) override;
    void frameShown() override;

protected:
    void animate(const std::vector<SimEvent>& events, float seconds, std::vector<Actor>& actors) override;
    QString otherPrompt() const override;
    void interactOtherwise() override;

private:
    struct Bubble {
        Line line;
        QPointer<QFrame> frame;
    };

    void openStation(const Object& object);
    QFrame* makeBubble(const Npc& npc, const Line& line);
    void goToMeet(const Npc& npc);
    /// Somebody near who has something to say, and is not saying it.
    const Npc* partner() const;

    std::map<ObjectId, Bubble> m_bubbles;
    ObjectId m_meeting; ///< Whom the student was sent to talk to.
};

} // namespace quad
