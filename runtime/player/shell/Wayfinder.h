#pragma once

#include "runtime/base/Job.h"
#include "runtime/wayfinding/RouteFinder.h"

#include <QObject>

namespace quad {

class Player;

/// Arrows on the floor always show the way. Besides, the student can be walked along it, or led by a guide.
enum class Guidance { Show, Take, Lead };

/// Where the student has asked the way to. It plans in the background, and anew in each scene on the way.
class Wayfinder : public QObject {
    Q_OBJECT
public:
    struct Wish {
        PlaceId goal;
        Guidance guidance = Guidance::Show;
        ObjectId guide; ///< The character who leads. With none, the campus's own guide does.
    };

    explicit Wayfinder(Player& player);

    const RouteFinderPtr& routes() const { return m_routes; }

    const Campus& campus() const { return m_routes->campus(); }

    /// After the language has changed, as places and corridors hold words.
    void rename();

    void start(const Wish& wish);
    /// From where the student is now.
    void replan();
    void stop();
    /// The student has begun to walk by themselves.
    void stopTaking();
    /// Goes straight to the end of the route.
    void skipToEnd();
    /// Plans a route without setting out on it.
    void preview(const Place& goal, const std::function<void(const Itinerary&)>& planned);

    /// Null unless the student has asked the way.
    const Place* goal() const { return m_goal; }

    const Wish& wish() const { return m_wish; }

    /// Its first leg is in the present scene. It has none while it is being planned.
    const Itinerary& route() const { return m_route; }

    bool planning() const { return m_planning.running(); }

    /// That there is no way, or none without stairs.
    QString noWayTo(const Place& goal) const;

signals:
    void routeChanged();

private:
    void setRoute(const Itinerary& route);
    void noticeScreen();

    Player& m_player;
    RouteFinderPtr m_routes, m_formerRoutes; ///< The screen that is being left may still point into the latter.
    Wish m_wish;
    const Place* m_goal = nullptr;
    Itinerary m_route;
    Job m_planning;
};

} // namespace quad
