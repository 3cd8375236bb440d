#pragma once

#include "runtime/media/Sounds.h"
#include "runtime/player/hud/CardStack.h"
#include "runtime/player/hud/Notices.h"
#include "runtime/player/hud/StudyHud.h"
#include "runtime/player/hud/TopBar.h"
#include "runtime/player/shell/Course.h"
#include "runtime/player/shell/PreferenceStore.h"
#include "runtime/player/shell/Router.h"
#include "runtime/player/shell/Wayfinder.h"
#include "runtime/render/SceneMirror.h"

namespace quad {

/// The student's widget: it puts the parts of the player together and passes input to them. The editor's Play button
/// embeds this very class.
class Player : public Viewport {
    Q_OBJECT
public:
    explicit Player(Course course, QWidget* parent = nullptr);
    ~Player() override;

    const Course& course() const { return m_course; }

    ModelLibrary& library() const { return *m_course.library; }

    const Preferences& preferences() const { return m_preferences.current(); }

    int scaled(int pixels) const { return preferences().scaled(pixels); }

    PreferenceStore& preferenceStore() { return m_preferences; }

    Learner& learner() { return m_learner; }

    const Learner& learner() const { return m_learner; }

    SceneMirror& mirror() { return m_mirror; }

    Speaker& speaker() { return m_speaker; }

    CardStack& cards() { return m_cards; }

    Router& router() { return m_router; }

    Wayfinder& wayfinder() { return m_wayfinder; }

    Notices& notices() { return m_notices; }

    TopBar& bar() { return m_bar; }

    StudyHud& study() { return m_study; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void childEvent(QChildEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    /// Null while loading, and while a card covers it.
    Screen* activeScreen() const;
    void applyPreferences();
    void preferencesChanged(const Preferences& before);
    void greet();
    void layOut();

    void clickSound() { m_speaker.play(Effect::Click); }

    Course m_course;
    PreferenceStore m_preferences{m_course.remembers};
    Speaker m_speaker;
    Learner m_learner{m_course.file.project};
    SceneMirror m_mirror{*this, *m_course.library};
    CardStack m_cards{*this, preferences()};
    Router m_router{*this};
    Wayfinder m_wayfinder{*this};
    Notices m_notices{*this};
    TopBar m_bar{*this};
    StudyHud m_study{*this};
    bool m_greeted = false;
    std::optional<QPointF> m_pressed;
    bool m_dragging = false;
};

} // namespace quad
