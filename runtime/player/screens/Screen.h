#pragma once

#include "runtime/geometry/Geometry.h"
#include "runtime/learning/Syllabus.h"
#include "runtime/wayfinding/Places.h"

#include <QPointer>
#include <QPushButton>

#include <vector>

namespace quad {

class Player;

/// What the student sees and does in one place. The player owns one at a time and passes input to it.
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

    /// Skips to the end of its opening animation.
    virtual void settle() {}

    /// Takes the student to something in this place.
    virtual void lead(Site /*site*/) {}

    /// Where the student is, for a route to start from. Nothing in an overview.
    virtual std::optional<Whereabouts> whereabouts() const { return {}; }

    virtual void standAt(QVector3D /*position*/) {}

    /// The student is looking at a bookshelf or a table from close by.
    virtual bool atStation() const { return false; }

    /// Pixels that the hint must leave free.
    virtual int widthTakenAtBottomRight() const { return 0; }

    /// After each frame.
    virtual void frameShown() { placeCallouts(); }

    /// Puts each callout over its place in the picture on screen, clear of the others and of the panels.
    void placeCallouts();

protected:
    /// A button that floats over a place in the scene.
    QPushButton* addCallout(const QString& text, QVector3D position);
    /// Nothing hides it.
    void moveCallout(QPushButton* callout, std::optional<QVector3D> position);
    static void setActive(QPushButton* callout, bool active);

    /// A callout has been pointed at or given the focus; or, with null, has lost that.
    virtual void calloutPointed(QPushButton* /*callout*/) {}

    /// The arrow keys move the focus from the active callout to the nearest one in their direction on screen.
    void stepFocus(int key);

    /// Where the player's own panels are, which a screen should leave free.
    std::vector<QRect> obstacles() const;
    /// Puts a card at the left or right edge: below what is there already, or else squarely over it.
    void placeAtSide(QWidget* card, Qt::Edge side) const;

    /// Callouts move aside for this card, although the pointer passes through it.
    void makeWayFor(QWidget* card) { m_hoverCard = card; }

    /// Shows a widget over the scene for as long as this screen lasts.
    template <class Widget>
    Widget* adopt(Widget* widget) {
        adoptPanel(widget);
        return widget;
    }

    bool eventFilter(QObject* watched, QEvent* event) override;

    Player& m_player;

private:
    void adoptPanel(QWidget* widget);

    std::vector<std::pair<QPointer<QPushButton>, std::optional<QVector3D>>> m_callouts;
    std::vector<QPointer<QWidget>> m_panels;
    QPointer<QWidget> m_hoverCard;
};

} // namespace quad
