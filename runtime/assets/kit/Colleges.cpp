#include "runtime/assets/kit/Parts.h"
#include "runtime/assets/kit/Pieces.h"

namespace quad {

namespace kit {
using namespace palette;

namespace {
constexpr float storey = 3.4F;

/// Calls `add(length)` on each side of a block, with the side in the plane z = 0 and facing +Z.
void eachSide(Builder& b, QVector3D foot, float width, float depth, const auto& add) {
    for (int side = 0; side < 4; ++side) {
        const float heading = 90 * float(side);
        b.at(foot + facing(heading) * (side % 2 ? width : depth) / 2, heading, [&] { add(side % 2 ? depth : width); });
    }
}

void block(Builder& b, QVector3D foot, float width, float depth, int storeys, QRgb colour) {
    const float height = storey * float(storeys);
    b.box(foot, {width, height, depth}, colour);
    b.box(foot, {width + 0.3F, 0.6F, depth + 0.3F}, stone);
    b.box(foot + up * height, {width + 0.6F, 0.4F, depth + 0.6F}, white);
    eachSide(b, foot, width, depth, [&](float length) {
        const int bays = int(length / 2.6F);
        for (int level = 0; level < storeys; ++level)
            for (int i = 0; i < bays; ++i) {
                const QVector3D sill((float(i) + 0.5F) * length / float(bays) - length / 2, storey * float(level) + 1,
                                     0.06F);
                b.panel(sill, 1.5F, 2, white);
                b.panel(sill + QVector3D(0, 0.15F, 0.06F), 1.2F, 1.7F,
                        Builder::noise(level * 13 + i) > 0.6F ? glass : navy);
            }
    });
}

void entrance(Builder& b, QVector3D foot, QRgb door) {
    b.box(foot, {3.4F, 3.3F, 0.5F}, white);
    for (const float x : {-0.62F, 0.62F}) {
        b.panel(foot + QVector3D(x, 0.03F, 0.31F), 1.15F, 2.7F, door);
        b.panel(foot + QVector3D(x, 1.3F, 0.33F), 0.75F, 1.1F, glass);
    }
    // Level with the ground, so that wheelchairs can come in.
    b.box(foot + QVector3D(0, 0, 1.1F), {4.4F, 0.02F, 2}, stone);
}

} // namespace

Model clockHall(int storeys) {
    const float eaves = storey * float(storeys) + 0.4F, belfry = eaves + 2 * storey;
    Builder b;
    block(b, {}, 24, 10, storeys, brick);
    b.roof({0, eaves, 0}, {25, 3.4F, 11}, slate, 3);
    for (const float x : {-10.0F, 10.0F}) {
        block(b, {x, 0, 7.5F}, 6, 5.2F, storeys, brick);
        b.at({x, eaves, 5.5F}, 90, [&] { b.roof({}, {10.2F, 2.6F, 7}, slate, 1.5F); });
        b.box({x * 0.6F, eaves + 1.3F, -1.5F}, {1, 3, 1}, brick);
    }
    block(b, {0, 0, 4}, 5.4F, 5.4F, storeys + 2, cream);
    b.box({0, belfry, 4}, {4.6F, 3.8F, 4.6F}, cream);
    b.lathe({0, belfry + 3.8F, 4}, {{3.9F, 0}, {1.2F, 2.4F}, {0, 6}}, 4, teal);
    eachSide(b, {0, belfry + 1.9F, 4}, 4.6F, 4.6F, [&](float) {
        disc(b, {0, 0, 0.08F}, 1.5F, navy);
        b.panel({0, -0.1F, 0.16F}, 0.2F, 1.3F, gold);
        b.panel({0.45F, -0.1F, 0.16F}, 0.7F, 0.2F, gold);
    });
    entrance(b, {0, 0, 6.9F}, walnut);
    return b.finish();
}

Model domedLibrary(int storeys) {
    const int wings = std::max(1, storeys - 1);
    const float top = storey * float(storeys) + 0.4F, porch = std::min(6.2F, top - 0.2F);
    Builder b;
    block(b, {}, 14, 14, storeys, cream);
    for (const float x : {-10.4F, 10.4F}) {
        block(b, {x, 0, 0}, 7, 10, wings, cream);
        b.roof({x, storey * float(wings) + 0.4F, 0}, {7.8F, 2, 10.8F}, coral, 2);
    }
    b.box({0, top, 0}, {13.4F, 0.2F, 13.4F}, stone);
    b.cylinder({0, top, 0}, 5, 2.4F, 16, white);
    b.lathe({0, top + 2.4F, 0}, {{5.3F, 0}, {4.9F, 1.8F}, {3.8F, 3.4F}, {2.2F, 4.5F}, {0.9F, 4.9F}}, 16, teal);
    b.lathe({0, top + 7.3F, 0}, {{0.8F, 0}, {0.8F, 1.2F}, {0, 2.6F}}, 8, gold);
    for (const float x : {-3.85F, 3.85F}) b.box({x, 0, 9}, {4.7F, 0.55F, 4}, stone);
    for (const float x : {-5.0F, -2.2F, 2.2F, 5.0F})
        b.lathe({x, 0.55F, 10.1F}, {{0.65F, 0}, {0.48F, 0.4F}, {0.42F, porch - 0.4F}, {0.65F, porch}}, 8, white);
    b.box({0, porch + 0.55F, 9}, {12, 0.7F, 4}, white);
    b.at({0, porch + 1.25F, 9}, 90, [&] { b.roof({}, {4.4F, 2.4F, 12.8F}, coral); });
    entrance(b, {0, 0, 7.2F}, navy);
    return b.finish();
}

Model glassTower(int storeys) {
    Builder b;
    const auto glazed = [&](QVector3D foot, float width, float depth, int levels, QRgb fins) {
        const float height = storey * float(levels);
        b.box(foot, {width, height, depth}, glazing);
        for (int level = 0; level <= levels; ++level)
            b.box(foot + up * storey * float(level), {width + 0.8F, 0.6F, depth + 0.8F}, white);
        eachSide(b, foot, width, depth, [&](float length) {
            const int bays = int(length / 2.4F);
            for (int i = 0; i <= bays; ++i)
                b.box({float(i) * length / float(bays) - length / 2, 0, 0.1F}, {0.25F, height, 0.4F}, fins);
        });
        b.box(foot + up * (height + 0.6F), {width - 1, 0.15F, depth - 1}, grass);
        return height + 0.6F;
    };
    const float top = glazed({-5, 0, -1.5F}, 11, 11, storeys, white),
                terrace = glazed({6.5F, 0, 1}, 11.2F, 13, std::max(1, storeys / 3), gold);
    b.box({-6.5F, top, -3}, {4, 2, 4}, stone);
    b.cylinder({-6.5F, top + 2, -3}, 0.12F, 4, 5, coral);
    for (int i = 0; i < 3; ++i) b.blob({3.5F + 3 * float(i), terrace + 1, 4 - 3 * float(i)}, {1.3F, 1.2F, 1.3F}, leaf);
    entrance(b, {-3, 0, 4.5F}, slate);
    b.box({-3, 3.65F, 6}, {6, 0.3F, 3.4F}, coral);
    return b.finish();
}

Model observatory(int storeys) {
    const float eaves = storey * float(storeys) + 0.4F, drum = eaves + storey;
    Builder b;
    block(b, {5, 0, 0}, 15, 10, storeys, sand);
    b.roof({5, eaves, 0}, {16, 2.6F, 11}, navy, 2.5F);
    b.at({-6, 0, 0}, 0, [&] {
        b.cylinder({}, 6.9F, 0.7F, 12, stone);
        b.cylinder({}, 6.5F, drum, 12, sand);
        for (int side = 0; side < 12; ++side)
            b.at(facing(30 * float(side)) * 6.34F, 30 * float(side), [&] {
                for (int level = 0; level <= storeys; ++level)
                    b.panel({0, storey * float(level) + 1.2F, 0}, 1, 1.7F, navy);
            });
        b.cylinder({0, drum, 0}, 7.3F, 0.5F, 12, navy);
        b.lathe({0, drum + 0.5F, 0}, {{6, 0}, {5.7F, 2}, {4.5F, 4}, {2.5F, 5.4F}, {0, 5.9F}}, 12, white);
        b.transform.translate(0, drum + 1.5F, 0);
        rotate(b.transform, 50, {1, 0, -0.6F});
        b.lathe({}, {{1, 0}, {1.1F, 7}, {1.35F, 7.1F}, {1.35F, 8.4F}}, 8, gold);
        b.cylinder({0, 8.4F, 0}, 1.05F, 0.05F, 8, glass);
    });
    entrance(b, {5, 0, 5.2F}, teal);
    return b.finish();
}

Model workshop(int storeys) {
    const float eaves = storey * float(storeys) + 0.4F;
    Builder b;
    block(b, {-2, 0, 0}, 20, 14, storeys, gold);
    for (int tooth = 0; tooth < 4; ++tooth)
        b.at({5 * float(tooth) - 12, eaves, 0}, 0, [&] {
            b.face({{0, 0, -7.2F}, {0, 0, 7.2F}, {5, 3, 7.2F}, {5, 3, -7.2F}}, slate);
            b.face({{5, 0, 7}, {5, 0, -7}, {5, 3, -7}, {5, 3, 7}}, glass);
            b.face({{0, 0, 7}, {5, 0, 7}, {5, 3, 7}}, white);
            b.face({{5, 0, -7}, {0, 0, -7}, {5, 3, -7}}, white);
        });
    block(b, {10.6F, 0, 2}, 5.2F, 8, 1, brick);
    b.lathe({10.6F, 0, -4.4F}, {{1.7F, 0}, {1, eaves + 10}}, 8, brick);
    for (const float y : {7.2F, 9.4F}) b.cylinder({10.6F, eaves + y, -4.4F}, 1.25F, 0.7F, 8, white);
    b.cylinder({10.6F, 3.8F, 2.5F}, 1.7F, 2.6F, 10, teal);
    entrance(b, {-2, 0, 7.2F}, coral);
    return b.finish();
}

Model pavilion(int storeys) {
    Builder b;
    b.box({0, 0, -1.2F}, {23, 0.6F, 16.6F}, stone, 0.1F);
    for (int level = 0; level < storeys; ++level) {
        const float shrink = 1 - 0.55F * float(level) / float(storeys), width = 18 * shrink, depth = 14 * shrink;
        const QVector3D foot = up * (0.6F + 4.6F * float(level));
        b.box(foot, {width, 4.6F, depth}, cream);
        eachSide(b, foot, width, depth, [&](float length) {
            const int bays = std::max(2, int(length / 3));
            for (int i = 0; i <= bays; ++i) {
                const float x = float(i) * length / float(bays) - length / 2;
                if (i < bays) b.panel({x + length / float(bays) / 2, 1.2F, 0.06F}, 1.5F, 1.6F, navy);
                b.panel({x - (i == bays ? 0.25F : i == 0 ? -0.25F : 0), 0, 0.08F}, 0.5F, 3.4F, coral);
            }
        });
        const QMatrix4x4 before = b.transform;
        b.transform.translate(foot + up * 3.2F);
        b.transform.scale((width + 5.4F) / 1.414F, 1, (depth + 5.4F) / 1.414F);
        const bool last = level + 1 == storeys;
        b.lathe({}, {{0.98F, 0}, {1, 0.35F}}, 4, gold);
        b.lathe({0, 0.35F, 0}, {{1, 0}, {0.72F, 0.9F}, {last ? 0.3F : 0.5F, last ? 2.9F : 2}, {0, last ? 5.4F : 2.1F}},
                4, forest);
        b.transform = before;
        if (last) b.lathe(foot + up * 8.3F, {{0.5F, 0}, {0.25F, 1}, {0.5F, 1.5F}, {0, 3.4F}}, 6, gold);
    }
    entrance(b, {0, 0, 7.2F}, walnut);
    return b.finish();
}

} // namespace kit
} // namespace quad
