#include "runtime/player/Player.h"

#include "runtime/nav/NavFile.h"
#include "runtime/player/MapScreen.h"
#include "runtime/player/StudioScreen.h"

#include <QApplication>
#include <QKeyEvent>

namespace quad {

Player::Player(Course course, QWidget* parent)
    : Viewport(parent), m_course(std::move(course)), m_back(hudButton(Tr::tr("‹  Campus"), "crumb")),
      m_title(hudButton({}, "crumb")), m_hint(plainLabel({}, "hint")), m_warning(plainLabel({}, "warning")) {
    setStyleSheet(styleSheetNamed("player"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(480, 360);
    for (QWidget* part : std::initializer_list<QWidget*>{m_back, m_title, m_hint, m_warning}) {
        part->setParent(this);
        part->hide();
    }
    m_title->setEnabled(false);
    m_hint->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_warning->setWordWrap(true);
    connect(m_back, &QPushButton::clicked, this, [this] { enter(); });
    connect(this, &Viewport::advancing, this, [this](float seconds) {
        if (m_screen) m_screen->advance(seconds);
    });
    connect(this, &Viewport::frameShown, this, [this] {
        if (m_screen) m_screen->placeCallouts();
    });
}

Player::~Player() {
    m_loading.abandon();
}

void Player::enter(SceneId id) {
    const Project& project = m_course.file.project;
    const Scene* scene = id                         ? project.scene(id)
                         : project.map()            ? project.map()
                         : project.scenes.isEmpty() ? nullptr
                                                    : &project.scenes.first();
    if (!scene) {
        m_problems = {{m_course.file.path, id ? Tr::tr("There is no scene with the id %1.").arg(id.toString())
                                              : Tr::tr("The project has no scenes.")}};
        return showProblem(m_problems.first());
    }
    closeCard();
    m_screen.reset();
    setAnimating(false);
    setHint(Tr::tr("Opening “%1”…").arg(scene->name));
    m_loading.start(
        [this, scene](Progress& progress) {
            Loaded loaded{library().preload(m_course.file, *scene, progress), nullptr};
            if (!scene->walkable()) return loaded;
            const auto mesh = m_course.meshes.contains(scene->id) ? m_course.meshes.at(scene->id) : guarded({}, [&] {
                return std::make_shared<const NavMesh>(readNavFile(m_course.file.navPath(scene->id)).orThrow());
            });
            if (!mesh)
                loaded.problems << Error{
                    mesh.error().file,
                    Tr::tr("%1 Nobody can walk here until the scene is baked.").arg(mesh.error().cause)};
            loaded.mesh = mesh ? *mesh : std::make_shared<const NavMesh>(NavData());
            return loaded;
        },
        [this, scene](const Loaded& loaded) { present(*scene, loaded); });
}

void Player::present(const Scene& scene, const Loaded& loaded) {
    const Project& project = m_course.file.project;
    m_scene = scene.id;
    m_problems = loaded.problems;
    unsetCursor();
    setOverlay(0, {});
    m_mirror.show(m_course.file, scene, SceneMirror::Mode::Playing);
    if (scene.walkable())
        m_screen = std::make_unique<StudioScreen>(*this, scene, loaded.mesh);
    else
        m_screen = std::make_unique<MapScreen>(*this, scene);
    if (m_course.library.use_count() == 1) library().trim();

    const College* college = project.college(scene.college);
    const QString title = !scene.walkable() ? project.name
                          : college         ? college->name + "  ›  " + scene.name
                                            : scene.name;
    m_title->setText(buttonText(fontMetrics().elidedText(title.simplified(), Qt::ElideMiddle, 480)));
    m_title->setVisible(!title.isEmpty());
    m_back->setVisible(project.map() && &scene != project.map());
    QStringList messages;
    for (const Error& error : m_problems.mid(0, 3)) messages << error.message();
    m_warning->setText(messages.join('\n'));
    m_warning->setVisible(!messages.isEmpty());
    layOut();
    setFocus();
    emit entered();
}

void Player::setHint(const QString& text) {
    if (m_hint->text() == text) return;
    m_hint->setText(text);
    layOut();
}

void Player::showCard(Card* card, CardSize size) {
    closeCard();
    m_card = card;
    m_cardSize = size;
    m_paused = size == CardSize::Full;
    if (m_paused) setAnimating(false);
    connect(card, &Card::closed, this, &Player::closeCard);
    card->ensurePolished();
    layOut();
    card->show();
    card->setFocus();
}

void Player::closeCard() {
    if (!m_card) return;
    setFocus();
    m_card->hide();
    std::exchange(m_card, nullptr)->deleteLater();
    if (std::exchange(m_paused, false)) setAnimating(true);
    layOut();
}

void Player::showProblem(const Error& error) {
    auto* card = new Card(Tr::tr("This cannot be opened"), this);
    QLabel* text = plainLabel(error.message());
    text->setWordWrap(true);
    card->add(text);
    showCard(card, CardSize::Side);
}

void Player::layOut() {
    constexpr int margin = 16;
    m_back->setGeometry({{margin, margin}, m_back->sizeHint()});
    m_title->setGeometry({{m_back->isHidden() ? margin : m_back->geometry().right() + 8, margin}, m_title->sizeHint()});
    m_hint->setVisible(!m_paused && !m_hint->text().isEmpty());
    m_hint->resize(m_hint->sizeHint().boundedTo({width() - 2 * margin, height()}));
    m_hint->move((width() - m_hint->width()) / 2, height() - m_hint->height() - 24);
    const int warningWidth = std::min(620, width() - 2 * margin);
    m_warning->setGeometry(margin, 64, warningWidth, m_warning->heightForWidth(warningWidth));
    if (!m_card) return;
    if (m_cardSize == CardSize::Full) {
        m_card->setGeometry(rect().adjusted(margin / 2, margin / 2, -margin / 2, -margin / 2));
    } else {
        constexpr int cardWidth = 400;
        m_card->setGeometry(width() - cardWidth - margin, 64, cardWidth,
                            std::min(m_card->layout()->totalHeightForWidth(cardWidth), height() - 80));
    }
}

void Player::resizeEvent(QResizeEvent* event) {
    Viewport::resizeEvent(event);
    if (m_screen) m_screen->resized();
    layOut();
}

void Player::mousePressEvent(QMouseEvent* event) {
    m_pressed = event->position();
    m_dragging = false;
}

void Player::mouseMoveEvent(QMouseEvent* event) {
    if (!m_screen || m_paused) return;
    if (!m_pressed) return m_screen->hover(event->position());
    m_dragging = m_dragging || (event->position() - *m_pressed).manhattanLength() > QApplication::startDragDistance();
    if (m_dragging) m_screen->orbit(event->position() - *std::exchange(m_pressed, event->position()));
}

void Player::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(m_pressed, {}) && !m_dragging && m_screen && !m_paused && event->button() == Qt::LeftButton)
        m_screen->click(event->position());
}

void Player::wheelEvent(QWheelEvent* event) {
    if (m_screen && !m_paused) m_screen->zoom(std::pow(0.999F, float(event->angleDelta().y())));
}

void Player::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && m_card)
        closeCard();
    else if (m_screen && !m_paused && !event->isAutoRepeat())
        m_screen->key(event->key(), true);
}

void Player::keyReleaseEvent(QKeyEvent* event) {
    if (m_screen && !event->isAutoRepeat()) m_screen->key(event->key(), false);
}

void Player::focusOutEvent(QFocusEvent*) {
    if (m_screen) m_screen->releaseKeys();
}

} // namespace quad
