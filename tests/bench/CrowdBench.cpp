#include "runtime/sim/crowd/Crowd.h"
#include "tests/bench/Bench.h"
#include "tests/support/DetourMesh.h"
#include "tests/support/Worlds.h"

#include <DetourCrowd.h>

namespace quad {

namespace {
constexpr int crowdSize = 1000, crowdRate = 60;
using CrowdTrips = std::vector<std::array<NavPoint, 2>>;

/// Starts and goals spread evenly over the ground.
CrowdTrips tripsOverCampus(const NavMesh& mesh, float side) {
    SeededRandom random(11);
    CrowdTrips trips;
    const auto somewhere = [&] { return mesh.snap({random.between(0, side), 0, random.between(0, side)}); };
    while (trips.size() < crowdSize)
        if (const auto from = somewhere(), to = somewhere(); from && to && mesh.connected(from->polygon, to->polygon))
            trips.push_back({*from, *to});
    return trips;
}

/// DetourCrowd as RecastDemo sets it up, with the avoidance quality the demo starts at or with its cheapest.
class StockCrowd {
public:
    StockCrowd(const DetourMesh& detour, const NavData& data, const CrowdTrips& trips, bool cheapest) {
        // DetourCrowd only reads the mesh, but its interface does not say so.
        m_crowd.init(crowdSize, data.agentRadius, const_cast<dtNavMesh*>(detour.query().getAttachedNavMesh()));
        dtObstacleAvoidanceParams avoidance = *m_crowd.getObstacleAvoidanceParams(0);
        avoidance.velBias = 0.5F;
        avoidance.adaptiveDivs = cheapest ? 5 : 7;
        avoidance.adaptiveRings = cheapest ? 2 : 3;
        avoidance.adaptiveDepth = cheapest ? 1 : 3;
        m_crowd.setObstacleAvoidanceParams(0, &avoidance);
        const dtCrowdAgentParams params{.radius = data.agentRadius,
                                        .height = data.agentHeight,
                                        .maxAcceleration = Gait().acceleration,
                                        .maxSpeed = Gait().speed,
                                        .collisionQueryRange = 12 * data.agentRadius,
                                        .pathOptimizationRange = 30 * data.agentRadius,
                                        .updateFlags = DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OPTIMIZE_VIS |
                                                       DT_CROWD_OPTIMIZE_TOPO | DT_CROWD_OBSTACLE_AVOIDANCE};
        m_goals.reserve(trips.size());
        for (auto [from, to] : trips) {
            m_goals.push_back(detour.referenceOf(to.polygon));
            m_crowd.requestMoveTarget(m_crowd.addAgent(&from.position[0], &params), m_goals.back(), &to.position[0]);
        }
    }

    void step() { m_crowd.update(1.0F / crowdRate, nullptr); }

    int withFullPath() {
        int count = 0;
        for (int i = 0; i < crowdSize; ++i) count += m_crowd.getAgent(i)->corridor.getLastPoly() == m_goals[i];
        return count;
    }

private:
    dtCrowd m_crowd;
    std::vector<dtPolyRef> m_goals;
};
} // namespace

void benchCrowd() {
    constexpr float side = 500;
    const NavMeshPtr mesh = campusWorld(side).bake();
    const DetourMesh detour(mesh);
    const CrowdTrips trips = tripsOverCampus(*mesh, side);
    StockCrowd stock(detour, mesh->data(), trips, false), cheapest(detour, mesh->data(), trips, true);
    Crowd crowd(mesh, 1);
    for (const auto& [from, to] : trips) crowd.send(crowd.add(from.position, 0), to.position, 0);

    std::printf("%d agents on the campus, %d updates a second, path searches included\n", crowdSize, crowdRate);
    double ours = 0, theirs = 0, theirCheapest = 0, slowest = 0;
    int routed = 0;
    for (int step = 1; step <= 60 * crowdRate; ++step) {
        // They take turns, so that a change in the machine's load hits all alike.
        const double update = secondsFor([&] { crowd.step(1.0F / crowdRate); });
        ours += update;
        slowest = std::max(slowest, update);
        theirs += secondsFor([&] { stock.step(); });
        theirCheapest += secondsFor([&] { cheapest.step(); });
        if (routed < crowdSize) {
            routed = 0;
            for (int i = 0; i < crowdSize; ++i) routed += crowd.pathsFound(i) > 0;
            if (routed == crowdSize) std::printf("  all have a full path after %.2f s\n", double(step) / crowdRate);
        }
        if (step != 2 * crowdRate && step != 60 * crowdRate) continue;
        std::printf("  first %d s: %.2f ms an update (slowest %.1f); %.2fx DetourCrowd (%.2f ms), %.2fx with its "
                    "cheapest avoidance; full paths: %d against %d\n",
                    step / crowdRate, 1e3 * ours / step, 1e3 * slowest, ours / theirs, 1e3 * theirs / step,
                    ours / theirCheapest, routed, stock.withFullPath());
    }
}

} // namespace quad
