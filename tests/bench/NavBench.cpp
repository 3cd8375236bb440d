#include "editor/import/models/ModelReader.h"
#include "runtime/nav/DetourMesh.h"
#include "tests/bench/Bench.h"
#include "tests/bench/StockRecast.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"
#include "tests/support/Worlds.h"

namespace quad {

namespace {
std::vector<std::pair<QString, World>> benchLevels() {
    std::vector<std::pair<QString, World>> levels{{"campus", campusWorld(500)}};
    for (const QString name : {"nav_test.obj", "dungeon.obj"}) {
        if (testData({}).isEmpty()) break;
        World& world = levels.emplace_back(name, World()).second;
        Progress progress;
        world.add(readModel(testData("navigation/" + name), progress).orThrow());
        world.input.settings = NavSettings::outdoor();
        world.input.settings.cellHeight = 0.2F;
        world.input.settings.agentRadius = 0.6F;
        world.input.settings.agentHeight = 2;
        world.input.settings.maxClimb = 0.9F;
    }
    return levels;
}

/// From the changed input to an answered query on the new mesh.
void benchMovingAProp(World world, double fullSeconds) {
    Baker baker;
    Progress progress;
    baker.bake(world.input, progress).orThrow();
    SeededRandom random(1);
    std::vector<double> times;
    for (int move = 0; move < 41; ++move) {
        QMatrix4x4& transform = (world.input.models.end() - 1 - random.below(2000))->transform;
        transform.translate(1.5F, 0, 0.5F);
        times.push_back(secondsFor([&] {
            findPath(*baker.bake(world.input, progress).orThrow().mesh, transform.map(QVector3D(-3, 0, 0)),
                     transform.map(QVector3D(3, 0, 0)));
        }));
    }
    std::printf("  moving a prop, cell %.1f: %.1f ms, %.2f%% of a full bake on all cores\n",
                world.input.settings.cellSize, 1e3 * medianOf(times), 100 * medianOf(times) / fullSeconds);
}

/// Gives stock Recast the tile size at which it is fastest on this level.
int prepareFastestTiles(StockRecast& stock) {
    std::pair<double, int> best{infinity, 0};
    for (const int cells : {48, 64, 128}) {
        stock.prepareTiles(cells);
        best = std::min(best, {race(3, {[&] { stock.bakeTiled(); }})[0], cells});
    }
    stock.prepareTiles(best.second);
    return best.second;
}

double peakDuring(const std::function<void()>& work) {
    const double before = memoryMegabytes("VmRSS");
    resetPeakMemory();
    work();
    return memoryMegabytes("VmHWM") - before;
}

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
        return mesh->pointAt(p.polygon, lerp(p.at, mesh->polygons()[p.polygon].centre, 0.5));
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
                "Detour on its "
                "solo mesh\n",
                label, nodes / double(trips.size()), 1e6 * times[0] / double(trips.size()), times[0] / times[1],
                100 * (lengths[1] / lengths[0] - 1), times[0] / times[2]);
}
} // namespace

void benchBake() {
    for (const auto& level : benchLevels()) {
        const World& world = level.second;
        const bool campus = level.first == "campus";
        StockRecast stock(world.input);
        const double ours = peakDuring([&] { world.bake(); }), theirs = peakDuring([&] { stock.bake(); });
        StockRecast tiled(world.input);
        const int cells = prepareFastestTiles(tiled);
        const double theirsTiled = peakDuring([&] { tiled.bakeTiled(); });
        const auto times = race(campus ? 3 : 15, {[&] { stock.bake(); }, [&] { world.tryBake(1).orThrow(); },
                                                  [&] { world.tryBake(2).orThrow(); }, [&] { tiled.bakeTiled(); }});
        std::printf("%s: ours %zu polygons, %.0f MB\n", qPrintable(level.first), world.bake()->polygons().size(), ours);
        std::printf(
            "  stock solo watershed: %.3f s, %d polygons, %.0f MB; ours is %.2fx as fast on one core, %.2fx on two\n",
            times[0], stock.polygons(), theirs, times[0] / times[1], times[0] / times[2]);
        std::printf("  stock monotone, tiles of %d: %.3f s, %d polygons, %.0f MB; ours is %.2fx as fast on one core\n",
                    cells, times[3], tiled.polygons(), theirsTiled, times[3] / times[1]);
        if (!campus) continue;
        benchMovingAProp(world, times[2]);
        World fine = world;
        fine.input.settings = NavSettings::indoor();
        double seconds = 0;
        const double memory = peakDuring([&] { seconds = secondsFor([&] { fine.bake(); }); });
        std::printf("  cell 0.1: %.2f s, %.0f MB\n", seconds, memory);
        benchMovingAProp(fine, seconds);
        const World large = campusWorld(1580);
        const auto scaling = race(3, {[&] { world.bake(); }, [&] { large.bake(); }});
        std::printf("  10x the area: %.1fx the time\n", scaling[1] / scaling[0]);
    }
}

void benchPaths() {
    for (const auto& [name, world] : benchLevels()) {
        const NavMeshPtr mesh = world.bake();
        StockRecast stock(world.input);
        stock.bake();
        std::printf("%s\n", qPrintable(name));
        if (name == "campus") benchTrips("across campus (300 m or more)", mesh, stock, 300, infinity);
        benchTrips("within 50 m", mesh, stock, 0, 50);
        if (name != "campus") benchTrips("beyond 50 m", mesh, stock, 50, infinity);
    }
}

} // namespace quad
