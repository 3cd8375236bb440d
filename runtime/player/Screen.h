#pragma once

#include "runtime/player/Hud.h"
#include "runtime/render/SceneMirror.h"

#include <QPointer>

namespace quad {

class Player;

/// What the student sees and does in one scene. The player owns one at a time and passes input to it.
class Screen : public QObject {
public:
    explicit Screen(Player& player) : m_player(player) {}

    ~Screen() override;

    virtual void advance(float /*seconds*/) {}

    virtual void click(QPointF pixel) = 0;

    virtual void hover(QPointF /*pixel*/) {}

    virtual void orbit(QPointF pixels) = 0;
    virtual void zoom(float factor) = 0;

    virtual void key(int /*key*/, bool /*down*/) {}

    virtual void releaseKeys() {}

    virtual void resized() {}

    /// Puts each callout over its place in the picture on screen, clear of the others.
    void placeCallouts();

protected:
    /// A button that floats over a place in the scene.
    QPushButton* addCallout(const QString& text, QVector3D position);
    static void setActive(QPushButton* callout, bool active);

    Player& m_player;

private:
    std::vector<std::pair<QPointer<QPushButton>, QVector3D>> m_callouts;
};

} // namespace quad
