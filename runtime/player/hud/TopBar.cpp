#include "runtime/player/hud/TopBar.h"

#include "runtime/player/hud/Cards.h"
#include "runtime/player/shell/Player.h"
#include "runtime/player/study/Notebook.h"
#include "runtime/player/study/ProfileCards.h"
#include "runtime/player/study/TaskCards.h"
#include "runtime/widgets/Rows.h"

namespace quad {

namespace {
constexpr int buttonGap = 4; ///< Pixels.
}

TopBar::TopBar(Player& player)
    : m_player(player), m_tasks(addMenuButton("openTasks", [&player] { showTaskCentre(player); })),
      m_notebook(addMenuButton("openNotebook", [&player] { showNotebook(player); })),
      m_profile(addMenuButton("profile", [&player] { showProfile(player); })),
      m_settings(
          addMenuButton("settings", [&player] { player.cards().show(makeSettingsCard(player), CardSize::Middle); })),
      m_frameRate(plainLabel({}, "hint")) {
    m_tasks->setVisible(!player.learner().project().tasks.isEmpty());
    m_frameRate->setObjectName("frameRate");
    m_frameRate->setParent(&player);
    m_frameRate->hide();
    connect(&player.learner(), &Learner::changed, this, &TopBar::rename);
    m_frameClock.start();
    rename();
}

QPushButton* TopBar::addMenuButton(const char* name, const std::function<void()>& action) {
    QPushButton* button = actionButton({}, name, "crumb", this, action);
    button->setParent(&m_player);
    button->show();
    m_menu.prepend(button);
    return button;
}

void TopBar::addButton(QPushButton* button) {
    m_menu << button;
    button->setParent(&m_player);
    button->stackUnder(m_player.cards().shade());
    button->show();
    layOut();
}

void TopBar::rename() {
    const Learner& learner = m_player.learner();
    const QString student = buttonText(learner.isGuest() ? Tr::tr("Guest") : learner.profile().name.left(20));
    m_player.setAccessibleName(Tr::tr("Campus"));
    if (m_settings->text() == Tr::tr("Settings") && m_profile->text() == student) return;
    m_settings->setText(Tr::tr("Settings"));
    m_profile->setText(student);
    m_notebook->setText(Tr::tr("Notebook"));
    m_tasks->setText(Tr::tr("Tasks"));
    layOut();
}

void TopBar::setTrail(const std::vector<Crumb>& trail) {
    qDeleteAll(std::exchange(m_crumbs, {}));
    for (const Crumb& crumb : trail) {
        const QString text =
            m_player.fontMetrics().elidedText(crumb.text.simplified(), Qt::ElideMiddle, m_player.scaled(240));
        QPushButton* button = m_crumbs.emplaceBack(hudButton(crumb.go ? text + "  ›" : text, "crumb"));
        button->setParent(&m_player);
        button->setEnabled(bool(crumb.go));
        connect(button, &QPushButton::clicked, this, [go = crumb.go] { go(); });
    }
    m_back = trail.size() > 1 ? trail[trail.size() - 2].go : nullptr;
}

bool TopBar::goBack() {
    if (!m_back) return false;
    m_back();
    return true;
}

void TopBar::countFrame() {
    ++m_frames;
    if (m_frameClock.elapsed() < 1000) return;
    const double perSecond = 1000.0 * std::exchange(m_frames, 0) / double(m_frameClock.restart());
    m_frameRate->setText(Tr::tr("%n frame(s) a second", nullptr, int(std::lround(perSecond))));
    if (m_player.preferences().showFrameRate) layOut();
}

int TopBar::bottom() const {
    return 28 + m_settings->sizeHint().height();
}

void TopBar::layOut() {
    m_frameRate->setVisible(m_player.preferences().showFrameRate && !m_frameRate->text().isEmpty());
    int right = m_player.width() - hudMargin;
    for (QWidget* part : m_menu + QList<QWidget*>{m_frameRate}) {
        if (part->isHidden()) continue;
        part->resize(part->sizeHint());
        part->move(right - part->width(), hudMargin);
        right -= part->width() + buttonGap;
    }
    // In a narrow window, the last crumbs give way to the way back.
    int left = hudMargin;
    for (QPushButton* crumb : std::as_const(m_crumbs)) {
        crumb->setGeometry({{left, hudMargin}, crumb->sizeHint()});
        left += crumb->width() + buttonGap;
        crumb->setVisible(left < right);
    }
}

} // namespace quad
