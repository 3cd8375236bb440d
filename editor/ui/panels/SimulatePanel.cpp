#include "editor/ui/panels/SimulatePanel.h"

#include "editor/tools/StandInTool.h"
#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/forms/Controls.h"
#include "runtime/player/screens/Figures.h"
#include "runtime/widgets/Labels.h"

namespace quad {

namespace {

constexpr size_t mostLogEntries = 2000;
constexpr int firstKindInList = 2;

/// As a reaction names it.
QString eventInWords(SimEventKind kind) {
    const auto cues = choices(Cue());
    for (size_t i = 0; i < cues.size(); ++i)
        if (qstrcmp(cues[i].key, nameOf(kind)) == 0) return labelOf(Cue(i));
    return Tr::tr("A sound plays");
}

QString eventInWords(const SimEvent& event) {
    const QString detail = event.kind == SimEventKind::SpeedChanged ? QLocale().toString(event.value, 'f', 2)
                           : event.kind == SimEventKind::PathUpdated
                               ? Tr::tr("%1 m").arg(QLocale().toString(event.value, 'f', 1))
                           : event.kind == SimEventKind::PathStatusChanged
                               ? std::array{Tr::tr("no path"), Tr::tr("searching"), Tr::tr("found"),
                                            Tr::tr("not found")}[size_t(event.status)]
                           : event.point >= 0 ? Tr::tr("point %1").arg(event.point + 1)
                                              : event.text.simplified();
    return detail.isEmpty() ? eventInWords(event.kind) : eventInWords(event.kind) + "  ·  " + detail;
}

} // namespace

SimulatePanel::SimulatePanel(Workspace& workspace, LiveCheck& check, SceneView& view)
    : m_workspace(workspace), m_check(check), m_view(view), m_controls(new QWidget), m_status(plainLabel({}, "note")),
      m_replies(new QHBoxLayout), m_log(new QListWidget) {
    m_controls->setLayout(makeControls());
    m_log->setObjectName("eventLog");
    m_log->setUniformItemSizes(true);
    m_log->setStyleSheet("QListView::item { padding: 0 4px; }");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 8);
    layout->setSpacing(4);
    layout->addWidget(m_controls);
    layout->addLayout(m_replies);
    layout->addWidget(m_log);
    connect(&view, &Viewport::advancing, this,
            [this](float seconds) { advance(m_pause->isChecked() ? 0 : seconds * m_speed->currentData().toFloat()); });
    connect(&view, &SceneView::hintChanged, this, [this] {
        if (m_active && !dynamic_cast<StandInTool*>(&m_view.tool())) stop();
    });
    connect(&check, &LiveCheck::checked, this, [this] {
        const Scene* scene = m_workspace.document.scene();
        if (m_active && scene && (!m_playback || m_playback->simulation().scene() != *scene)) restart();
    });
    stop();
}

QLayout* SimulatePanel::makeControls() {
    m_pause = iconButton("pause", Tr::tr("Pause"), this, [] {});
    m_pause->setCheckable(true);
    m_speed = new QComboBox;
    m_speed->setAccessibleName(Tr::tr("Speed"));
    for (const float speed : {0.25F, 0.5F, 1.0F, 2.0F, 4.0F, 8.0F})
        m_speed->addItem(QLocale().toString(speed) + " ×", speed);
    m_speed->setCurrentIndex(2);
    m_kinds = new QComboBox;
    m_kinds->setObjectName("eventKinds");
    m_kinds->addItems({Tr::tr("Main events"), Tr::tr("All events")});
    for (int kind = 0; kind <= int(SimEventKind::SoundPlayed); ++kind)
        m_kinds->addItem(eventInWords(SimEventKind(kind)));
    m_filter = new QLineEdit;
    m_filter->setObjectName("eventFilter");
    m_filter->setPlaceholderText(Tr::tr("Filter"));
    connect(m_kinds, &QComboBox::activated, this, &SimulatePanel::showLog);
    connect(m_filter, &QLineEdit::textChanged, this, &SimulatePanel::showLog);
    QToolButton* step = iconButton("forward", Tr::tr("Step a tenth of a second"), this, [this] {
        m_pause->setChecked(true);
        advance(6 * Simulation::tick);
    });
    QPushButton* task = makeButton(Tr::tr("Finish a task"), "finishTask", this, [this] {
        if (simulation()) simulation()->finishTask();
    });
    task->setProperty("role", "small");
    task->setToolTip(Tr::tr("Tries the reactions that wait for a task to finish."));
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout;
    row->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{
             m_pause, step, iconButton("restart", Tr::tr("Start again"), this, [this] { restart(); }), m_speed, task,
             m_status, m_kinds, m_filter})
        row->addWidget(part, part == m_status ? 2 : part == m_filter);
    return row;
}

void SimulatePanel::start() {
    m_view.setTool(std::make_unique<StandInTool>(
        m_view.toolContext(), [this] { return simulation(); }, [this](QVector3D to) { m_walkTo = to; }));
    m_active = true;
    m_controls->setEnabled(true);
    m_pause->setChecked(false);
    m_status->setText(Tr::tr("Baking…"));
    if (m_check.settled()) restart();
}

void SimulatePanel::restart() {
    const NavMeshPtr mesh = m_workspace.bakes->latest(m_workspace.document.selection().scene);
    m_playback.reset();
    m_entries.clear();
    showLog();
    if (!mesh) return m_status->setText(Tr::tr("There is no navmesh; see Problems."));
    m_mesh = mesh;
    m_playback = std::make_unique<Playback>(*m_workspace.document.scene(), m_mesh, 1);
    m_view.setSimulating(true);
    m_view.setAnimating(true);
}

void SimulatePanel::stop() {
    m_playback.reset();
    m_controls->setEnabled(false);
    m_status->clear();
    showReplies();
    if (m_log->count() == 0)
        m_log->addItem(Tr::tr("Open a studio and press Simulate to watch its characters and their events."));
    if (!std::exchange(m_active, false)) return;
    m_view.setAnimating(false);
    m_view.setSimulating(false);
    m_view.setOverlay(SimulationLayer, {});
}

void SimulatePanel::advance(float seconds) {
    if (!m_playback) return;
    const Simulation& running = m_playback->simulation();
    for (const SimEvent& event :
         m_playback->advance(seconds, [this] { return SimInput{.walkTo = std::exchange(m_walkTo, {})}; })) {
        const Object* who = running.scene().find(event.character);
        m_entries.push_back({event.kind, Tr::tr("%1 s   %2   %3")
                                             .arg(QLocale().toString(running.time(), 'f', 1),
                                                  who ? who->name : Tr::tr("Student"), eventInWords(event))});
        if (passes(m_entries.back())) {
            m_log->addItem(m_entries.back().text);
            m_log->scrollToBottom();
        }
        if (m_entries.size() > mostLogEntries) m_entries.pop_front();
        if (size_t(m_log->count()) > mostLogEntries) delete m_log->takeItem(0);
    }
    m_status->setText(Tr::tr("%L1 s").arg(running.time(), 0, 'f', 1));
    m_view.sceneMirror().animate(m_workspace.document.file(), figuresOf(*m_playback, kitModel("person-gold")), seconds);
    Overlay overlay;
    drawSimulation(*m_playback, *m_mesh, m_workspace.document.selection().objects(), overlay);
    m_view.setOverlay(SimulationLayer, overlay);
    showReplies();
}

void SimulatePanel::showReplies() {
    const Npc* asking = nullptr;
    if (simulation())
        for (const Npc& npc : simulation()->characters())
            if (npc.dialogue().conversing()) asking = &npc;
    const Line line = asking ? *asking->dialogue().line() : Line();
    if (std::exchange(m_asked, line.id) == line.id) return;
    while (const auto item = std::unique_ptr<QLayoutItem>(m_replies->takeAt(0))) delete item->widget();
    for (int i = 0; i < line.replies.size(); ++i) {
        QPushButton* button =
            makeButton(buttonText(line.replies[i].text.simplified()), "reply", this, [this, i, id = asking->id] {
                if (Npc* npc = simulation() ? simulation()->character(id) : nullptr) npc->reply(i);
            });
        button->setProperty("role", "primary");
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_replies->addWidget(button);
    }
}

bool SimulatePanel::passes(const Entry& entry) const {
    using enum SimEventKind;
    const bool chatter = entry.kind == SpeedChanged || entry.kind == PathUpdated || entry.kind == PathStatusChanged;
    const int chosen = m_kinds->currentIndex();
    return entry.text.contains(m_filter->text().trimmed(), Qt::CaseInsensitive) &&
           (chosen == 0 ? !chatter : chosen == 1 || chosen == firstKindInList + int(entry.kind));
}

void SimulatePanel::showLog() {
    m_log->clear();
    for (const Entry& entry : m_entries)
        if (passes(entry)) m_log->addItem(entry.text);
    m_log->scrollToBottom();
}

} // namespace quad
