#include "tests/support/Worlds.h"

#include "runtime/assets/kit/Builder.h"
#include "tests/support/Fixtures.h"

namespace quad {

World::World(float turn, QVector3D offset)
    : frame(Trs{offset, QQuaternion::fromAxisAndAngle(up, turn)}.matrix()), heading(turn) {}

void World::add(Model model, const QMatrix4x4& transform) {
    input.models.push_back({std::make_shared<const Shape>(std::move(model)), frame * transform});
}

void World::box(QVector3D foot, QVector3D size, float turn) {
    add(boxModel(size), Trs{foot, QQuaternion::fromAxisAndAngle(up, turn)}.matrix());
}

void World::floor(float width, float depth, QVector3D centre) {
    add(quadModel({}, 1), Trs{centre, QQuaternion::fromAxisAndAngle(1, 0, 0, -90), {width, depth, 1}}.matrix());
}

void World::ramp(QVector3D foot, float run, float rise, float width) {
    Builder builder;
    builder.face({{0, 0, -width / 2}, {0, 0, width / 2}, {run, rise, width / 2}, {run, rise, -width / 2}},
                 palette::stone);
    add(builder.finish(), Trs{foot}.matrix());
}

void World::wallWithDoor(float length, float doorWidth, float doorHeight) {
    for (const float side : {-1.0F, 1.0F})
        box({0, 0, side * (length + doorWidth) / 4}, {0.2F, 3, (length - doorWidth) / 2});
    box({0, doorHeight, 0}, {0.2F, 3 - doorHeight, doorWidth});
}

void World::volume(QVector3D foot, QVector3D size, std::optional<NavArea> area) {
    input.volumes.push_back(BakeVolume::box(at(foot), size, heading, area));
}

Result<Baked> World::tryBake(int threads) const {
    Progress progress;
    return Baker().bake(input, progress, threads);
}

World clutteredWorld(quint64 seed) {
    SeededRandom random(seed);
    const bool square = seed % 3 == 0; // walls on the lattice make many corners exactly collinear
    const QVector3D origin = square ? QVector3D() : QVector3D{random.between(-50, 50), 0, random.between(-50, 50)};
    World world(square ? 0 : random.between(0, 90), origin);
    world.input.settings.tileSize = 24 + 8 * random.below(6);
    world.input.settings.cellSize = 0.2F;
    world.input.settings.agentRadius = seed % 5 == 4 ? 0 : 0.3F;
    world.floor(20, 20);
    for (int i = 0; i < 16; ++i) {
        const QVector3D foot{random.between(-9, 9), 0, random.between(-9, 9)},
            size{random.between(0.3F, i % 3 ? 2 : 7), 1.2F, random.between(0.2F, 0.55F)};
        if (square)
            world.box({std::round(foot.x()), 0, std::round(foot.z())}, {std::ceil(size.x()), 1.2F, 0.4F},
                      90 * float(i % 2));
        else
            world.box(foot, size, random.between(0, 180));
    }
    return world;
}

World campusWorld(float side) {
    SeededRandom random(500);
    World world;
    world.input.settings = NavSettings::outdoor();
    Builder ground;
    for (int z = 0; z < int(side / 5); ++z)
        for (int x = 0; x < int(side / 5); ++x) {
            const QVector3D corner(5 * float(x), 0, 5 * float(z));
            ground.face({corner, corner + QVector3D(0, 0, 5), corner + QVector3D(5, 0, 5), corner + QVector3D(5, 0, 0)},
                        palette::grass);
        }
    world.add(ground.finish());
    Builder house, tree, bench;
    house.box({}, {1, 1, 1}, palette::brick);
    house.roof({0, 1, 0}, {1.05F, 0.3F, 1.05F}, palette::slate);
    tree.cylinder({}, 0.3F, 2.5F, 6, palette::walnut);
    tree.blob({0, 3.6F, 0}, {1.5F, 1.5F, 1.5F}, palette::leaf);
    bench.box({}, {1.8F, 0.6F, 0.6F}, palette::oak, 0.05F);
    const std::array shapes{std::make_shared<const Shape>(house.finish()), std::make_shared<const Shape>(tree.finish()),
                            std::make_shared<const Shape>(bench.finish())};
    const int buildings = int(200 * side * side / 250000);
    for (int i = 0; i < 11 * buildings; ++i) {
        Trs place{{random.between(5, side - 5), 0, random.between(5, side - 5)},
                  QQuaternion::fromAxisAndAngle(up, random.between(0, 360))};
        if (i < buildings) place.scale = {random.between(10, 28), random.between(6, 18), random.between(8, 18)};
        world.input.models.push_back({shapes[i < buildings ? 0 : 1 + i % 2], place.matrix()});
    }
    return world;
}

NavPoint randomPoint(const NavMesh& mesh, SeededRandom& random) {
    const int polygon = random.below(mesh.polygonCount());
    const NavMesh::Edge& edge = mesh.edgesOf(polygon)[size_t(random.below(qsizetype(mesh.edgesOf(polygon).size())))];
    // One in five lies exactly on a corner or an edge.
    const int kind = random.below(10);
    const Plan onEdge = kind == 0 ? edge.from : lerp(edge.from, edge.to, random.between(0, 1));
    return mesh.pointAt(polygon, kind < 2 ? onEdge : lerp(onEdge, mesh.centreOf(polygon), random.between(0.05F, 1)));
}

double planLength(const std::vector<QVector3D>& points) {
    double length = 0;
    for (size_t i = 1; i < points.size(); ++i) length += flat(points[i] - points[i - 1]).length();
    return length;
}

} // namespace quad
