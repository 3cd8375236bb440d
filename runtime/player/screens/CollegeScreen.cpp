#include "runtime/player/screens/CollegeScreen.h"

#include "runtime/player/hud/Cards.h"
#include "runtime/widgets/Rows.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QScrollArea>

namespace quad {

namespace {

constexpr int panelMargin = 16;

int directoryWidthIn(const Player& player) {
    return std::min(player.scaled(328), player.width() - 2 * panelMargin);
}

} // namespace

CollegeScreen::CollegeScreen(Player& player, const College& college, CollegeInterior interior)
    : Screen(player), m_college(college), m_interior(std::move(interior)), m_lifts(m_interior.floors.size()),
      m_directory(adopt(makeDirectory())) {
    for (const CollegeInterior::Suite& suite : m_interior.suites) {
        QPushButton* callout = addCallout(player.course().file.project.scene(suite.studio)->name, {});
        connect(callout, &QPushButton::clicked, this, [this, id = suite.studio] { m_player.router().enter(id); });
        m_volumes.push_back({callout});
    }
    player.setEnvironment({.sunHeading = 38,
                           .sunElevation = 27,
                           .sky = QColor(0x1F, 0x6F, 0xB0),
                           .horizon = QColor(0xB4, 0xDC, 0xF0),
                           .hazeDistance = 4000,
                           .fillLight = 1});
    chooseFloor({});
}

QFrame* CollegeScreen::makeDirectory() {
    QFrame* panel = makePanel("directory");
    auto* layout = static_cast<QVBoxLayout*>(panel->layout());
    auto* content = new QVBoxLayout(new QWidget);
    content->setContentsMargins({});
    content->setSpacing(8);
    content->addWidget(wrappedLabel(collegeName(m_player.course().file.project, m_college), "title"));
    if (!m_college.description.isEmpty()) content->addWidget(wrappedLabel(m_college.description, "note"));
    auto* floors = new QGridLayout;
    floors->setSpacing(4);
    for (size_t i = 0; m_interior.floors.size() > 1 && i <= m_interior.floors.size(); ++i) {
        QPushButton* button = m_floorButtons.emplaceBack(
            hudButton(i ? QString::number(m_interior.floors[i - 1].number) : Tr::tr("All"), "segment"));
        button->setObjectName("floor" + (i ? button->text() : QString()));
        button->setAccessibleName(i ? Tr::tr("Floor %1").arg(button->text()) : Tr::tr("All floors"));
        button->setCheckable(true);
        button->setAutoExclusive(true);
        whenChecked(button, this, [this, i] { chooseFloor(i ? std::optional(i - 1) : std::nullopt); });
        floors->addWidget(button, int(i / 5), int(i % 5));
    }
    content->addLayout(floors);
    const auto studios = m_player.course().file.project.studiosOf(m_college.id);
    if (studios.isEmpty()) content->addWidget(wrappedLabel(Tr::tr("This college has no studios yet."), "note"));
    for (const Scene* studio : studios) {
        QPushButton* button =
            hudButton(m_player.fontMetrics().elidedText(
                          Tr::tr(" Floor %1  ·  %2").arg(studio->floor).arg(studio->name.simplified()), Qt::ElideRight,
                          m_player.scaled(224)),
                      "choice");
        button->setIcon(logoFor(m_player, *studio, 28));
        button->setIconSize({28, 28});
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(button, &QPushButton::clicked, this, [this, id = studio->id] { m_player.router().enter(id); });
        content->addWidget(button);
    }
    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setWidget(content->parentWidget());
    layout->addWidget(scroll);
    m_visit = hudButton({}, "primary");
    m_visit->setObjectName("visit");
    connect(m_visit, &QPushButton::clicked, this,
            [this] { m_player.router().visit(m_college.id, m_visit->property("floor").toInt()); });
    layout->addWidget(m_visit);
    if (studios.isEmpty()) m_visit->hide();
    return panel;
}

void CollegeScreen::resized() {
    const int directoryWidth = directoryWidthIn(m_player);
    const int inner =
        m_directory->findChild<QScrollArea*>()->widget()->layout()->totalHeightForWidth(directoryWidth - 32);
    m_directory->setGeometry(
        panelMargin, m_player.bar().bottom(), directoryWidth,
        std::min(inner + m_visit->sizeHint().height() + 42, m_player.height() - m_player.bar().bottom() - 76));
    advance(0);
}

void CollegeScreen::chooseFloor(std::optional<size_t> floor) {
    m_floor = m_lifts.size() > 1 ? floor : std::nullopt;
    point({});
    for (qsizetype i = 0; i < m_floorButtons.size(); ++i)
        m_floorButtons[i]->setChecked(size_t(i) == (floor ? *floor + 1 : 0));
    const int number =
        m_interior.floors[floor.value_or(m_interior.suites.empty() ? 0 : m_interior.suites.front().floor)].number;
    m_visit->setProperty("floor", number);
    m_visit->setText(Tr::tr("Walk the corridor of floor %1").arg(number));
    m_player.notices().setHint(m_interior.suites.empty() ? Tr::tr("Press Backspace to return to the map.")
                               : floor || m_interior.floors.size() == 1
                                   ? Tr::tr("Click a studio to go in, or walk the corridor.")
                                   : Tr::tr("Choose a floor, or click a studio to go in."));
}

void CollegeScreen::chooseFloorNumbered(int number) {
    for (size_t floor = 0; floor < m_lifts.size(); ++floor)
        if (m_interior.floors[floor].number == number) chooseFloor(floor);
}

QVector3D CollegeScreen::offsetOf(size_t floor) const {
    return m_interior.floors[floor].offset +
           up * m_lifts[floor] * m_lifts[floor] * m_interior.floors[floor].shape->bounds().size().length() * 1.2F;
}

QVector3D CollegeScreen::positionOf(size_t suite) const {
    const CollegeInterior::Suite& placed = m_interior.suites[suite];
    return placed.position + offsetOf(placed.floor) +
           up * m_volumes[suite].rise * placed.shape->bounds().size().y() * 0.35F;
}

Box CollegeScreen::volumeOf(SceneId studio) const {
    const auto suite = std::ranges::find(m_interior.suites, studio, &CollegeInterior::Suite::studio);
    return suite == m_interior.suites.end()
               ? Box()
               : suite->shape->bounds().mapped(Trs{positionOf(size_t(suite - m_interior.suites.begin()))}.matrix());
}

void CollegeScreen::moveCamera(float share) {
    Box bounds;
    for (size_t floor = 0; floor < m_lifts.size(); ++floor)
        if (!m_floor || floor == *m_floor)
            bounds.add(m_interior.floors[floor].shape->bounds().mapped(Trs{m_interior.floors[floor].offset}.matrix()));
    if (m_interior.roof && !m_floor) bounds.add(m_interior.roof->bounds().mapped(Trs{m_interior.roofOffset}.matrix()));
    const float pitch = m_floor ? 32.0F : m_interior.roof ? 13.0F : m_lifts.size() == 1 ? 36.0F : 21.0F;
    // Framed in the part of the window that the directory leaves free.
    const int directoryWidth = directoryWidthIn(m_player);
    const int covered = 5 * m_player.width() > 9 * directoryWidth ? directoryWidth + panelMargin : 0;
    Camera wanted{{}, m_heading, std::clamp(pitch + m_tilt, 5.0F, 80.0F), 1, m_camera.fieldOfView};
    wanted.frame(bounds, m_player.size() - QSize(covered, 0));
    wanted.distance *= 1.14F * m_zoom;
    wanted.target -= wanted.right() * wanted.metresPerPixel(wanted.target, m_player.size()) * float(covered) / 2 +
                     up * bounds.size().y() * 0.08F;
    if (m_camera.distance == 0)
        m_camera = {wanted.target, wanted.heading + 14, wanted.pitch, wanted.distance * 1.2F, wanted.fieldOfView};
    const float turn = turnBetween(m_camera.heading, wanted.heading);
    m_camera = {lerp(m_camera.target, wanted.target, share), m_camera.heading + turn * share,
                std::lerp(m_camera.pitch, wanted.pitch, share), std::lerp(m_camera.distance, wanted.distance, share),
                wanted.fieldOfView};
    m_player.setCamera(m_camera);
}

void CollegeScreen::advance(float seconds) {
    if (m_player.preferences().reducedMotion) seconds = 10;
    const auto approach = [seconds](float& value, bool on, float duration) {
        value = std::clamp(value + (on ? seconds : -seconds) / duration, 0.0F, 1.0F);
    };
    std::vector<Placement> standing;
    std::vector<Actor> moving;
    const auto show = [&](const ShapePtr& shape, QVector3D at, bool still) {
        if (still)
            standing.push_back({shape, Trs{at}.matrix()});
        else
            moving.push_back(
                {quint64(quintptr(shape.get())), shape, Trs{at}.matrix(), Pose::rest(shape->model()), false});
    };
    if (m_interior.grounds) show(m_interior.grounds, {}, true);
    approach(m_roofLift, m_floor.has_value(), 0.45F);
    if (m_interior.roof && m_roofLift < 1)
        show(m_interior.roof,
             m_interior.roofOffset + up * m_roofLift * m_roofLift * m_interior.roof->bounds().size().length() * 1.4F,
             m_roofLift == 0);
    for (size_t floor = 0; floor < m_lifts.size(); ++floor) {
        approach(m_lifts[floor], m_floor && floor > *m_floor, 0.45F);
        if (m_lifts[floor] < 1) show(m_interior.floors[floor].shape, offsetOf(floor), m_lifts[floor] == 0);
    }
    constexpr size_t mostLabels = 14;
    for (size_t i = 0; i < m_volumes.size(); ++i) {
        const CollegeInterior::Suite& suite = m_interior.suites[i];
        approach(m_volumes[i].rise, m_hovered == i, 0.15F);
        if (m_lifts[suite.floor] < 1)
            show(suite.shape, positionOf(i), m_lifts[suite.floor] == 0 && m_volumes[i].rise == 0);
        const bool labelled = offered(i) && (m_floor || m_volumes.size() <= mostLabels || m_hovered == i);
        const Box& box = suite.shape->bounds();
        // The label stays put while its volume rises, or it would slip from under the pointer.
        moveCallout(m_volumes[i].callout,
                    labelled ? std::optional(suite.position + offsetOf(suite.floor) + up * box.high.y() -
                                             facing(m_camera.heading) * box.high.z() * 0.8F)
                             : std::nullopt);
    }
    m_player.setPlacements(standing);
    m_player.setActors(moving);
    moveCamera(1 - std::exp(-9 * seconds));
}

std::optional<size_t> CollegeScreen::suiteAt(QPointF pixel) const {
    const Ray ray = m_player.rayAt(pixel);
    std::optional<size_t> nearest;
    float least = infinity;
    for (size_t i = 0; i < m_volumes.size(); ++i) {
        const CollegeInterior::Suite& suite = m_interior.suites[i];
        Box box = suite.shape->bounds().mapped(Trs{suite.position + offsetOf(suite.floor)}.matrix());
        box.add(volumeOf(suite.studio));
        if (const float distance = box.hit(ray).value_or(infinity); offered(i) && distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

void CollegeScreen::calloutPointed(QPushButton* callout) {
    const auto found = std::ranges::find(m_volumes, callout, &Volume::callout);
    point(found == m_volumes.end() ? std::nullopt : std::optional(size_t(found - m_volumes.begin())));
}

void CollegeScreen::point(std::optional<size_t> suite) {
    if (std::exchange(m_hovered, suite) == suite) return;
    for (size_t i = 0; i < m_volumes.size(); ++i) setActive(m_volumes[i].callout, suite == i);
    m_player.setCursor(suite ? Qt::PointingHandCursor : Qt::ArrowCursor);
    delete m_card;
    if (!suite) return;
    m_card = adopt(makeStudioCard(m_player, *m_player.course().file.project.scene(m_interior.suites[*suite].studio)));
    placeAtSide(m_card, Qt::RightEdge);
    makeWayFor(m_card);
}

void CollegeScreen::click(QPointF pixel) {
    if (const auto suite = suiteAt(pixel)) return m_player.router().enter(m_interior.suites[*suite].studio);
    const Ray ray = m_player.rayAt(pixel);
    for (size_t floor = m_floor ? *m_floor + 1 : m_lifts.size(); floor-- > 0;)
        if (m_interior.floors[floor].shape->raycast({ray.origin - offsetOf(floor), ray.direction}))
            return chooseFloor(floor);
}

void CollegeScreen::orbit(QPointF pixels) {
    m_heading -= float(pixels.x()) * 0.35F;
    m_tilt = std::clamp(m_tilt + float(pixels.y()) * 0.3F, -30.0F, 55.0F);
}

void CollegeScreen::key(int key, bool down) {
    if (!down) return;
    stepFocus(key);
    if (key == Qt::Key_0 || key == Qt::Key_A) chooseFloor({});
    if (key > Qt::Key_0 && key <= Qt::Key_9) chooseFloorNumbered(key - Qt::Key_0);
}

} // namespace quad
