#include "tests/bench/Bench.h"
#include "tests/bench/Levels.h"
#include "tests/bench/StockRecast.h"

#include <DetourNavMeshQuery.h>

namespace quad {

namespace {
/// Gives stock Recast the tile size at which it is fastest on this level.
int prepareFastestTiles(StockRecast& stock, int rounds) {
    std::pair<double, int> best{infinity, 0};
    for (const int cells : {48, 64, 128}) {
        stock.prepareTiles(cells);
        best = std::min(best, {race(std::min(rounds, 3), {[&] { stock.bakeTiled(); }})[0], cells});
    }
    stock.prepareTiles(best.second);
    return best.second;
}

/// The standard deviation, in centimetres, of how far each surface is from the model's own, at the same 2,000 places.
std::pair<double, double> heightErrors(const World& world, const NavMesh& mesh, const StockRecast& stock) {
    dtNavMeshQuery query;
    query.init(stock.mesh(), 16);
    const dtQueryFilter filter;
    SeededRandom random(3);
    std::vector<double> ours, theirs;
    for (int i = 0; i < 2000; ++i) {
        const NavPoint near = randomPoint(mesh, random);
        QVector3D place =
                      mesh.pointAt(near.polygon, lerp(near.at, mesh.centreOf(near.polygon), random.between(0.2F, 1)))
                          .position,
                  found;
        const std::array reach{0.01F, 1.0F, 0.01F};
        dtPolyRef polygon = 0;
        query.findNearestPoly(&place[0], reach.data(), &filter, &polygon, &found[0]);
        float down = 2;
        for (const BakeModel& model : world.input.models) {
            const QMatrix4x4 inverse = model.transform.inverted();
            if (const auto hit = model.shape->raycast({inverse.map(place + up), inverse.mapVector(-up)}))
                down = std::min(down, hit->distance);
        }
        if (!polygon || down >= 2 || flat(found - place).length() > 0.01F) continue;
        ours.push_back(down - 1);
        theirs.push_back(found.y() - place.y() + down - 1);
    }
    // Stock lifts its whole surface a little, which is not held against it.
    const auto spread = [](const std::vector<double>& errors) {
        const double count = double(errors.size()), mean = std::reduce(errors.begin(), errors.end()) / count;
        return 100 *
               std::sqrt(std::max(0.0, std::inner_product(errors.begin(), errors.end(), errors.begin(), 0.0) / count -
                                           mean * mean));
    };
    return {spread(ours), spread(theirs)};
}

double peakDuring(const std::function<void()>& work) {
    const double before = memoryMegabytes("VmRSS");
    resetPeakMemory();
    work();
    return memoryMegabytes("VmHWM") - before;
}

} // namespace

void benchBake() {
    for (const auto& level : benchLevels()) {
        const World& world = level.world;
        StockRecast stock(world.input);
        const double ours = peakDuring([&] { world.bake(); });
        if (!stock.fitsOnePiece()) {
            stock.prepareTiles(128);
            const auto times = race(1, {[&] { world.tryBake(1).orThrow(); }, [&] { stock.bakeTiled(); }});
            const auto [ourError, theirError] = heightErrors(world, *world.bake(), stock);
            std::printf("%s: ours %.3f s, %.0f MB, height error %.1f cm\n  too large for stock solo; stock monotone, "
                        "tiles of 128: %.3f s, height error %.1f cm; ours is %.2fx as fast on one core\n",
                        qPrintable(level.name), times[0], ours, ourError, times[1], theirError, times[1] / times[0]);
            continue;
        }
        double once = 0;
        const double theirs = peakDuring([&] { once = secondsFor([&] { stock.bake(); }); });
        const int rounds = std::clamp(int(3 / once), 1, 15);
        StockRecast tiled(world.input);
        const int cells = prepareFastestTiles(tiled, rounds);
        const auto times = race(rounds, {[&] { stock.bake(); }, [&] { world.tryBake(1).orThrow(); },
                                         [&] { world.tryBake(2).orThrow(); }, [&] { tiled.bakeTiled(); }});
        const NavMeshPtr mesh = world.bake();
        const auto [ourError, theirError] = heightErrors(world, *mesh, stock);
        std::printf("%s: ours %.3f s, %d polygons, %.0f MB, height error %.1f cm\n", qPrintable(level.name), times[1],
                    mesh->polygonCount(), ours, ourError);
        std::printf("  stock solo watershed: %.3f s, %d polygons, %.0f MB, height error %.1f cm; ours is %.2fx as fast "
                    "on one core, %.2fx on two\n",
                    times[0], stock.polygons(), theirs, theirError, times[0] / times[1], times[0] / times[2]);
        std::printf("  stock monotone, tiles of %d: %.3f s, %d polygons; ours is %.2fx as fast on one core\n", cells,
                    times[3], tiled.polygons(), times[3] / times[1]);
    }
}

} // namespace quad
