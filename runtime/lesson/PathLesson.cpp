#include "runtime/lesson/PathLesson.h"

#include "runtime/lesson/NavOverlay.h"

#include <QLocale>

namespace quad {

namespace {
constexpr QColor closedColour{60, 66, 90, 170}, openColour{70, 220, 130, 160}, currentColour{255, 196, 61, 210},
    leftColour{255, 100, 100}, rightColour{70, 130, 255};

QString metres(float value) {
    return QLocale().toString(value, 'f', 1);
}

QString showSearchStep(const PathStudy& study, int step, Overlay& overlay) {
    const NavMesh& mesh = *study.mesh;
    std::map<int, Scored> open;
    for (int i = 0; i <= step; ++i) {
        const SearchStep& past = study.search[size_t(i)];
        open.erase(past.closed.polygon);
        fillPolygon(overlay, mesh, past.closed.polygon, i == step ? currentColour : closedColour);
        for (const Scored& opened : past.opened) open[opened.polygon] = opened;
    }
    const SearchStep& now = study.search[size_t(step)];
    const auto label = [&](const Scored& s, const QColor& colour, Overlay::Symbol symbol) {
        // Just inside the polygon, from where it was scored.
        overlay.markers.push_back({mesh.pointAt(s.polygon, lerp(s.at, mesh.centreOf(s.polygon), 0.35)).position, colour,
                                   symbol, QString("%1 = %2 + %3").arg(metres(s.g + s.h), metres(s.g), metres(s.h))});
    };
    label(now.closed, currentColour, Overlay::Symbol::Square);
    std::vector<Scored> waiting;
    waiting.reserve(open.size());
    for (const auto& [polygon, scored] : open) waiting.push_back(scored);
    std::ranges::sort(waiting, {}, [](const Scored& s) { return s.g + s.h; });
    for (size_t i = 0; i < waiting.size(); ++i) {
        fillPolygon(overlay, mesh, waiting[i].polygon, openColour);
        if (i < 12) label(waiting[i], openColour, Overlay::Symbol::Dot);
    }
    if (step + 1 == stepCount(study, Lesson::AStar)) {
        overlay.stroke(study.paths[CentresPath].points, pathColours[CentresPath], 3);
        return Tr::tr("The goal's polygon now has the least f, %1 m, so the search stops and follows the parents back "
                      "to get the corridor.")
            .arg(metres(now.closed.g + now.closed.h));
    }
    const QString sum = Tr::tr("f = g + h = %1 walked + %2 to go = %3 m")
                            .arg(metres(now.closed.g), metres(now.closed.h), metres(now.closed.g + now.closed.h));
    const QString closing =
        step == 0 ? Tr::tr("A* closes the start's polygon (%1)")
                  : Tr::tr("Of the open (green) polygons the yellow one has the least f (%1), so it is closed");
    const QString opening = now.opened.empty() ? Tr::tr("%1; it offers no better way to any neighbour.")
                            : now.opened.size() == 1
                                ? Tr::tr("%1, and one neighbour gets a new or lower score.")
                                : Tr::tr("%2, and %1 neighbours get a new or lower score.").arg(now.opened.size());
    return opening.arg(closing.arg(sum));
}

QString sentenceFor(const FunnelStep& step, bool atGoal) {
    const QString right =
        atGoal ? Tr::tr("The goal, a portal of no width,") : Tr::tr("The right end of portal %1").arg(step.portal);
    const QString left = atGoal ? right : Tr::tr("The left end of portal %1").arg(step.portal);
    switch (step.rule) {
    case FunnelRule::Start: return Tr::tr("Start: the apex and both sides of the funnel begin at the start point.");
    case FunnelRule::NarrowRight:
        return Tr::tr("Narrow: %1 is not outside the right side, so the right side moves to it.").arg(right);
    case FunnelRule::NarrowLeft:
        return Tr::tr("Narrow: %1 is not outside the left side, so the left side moves to it.").arg(left);
    case FunnelRule::KeepRight: return Tr::tr("Keep: %1 would widen the funnel, so the right side stays.").arg(right);
    case FunnelRule::KeepLeft: return Tr::tr("Keep: %1 would widen the funnel, so the left side stays.").arg(left);
    case FunnelRule::CornerAtLeft:
        return Tr::tr("Corner: %1 crosses the left side, so the left point joins the path as the new apex and the scan "
                      "restarts after portal %2.")
            .arg(right)
            .arg(step.apex.portal);
    case FunnelRule::CornerAtRight:
        return Tr::tr("Corner: %1 crosses the right side, so the right point joins the path as the new apex and the "
                      "scan restarts after portal %2.")
            .arg(left)
            .arg(step.apex.portal);
    case FunnelRule::Finish: break;
    }
    return Tr::tr("Finish: the goal can be seen from the apex, so a straight line to it completes the path.");
}

QString showFunnelStep(const PathStudy& study, int index, Overlay& overlay) {
    auto run = study.runs.begin();
    for (; index >= int(run->steps.size()); ++run) index -= int(run->steps.size());
    const FunnelStep& step = run->steps[size_t(index)];
    const auto place = [&](FunnelPoint point) { return placeOf(*study.mesh, run->corridor, point); };
    study.drawCorridor(overlay);
    std::vector<QVector3D> settled;
    for (size_t i = 0; i < std::min(step.corners, run->corners.size()); ++i) settled.push_back(place(run->corners[i]));
    overlay.stroke(settled, pathColours[FunnelPath], 5);
    const bool atGoal = step.portal + 1 == int(run->corridor.portals.size());
    if (step.rule == FunnelRule::Finish) return sentenceFor(step, atGoal);

    const Portal& portal = run->corridor.portals[size_t(step.portal)];
    const QVector3D apex = place(step.apex), left = place({portal.left, step.portal}),
                    right = place({portal.right, step.portal});
    overlay.fill(std::array{apex, place(step.right), place(step.left)}, QColor(255, 255, 255, 150));
    overlay.stroke(std::array{left, right}, Qt::white, 3);
    const bool testsRight = step.rule == FunnelRule::NarrowRight || step.rule == FunnelRule::KeepRight ||
                            step.rule == FunnelRule::CornerAtLeft;
    overlay.markers.push_back({apex, Qt::white, Overlay::Symbol::Diamond, Tr::tr("apex")});
    for (const auto& [side, colour, name] :
         {std::tuple(step.left, leftColour, Tr::tr("left")), std::tuple(step.right, rightColour, Tr::tr("right"))}) {
        if (side.at == step.apex.at) continue;
        overlay.stroke(std::array{apex, place(side)}, colour, 3.5F);
        overlay.markers.push_back({place(side), colour, Overlay::Symbol::Dot, name});
    }
    if (step.rule != FunnelRule::Start)
        overlay.markers.push_back({testsRight ? right : left, Qt::white, Overlay::Symbol::Cross});
    if (step.portal > 0 && !atGoal)
        overlay.markers.push_back(
            {(left + right) / 2, Qt::white, Overlay::Symbol::None, Tr::tr("portal %1").arg(step.portal)});
    return sentenceFor(step, atGoal);
}
} // namespace

int stepCount(const PathStudy& study, Lesson lesson) {
    if (lesson == Lesson::AStar) return int(study.search.size());
    return std::accumulate(study.runs.begin(), study.runs.end(), 0,
                           [](int sum, const PathStudy::Run& run) { return sum + int(run.steps.size()); });
}

QString showStep(const PathStudy& study, Lesson lesson, int step, Overlay& overlay) {
    if (step < 0 || step >= stepCount(study, lesson)) return {};
    return lesson == Lesson::AStar ? showSearchStep(study, step, overlay) : showFunnelStep(study, step, overlay);
}

} // namespace quad
