#include "tests/bench/Bench.h"
#include "tests/bench/Levels.h"

namespace quad {

namespace {
/// From the changed input to an answered query on the new mesh.
double secondsToMoveAProp(World world) {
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
    return medianOf(times);
}
} // namespace

void benchMoving() {
    const double small = secondsToMoveAProp(campusWorld(500)), large = secondsToMoveAProp(campusWorld(1580));
    std::printf("moving a prop: %.1f ms; on ten times the area %.1f ms, %.2fx\n", 1e3 * small, 1e3 * large,
                large / small);
}

} // namespace quad
