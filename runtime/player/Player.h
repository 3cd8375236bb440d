#pragma once

#include "runtime/base/Job.h"
#include "runtime/nav/NavMesh.h"
#include "runtime/player/Screen.h"

namespace quad {

/// What the player plays.
struct Course {
    ProjectFile file;
    std::shared_ptr<ModelLibrary> library = std::make_shared<ModelLibrary>();
    std::map<SceneId, Result<NavMeshPtr>> meshes; ///< Any that are not here are read from the project's folder.
};

/// The student's widget. The editor's Play button embeds this very class.
class Player : public Viewport {
    Q_OBJECT
public:
    enum class CardSize { Side, Full };

    explicit Player(Course course, QWidget* parent = nullptr);
    ~Player() override;

    /// Loads a scene in the background and shows it. With no id: the map, or failing that the first scene.
    void enter(SceneId scene = {});

    bool loading() const { return m_loading.running(); }

    SceneId scene() const { return m_scene; }

    Screen* screen() const { return m_screen.get(); }

    /// What could not be loaded for the present scene.
    const QList<Error>& problems() const { return m_problems; }

    const Course& course() const { return m_course; }

    ModelLibrary& library() const { return *m_course.library; }

    SceneMirror& mirror() { return m_mirror; }

    void setHint(const QString& text);
    /// Takes the place of any card that is open. A full card pauses the scene behind it.
    void showCard(Card* card, CardSize size);
    void closeCard();
    void showProblem(const Error& error);

signals:
    void entered();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Loaded {
        QList<Error> problems;
        NavMeshPtr mesh;
    };

    void present(const Scene& scene, const Loaded& loaded);
    void layOut();

    Course m_course;
    SceneMirror m_mirror{*this, *m_course.library};
    SceneId m_scene;
    std::unique_ptr<Screen> m_screen;
    QList<Error> m_problems;
    QPushButton *m_back, *m_title;
    QLabel *m_hint, *m_warning;
    QPointer<Card> m_card;
    CardSize m_cardSize = CardSize::Side;
    bool m_paused = false;
    std::optional<QPointF> m_pressed;
    bool m_dragging = false;
    Job m_loading;
};

} // namespace quad
