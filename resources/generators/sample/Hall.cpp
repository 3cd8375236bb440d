#include "resources/generators/sample/Hall.h"

#include "runtime/sim/Simulation.h"
#include "tests/support/Worlds.h"

namespace quad {

namespace {
NavMeshPtr bakeHall() {
    World world;
    world.input.settings.tileSize = 256;
    world.input.settings.maxEdgeError = 2.5F; // leaves no slivers too thin for a letter
    const auto foot = [](const QRectF& plan) {
        return QVector3D(float(plan.center().x()), 0, float(plan.center().y()));
    };
    world.floor(float(Hall::floor.width()), float(Hall::floor.height()), foot(Hall::floor));
    for (const QRectF& piece : Hall::furniture)
        world.box(foot(piece), {float(piece.width()), 1.2F, float(piece.height())});
    return world.bake();
}

/// The student waits, strolls up to the guard's route, lets the guard come, and runs away.
void simulatePatrol(Hall& hall) {
    constexpr ObjectId guardId{1};
    constexpr QVector3D home{14.6F, 0, 8}, bait{8.4F, 0, 7.6F};
    constexpr int second = Hall::ticksPerSecond;
    hall.guard = characterPreset(Preset::Guard);
    hall.guard.runWhileFollowing = false;
    hall.guard.dialogue.clear();
    hall.guard.points = {{{1.6F, 0, 6}}, {{1.6F, 0, 2.4F}}, {{6.2F, 0, 3}}, {{6.2F, 0, 7.8F}}};
    Scene scene;
    scene.objects << Object{.id = guardId, .position = {1.6F, 0, 8}, .data = hall.guard};
    Simulation simulation(scene, hall.mesh, 1);
    simulation.placeStudent(home);
    const Npc& npc = *simulation.character(guardId);
    for (int tick = 0; tick < 36 * second; ++tick) {
        const bool flees = hall.chaseStarts > 0 && tick >= hall.chaseStarts + 3 * second;
        SimInput input{.run = flees};
        if (tick == 11 * second) input.walkTo = bait;
        if (flees && tick == hall.chaseStarts + 3 * second) input.walkTo = QVector3D(15, 0, 4);
        simulation.step(input);
        if (npc.following() && hall.chaseStarts == 0) hall.chaseStarts = tick;
        if (!npc.following() && hall.chaseStarts > 0 && hall.chaseEnds == 0) hall.chaseEnds = tick;
        hall.patrol.push_back({npc.body.position, simulation.student().position, npc.path(), npc.patrolIndex(),
                               npc.following(), npc.moving()});
    }
    if (hall.chaseEnds == 0) refuse("The guard no longer starts and ends a chase.");
}
} // namespace

Hall::Hall() : mesh(bakeHall()), trip(mesh, {1.4F, 0, 3.5F}, {14.8F, 0, 3}) {
    if (trip.status() != PathStatus::Complete) refuse("There is no longer a way across the hall.");
    for (int p = 0; p < mesh->polygonCount(); ++p)
        if (mesh->connected(trip.start->polygon, p)) polygons.push_back(p);
    std::ranges::sort(polygons, {}, [this](int p) { return mesh->centreOf(p).x; });
    simulatePatrol(*this);
}

QString Hall::nameOf(int polygon) const {
    return QChar('A' + int(std::ranges::find(polygons, polygon) - polygons.begin()));
}

QPolygonF Hall::outlineOf(int polygon) const {
    QPolygonF outline;
    for (const NavMesh::Edge& edge : mesh->edgesOf(polygon)) outline << metres(edge.from);
    return outline;
}

std::vector<Scored> Hall::openAfter(int turn) const {
    std::vector<Scored> open;
    for (const SearchStep& step : std::span(trip.search).first(size_t(turn) + 1)) {
        std::erase_if(open, [&](const Scored& old) {
            return old.polygon == step.closed.polygon ||
                   std::ranges::count(step.opened, old.polygon, &Scored::polygon) > 0;
        });
        open.insert(open.end(), step.opened.begin(), step.opened.end());
    }
    std::ranges::sort(open, {}, [](const Scored& scored) { return scored.g + scored.h; });
    return open;
}

int Hall::firstChangeOfRoute() const {
    for (size_t turn = 1; turn < trip.search.size(); ++turn)
        if (std::ranges::count(trip.search[turn - 1].opened, trip.search[turn].closed.polygon, &Scored::polygon) == 0)
            return int(turn);
    refuse("The search no longer changes its route.");
}

int Hall::firstStep(FunnelRule either, FunnelRule other) const {
    const std::vector<FunnelStep>& steps = run().steps;
    for (size_t i = 1; i < steps.size(); ++i) {
        const FunnelStep& before = steps[i - 1];
        const bool open = before.left.at != before.apex.at && before.right.at != before.apex.at;
        const Plan side = testsRight(steps[i].rule) ? before.right.at : before.left.at;
        if ((steps[i].rule == either || steps[i].rule == other) && open && testedBy(steps[i]) != side) return int(i);
    }
    refuse("The trip no longer shows every rule of the funnel.");
}

Plan Hall::testedBy(const FunnelStep& step) const {
    const Portal& portal = run().corridor.portals[size_t(step.portal)];
    return testsRight(step.rule) ? portal.right : portal.left;
}

std::vector<std::array<QVector3D, 2>> Hall::randomTrips() const {
    SeededRandom random(1);
    const auto place = [&] {
        for (;;) {
            const QVector3D at{random.between(0, float(floor.width())), 0, random.between(0, float(floor.height()))};
            const auto point = mesh->snap(at, 0.01F);
            if (point && mesh->connected(trip.start->polygon, point->polygon)) return point->position;
        }
    };
    std::vector<std::array<QVector3D, 2>> trips;
    while (trips.size() < 500)
        if (const std::array ends{place(), place()}; (ends[0] - ends[1]).length() >= 5) trips.push_back(ends);
    return trips;
}

PathStudy Hall::worstTrip() const {
    const auto ends = std::ranges::max(randomTrips(), {}, [this](const std::array<QVector3D, 2>& pair) {
        return findPath(*mesh, pair[0], pair[1], PathMethod::Funnel).length / findPath(*mesh, pair[0], pair[1]).length;
    });
    return {mesh, ends[0], ends[1]};
}

bool testsRight(FunnelRule rule) {
    return rule == FunnelRule::NarrowRight || rule == FunnelRule::KeepRight || rule == FunnelRule::CornerAtLeft;
}

QString ruleName(FunnelRule rule) {
    using enum FunnelRule;
    return rule == Start                               ? "Start"
           : rule == Finish                            ? "Finish"
           : rule == NarrowLeft || rule == NarrowRight ? "Narrow"
           : rule == KeepLeft || rule == KeepRight     ? "Keep"
                                                       : "Corner";
}

} // namespace quad
