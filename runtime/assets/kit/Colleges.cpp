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
    b.box(foot, {3.4F, 3.6F, 0.5F}, white);
    for (const float x : {-0.62F, 0.62F}) b.panel(foot + QVector3D(x, 0.6F, 0.31F), 1.15F, 2.6F, door);
    for (int step = 0; step < 3; ++step)
        b.box(foot + QVector3D(0, 0, 0.6F + 0.4F * float(step)),
              {4.4F + 0.1F * float(step), 0.6F - 0.18F * float(step), 1.2F}, stone);
}
} // namespace

Model clockHall() {
    Builder b;
    block(b, {}, 24, 10, 2, brick);
    b.roof({0, 7.2F, 0}, {25, 3.4F, 11}, slate, 3);
    for (const float x : {-10.0F, 10.0F}) {
        block(b, {x, 0, 7.5F}, 6, 5.2F, 2, brick);
        b.at({x, 7.2F, 5.5F}, 90, [&] { b.roof({}, {10.2F, 2.6F, 7}, slate, 1.5F); });
        b.box({x * 0.6F, 8.5F, -1.5F}, {1, 3, 1}, brick);
    }
    block(b, {0, 0, 4}, 5.4F, 5.4F, 4, cream);
    b.box({0, 14, 4}, {4.6F, 3.8F, 4.6F}, cream);
    b.lathe({0, 17.8F, 4}, {{3.9F, 0}, {1.2F, 2.4F}, {0, 6}}, 4, teal);
    eachSide(b, {0, 15.9F, 4}, 4.6F, 4.6F, [&](float) {
        std::vector<QVector3D> dial(12);
        for (size_t i = 0; i < dial.size(); ++i)
            dial[i] = {1.5F * std::cos(float(i) * pi / 6), 1.5F * std::sin(float(i) * pi / 6), 0.08F};
        b.face(dial, navy);
        b.panel({0, -0.1F, 0.16F}, 0.2F, 1.3F, gold);
        b.panel({0.45F, -0.1F, 0.16F}, 0.7F, 0.2F, gold);
    });
    entrance(b, {0, 0, 6.9F}, walnut);
    return b.finish();
}

Model domedLibrary() {
    Builder b;
    block(b, {}, 14, 14, 3, cream);
    for (const float x : {-10.4F, 10.4F}) {
        block(b, {x, 0, 0}, 7, 10, 2, cream);
        b.roof({x, 7.2F, 0}, {7.8F, 2, 10.8F}, coral, 2);
    }
    b.box({0, 10.6F, 0}, {13.4F, 0.2F, 13.4F}, stone);
    b.cylinder({0, 10.6F, 0}, 5, 2.4F, 16, white);
    b.lathe({0, 13, 0}, {{5.3F, 0}, {4.9F, 1.8F}, {3.8F, 3.4F}, {2.2F, 4.5F}, {0.9F, 4.9F}}, 16, teal);
    b.lathe({0, 17.9F, 0}, {{0.8F, 0}, {0.8F, 1.2F}, {0, 2.6F}}, 8, gold);
    b.box({0, 0, 9}, {12, 0.55F, 4}, stone);
    for (const float x : {-5.0F, -2.2F, 2.2F, 5.0F})
        b.lathe({x, 0.55F, 10.1F}, {{0.65F, 0}, {0.48F, 0.4F}, {0.42F, 5.8F}, {0.65F, 6.2F}}, 8, white);
    b.box({0, 6.75F, 9}, {12, 0.7F, 4}, white);
    b.at({0, 7.45F, 9}, 90, [&] { b.roof({}, {4.4F, 2.4F, 12.8F}, coral); });
    entrance(b, {0, 0, 7.2F}, navy);
    return b.finish();
}

Model glassTower() {
    Builder b;
    const auto glazed = [&](QVector3D foot, float width, float depth, int storeys, QRgb fins) {
        b.box(foot, {width, storey * float(storeys), depth}, 0x5FA3C7);
        for (int level = 0; level <= storeys; ++level)
            b.box(foot + up * storey * float(level), {width + 0.8F, 0.6F, depth + 0.8F}, white);
        eachSide(b, foot, width, depth, [&](float length) {
            const int bays = int(length / 2.4F);
            for (int i = 0; i <= bays; ++i)
                b.box({float(i) * length / float(bays) - length / 2, 0, 0.1F}, {0.25F, storey * float(storeys), 0.4F},
                      fins);
        });
        b.box(foot + up * (storey * float(storeys) + 0.6F), {width - 1, 0.15F, depth - 1}, grass);
    };
    glazed({-5, 0, -1.5F}, 11, 11, 6, white);
    glazed({6.5F, 0, 1}, 11.2F, 13, 2, gold);
    b.box({-6.5F, 21, -3}, {4, 2, 4}, stone);
    b.cylinder({-6.5F, 23, -3}, 0.12F, 4, 5, coral);
    for (int i = 0; i < 3; ++i) b.blob({3.5F + 3 * float(i), 8.4F, 4 - 3 * float(i)}, {1.3F, 1.2F, 1.3F}, leaf);
    entrance(b, {-3, 0, 4.5F}, slate);
    b.box({-3, 3.65F, 6}, {6, 0.3F, 3.4F}, coral);
    return b.finish();
}

} // namespace kit

} // namespace quad
