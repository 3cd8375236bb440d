#include "runtime/player/screens/ListScreen.h"

#include "runtime/player/hud/Cards.h"
#include "runtime/player/hud/MediaCard.h"
#include "runtime/player/hud/PlacesCard.h"
#include "runtime/player/screens/TableComputer.h"
#include "runtime/player/study/Reader.h"
#include "runtime/player/study/TaskCards.h"

#include <QStyle>

namespace quad {

namespace {
constexpr int studioRole = Qt::UserRole;
}

ListScreen::ListScreen(Player& player, SceneId studio)
    : Screen(player), m_panel(new QFrame), m_tree(new QTreeWidget), m_page(new Page) {
    const Project& project = player.learner().project();
    m_panel->setObjectName("listView");
    m_panel->setAttribute(Qt::WA_NoMousePropagation);
    adopt(m_panel)->lower();
    m_tree->setObjectName("studios");
    m_tree->setAccessibleName(Tr::tr("Colleges and studios"));
    m_tree->setHeaderHidden(true);
    m_tree->setRootIsDecorated(false);
    m_tree->setItemsExpandable(false);
    m_tree->setIndentation(0);
    auto* layout = new QHBoxLayout(m_panel);
    layout->setSpacing(16);
    QFrame* sheet = makePanel("sheet");
    sheet->layout()->addWidget(m_page);
    auto* left = new QVBoxLayout;
    left->addWidget(m_tree, 1);
    left->addWidget(makePlacesButton(player));
    layout->addLayout(left, 1);
    layout->addWidget(sheet, 2);
    const auto list = [&](const QString& heading, const QList<const Scene*>& studios) {
        if (studios.isEmpty()) return;
        auto* parent = new QTreeWidgetItem(m_tree, {heading});
        QFont bold;
        bold.setWeight(QFont::DemiBold);
        parent->setFont(0, bold);
        parent->setFlags(Qt::ItemIsEnabled);
        for (const Scene* scene : studios) {
            auto* item = new QTreeWidgetItem(parent, {scene->name});
            item->setIcon(0, logoFor(player, *scene, 28));
            item->setData(0, studioRole, scene->id.value);
        }
    };
    m_tree->setIconSize({28, 28});
    for (const College& college : project.colleges) list(college.name, project.studiosOf(college.id));
    QList<const Scene*> others = project.studiosOf({});
    if (const Scene* map = project.map()) {
        others.removeIf([&](const Scene* scene) { return !player.wayfinder().campus().plotOf(scene->id); });
        bool needed = std::ranges::any_of(
            map->objects, [](const ObjectPtr& object) { return object->station() || object->as<Character>(); });
        forEachValue<Step>(project.tasks, [&](const Step& step) { needed = needed || step.studio == map->id; });
        if (needed) others << map;
    }
    list(project.name, others);
    m_tree->expandAll();
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this, &project](const QTreeWidgetItem* item) {
        m_studio = item ? project.scene({item->data(0, studioRole).toULongLong()}) : nullptr;
        m_lastRow = -1;
        if (m_studio) m_player.learner().visited(m_studio->id);
        showStudio();
    });
    connect(&player.cards(), &CardStack::closed, this, [this] {
        if (m_studio) m_player.learner().visited(m_studio->id);
        showStudio();
    });
    connect(
        &player.learner(), &Learner::changed, this,
        [this] {
            if (!m_player.cards().isOpen() && m_next != m_player.study().next().words) showStudio();
        },
        Qt::QueuedConnection);
    const Scene* first = project.scene(studio);
    if (first && !first->isMap())
        lead({first});
    else
        showStudio();
    player.notices().setHint({});
}

void ListScreen::resized() {
    m_panel->layout()->setContentsMargins(16, m_player.bar().bottom(), 16, 16);
    m_panel->setGeometry(m_player.rect());
}

std::optional<Whereabouts> ListScreen::whereabouts() const {
    if (!m_studio || m_studio->isMap()) return {};
    return Whereabouts::at(defaultDoorOf(*m_studio));
}

void ListScreen::lead(Site site) {
    for (QTreeWidgetItemIterator item(m_tree); *item; ++item)
        if ((*item)->data(0, studioRole).toULongLong() == site.studio->id.value) m_tree->setCurrentItem(*item);
    // It may have been open since before the task was taken.
    m_player.learner().visited(site.studio->id);
    QPushButton* wanted = nullptr;
    for (const auto& [row, object] : std::as_const(m_rows))
        if (site.object && object == site.object->id && (!wanted || row->property("goal").toBool())) wanted = row;
    if (!wanted) return m_tree->setFocus();
    wanted->setFocus(Qt::TabFocusReason);
    QTimer::singleShot(0, wanted, [this, wanted] { m_page->ensureWidgetVisible(wanted); });
}

QPushButton* ListScreen::addRow(QPushButton* row, ObjectId object, const std::function<void()>& action) {
    connect(row, &QPushButton::clicked, this, [this, object, index = m_rows.size()] {
        m_lastRow = index;
        if (m_studio && object) m_player.learner().visited(m_studio->id, object);
    });
    if (action) whenClicked(row, this, action);
    m_rows.append({row, object});
    return m_page->add(row);
}

void ListScreen::showStudio() {
    const Learner& learner = m_player.learner();
    const NextThing& next = m_player.study().next();
    m_page->clear();
    m_rows.clear();
    // Once something is done, the focus goes to what comes next.
    if (std::exchange(m_next, next.words) != next.words && m_lastRow > 0) m_lastRow = 0;
    if (!next.words.isEmpty()) {
        QPushButton* row = rowButton(next.words, next.site ? next.site.studio->name : QString(), Tr::tr("Next"));
        row->setObjectName("listNext");
        addRow(row, {}, [this, site = next.site] {
            if (site)
                lead(site);
            else
                m_player.study().goToNext();
        });
    }
    m_page->addText(m_studio ? m_studio->name : learner.project().name, "title");
    if (!m_studio) {
        const QTreeWidgetItem* item = m_tree->currentItem();
        for (const College& college : learner.project().colleges)
            if (item && item->text(0) == college.name) m_page->addText(college.description, "note");
        return m_page->addText(Tr::tr("Choose a studio from the list."), "note");
    }
    m_page->addText(m_studio->description, "note");
    if (m_studio->trailer)
        addRow(rowButton(Tr::tr("Trailer")), {}, [this] { showMedia(m_player, m_studio->name, m_studio->trailer); });
    bool headed = false;
    for (const ObjectPtr& object : m_studio->objects) {
        const Character* person = object->as<Character>();
        if (!person) continue;
        if (!std::exchange(headed, true)) m_page->addText(Tr::tr("People"), "accent");
        addRow(rowButton(Tr::tr("Talk to %1").arg(object->name), person->title,
                         person->receptionist ? Tr::tr("Tasks") : QString()),
               object.id(),
               [this, object, person] {
                   converse(*object, person->dialogue.isEmpty() ? nullptr : &person->dialogue.first());
               })
            ->setProperty("goal", next.site.object == &*object);
    }
    for (const ObjectPtr& object : m_studio->objects)
        if (object->station()) addStation(*object);
    QSet<ObjectId> listed;
    for (const Task& task : learner.project().tasks)
        for (const Step& step : task.steps) {
            const Site site = step.kind == StepKind::Visit ? learner.syllabus().siteOf(step) : Site();
            if (site.studio != m_studio || !site.object || listed.contains(step.place)) continue;
            if (listed.isEmpty()) m_page->addText(Tr::tr("Places"), "accent");
            listed << step.place;
            addRow(rowButton(Tr::tr("Visit “%1”").arg(site.object->title())), step.place)
                ->setProperty("goal", next.step == &step);
        }
    for (const auto& [row, object] : std::as_const(m_rows))
        if (row->property("goal").toBool()) row->style()->polish(row);
    if (m_lastRow < 0 || m_rows.isEmpty() || m_player.cards().isOpen()) return;
    QPushButton* last = m_rows[std::min(m_lastRow, m_rows.size() - 1)].first;
    last->setFocus();
    QTimer::singleShot(0, last, [this, last] { m_page->ensureWidgetVisible(last); });
}

void ListScreen::addStation(const Object& object) {
    const Learner& learner = m_player.learner();
    const Step* step = m_player.study().next().step;
    const auto* table = object.as<PracticeTable>();
    const QList<QPushButton*> exercises = table ? computerRows(m_player, *table, m_studio->id) : QList<QPushButton*>();
    if (!exercises.isEmpty() || !object.station()->books.isEmpty()) m_page->addText(object.name, "accent");
    for (const Book& book : object.station()->books)
        addRow(rowButton(book.title, labelOf(learner.project().kindOf(book)), bookBadge(learner, book)), object.id,
               [this, id = book.id] { openBook(m_player, id); })
            ->setProperty("goal", step && step->applies("book") && step->book == book.id);
    for (QPushButton* row : exercises) addRow(row, object.id);
}

void ListScreen::converse(const Object& person, const Line* line) {
    const Character& character = *person.as<Character>();
    if (!line || line->replies.isEmpty()) m_player.learner().talkedTo(person.id);
    if (!line && character.receptionist) return showTaskCentre(m_player, person.id);
    auto* card = new Card(person.name, &m_player);
    auto* page = new Page;
    card->add(page, 1);
    const QString words = line ? line->text : Tr::tr("Hello!");
    card->setAccessibleDescription(words);
    page->addText(words, "speech");
    const ProjectFile& file = m_player.course().file;
    if (const Asset* voice = line ? file.project.asset(line->voice) : nullptr)
        m_player.speaker().speak(person.id.value, file.pathOf(*voice), 1);
    const auto offer = [&](const QString& text, const std::function<void()>& action) {
        QPushButton* row = page->add(rowButton(text));
        whenClicked(row, this, action);
        if (card->focusProxy()) return;
        row->setAccessibleDescription(words);
        card->setFocusProxy(row);
    };
    for (const Reply& reply : line ? line->replies : QList<Reply>())
        offer(reply.text, [this, &person, next = findById(character.dialogue, reply.next)] {
            m_player.learner().talkedTo(person.id);
            if (next)
                converse(person, next);
            else
                m_player.cards().close();
        });
    if (character.receptionist)
        offer(Tr::tr("See my tasks"), [this, id = person.id] {
            m_player.learner().talkedTo(id);
            showTaskCentre(m_player, id);
        });
    if (!line || line->replies.isEmpty()) offer(Tr::tr("Goodbye."), [this] { m_player.cards().close(); });
    m_player.cards().show(card, CardSize::Middle);
}

} // namespace quad
