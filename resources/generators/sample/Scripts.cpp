#include "resources/generators/sample/Film.h"

namespace quad {

namespace {
/// Which of the things from `first` up to, but not including, `end` is on at a share of a shot.
int partOf(double share, int first, int end) {
    return first + int(share * (end - first));
}

Film gridFilm(const Hall& hall) {
    const PathStudy& trip = hall.trip;
    const auto open = [&](Sketch& sketch, double) {
        sketch.room(false);
        sketch.ends(trip);
        return Panel{"The problem", "Cross a hall of {width} by {depth} m without walking into anything."};
    };
    const auto grid = [&](Sketch& sketch, double searched, double walked) {
        sketch.room(false);
        sketch.gridSearch(searched);
        sketch.path(trip.paths[GridPath].points, hue::grid, walked);
        sketch.ends(trip);
        return Panel{
            "Grid",
            "{cells} cells of {spacing} m\n\nExpanded: " + figures(searched * trip.paths[GridPath].expanded, 0) +
                (walked > 0 ? "\n\nPath: {grid-length} m" : ""),
            hue::grid};
    };
    const auto mesh = [&](Sketch& sketch, double share) {
        const int turn = partOf(share, 0, int(trip.search.size()));
        sketch.room();
        sketch.search(turn);
        sketch.ends(trip);
        return Panel{"Navmesh", QString("{polygons} polygons\n\nExpanded: %1").arg(turn + 1)};
    };
    const auto both = [&](Sketch& sketch, double share) {
        sketch.room();
        sketch.path(trip.paths[GridPath].points, hue::grid, 1, Qt::DotLine);
        sketch.path(trip.paths[FunnelPath].points, hue::taut, 2.5 * share);
        sketch.ends(trip);
        return Panel{"Side by side",
                     "Grid (dotted)\n{grid-expanded} expanded\n{grid-length} m\n\nNavmesh (solid)\n{funnel-expanded} "
                     "expanded\n{funnel-length} m",
                     hue::taut};
    };
    return {"Grid against navmesh",
            "grid-against-navmesh.mp4",
            "grid-against-navmesh.srt",
            {{4, "A computer cannot just see the way. It needs a map to search.", open},
             {7, "A grid cuts the floor into equal cells. The search tries them one by one.",
              [=](Sketch& sketch, double share) { return grid(sketch, share, 0); }},
             {5, "It takes {grid-expanded} cells, and the path can head in only eight directions.",
              [=](Sketch& sketch, double share) { return grid(sketch, 1, 2 * share); }},
             {6, "A navmesh covers the same floor with {polygons} polygons. The search takes {funnel-expanded}.", mesh},
             {6, "Far less work, and a shorter path that may run at any angle.", both}}};
}

Film searchFilm(const Hall& hall) {
    const int turns = int(hall.trip.search.size()), change = hall.firstChangeOfRoute();
    const auto turnsFrom = [&hall](int first, int end) {
        return [&hall, first, end](Sketch& sketch, double share) {
            const int turn = partOf(share, first, end);
            const Scored& closed = hall.trip.search[size_t(turn)].closed;
            sketch.room();
            sketch.search(turn);
            sketch.line(QPolygonF({hall.metres(closed.at), onPlan(hall.trip.goal->position)}), hue::ink, 1.5,
                        Qt::DashLine);
            sketch.dot(hall.metres(closed.at), hue::portal);
            sketch.ends(hall.trip);
            QString text = "f = g + h\n" + scoreInWords(closed) + "\n\nOpen list";
            for (const Scored& open : hall.openAfter(turn))
                text += '\n' + hall.nameOf(open.polygon) + ":  " + scoreInWords(open);
            return Panel{QString("Turn %1: close %2").arg(turn + 1).arg(hall.nameOf(closed.polygon)), text,
                         hue::current};
        };
    };
    const auto corridor = [&](Sketch& sketch, double) {
        sketch.room();
        sketch.corridor(hall.trip);
        sketch.names();
        sketch.ends(hall.trip);
        return Panel{"The corridor", "{corridor}\n\n{funnel-expanded} of {polygons} polygons were closed."};
    };
    return {"A*, step by step",
            "a-star.webm",
            "a-star.vtt",
            {{5, "A* closes the start's polygon (yellow) and opens its neighbours (green).", turnsFrom(0, 1)},
             {5, "g is the distance walked. h, the dashed line, is a guess at the rest.", turnsFrom(1, 2)},
             {6, "Each turn closes the open polygon with the least f = g + h.", turnsFrom(2, 4)},
             {6, "Closed polygons (grey) are not looked at again.", turnsFrom(4, change)},
             {6, "Now {next} has the least f, so the search tries the other way round for a while.",
              turnsFrom(change, turns - 1)},
             {4, "It stops when the goal's polygon has the least f.", turnsFrom(turns - 1, turns)},
             {5, "Following the parents back from the goal gives the corridor.", corridor}}};
}

Film funnelFilm(const Hall& hall) {
    const PathStudy& trip = hall.trip;
    const int corner = hall.firstStep(FunnelRule::CornerAtLeft, FunnelRule::CornerAtRight);
    const auto zigZag = [&](Sketch& sketch, double share) {
        sketch.room();
        sketch.corridor(trip);
        sketch.path(trip.paths[CentresPath].points, hue::centres, 1.5 * share);
        sketch.ends(trip);
        return Panel{"The zig-zag", "Centre to centre:\n{centres-length} m\n{centres-bends} bends", hue::centres};
    };
    const auto stepsFrom = [&hall](int first, int end) {
        return [&hall, first, end](Sketch& sketch, double share) {
            const int index = partOf(share, first, end);
            const FunnelStep& step = hall.run().steps[size_t(index)];
            sketch.room();
            sketch.funnel(index);
            sketch.dot(onPlan(hall.trip.goal->position), hue::ink, 6);
            const bool atGoal = step.portal + 1 == int(hall.run().corridor.portals.size());
            return Panel{ruleName(step.rule), (atGoal ? "The goal" : "Portal " + QString::number(step.portal)) +
                                                  (testsRight(step.rule) ? ", right end" : ", left end") +
                                                  "\n\nInside the funnel: narrow it.\n\nOutside its own side: keep "
                                                  "it.\n\nAcross the other side: a corner."};
        };
    };
    const auto taut = [&](Sketch& sketch, double) {
        sketch.room();
        sketch.corridor(trip);
        sketch.path(trip.paths[CentresPath].points, hue::centres, 1, Qt::DashLine);
        sketch.path(trip.paths[FunnelPath].points, hue::taut);
        sketch.ends(trip);
        return Panel{"Pulled tight",
                     "Centre to centre:\n{centres-length} m\n{centres-bends} bends\n\nFunnel:\n{funnel-length} "
                     "m\n{funnel-bends} bends",
                     hue::taut};
    };
    return {"The funnel algorithm",
            "the-funnel.mp4",
            "the-funnel.vtt",
            {{6, "A* finds a corridor of polygons. Joining their centres makes a zig-zag.", zigZag},
             {8, "The funnel looks through each portal in turn. Its sides only move inwards.", stepsFrom(1, corner)},
             {5, "This end would cross the {crossed} side, so the path must turn at the {crossed} point.",
              stepsFrom(corner, corner + 1)},
             {14, "Each corner becomes the new apex, and the scan starts again from there.",
              stepsFrom(corner + 1, int(hall.run().steps.size()) - 1)},
             {5, "The same corridor, pulled tight: {funnel-length} m instead of {centres-length} m.", taut}}};
}

Film patrolFilm(const Hall& hall) {
    constexpr int second = Hall::ticksPerSecond;
    const auto shot = [&hall](int first, int end, const QString& caption) {
        return Shot{double(end - first) / second, caption, [&hall, first, end](Sketch& sketch, double share) {
                        const int tick = partOf(share, first, end);
                        const Snapshot& now = hall.patrol[size_t(tick)];
                        sketch.room(false);
                        sketch.patrol(tick);
                        return Panel{now.following ? "Following"
                                     : now.moving  ? "Patrolling"
                                                   : "Waiting",
                                     QString("Next point: %1\nStudent: %2 m away\n\nSolid ring:\nfollow within {aggro} "
                                             "m\n\nDashed ring:\ngive up beyond {max-follow} m")
                                         .arg(now.point + 1)
                                         .arg(figures((now.student - now.guard).length())),
                                     now.following ? hue::taut : hue::accent};
                    }};
    };
    const int resumed = hall.chaseEnds + 6 * second;
    return {
        "A guard on patrol",
        "a-patrol.mp4",
        "a-patrol.srt",
        {shot(0, 5 * second, "A patrol is a list of points, with a short wait at each."),
         shot(5 * second, 10 * second, "The navmesh supplies each leg, so the guard walks round the shelf."),
         shot(10 * second, hall.chaseStarts, "A student comes closer. Watch the solid ring."),
         shot(hall.chaseStarts, hall.chaseEnds,
              "Within {aggro} m the guard follows, and gives up only beyond {max-follow} m."),
         shot(hall.chaseEnds, resumed, "The student is clear. The guard waits, then goes on to point {resumed-point}."),
         shot(resumed, std::min(resumed + 6 * second, int(hall.patrol.size())),
              "Two distances, not one, keep the guard from dithering at the edge.")}};
}
} // namespace

std::vector<Film> courseFilms(const Hall& hall) {
    return {gridFilm(hall), searchFilm(hall), funnelFilm(hall), patrolFilm(hall)};
}

} // namespace quad
