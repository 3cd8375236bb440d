#include "tests/bench/Bench.h"
#include "tests/bench/Levels.h"
#include "tests/bench/StockRecast.h"

namespace quad {

namespace {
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

} // namespace

void benchBake() {
    for (const auto& level : benchLevels()) {
        const World& world = level.world;
        const bool campus = level.name == "campus";
        StockRecast stock(world.input);
        const double ours = peakDuring([&] { world.bake(); }), theirs = peakDuring([&] { stock.bake(); });
        StockRecast tiled(world.input);
        const int cells = prepareFastestTiles(tiled);
        const double theirsTiled = peakDuring([&] { tiled.bakeTiled(); });
        const auto times = race(campus ? 3 : 15, {[&] { stock.bake(); }, [&] { world.tryBake(1).orThrow(); },
                                                  [&] { world.tryBake(2).orThrow(); }, [&] { tiled.bakeTiled(); }});
        std::printf("%s: ours %d polygons, %.0f MB\n", qPrintable(level.name), world.bake()->polygonCount(), ours);
        std::printf(
            "  stock solo watershed: %.3f s, %d polygons, %.0f MB; ours is %.2fx as fast on one core, %.2fx on two\n",
            times[0], stock.polygons(), theirs, times[0] / times[1], times[0] / times[2]);
        std::printf("  stock monotone, tiles of %d: %.3f s, %d polygons, %.0f MB; ours is %.2fx as fast on one core\n",
                    cells, times[3], tiled.polygons(), theirsTiled, times[3] / times[1]);
    }
}

} // namespace quad
