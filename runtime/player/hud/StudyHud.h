#pragma once

#include "runtime/learning/Learner.h"

#include <QElapsedTimer>
#include <QFrame>
#include <QLabel>
#include <QPointer>
#include <QPushButton>
#include <QTimer>

namespace quad {

class Player;

/// The one thing that the student should do next.
struct NextThing {
    const Task* task = nullptr; ///< Null when no task is under way or on offer.
    const Step* step = nullptr; ///< Null when the task has yet to be taken.
    QString words;
    Site site;
    bool handingIn = false; ///< Every task is finished.
};

NextThing nextThingFor(const Learner& learner, SceneId near);

/// What the player shows of learning outside any card: the next step, toasts and celebrations. It also times study.
class StudyHud : public QObject {
public:
    explicit StudyHud(Player& player);

    const NextThing& next() const { return m_next; }

    /// Goes where the next thing is, or opens the card that it needs.
    void goToNext();

    /// After the place, the size or the cards have changed.
    void layOut();
    void refresh();
    /// Says one thing after another, to screen readers too.
    void toast(const QString& text);
    void reportSaved(const QString& path, const Status& saved);

    /// Time counts as study while this is on screen and the student is at it.
    void timeStudy(QWidget* card);

    void noticeActivity() { m_idle.start(); }

    /// Shows the score sheet that was waiting for a card to close.
    void celebrate();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void nextToast();

    Player& m_player;
    NextThing m_next;
    QString m_shown;
    QPointer<QFrame> m_tracker;
    QLabel* m_toast;
    QPushButton* m_unsent = nullptr;
    QStringList m_toasts;
    QList<TaskId> m_finished;
    QTimer m_toastTimer, m_studyTimer;
    QPointer<QWidget> m_studying;
    QElapsedTimer m_idle, m_sinceFailure;
};

} // namespace quad
