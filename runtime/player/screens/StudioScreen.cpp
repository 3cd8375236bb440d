#include "runtime/player/screens/StudioScreen.h"

#include "runtime/player/hud/Cards.h"
#include "runtime/player/study/TaskCards.h"
#include "runtime/widgets/Rows.h"

#include <QBoxLayout>

namespace quad {

StudioScreen::StudioScreen(Player& player, const Scene& scene, const NavMeshPtr& mesh, const std::optional<Body>& start)
    : WalkScreen(player, scene, mesh, start) {
    QSet<ObjectId> asked;
    forEachValue<Step>(player.course().file.project.tasks, [&](const Step& step) { asked << step.place; });
    for (const ObjectPtr& object : scene.objects) {
        const auto* table = object->as<PracticeTable>();
        const bool bare = table && table->exercises.isEmpty() && table->books.isEmpty();
        if (object->station())
            addPlace(
                *object, Tr::tr("Press %1 to open “%2”."), [this, object] { openStation(*object); }, !bare);
        if (asked.contains(object.id())) m_visitable << object;
    }
    connect(&player.learner(), &Learner::taskFinished, this,
            [this](TaskId task) { m_playback.simulation().finishTask(task); });
}

void StudioScreen::openStation(const Object& object) {
    m_player.cards().close();
    m_player.learner().visited(simulation().scene().id, object.id);
    releaseKeys();
    showWalkingHud(false);
    for (const auto& [id, bubble] : m_bubbles)
        if (bubble.frame) bubble.frame->hide();
    m_station = std::make_unique<StationView>(m_player, object);
    m_player.study().layOut();
}

void StudioScreen::advance(float seconds) {
    if (m_station && m_station->over()) {
        m_station.reset();
        showWalkingHud(true);
        m_player.study().layOut();
        if (const Object* awaited = simulation().scene().find(std::exchange(m_awaited, {}))) leadTo(*awaited);
    }
    if (m_station) return m_station->advance(seconds);
    const Site goal = m_player.study().next().site;
    m_goal = goal.object && goal.studio->id == simulation().scene().id ? goal.object->id : ObjectId();
    WalkScreen::advance(seconds);
}

void StudioScreen::settle() {
    if (m_station)
        m_station->settle();
    else
        WalkScreen::settle();
}

void StudioScreen::leadTo(const Object& object) {
    if (m_station) {
        m_awaited = object.id;
        return m_station->key(Qt::Key_Escape, true);
    }
    m_player.setFocus();
    if (const Npc* npc = m_playback.simulation().character(object.id)) {
        if (npc == partner())
            address(*npc);
        else
            goToMeet(*npc);
    } else if (object.perimeter() && m_player.wayfinder().routes()->place({object.id.value})) {
        m_player.wayfinder().start({{object.id.value}, Guidance::Take});
    } else if (!leadToPlace(object.id)) {
        walkTo(object.as<Room>() ? middleOf(object.outline()) : object.position);
    }
}

void StudioScreen::standAt(QVector3D position) {
    m_playback.simulation().placeStudent(position);
}

/// Tells the learner where the student is, five times a second.
void StudioScreen::reportWhereabouts(float seconds) {
    if ((m_sinceReport += seconds) < 0.2F) return;
    m_sinceReport = 0;
    Learner& learner = m_player.learner();
    const SceneId studio = simulation().scene().id;
    const QVector3D feet = simulation().student().position;
    learner.visited(studio);
    for (const ObjectPtr& object : std::as_const(m_visitable))
        if (object->zoneHolds(feet) || (placeInReach() && placeInReach()->object == object.id()))
            learner.visited(studio, object.id());
    if (simulation().student().speed == 0) learner.standsAt(studio, feet);
}

void StudioScreen::markPeople(float seconds) {
    if (!m_player.preferences().reducedMotion) m_pulse = std::fmod(m_pulse + seconds, 2 * pi);
    Overlay overlay;
    for (const Npc& npc : simulation().characters()) {
        const bool wanted = npc.id == m_goal, near = (npc.body.position - simulation().student().position).length() < 4;
        if (!npc.dialogue().line() && (wanted || near) &&
            std::abs(npc.body.position.y() - simulation().student().position.y()) < 2.4F)
            overlay.markers.push_back({npc.body.position + up * 2.05F, QColor(wanted ? hud::gold : 0xFFFFFF),
                                       Overlay::Symbol::Tag, simulation().scene().find(npc.id)->name.left(30)});
    }
    if (const Object* goal = m_goal ? simulation().scene().find(m_goal) : nullptr) {
        const Npc* person = m_playback.simulation().character(m_goal);
        const QVector3D centre = (person ? person->body.position : spotBefore(*goal)) + up * 0.04F;
        const float radius = 0.55F + 0.08F * std::sin(3 * m_pulse);
        for (int i = 0; i < 24; ++i)
            overlay.triangles.insert(overlay.triangles.end(),
                                     {{centre, withAlpha(hud::gold, 40)},
                                      {centre + facing(15 * float(i)) * radius, withAlpha(hud::gold, 230)},
                                      {centre + facing(15 * float(i + 1)) * radius, withAlpha(hud::gold, 230)}});
    }
    m_player.setOverlay(1, overlay);
}

void StudioScreen::answer(ObjectId speaker, int reply) {
    Npc& npc = *m_playback.simulation().character(speaker);
    if (!npc.dialogue().line() || reply >= npc.dialogue().line()->replies.size()) return;
    npc.reply(reply);
    m_player.setFocus();
    m_player.learner().talkedTo(speaker);
}

void StudioScreen::address(const Npc& npc) {
    if (!npc.settings().receptionist || m_player.learner().project().tasks.isEmpty())
        return m_playback.simulation().character(npc.id)->talk();
    m_offered << npc.id;
    m_player.learner().talkedTo(npc.id);
    m_playback.simulation().character(npc.id)->hush();
    showTaskCentre(m_player, npc.id);
}

QFrame* StudioScreen::makeBubble(const Npc& npc, const Line& line) {
    const int width = std::min(m_player.scaled(320), m_player.width() - 16);
    const Character& character = npc.settings();
    QFrame* bubble = makePanel("bubble", line.replies.isEmpty() && !character.receptionist);
    auto* layout = static_cast<QVBoxLayout*>(bubble->layout());
    layout->setContentsMargins(12, 12, 12, 12);
    layout->setSpacing(6);
    const QString name = simulation().scene().find(npc.id)->name;
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(wrappedLabel(
        character.title.isEmpty() || character.title == name ? name : name + "  ·  " + character.title, "accent"));
    QLabel* speech = wrappedLabel(line.text.left(700), "speech");
    words->addWidget(speech);
    auto* top = new QHBoxLayout;
    top->setSpacing(10);
    top->addWidget(pictureLabel(faceFor(m_player, character.model, character.portrait, 44)), 0, Qt::AlignTop);
    top->addLayout(words, 1);
    layout->addLayout(top);
    for (int i = 0; i < line.replies.size(); ++i) {
        // A label inside, because a button cannot wrap its own text.
        QPushButton* reply = hudButton({}, "reply");
        reply->setObjectName("reply" + QString::number(i + 1));
        reply->setAccessibleName(line.replies[i].text);
        auto* inside = new QHBoxLayout(reply);
        inside->setContentsMargins(8, 6, 8, 6);
        inside->addWidget(plainLabel(QString::number(i + 1), "key"), 0, Qt::AlignTop);
        inside->addWidget(wrappedLabel(line.replies[i].text.left(200)), 1);
        whenClicked(reply, this, [this, i, id = npc.id] { answer(id, i); });
        layout->addWidget(reply);
    }
    if (character.receptionist && line.id && !m_player.learner().project().tasks.isEmpty())
        layout->addWidget(
            actionButton(Tr::tr("See my tasks"), "seeTasks", "primary", this, [this, &npc] { address(npc); }));
    bubble->setAccessibleName(name + ": " + line.text);
    adopt(bubble);
    announce(speech);
    for (QPushButton* reply : bubble->findChildren<QPushButton*>())
        if (reply->layout()) reply->setFixedHeight(reply->layout()->totalHeightForWidth(width - 24));
    bubble->resize(width, layout->totalHeightForWidth(width));
    bubble->hide();
    return bubble;
}

void StudioScreen::animate(const std::vector<SimEvent>& events, float seconds, std::vector<Actor>&) {
    reportWhereabouts(seconds);
    markPeople(seconds);
    const Npc* met = m_playback.simulation().character(m_meeting);
    if (met && (steering() || (met->dialogue().conversing() &&
                               !(met->settings().receptionist && !m_player.learner().project().tasks.isEmpty())))) {
        m_meeting = {};
    } else if (met && std::ranges::any_of(events, [](const SimEvent& event) {
                   return !event.character && event.kind == SimEventKind::DestinationReached;
               })) {
        m_meeting = {};
        if (met == partner())
            interactOtherwise();
        else if (met->moving())
            goToMeet(*met);
    }
    const ProjectFile& file = m_player.course().file;
    for (const Npc& npc : simulation().characters()) {
        const float loudness = loudnessAt((npc.body.position - simulation().student().position).length());
        m_player.speaker().setLoudness(npc.id.value, loudness);
        for (const SimEvent& event : events) {
            if (event.character != npc.id) continue;
            if (const Asset* sound = event.sound ? file.project.asset(event.sound) : nullptr)
                m_player.speaker().speak(npc.id.value, file.pathOf(*sound), loudness);
            else if (event.line)
                m_player.speaker().play(Effect::Chime);
            // A greeting that asks something counts as a talk only once it is answered.
            if (event.line && npc.dialogue().line() && npc.dialogue().line()->replies.isEmpty())
                m_player.learner().talkedTo(npc.id);
        }
        const NextThing& next = m_player.study().next();
        if (!next.step && npc.id == m_goal && npc.dialogue().conversing() && npc.dialogue().line()->replies.isEmpty() &&
            npc.dialogue().secondsIntoGreeting() > 2 && simulation().student().speed == 0 &&
            !m_offered.contains(npc.id) && !m_player.cards().isOpen())
            address(npc);
        const Line line = npc.dialogue().line() ? *npc.dialogue().line() : Line();
        Bubble& bubble = m_bubbles[npc.id];
        if (std::exchange(bubble.line, line) == line) continue;
        if (bubble.frame) {
            bubble.frame->hide();
            std::exchange(bubble.frame, nullptr)->deleteLater();
        }
        if (!line.text.isEmpty() || !line.replies.isEmpty()) bubble.frame = makeBubble(npc, line);
    }
}

void StudioScreen::frameShown() {
    if (m_station) return m_station->frameShown();
    std::vector<QRect> taken = obstacles();
    for (const Npc& npc : simulation().characters()) {
        QFrame* frame = m_bubbles[npc.id].frame;
        if (!frame) continue;
        const auto head = m_player.shownCamera().project(npc.body.position + up * 2, m_player.size());
        const auto feet = m_player.shownCamera().project(npc.body.position, m_player.size());
        QRect place({}, frame->size());
        place.moveCenter(head.value_or(m_player.rect().center()).toPoint() - QPoint(0, place.height() / 2 + 4));
        if (place.top() < m_player.bar().bottom() && feet) place.moveTop(int(feet->y()) + 16);
        for (const QRect& other : taken)
            if (other.intersects(place))
                place.moveLeft(place.center().x() < other.center().x() ? other.left() - place.width() - 8
                                                                       : other.right() + 8);
        place.moveTopLeft(
            {std::max(8, std::min(place.left(), m_player.width() - place.width() - 8)),
             std::max(m_player.bar().bottom(), std::min(place.top(), m_player.height() - place.height() - 72))});
        frame->move(place.topLeft());
        frame->setVisible(!m_player.cards().isOpen());
        taken.push_back(place);
    }
    placeCallouts();
}

const Npc* StudioScreen::partner() const {
    const Npc* nearest = nullptr;
    float least = Dialogue::talkingRange;
    for (const Npc& npc : simulation().characters()) {
        const float distance = (npc.body.position - simulation().student().position).length();
        if (npc.dialogue().conversing())
            return npc.settings().receptionist && distance < Dialogue::partingRange ? &npc : nullptr;
        if (distance < least && !npc.settings().dialogue.isEmpty()) {
            least = distance;
            nearest = &npc;
        }
    }
    return nearest;
}

QString StudioScreen::otherPrompt() const {
    for (const auto& [id, bubble] : m_bubbles)
        if (!bubble.line.replies.isEmpty()) return Tr::tr("Click a reply, or press its number.");
    if (!partner()) return {};
    return Tr::tr("Press %1 to talk to %2.")
        .arg(m_player.preferences().keyName(Control::Use), simulation().scene().find(partner()->id)->name);
}

void StudioScreen::interactOtherwise() {
    if (const Npc* npc = partner()) address(*npc);
}

void StudioScreen::orbit(QPointF pixels) {
    if (!m_station) WalkScreen::orbit(pixels);
}

void StudioScreen::hover(QPointF pixel) {
    if (!m_station) WalkScreen::hover(pixel);
}

void StudioScreen::click(QPointF pixel) {
    if (m_station) return;
    for (const Npc& npc : simulation().characters()) {
        const QVector3D at = npc.body.position;
        if (!Box{at - QVector3D(0.3F, 0, 0.3F), at + QVector3D(0.3F, 1.8F, 0.3F)}.hit(m_player.rayAt(pixel))) continue;
        return &npc == partner() ? interactOtherwise() : goToMeet(npc);
    }
    m_meeting = {};
    WalkScreen::click(pixel);
}

void StudioScreen::goToMeet(const Npc& npc) {
    const QVector3D at = npc.body.position;
    // Someone who only stands at a post, such as behind a desk, is met from the front.
    walkTo(at + (npc.patrolling() || npc.following() ? unit(flat(simulation().student().position - at))
                                                     : facing(npc.body.heading) * 1.3F));
    m_meeting = npc.id;
}

void StudioScreen::key(int key, bool down) {
    if (m_station) return m_station->key(key, down);
    if (!down || (key != Qt::Key_Escape && (key < Qt::Key_1 || key > Qt::Key_6))) return WalkScreen::key(key, down);
    for (const auto& [id, bubble] : m_bubbles) {
        if (key == Qt::Key_Escape)
            m_playback.simulation().character(id)->hush();
        else
            answer(id, key - Qt::Key_1);
    }
}

} // namespace quad
