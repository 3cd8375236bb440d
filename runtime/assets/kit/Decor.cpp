#include "runtime/assets/kit/Parts.h"
#include "runtime/assets/kit/Pieces.h"

namespace quad {

namespace kit {
using namespace palette;

Model pottedPalm() {
    Builder b;
    b.lathe({}, {{0.2F, 0}, {0.27F, 0.2F}, {0.25F, 0.5F}}, 10, white);
    b.cylinder({0, 0.5F, 0}, 0.21F, 0.005F, 10, walnut);
    b.lathe({0, 0.5F, 0}, {{0.05F, 0}, {0.03F, 0.85F}}, 5, walnut);
    fronds(b, {0, 1.3F, 0}, 0.62F, 8);
    fronds(b, {0, 0.85F, 0}, 0.45F, 5);
    return b.finish();
}

Model smallPot() {
    Builder b;
    b.lathe({}, {{0.06F, 0}, {0.09F, 0.14F}}, 8, coral);
    for (int i = 0; i < 5; ++i)
        b.lathe(facing(72 * float(i)) * 0.04F + up * 0.14F,
                {{0.025F, 0}, {0.035F, 0.07F}, {0, 0.2F + 0.06F * Builder::noise(i)}}, 4, i % 2 ? leaf : forest);
    return b.finish();
}

Model planter() {
    Builder b;
    b.box({}, {1.8F, 0.55F, 0.45F}, white, 0.03F);
    for (int i = 0; i < 5; ++i)
        b.blob({0.33F * float(i) - 0.66F, 0.68F + 0.05F * Builder::noise(i), 0}, {0.24F, 0.24F, 0.22F},
               std::array{leaf, grass, forest}[size_t(i % 3)]);
    return b.finish();
}

Model deskLamp() {
    Builder b;
    b.cylinder({}, 0.08F, 0.02F, 8, gold);
    bar(b, {0, 0.01F, 0}, {0, 0.26F, -0.08F}, 0.018F, slate);
    bar(b, {0, 0.26F, -0.08F}, {0, 0.43F, 0.1F}, 0.018F, slate);
    b.lathe({0, 0.33F, 0.12F}, {{0.1F, 0}, {0.03F, 0.11F}}, 8, gold);
    return b.finish();
}

Model longRug() {
    Builder b;
    b.box({}, {4, 0.008F, 2.6F}, navy);
    const auto patch = [&](float x, float width, float depth, float y, QRgb colour) {
        b.face({{x - width, y, depth}, {x + width, y, depth}, {x + width, y, -depth}, {x - width, y, -depth}}, colour);
    };
    patch(0, 1.85F, 1.15F, 0.012F, cream);
    patch(0, 1.75F, 1.05F, 0.016F, navy);
    for (const float x : {-1.1F, 0.0F, 1.1F})
        b.face({{x - 0.45F, 0.02F, 0}, {x, 0.02F, 0.7F}, {x + 0.45F, 0.02F, 0}, {x, 0.02F, -0.7F}}, cream);
    return b.finish();
}

Model bookPile() {
    Builder b;
    for (int i = 0; i < 3; ++i)
        b.at({0, 0.05F * float(i), 0}, 22 * Builder::noise(i + 7), [&] {
            b.box({}, {0.22F, 0.05F, 0.3F}, spines[size_t(i)]);
            b.box({0.006F, 0.008F, 0}, {0.215F, 0.034F, 0.304F}, white);
        });
    return b.finish();
}

Model globe() {
    Builder b;
    b.lathe({}, {{0.24F, 0}, {0.04F, 0.08F}, {0.06F, 0.4F}, {0.025F, 0.72F}}, 8, walnut);
    b.lathe({0, 0.7F, 0}, {{0, 0}, {0.17F, 0.05F}, {0.28F, 0.2F}, {0.28F, 0.38F}, {0.17F, 0.53F}, {0, 0.58F}}, 10,
            palette::sea);
    for (int i = 0; i < 4; ++i)
        b.blob(facing(95 * float(i)) * 0.15F + up * (i % 2 ? 1.06F : 0.94F), {0.15F, 0.15F, 0.15F}, grass);
    return b.finish();
}

Model wallClock() {
    Builder b;
    disc(b, {0, 0.26F, 0.03F}, 0.26F, coral);
    disc(b, {0, 0.26F, 0.037F}, 0.22F, white);
    b.panel({0, 0.245F, 0.044F}, 0.025F, 0.19F, ink);
    b.panel({0.06F, 0.245F, 0.044F}, 0.12F, 0.03F, ink);
    return b.finish();
}

Model noticeboard() {
    Builder b;
    b.panel({0, 0, 0.03F}, 1.6F, 1, walnut);
    b.panel({0, 0.04F, 0.037F}, 1.52F, 0.92F, oak);
    for (int i = 0; i < 7; ++i)
        b.panel({0.2F * float(i) - 0.6F, (i % 2 ? 0.12F : 0.54F) + 0.04F * Builder::noise(i), 0.044F}, 0.24F, 0.3F,
                std::array{white, gold, lagoon, white, blossom}[size_t(i % 5)]);
    return b.finish();
}

Model poster() {
    Builder b;
    b.panel({0, 0, 0.028F}, 0.9F, 1.2F, walnut);
    b.panel({0, 0.04F, 0.033F}, 0.82F, 1.12F, white);
    disc(b, {0.16F, 0.86F, 0.038F}, 0.13F, gold);
    b.face({{-0.34F, 0.2F, 0.038F}, {0.2F, 0.2F, 0.038F}, {-0.08F, 0.74F, 0.038F}}, teal);
    b.face({{-0.05F, 0.2F, 0.043F}, {0.35F, 0.2F, 0.043F}, {0.16F, 0.54F, 0.043F}}, coral);
    return b.finish();
}

Model wallSign() {
    Builder b;
    b.panel({0, 0, 0.03F}, 2.2F, 0.5F, white);
    b.panel({0, 0.03F, 0.04F}, 2.14F, 0.44F, teal);
    return b.finish();
}

Model standingSign() {
    Builder b;
    for (const float x : {-0.58F, 0.58F}) b.box({x, 0, 0}, {0.07F, 1.66F, 0.07F}, walnut);
    b.box({0, 0.9F, 0}, {1.1F, 0.7F, 0.05F}, navy, 0.01F);
    return b.finish();
}

} // namespace kit

} // namespace quad
