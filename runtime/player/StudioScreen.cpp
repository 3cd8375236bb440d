#include "runtime/player/StudioScreen.h"

#include "runtime/player/Cards.h"

#include <QBoxLayout>

namespace quad {

StudioScreen::StudioScreen(Player& player, const Scene& scene, const NavMeshPtr& mesh)
    : WalkScreen(player, scene, mesh) {
    for (const ObjectPtr& object : scene.objects)
        if (object->station())
            addPlace(*object, Tr::tr("Press E to open “%1”.").arg(object->name),
                     [this, object] { openStation(*object); });
    player.changePreferences([&](Preferences& preferences) { preferences.visited << scene.id; });
}

void StudioScreen::openStation(const Object& object) {
    auto* card = new Card(object.name, &m_player);
    const QList<Book>& books = object.station()->books;
    if (books.isEmpty()) card->add(plainLabel(Tr::tr("There is nothing here yet."), "note"));
    for (const Book& book : books) {
        const Asset* asset = m_player.course().file.project.asset(book.file);
        const QString text = asset && asset->kind == AssetKind::Video ? Tr::tr("Watch  ·  %1") : Tr::tr("Read  ·  %1");
        connect(card->addChoice(text.arg(book.title)), &QPushButton::clicked, this,
                [this, book] { m_player.showMedia(book.title, book.file); });
    }
    m_player.showCard(card, Player::CardSize::Side);
}

QFrame* StudioScreen::makeBubble(const Npc& npc, const Line& line) {
    constexpr int width = 320;
    const Character& character = npc.settings();
    QFrame* bubble = makePanel("bubble", line.replies.isEmpty());
    auto* layout = static_cast<QVBoxLayout*>(bubble->layout());
    layout->setContentsMargins(12, 12, 12, 12);
    layout->setSpacing(6);
    const QString name = simulation().scene().find(npc.id)->name;
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(wrappedText(
        character.title.isEmpty() || character.title == name ? name : name + "  ·  " + character.title, "accent"));
    words->addWidget(wrappedText(line.text.left(700), "speech"));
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
        inside->addWidget(wrappedText(line.replies[i].text.left(200)), 1);
        connect(reply, &QPushButton::clicked, this, [this, i, id = npc.id] {
            m_playback.simulation().character(id)->reply(i);
            m_player.setFocus();
        });
        layout->addWidget(reply);
    }
    adopt(bubble);
    for (QPushButton* reply : bubble->findChildren<QPushButton*>())
        reply->setFixedHeight(reply->layout()->totalHeightForWidth(width - 24));
    bubble->resize(width, layout->totalHeightForWidth(width));
    bubble->hide();
    return bubble;
}

void StudioScreen::animate(const std::vector<SimEvent>& events, float, std::vector<Actor>&) {
    const Npc* met = m_playback.simulation().character(m_meeting);
    if (met && (steering() || met->dialogue().conversing())) {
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
        }
        const Line line = npc.dialogue().line() ? *npc.dialogue().line() : Line();
        Bubble& bubble = m_bubbles[npc.id];
        if (std::exchange(bubble.line, line) == line) continue;
        delete bubble.frame;
        if (!line.text.isEmpty() || !line.replies.isEmpty()) bubble.frame = makeBubble(npc, line);
    }
}

void StudioScreen::frameShown() {
    std::vector<QRect> taken;
    for (const Npc& npc : simulation().characters()) {
        QFrame* frame = m_bubbles[npc.id].frame;
        if (!frame) continue;
        const auto head = m_player.shownCamera().project(npc.body.position + up * 2, m_player.size());
        const auto feet = m_player.shownCamera().project(npc.body.position, m_player.size());
        QRect place({}, frame->size());
        place.moveCenter(head.value_or(m_player.rect().center()).toPoint() - QPoint(0, place.height() / 2 + 4));
        if (place.top() < 64 && feet) place.moveTop(int(feet->y()) + 16);
        for (const QRect& other : taken)
            if (other.intersects(place))
                place.moveLeft(place.center().x() < other.center().x() ? other.left() - place.width() - 8
                                                                       : other.right() + 8);
        place.moveTopLeft({std::max(8, std::min(place.left(), m_player.width() - place.width() - 8)),
                           std::max(64, std::min(place.top(), m_player.height() - place.height() - 72))});
        frame->move(place.topLeft());
        frame->setVisible(!m_player.cardOpen());
        taken.push_back(place);
    }
    placeCallouts();
}

const Npc* StudioScreen::partner() const {
    const Npc* nearest = nullptr;
    float least = 2.2F;
    for (const Npc& npc : simulation().characters()) {
        const float distance = (npc.body.position - simulation().student().position).length();
        if (npc.dialogue().conversing()) return nullptr;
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
    return partner() ? Tr::tr("Press E to talk to %1.").arg(simulation().scene().find(partner()->id)->name) : QString();
}

void StudioScreen::interactOtherwise() {
    if (const Npc* npc = partner()) m_playback.simulation().character(npc->id)->talk();
}

void StudioScreen::click(QPointF pixel) {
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
    if (!down || key < Qt::Key_1 || key > Qt::Key_6) return WalkScreen::key(key, down);
    for (const auto& [id, bubble] : m_bubbles) m_playback.simulation().character(id)->reply(key - Qt::Key_1);
}

} // namespace quad
