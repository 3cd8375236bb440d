#include "runtime/player/study/PathLabCard.h"

#include "runtime/lesson/PathLesson.h"
#include "runtime/lesson/PlanPainter.h"
#include "runtime/player/hud/Cards.h"
#include "runtime/widgets/Rows.h"

#include <QRandomGenerator>
#include <QSlider>

namespace quad {

namespace {

struct PlanView : QWidget {
    NavMeshPtr mesh;
    Overlay overlay;
    std::function<void(QVector3D)> clicked;

    PlanPainter plan() const { return {mesh, QRectF(rect()).adjusted(28, 28, -28, -20)}; }

    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(PlanPainter::backdrop));
        painter.drawRoundedRect(rect(), 10, 10);
        const PlanPainter drawing = plan();
        drawing.paintFloor(painter);
        drawing.paint(painter, overlay);
    }

    void mousePressEvent(QMouseEvent* event) override {
        if (const auto spot = plan().floorAt(event->position())) clicked(*spot);
    }
};

class StudentPathLab : public QWidget {
public:
    StudentPathLab(Learner& learner, const NavMeshPtr& mesh) : m_learner(learner) {
        m_plan->mesh = mesh;
        m_plan->setObjectName("plan");
        m_plan->setAccessibleName(Tr::tr("Plan of the floor"));
        m_plan->setCursor(Qt::CrossCursor);
        m_plan->clicked = [this](QVector3D spot) {
            m_ends[std::exchange(m_nextEnd, 1 - m_nextEnd)] = spot;
            study();
        };
        m_step->setAccessibleName(Tr::tr("Step"));
        m_sentence->setObjectName("sentence");
        const auto stepBy = [this](int steps) {
            return [this, steps] {
                m_autoplay.stop();
                m_step->setValue(m_step->value() + steps);
                announce(m_sentence);
            };
        };
        auto* side = new Page;
        side->add(segments({}, {Tr::tr("A*"), Tr::tr("Funnel"), Tr::tr("Compare")}, 0, [this](int mode) {
            m_mode = mode;
            restart();
        }));
        side->add(m_step);
        QPushButton* forward = actionButton(Tr::tr("Next step"), "forward", "primary", this, stepBy(1));
        m_transport = side->add(inARow({actionButton(Tr::tr("Step back"), "stepBack", "", this, stepBy(-1)), forward}));
        m_play = side->add(actionButton(Tr::tr("Play or pause"), "autoplay", "", this, [this] {
            if (m_step->value() == m_step->maximum()) m_step->setValue(0);
            if (m_autoplay.isActive())
                m_autoplay.stop();
            else
                m_autoplay.start(900);
        }));
        side->add(m_place);
        side->add(m_sentence);
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setHorizontalSpacing(16);
        grid->addWidget(m_plan, 0, 0);
        grid->addWidget(side, 0, 1);
        grid->addWidget(m_hint, 1, 0);
        grid->addWidget(actionButton(Tr::tr("Another trip"), "anotherTrip", "", this, [this] { chooseTrip(); }), 1, 1);
        grid->setColumnStretch(0, 5);
        grid->setColumnStretch(1, 2);
        grid->setRowStretch(0, 1);
        connect(m_step, &QSlider::valueChanged, this, [this] { draw(); });
        connect(&m_autoplay, &QTimer::timeout, this, [this] { m_step->setValue(m_step->value() + 1); });
        setFocusProxy(forward);
        chooseTrip();
    }

private:
    /// Of a few at random, the one with the most to show.
    void chooseTrip() {
        const NavMesh& mesh = *m_plan->mesh;
        std::vector<NavPoint> spots;
        for (int i = 0; i < mesh.polygonCount(); ++i)
            if (mesh.kept(i)) spots.push_back(mesh.pointAt(i, mesh.centreOf(i)));
        double most = -1;
        for (int i = 0; i < 12 && !spots.empty(); ++i) {
            const auto any = [&] { return spots[m_random.bounded(quint32(spots.size()))]; };
            const NavPoint from = any(), to = any();
            const Path path = findPath(mesh, from, to, PathMethod::Funnel);
            if (const double interest = path.length + 2 * double(path.points.size()); interest > most) {
                most = interest;
                m_ends = {from.position, to.position};
            }
        }
        m_nextEnd = 0;
        study();
    }

    void study() {
        m_hint->setText(m_nextEnd == 0 ? Tr::tr("Click the floor to move the start.")
                                       : Tr::tr("Click the floor to move the goal."));
        m_study.emplace(m_plan->mesh, m_ends[0], m_ends[1]);
        restart();
    }

    bool stepping() const { return m_mode < 2 && m_study->status() == PathStatus::Complete; }

    void restart() {
        m_autoplay.stop();
        m_seen.clear();
        const QSignalBlocker quiet(m_step);
        m_step->setRange(0, stepping() ? stepCount(*m_study, Lesson(m_mode)) - 1 : 0);
        m_step->setValue(0);
        for (QWidget* part : std::initializer_list<QWidget*>{m_step, m_transport, m_play, m_place})
            part->setVisible(stepping());
        draw();
    }

    void draw() {
        Overlay overlay;
        if (stepping()) {
            m_sentence->setText(showStep(*m_study, Lesson(m_mode), m_step->value(), overlay));
            m_place->setText(Tr::tr("Step %1 of %2").arg(m_step->value() + 1).arg(m_step->maximum() + 1));
            const qsizetype before = m_seen.size();
            m_seen << m_step->value();
            if (m_seen.size() > before && m_seen.size() == m_step->maximum() + 1 && before > 0) m_learner.studiedPath();
        } else if (m_study->status() == PathStatus::Complete) {
            m_study->draw(overlay, {true, true, true, true});
            const QStringList names{Tr::tr("White, the shortest: %L1 m"), Tr::tr("Orange, A* and the funnel: %L1 m"),
                                    Tr::tr("Pink, centre to centre: %L1 m"), Tr::tr("Green, on a grid: %L1 m")};
            QStringList lines;
            for (int i = 0; i < StudiedPathCount; ++i)
                if (const Path& path = m_study->paths[size_t(i)]; path.status == PathStatus::Complete)
                    lines << names[i].arg(path.length, 0, 'f', 2);
            m_sentence->setText(lines.join('\n') + "\n\n" +
                                Tr::tr("A* looked at %1 polygons. On a %2 m grid it looked at %3 cells.")
                                    .arg(m_study->paths[FunnelPath].expanded)
                                    .arg(m_study->grid.spacing)
                                    .arg(m_study->grid.path.expanded));
        } else {
            m_sentence->setText(Tr::tr("The goal cannot be reached."));
        }
        overlay.markers.push_back({m_ends[0], QColor(110, 235, 150), Overlay::Symbol::Dot, Tr::tr("Start")});
        overlay.markers.push_back(
            {m_ends[1], QColor(255, 105, 97), Overlay::Symbol::Diamond, Tr::tr("Goal", "of a path")});
        m_plan->overlay = overlay;
        m_plan->update();
    }

    Learner& m_learner;
    std::array<QVector3D, 2> m_ends;
    size_t m_nextEnd = 0;
    int m_mode = 0; ///< A Lesson, or after those the comparison.
    std::optional<PathStudy> m_study;
    QSet<int> m_seen; ///< A path counts as studied once every step has been shown.
    QRandomGenerator m_random{1};
    QTimer m_autoplay;
    PlanView* m_plan = new PlanView;
    QSlider* m_step = new QSlider(Qt::Horizontal);
    QLabel *m_sentence = wrappedLabel({}), *m_place = plainLabel({}, "accent"), *m_hint = wrappedLabel({}, "note");
    QWidget *m_transport, *m_play;
};

} // namespace

void showPathLab(Player& player, SceneId studio) {
    const Result<NavMeshPtr> mesh = player.course().meshOf(studio, Profile::Walking);
    if (!mesh) return player.cards().showProblem(mesh.error());
    auto* card = new Card(Tr::tr("Path Lab"), &player);
    auto* lab = new StudentPathLab(player.learner(), *mesh);
    card->add(lab, 1);
    card->setFocusProxy(lab);
    player.cards().show(card, CardSize::Full);
    player.study().timeStudy(card);
}

} // namespace quad
