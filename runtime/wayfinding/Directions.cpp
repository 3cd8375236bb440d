#include "runtime/wayfinding/Directions.h"

#include "runtime/model/world/SceneFit.h"

#include <QLocale>

namespace quad {

namespace {

constexpr double walkingPace = 1.3, stairPace = 0.6; // m/s
constexpr double liftWait = 20, doorSeconds = 3;

QString distanceInWords(double metres) {
    const double step = metres < 30 ? 1 : metres < 200 ? 5 : 10;
    return Tr::tr("%1 m").arg(QLocale().toString(std::max(1.0, std::round(metres / step) * step), 'f', 0));
}

/// A positive turn is to the left.
QString walkInWords(float turn, const QString& distance, const QString& way) {
    if (std::abs(turn) > 150) return Tr::tr("Turn round and go %1.").arg(distance);
    if (turn > 0 && !way.isEmpty()) return Tr::tr("Turn left and follow “%1” for %2.").arg(way, distance);
    if (turn < 0 && !way.isEmpty()) return Tr::tr("Turn right and follow “%1” for %2.").arg(way, distance);
    if (!way.isEmpty()) return Tr::tr("Follow “%1” for %2.").arg(way, distance);
    if (turn == 0) return Tr::tr("Go straight on for %1.").arg(distance);
    return (turn > 0 ? Tr::tr("Turn left and go %1.") : Tr::tr("Turn right and go %1.")).arg(distance);
}

/// Tells on which pieces of a leg somebody climbs.
class ClimbFinder {
public:
    ClimbFinder(const Scene& scene, Profile profile)
        : m_outdoors(scene.isMap()), m_stepFree(profile == Profile::StepFree) {
        for (const ObjectPtr& object : scene.objects) {
            if (object->as<Stairs>()) {
                const Stairs stairs = fittedStairs(scene, *object);
                m_flights.push_back({mapped(stairs.footprint(), object->uprightTransform()), stairs.rise,
                                     stairs.ramp ? Climb::Ramp : Climb::Stairs});
            }
            if (object->as<NavLink>()) m_links.push_back(&*object);
            if (const auto* way = object->as<Way>(); way && way->form == WayKind::Steps) {
                const Polygon line = object->outline();
                for (size_t i = 1; i < line.size(); ++i)
                    m_steps.push_back(stripAlong(line[i - 1], line[i], way->width));
            }
        }
    }

    std::optional<Climb> between(QVector3D from, QVector3D to) const {
        const float rise = std::abs(to.y() - from.y()), run = flat(to - from).length();
        if (rise > 1.5F && run < 0.5F) return Climb::Lift;
        for (const Object* link : m_links)
            if (joins(*link, from, to) || joins(*link, to, from))
                return link->as<NavLink>()->stepFree ? Climb::Lift : Climb::Stairs;
        const QVector3D middle = (from + to) / 2;
        for (const Flight& flight : m_flights)
            if (const float height = middle.y() - flight.footprint[0].y();
                height > 0.04F && height < flight.rise - 0.04F && encloses(flight.footprint, middle) &&
                (!m_stepFree || flight.kind == Climb::Ramp))
                return flight.kind;
        if (!m_stepFree &&
            std::ranges::any_of(m_steps, [&](const Polygon& steps) { return runsThrough(steps, from, to); }))
            return Climb::Stairs;
        // Indoors, any other rise is part of a model.
        if (m_outdoors || rise < 0.12F) return {};
        if (rise > 0.2F * run && !m_stepFree) return Climb::Stairs;
        return rise > 0.04F * run ? std::optional(Climb::Ramp) : std::nullopt;
    }

private:
    struct Flight {
        Polygon footprint;
        float rise;
        Climb kind;
    };

    static bool joins(const Object& link, QVector3D from, QVector3D to) {
        const QVector3D end = link.as<NavLink>()->end;
        const auto near = [](QVector3D a, QVector3D b) {
            return flat(a - b).length() < 1.05F && std::abs(a.y() - b.y()) < 0.4F;
        };
        return near(link.position, from) && near(end, to) && std::abs(to.y() - from.y()) > 0.4F;
    }

    bool m_outdoors, m_stepFree;
    std::vector<Flight> m_flights;
    std::vector<Polygon> m_steps;
    std::vector<const Object*> m_links;
};

/// A stretch of a leg on which somebody does one thing.
struct LegStage {
    std::optional<Climb> climb;
    Polygon points;
};

std::vector<LegStage> stagesOf(const Polygon& points, const ClimbFinder& climbs) {
    constexpr double longestLanding = 4.5; // metres
    std::vector<LegStage> stages;
    for (size_t i = 1; i < points.size(); ++i) {
        const std::optional<Climb> climb = climbs.between(points[i - 1], points[i]);
        if (climb && stages.size() > 1 && !stages.back().climb && stages[stages.size() - 2].climb == climb &&
            lengthOf(stages.back().points) < longestLanding) {
            const Polygon landing = stages.back().points;
            stages.pop_back();
            stages.back().points.insert(stages.back().points.end(), landing.begin() + 1, landing.end());
        }
        if (stages.empty() || stages.back().climb != climb) stages.push_back({climb, {points[i - 1]}});
        stages.back().points.push_back(points[i]);
    }
    return stages;
}

class Narrator {
public:
    Narrator(Itinerary& route, const Campus& campus, const Footways* ways, Profile profile)
        : m_route(route), m_campus(campus), m_ways(ways), m_profile(profile) {}

    void tell(const RouteLeg& leg) {
        const Scene& scene = *m_campus.scene(leg.scene);
        for (const LegStage& stage : stagesOf(leg.points, ClimbFinder(scene, m_profile))) {
            const double length = lengthOf(stage.points);
            m_route.length += length;
            m_route.seconds += length / (stage.climb == Climb::Stairs ? stairPace : walkingPace);
            if (stage.climb)
                tellClimb(*stage.climb, stage.points.back().y() - stage.points.front().y(),
                          storeyReached(scene, stage));
            else
                tellWalk(scene, stage.points);
        }
        if (leg.exit) tellDoorway(*leg.exit);
    }

    /// It holds until where the route has got to.
    void note(const QString& direction) { note(direction, {m_route.length}); }

private:
    void note(const QString& direction, const Stretch& stretch) {
        m_route.directions << direction;
        m_route.stretches << stretch;
    }

    static QString storeyReached(const Scene& scene, const LegStage& stage) {
        const int storey = scene.storeyAt(stage.points.back().y());
        return storey == scene.storeyAt(stage.points.front().y()) ? QString() : scene.storey(storey)->title();
    }

    void tellClimb(Climb climb, float rise, const QString& storey) {
        m_route.uses.insert(climb);
        m_heading.reset();
        if (climb == Climb::Lift) m_route.seconds += liftWait;
        const auto say = [&](const QString& toStorey, const QString& upwards, const QString& downwards) {
            note(!storey.isEmpty() ? toStorey.arg(storey) : rise > 0 ? upwards : downwards);
        };
        if (climb == Climb::Lift)
            say(Tr::tr("Take the lift to “%1”."), Tr::tr("Take the lift up."), Tr::tr("Take the lift down."));
        else if (climb == Climb::Ramp)
            say(Tr::tr("Take the ramp to “%1”."), Tr::tr("Go up the ramp."), Tr::tr("Go down the ramp."));
        else if (std::abs(rise) < 0.1F)
            note(Tr::tr("Take the steps."));
        else
            say(Tr::tr("Take the stairs to “%1”."), Tr::tr("Go up the steps."), Tr::tr("Go down the steps."));
    }

    void tellWalk(const Scene& scene, const Polygon& points) {
        constexpr float leastTurn = 35, shortest = 1.5F; // degrees, and metres
        const Polygon turns = simplified(points, scene.isMap() ? 4 : 0.9F);
        for (size_t first = 0, last = 1; last < turns.size(); first = last++) {
            const auto headingAt = [&](size_t i) { return headingOf(turns[i] - turns[i - 1]); };
            const float turn = m_heading ? turnBetween(*m_heading, headingAt(last)) : 0;
            while (last + 1 < turns.size() && std::abs(turnBetween(headingAt(last), headingAt(last + 1))) < leastTurn)
                ++last;
            const std::span stretch = std::span(turns).subspan(first, last - first + 1);
            if (lengthOf(stretch) < shortest) continue;
            const QString name =
                scene.isMap() && m_ways ? m_ways->nameAt((turns[first] + turns[first + 1]) / 2) : QString();
            note(walkInWords(std::abs(turn) < leastTurn ? 0 : turn, distanceInWords(lengthOf(stretch)), name),
                 {m_route.length - lengthOf(std::span(turns).subspan(last)), lengthOf(stretch), name});
            m_heading = headingAt(last);
        }
    }

    void tellDoorway(const Doorway& doorway) {
        if (doorway.kind != DoorwayKind::Door) {
            const int floor = m_campus.corridor(doorway.to.scene)->floor;
            const double length = corridorClimbLength * std::abs(floor - m_campus.corridor(doorway.from.scene)->floor);
            m_route.length += length;
            m_route.seconds += length / stairPace;
            tellClimb(doorway.kind == DoorwayKind::Lift ? Climb::Lift : Climb::Stairs, 1,
                      Tr::tr("Floor %1").arg(floor));
        } else {
            m_route.seconds += doorSeconds;
            note(sentenceFor(doorway));
        }
        m_heading = headingOf(doorway.to.inward);
    }

    QString sentenceFor(const Doorway& doorway) const {
        const Scene &from = *m_campus.scene(doorway.from.scene), &to = *m_campus.scene(doorway.to.scene);
        if (to.isMap()) return Tr::tr("Go outside.");
        if (!from.isMap() && m_campus.corridor(to.id)) return Tr::tr("Go out into the corridor.");
        const Object* plot = from.isMap() ? m_campus.plotOf(to.id) : nullptr;
        const QString name = plot ? m_campus.nameOf(*plot) : to.name;
        if (doorway.from.name.isEmpty()) return Tr::tr("Go into “%1”.").arg(name);
        return Tr::tr("Go into “%1” by “%2”.").arg(name, doorway.from.name);
    }

    Itinerary& m_route;
    const Campus& m_campus;
    const Footways* m_ways;
    Profile m_profile;
    std::optional<float> m_heading;
};

} // namespace

void describeRoute(Itinerary& route, const Campus& campus, const Footways* ways, Profile profile, const QString& goal) {
    Narrator narrator(route, campus, ways, profile);
    for (const RouteLeg& leg : route.legs) narrator.tell(leg);
    narrator.note(Tr::tr("You have reached “%1”.").arg(goal));
}

QString Itinerary::directionAt(qsizetype index, double done) const {
    constexpr double turnMade = 3; // metres
    const Stretch stretch = stretches.value(index);
    const double left = stretch.end - done;
    if (stretch.walked == 0 || stretch.walked - left < turnMade) return directions.value(index);
    return walkInWords(0, distanceInWords(left), stretch.way);
}

QString Itinerary::summary() const {
    return Tr::tr("%1, about %2 min").arg(distanceInWords(length)).arg(std::max(1L, std::lround(seconds / 60)));
}

} // namespace quad
