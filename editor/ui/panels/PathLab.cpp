#include "editor/ui/panels/PathLab.h"

#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/shell/Theme.h"
#include "runtime/widgets/Labels.h"

#include <QCheckBox>
#include <QHeaderView>

namespace quad {

namespace {
constexpr double strollingSpeed = 1.4; // m/s
}

PathLab::PathLab(Workspace& workspace, LiveBake& bake, LiveCheck& check, SceneView& view)
    : m_bake(bake), m_view(view), m_verdict(wrappedLabel({})), m_sentence(wrappedLabel({})),
      m_place(plainLabel({}, "note")), m_table(new QTreeWidget), m_lesson(new QComboBox),
      m_step(new QSlider(Qt::Horizontal)), m_transport(new QWidget) {
    m_verdict->setObjectName("verdict");
    m_sentence->setObjectName("sentence");
    m_sentence->setStyleSheet("font-size: 15px");
    m_table->setObjectName("paths");
    m_table->setRootIsDecorated(false);
    m_table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setHeaderLabels({Tr::tr("Method"), Tr::tr("Length"), Tr::tr("Time"), Tr::tr("Nodes")});
    m_table->headerItem()->setToolTip(2, Tr::tr("Walking at %1 m/s").arg(strollingSpeed));
    m_table->headerItem()->setToolTip(3, Tr::tr("How many nodes the search expanded"));
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const auto& [name, tip] :
         {std::pair(Tr::tr("Shortest"), Tr::tr("Exact any-angle search (Polyanya). This is how people walk.")),
          std::pair(Tr::tr("Funnel"), Tr::tr("A*'s corridor, pulled tight.")),
          std::pair(Tr::tr("Centres"), Tr::tr("A*'s corridor, joined centre to centre.")),
          std::pair(Tr::tr("Grid A*"), Tr::tr("A* over a square grid on the same floor."))}) {
        auto* row = new QTreeWidgetItem(m_table, {name});
        row->setIcon(0, swatch(pathColours[size_t(m_table->topLevelItemCount()) - 1]));
        row->setCheckState(0, Qt::Checked);
        row->setToolTip(0, tip);
    }
    m_table->setFixedHeight(6 * fontMetrics().height() + 48);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 12, 12, 12);
    auto* routes = new RoutePanel(workspace, check, view);
    auto* avoidStairs = new QCheckBox(Tr::tr("Avoid stairs"));
    avoidStairs->setObjectName("avoidStairs");
    connect(avoidStairs, &QCheckBox::toggled, this, [this, routes](bool on) {
        m_avoidStairs = on;
        m_bake.setStepFreeWanted(on);
        routes->setProfile(on ? Profile::StepFree : Profile::Walking);
        restudy();
    });
    layout->addWidget(avoidStairs);
    layout->addWidget(m_verdict);
    layout->addWidget(m_table);
    layout->addLayout(makeLessonControls());
    layout->addWidget(routes);
    layout->addStretch();
    connect(m_table, &QTreeWidget::itemChanged, this, &PathLab::draw);
    connect(&bake, &LiveBake::changed, this, [this] {
        if (meshToStudy() != m_mesh) restudy();
    });
    connect(&workspace.document, &Document::selectionChanged, this, [this, &workspace](const Selection& before) {
        if (before.scene != workspace.document.selection().scene) setEnds({});
    });
    showResults();
}

QLayout* PathLab::makeLessonControls() {
    m_lesson->setObjectName("lesson");
    m_lesson->addItems(
        {Tr::tr("Show the finished paths"), Tr::tr("A*: finding the corridor"), Tr::tr("Funnel: pulling it tight")});
    m_step->setAccessibleName(Tr::tr("Step"));
    auto* row = new QHBoxLayout(m_transport);
    row->setContentsMargins({});
    const auto button = [&](const char* name, const QString& tip, const auto& action) {
        auto* made = new QToolButton;
        made->setObjectName(name);
        made->setIcon(icon(name));
        made->setToolTip(tip);
        made->setAccessibleName(tip);
        connect(made, &QToolButton::clicked, this, action);
        row->addWidget(made);
        return made;
    };
    const auto stepBy = [this](int steps) {
        return [this, steps] {
            setPlaying(false);
            m_step->setValue(m_step->value() + steps);
        };
    };
    button("back", Tr::tr("Step back"), stepBy(-1));
    m_play = button("play", Tr::tr("Play or pause"), [this] { setPlaying(!m_autoplay.isActive()); });
    button("forward", Tr::tr("Step forwards"), stepBy(1));
    row->addWidget(m_step, 1);
    row->addWidget(m_place);
    connect(m_step, &QSlider::valueChanged, this, &PathLab::draw);
    connect(m_lesson, &QComboBox::activated, this, [this] {
        setPlaying(false);
        m_step->setValue(0);
        showResults();
    });
    connect(&m_autoplay, &QTimer::timeout, this, [this] {
        m_step->setValue(m_step->value() + 1);
        if (m_step->value() == m_step->maximum()) setPlaying(false);
    });
    auto* layout = new QVBoxLayout;
    for (QWidget* part : std::initializer_list<QWidget*>{plainLabel(Tr::tr("Step by step"), "heading"), m_lesson,
                                                         m_transport, m_sentence})
        layout->addWidget(part);
    return layout;
}

void PathLab::setPlaying(bool playing) {
    if (playing && m_step->value() == m_step->maximum()) m_step->setValue(0);
    if (playing)
        m_autoplay.start(900);
    else
        m_autoplay.stop();
    m_play->setIcon(icon(playing ? "pause" : "play"));
}

std::optional<Lesson> PathLab::lesson() const {
    if (m_lesson->currentIndex() == 0 || !m_study || m_study->status() != PathStatus::Complete) return {};
    return Lesson(m_lesson->currentIndex() - 1);
}

void PathLab::setEnds(const PathEnds& ends) {
    m_ends = ends;
    restudy();
}

void PathLab::restudy() {
    m_mesh = meshToStudy();
    m_explaining.abandon();
    m_cause.reset();
    m_nearest.reset();
    if (!m_mesh || !m_ends.start || !m_ends.goal) {
        m_studying.abandon();
        m_study.reset();
        return showResults();
    }
    m_stale = m_studying.running();
    if (m_stale) return draw();
    m_studying.start([mesh = m_mesh, from = *m_ends.start,
                      to = *m_ends.goal](Progress&) { return std::make_shared<const PathStudy>(mesh, from, to); },
                     [this](const Result<std::shared_ptr<const PathStudy>>& study) {
                         if (!study) return;
                         m_study = *study;
                         if (!m_stale && m_study->status() != PathStatus::Complete) explain();
                         showResults();
                         if (m_stale) restudy();
                     });
}

void PathLab::explain() {
    if (!m_study->start || !m_ends.goal) return;
    m_nearest = nearestApproach(*m_mesh, *m_study->start, *m_ends.goal).position;
    m_explaining.start(
        [diagnoser = m_diagnoser, input = inputToStudy(), mesh = m_mesh, start = *m_study->start,
         goal = *m_ends.goal](Progress& progress) { return diagnoser->explain(*input, *mesh, start, goal, progress); },
        [this](const Result<Bottleneck>& cause) {
            if (cause) m_cause = *cause;
            showResults();
        });
}

void PathLab::showResults() {
    const bool complete = m_study && m_study->status() == PathStatus::Complete;
    const QSignalBlocker quiet(m_table);
    for (int i = 0; i < StudiedPathCount; ++i) {
        const Path path = complete ? m_study->paths[size_t(i)] : Path();
        const bool found = path.status == PathStatus::Complete;
        QTreeWidgetItem* row = m_table->topLevelItem(i);
        row->setText(1, found ? Tr::tr("%L1 m").arg(path.length, 0, 'f', 2) : complete ? Tr::tr("no way") : "–");
        row->setText(2, found ? Tr::tr("%L1 s").arg(path.length / strollingSpeed, 0, 'f', 1) : "–");
        row->setText(3, complete ? QString::number(path.expanded) : "–");
    }
    QString verdict = Tr::tr("Choose Paths in the toolbar, then click a start and a goal.");
    if (complete)
        verdict = Tr::tr("A* looked at %1 polygons. On a %2 m grid it looked at %3 cells.")
                      .arg(m_study->paths[FunnelPath].expanded)
                      .arg(m_study->grid.spacing)
                      .arg(m_study->grid.path.expanded);
    else if (m_study && !m_study->start)
        verdict = Tr::tr("The start is not on the navmesh.");
    else if (m_study)
        verdict = m_study->goal ? Tr::tr("The goal cannot be reached.") : Tr::tr("The goal is not on the navmesh.");
    if (m_cause && inputToStudy())
        verdict += ' ' + Tr::tr("Likely cause: %1.").arg(describe(m_cause->obstacle, inputToStudy()->settings));
    m_verdict->setText(verdict);
    m_lesson->setEnabled(complete);
    const auto shown = lesson();
    m_transport->setVisible(shown.has_value());
    m_step->setMaximum(shown ? stepCount(*m_study, *shown) - 1 : 0);
    draw();
}

void PathLab::draw() {
    Overlay overlay;
    if (m_ends.start)
        overlay.markers.push_back(
            {*m_ends.start, ink::route, Overlay::Symbol::Dot, lesson() ? QString() : Tr::tr("Start")});
    if (m_ends.goal)
        overlay.markers.push_back({*m_ends.goal, ink::problem, Overlay::Symbol::Diamond, Tr::tr("Goal", "of a path")});
    m_sentence->clear();
    if (const auto shown = lesson()) {
        m_sentence->setText(showStep(*m_study, *shown, m_step->value(), overlay));
        m_place->setText(QString("%1 / %2").arg(m_step->value() + 1).arg(m_step->maximum() + 1));
    } else if (m_study) {
        std::array<bool, StudiedPathCount> ticked{};
        for (int i = 0; i < StudiedPathCount; ++i)
            ticked[size_t(i)] = m_table->topLevelItem(i)->checkState(0) == Qt::Checked;
        m_study->draw(overlay, ticked);
    }
    if (m_nearest && m_ends.goal) {
        overlay.stroke(std::array{*m_nearest, *m_ends.goal}, ink::problem, 2.5F, 0.15F);
        overlay.markers.push_back({*m_nearest, ink::selected, Overlay::Symbol::Square, Tr::tr("Nearest approach")});
    }
    if (m_cause && m_cause->obstacle != Obstacle::Wall)
        overlay.markers.push_back({m_cause->position, ink::problem, Overlay::Symbol::Cross, Tr::tr("Likely cause")});
    m_view.setOverlay(PathLayer, isVisible() ? overlay : Overlay());
}

} // namespace quad
