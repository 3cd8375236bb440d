#include "runtime/player/shell/Launcher.h"

#include "runtime/package/CourseFile.h"
#include "runtime/player/shell/UpdateOffer.h"
#include "runtime/player/study/LeavingGuard.h"

#include <QGuiApplication>
#include <QScreen>

namespace quad {

namespace {
/// What goes on from one version of a course into the next.
struct Sitting {
    OpenProfile student;
    Record record;
    bool guest = true;
};

void resume(Player& player, const Sitting& sitting) {
    Learner& learner = player.learner();
    if (!sitting.guest)
        if (const auto store = Profiles().openStore(sitting.student, learner.project().courseId()))
            learner.become(sitting.student, *store);
    learner.absorb(sitting.record);
}
} // namespace

Launcher::Launcher(Options options, Courses courses)
    : m_options(options), m_courses(std::move(courses)),
      m_start(m_courses, [this](const OpenedCourse& course) { play(course); }) {
    // With room for the title bar.
    m_options.size = m_options.size.boundedTo(m_start.screen()->availableSize() - QSize(0, 32));
    m_start.resize(m_options.size);
}

void Launcher::start(const QString& source) {
    if (!source.isEmpty()) m_start.open(source);
    m_start.show();
    // A kiosk may have no window manager to give the focus.
    m_start.activateWindow();
}

void Launcher::play(const OpenedCourse& course) {
    // The start screen may not have been placed by the window manager yet.
    const QRect place = m_player && m_player->isVisible() ? m_player->normalGeometry() : QRect();
    // The old player goes first, so that it has stored all it has before the new one reads it.
    const bool quits = QGuiApplication::quitOnLastWindowClosed();
    QGuiApplication::setQuitOnLastWindowClosed(false);
    std::optional<Sitting> sitting;
    if (m_player && m_player->learner().project().courseId() == course.file.project.courseId())
        sitting = {m_player->learner().student(), m_player->learner().record(), m_player->learner().isGuest()};
    m_player.reset();
    m_player = std::make_unique<Player>(Course{.file = course.file, .remembers = true});
    if (sitting) resume(*m_player, *sitting);
    new LeavingGuard(*m_player);
    m_player->setWindowTitle(course.file.project.name);
    m_player->setWindowIcon(QPixmap::fromImage(courseIcon(course.file)));
    if (m_options.quality) m_player->setQuality(*m_options.quality);
    if (place.isValid())
        m_player->setGeometry(place);
    else
        m_player->resize(m_options.size);
    if (m_player->preferences().fullScreen)
        m_player->showFullScreen();
    else
        m_player->show();
    m_player->activateWindow();
    m_start.hide();
    QGuiApplication::setQuitOnLastWindowClosed(quits);
    m_player->router().enter(std::exchange(m_options.scene, {}));
    // Such as that the address could not be reached, so this is the copy from last time.
    for (const QString& warning : course.manifest ? course.file.warnings.mid(0, 2) : QStringList())
        m_player->study().toast(warning);
    if (sitting && course.manifest)
        m_player->study().toast(
            (Tr::tr("You now have version %1.").arg(course.manifest->version) + '\n' + course.manifest->note.left(300))
                .trimmed());
    new UpdateOffer(*m_player, m_courses, course, [this](const OpenedCourse& newer) { play(newer); });
}

} // namespace quad
