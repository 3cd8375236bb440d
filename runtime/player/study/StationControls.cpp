#include "runtime/player/Cards.h"
#include "runtime/player/Rows.h"
#include "runtime/player/study/ExerciseSheet.h"
#include "runtime/player/study/PathLabCard.h"
#include "runtime/player/study/Reader.h"
#include "runtime/player/study/StationView.h"

#include <QKeyEvent>

namespace quad {

QList<QPushButton*> computerRows(Player& player, const PracticeTable& table, SceneId studio) {
    const Learner& learner = player.learner();
    const Step* step = player.study().next().step;
    QList<QPushButton*> rows;
    for (const ExerciseId id : table.exercises) {
        const Exercise* exercise = learner.project().exercise(id);
        if (!exercise) continue;
        const auto questions = std::ranges::count_if(
            exercise->questions, [](const Question& q) { return q.type != QuestionType::Description; });
        rows << rowButton(exercise->title, Tr::tr("%n question(s)", nullptr, int(questions)),
                          exerciseBadge(learner, *exercise));
        rows.last()->setProperty("goal", step && step->applies("exercise") && step->exercise == id);
        whenClicked(rows.last(), &player, [&player, id] { openExercise(player, id); });
    }
    if (table.pathLab) {
        rows << rowButton(Tr::tr("Path Lab"), Tr::tr("Step through A* and the funnel on this floor."));
        whenClicked(rows.last(), &player, [&player, studio] { showPathLab(player, studio); });
    }
    return rows;
}

void StationView::makeBar() {
    m_search = new QLineEdit;
    m_search->setObjectName("searchBooks");
    m_search->setPlaceholderText(Tr::tr("Search the books"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setFixedWidth(m_player.scaled(200));
    m_pageLabel = plainLabel({}, "note");
    m_earlier = actionButton("‹", "earlierBooks", "", this, [this] { showPage(m_page - 1); });
    m_later = actionButton("›", "laterBooks", "", this, [this] { showPage(m_page + 1); });
    m_earlier->setAccessibleName(Tr::tr("Previous page"));
    m_later->setAccessibleName(Tr::tr("Next page"));
    m_bar = adopt(makePanel("stationBar"));
    m_bar->layout()->setContentsMargins(16, 8, 8, 8);
    m_bar->layout()->addWidget(
        inARow({plainLabel(m_station.name.left(40), "name"), m_search, m_earlier, m_pageLabel, m_later,
                actionButton(Tr::tr("Step back", "leave a shelf or a table"), "leaveStation", "primary", this,
                             [this] { key(Qt::Key_Escape, true); })}));
    m_search->setVisible(m_station.station()->books.size() > 4);
    m_bar->hide();
    connect(m_search, &QLineEdit::textChanged, this, [this] { showPage(0); });
}

void StationView::makeComputer(const PracticeTable& table) {
    m_computer = makePanel("computer");
    m_computer->setProperty("role", "computer");
    adopt(m_computer);
    m_computer->hide();
    auto* page = new Page;
    m_computer->layout()->addWidget(plainLabel(Tr::tr("Exercises"), "screenTitle"));
    m_computer->layout()->addWidget(page);
    const auto fill = [this, page, table] {
        page->clear();
        const QList<QPushButton*> rows = computerRows(m_player, table, m_player.scene());
        for (QPushButton* row : rows) page->add(row);
        if (rows.isEmpty()) page->addText(Tr::tr("There are no exercises on this computer."), "screenTitle");
    };
    fill();
    connect(&m_player, &Player::cardClosed, this, fill);
}

void StationView::wake() {
    if (!m_player.cardOpen()) m_player.setAnimating(true);
}

void StationView::showBadges() {
    for (const Shelved& shelved : m_books) {
        auto* badge = shelved.button->findChild<QLabel*>();
        badge->setText(bookBadge(m_player.learner(), shelved.book));
        badge->setVisible(!badge->text().isEmpty());
        shelved.button->setAccessibleDescription(badge->text());
    }
}

void StationView::key(int key, bool down) {
    if (!down || m_leaving) return;
    if (key == Qt::Key_Escape || key == Qt::Key_E) {
        m_leaving = true;
        wake();
        m_opened = {};
        m_player.setFocus();
    }
    if (key == Qt::Key_PageUp || key == Qt::Key_PageDown) showPage(m_page + (key == Qt::Key_PageUp ? -1 : 1));
    if (key < Qt::Key_Left || key > Qt::Key_Down || m_books.empty()) return;
    const auto now = std::ranges::find_if(m_books, [](const Shelved& shelved) { return shelved.button->hasFocus(); });
    const int step = std::array{-1, -booksToARow, 1, booksToARow}[size_t(key - Qt::Key_Left)];
    const int next =
        now == m_books.end() ? 0 : std::clamp(int(now - m_books.begin()) + step, 0, int(m_books.size()) - 1);
    m_books[size_t(next)].button->setFocus(Qt::TabFocusReason);
}

bool StationView::eventFilter(QObject*, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Enter || type == QEvent::Leave || type == QEvent::FocusIn || type == QEvent::FocusOut) wake();
    const int pressed = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (pressed < Qt::Key_Left || pressed > Qt::Key_Down) return false;
    key(pressed, true);
    return true;
}

} // namespace quad
