#pragma once

#include "runtime/base/Job.h"
#include "runtime/media/Sounds.h"
#include "runtime/nav/NavMesh.h"
#include "runtime/player/Curtain.h"
#include "runtime/player/Hud.h"
#include "runtime/player/Preferences.h"
#include "runtime/player/Screen.h"
#include "runtime/player/study/StudyHud.h"
#include "runtime/render/SceneMirror.h"

#include <QPointer>

namespace quad {

/// What the player plays.
struct Course {
    ProjectFile file;
    std::shared_ptr<ModelLibrary> library = std::make_shared<ModelLibrary>();
    std::map<SceneId, Result<NavMeshPtr>> meshes; ///< Any that are not here are read from the project's folder.
    bool remembers = false; ///< Preferences are loaded and stored. Otherwise the student is a guest.
    QString profiles;       ///< The folder of students' profiles, if it is not the usual one.

    Result<NavMeshPtr> meshOf(SceneId studio) const;
};

/// The student's widget. The editor's Play button embeds this very class.
class Player : public Viewport {
    Q_OBJECT
public:
    enum class CardSize { Side, Full, Middle, Wide }; ///< All but a side card pause the scene behind them.

    explicit Player(Course course, QWidget* parent = nullptr);
    ~Player() override;

    // In PlayerTravel.cpp. Each loads in the background, behind the curtain.
    /// With no id: the map, or failing that the first scene. A college's id enters that college.
    void enter(SceneId scene = {});
    void enterCollege(CollegeId college);
    /// The corridor of a floor, starting at the door of `from` if that is on it.
    void visit(CollegeId college, int floor, SceneId from = {});

    /// Goes to the studio, and walks up to the object if there is one.
    void goTo(Site site);
    void resumeAt(SceneId studio, QVector3D position);
    /// Shows the present place anew, as after a change of language.
    void restart();

    bool loading() const { return m_loading.running() || m_arriving.isActive(); }

    /// Skips whatever is left of the transition.
    void settle();

    /// None in a college or a corridor.
    SceneId scene() const { return m_scene; }

    Screen* screen() const { return m_screen.get(); }

    /// What could not be loaded for the present scene.
    const QList<Error>& problems() const { return m_problems; }

    const Course& course() const { return m_course; }

    ModelLibrary& library() const { return *m_course.library; }

    SceneMirror& mirror() { return m_mirror; }

    Speaker& speaker() { return m_speaker; }

    Learner& learner() { return m_learner; }

    const Learner& learner() const { return m_learner; }

    StudyHud& study() { return *m_study; }

    /// In the list view, by choice or for lack of OpenGL.
    bool listing() const;
    /// On the map or about a studio, with nothing open in front.
    bool roaming() const;

    /// A length that grows with the text size.
    int scaled(int pixels) const { return pixels * m_preferences.textScale / 100; }

    /// The first free row of pixels below the buttons at the top.
    int barBottom() const;

    const Preferences& preferences() const { return m_preferences; }

    /// Applies them at once.
    void changePreferences(const std::function<void(Preferences&)>& change);

    void setHint(const QString& text);
    /// At the left end of the buttons at the top right.
    void addToMenu(QPushButton* button);
    /// Takes the place of any card that is open.
    void showCard(Card* card, CardSize size);
    void setCardSize(CardSize size);
    void closeCard();

    bool cardOpen() const { return m_card != nullptr; }

    void showProblem(const Error& error);
    /// Opens a video or a PDF.
    void showMedia(const QString& title, AssetId file);

signals:
    void entered();
    /// One that covers the scene.
    void cardCovered();
    void cardClosed();
    void preferencesChanged();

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
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Crumb {
        QString text;
        std::function<void()> go; ///< Empty for where the student is.
    };

    /// What loading hands over to the UI thread.
    struct Loaded {
        QList<Error> problems;
        std::function<std::unique_ptr<Screen>()> makeScreen;
    };

    void travel(std::vector<Crumb> trail, SceneId scene, const std::function<Loaded(Progress&)>& load);
    void present(const std::vector<Crumb>& trail, const Loaded& loaded);
    std::vector<Crumb> trailTo(const College* college);
    void countFrame();

    void clickSound() { m_speaker.play(Effect::Click); }

    void nameMenu();
    // In PlayerLayout.cpp.
    void applyStyle();
    void layOut();
    void placeCard();

    Course m_course;
    Preferences m_preferences;
    Speaker m_speaker;
    Learner m_learner{m_course.file.project};
    std::unique_ptr<StudyHud> m_study;
    std::function<void()> m_onArrival;
    bool m_askedName = false;
    SceneMirror m_mirror{*this, *m_course.library};
    SceneId m_scene;
    std::unique_ptr<Screen> m_screen;
    QList<Error> m_problems;
    QList<QPushButton*> m_crumbs;
    std::function<void()> m_back;
    QList<QPushButton*> m_menu; ///< From the right: settings, profile, notebook, tasks.
    QWidget* m_scrim;
    QLabel *m_hint, *m_warning, *m_frameRate;
    Curtain* m_curtain;
    QPointer<Card> m_card;
    CardSize m_cardSize = CardSize::Side;
    bool m_paused = false;
    std::optional<QPointF> m_pressed;
    bool m_dragging = false;
    int m_frames = 0, m_framesToLift = 0;
    QElapsedTimer m_frameClock;
    QTimer m_arriving;
    Job m_loading;
};

} // namespace quad
