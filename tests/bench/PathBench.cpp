#include "runtime/nav/FaceMesh.h"
#include "tests/bench/Bench.h"
#include "tests/bench/Levels.h"
#include "tests/bench/StockRecast.h"
#include "tests/support/DetourMesh.h"

namespace quad {

namespace {
class DetourRunner {
public:
    DetourRunner(const dtNavMesh* mesh, const std::vector<std::array<NavPoint, 2>>& trips) {
        m_query.init(mesh, 65535); // enough that no search stops short
        const std::array reach{1.0F, 1.0F, 1.0F};
        for (auto trip : trips)
            for (NavPoint& point : trip) {
                End& end = m_ends.emplace_back();
                m_query.findNearestPoly(&point.position[0], reach.data(), &m_filter, &end.polygon, &end.position[0]);
            }
    }

    /// The length of a complete path, or 0.
    double find(size_t trip) {
        End &from = m_ends[2 * trip], &to = m_ends[2 * trip + 1];
        int polygons = 0, points = 0;
        if (!from.polygon || !to.polygon) return 0;
        m_query.findPath(from.polygon, to.polygon, &from.position[0], &to.position[0], &m_filter, m_corridor.data(),
                         &polygons, int(m_corridor.size()));
        m_query.findStraightPath(&from.position[0], &to.position[0], m_corridor.data(), polygons, &m_points[0][0],
                                 nullptr, nullptr, &points, int(m_points.size()));
        return m_corridor[size_t(polygons) - 1] == to.polygon ? lengthOf({m_points.data(), size_t(points)}) : 0;
    }

private:
    struct End {
        dtPolyRef polygon = 0;
        QVector3D position;
    };

    dtNavMeshQuery m_query;
    dtQueryFilter m_filter;
    std::vector<End> m_ends;
    std::vector<dtPolyRef> m_corridor = std::vector<dtPolyRef>(8192);
    std::vector<QVector3D> m_points = std::vector<QVector3D>(2048);
};

void benchTrips(const char* label, const NavMeshPtr& mesh, const StockRecast& stock, float nearest, float furthest) {
    const DetourMesh tiled(mesh);
    SeededRandom random(7);
    std::vector<std::array<NavPoint, 2>> trips;
    const auto inside = [&] {
        const NavPoint p = randomPoint(*mesh, random);
        return mesh->pointAt(p.polygon, lerp(p.at, mesh->centreOf(p.polygon), 0.5));
    };
    while (trips.size() < 400) {
        const std::array trip{inside(), inside()};
        const float apart = (trip[0].position - trip[1].position).length();
        // Only trips that stock Detour completes too: a failed search would count against it.
        if (apart >= nearest && apart <= furthest && mesh->connected(trip[0].polygon, trip[1].polygon) &&
            DetourRunner(stock.mesh(), {trip}).find(0) > 0)
            trips.push_back(trip);
    }
    DetourRunner onSolo(stock.mesh(), trips), onTiled(tiled.query().getAttachedNavMesh(), trips);
    std::array<double, 3> lengths{};
    const auto all = [&](size_t runner, const auto& find) {
        return [&, runner, find] {
            lengths[runner] = 0;
            for (size_t i = 0; i < trips.size(); ++i) lengths[runner] += find(i);
        };
    };
    const auto times =
        race(7, {all(0, [&](size_t i) { return findPath(*mesh, trips[i][0], trips[i][1]).length; }),
                 all(1, [&](size_t i) { return onTiled.find(i); }), all(2, [&](size_t i) { return onSolo.find(i); })});
    double nodes = 0;
    for (const auto& [start, goal] : trips) nodes += findPath(*mesh, start, goal).expanded;
    std::printf("  %s: %.0f nodes, %.1f us; %.2fx Detour on the same polygons (whose paths are %.1f%% longer), %.2fx "
                "Detour on stock's own mesh\n",
                label, nodes / double(trips.size()), 1e6 * times[0] / double(trips.size()), times[0] / times[1],
                100 * (lengths[1] / lengths[0] - 1), times[0] / times[2]);
}
} // namespace

void benchPaths() {
    for (const auto& [name, world] : benchLevels()) {
        NavMeshPtr mesh;
        const double baking = secondsFor([&, &world = world] { mesh = world.tryBake(1).orThrow().mesh; });
        const double preparing = secondsFor([&] { mesh->faces(); });
        StockRecast stock(world.input);
        if (stock.fitsOnePiece()) {
            stock.bake();
        } else {
            stock.prepareTiles(128);
            stock.bakeTiled();
        }
        std::printf("%s: preparing for searches takes %.0f%% of a bake, %s the graph of corners\n", qPrintable(name),
                    100 * preparing / baking, mesh->faces().graph ? "with" : "without");
        if (name == "campus") benchTrips("across campus (300 m or more)", mesh, stock, 300, infinity);
        benchTrips("within 50 m", mesh, stock, 0, 50);
        if (name != "campus") benchTrips("beyond 50 m", mesh, stock, 50, infinity);
    }
}

} // namespace quad
