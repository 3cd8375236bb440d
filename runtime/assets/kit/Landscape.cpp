#include "runtime/assets/kit/Parts.h"
#include "runtime/assets/kit/Pieces.h"

namespace quad {

namespace kit {
using namespace palette;

Model island() {
    struct Ring {
        float radius, height, roughness;
        QRgb colour; ///< Of the band outside it.
    };

    constexpr float top = islandHeight;
    constexpr std::array<Ring, 12> rings{{{0, top, 0, grass},
                                          {16, top, 0, grass},
                                          {30, top, 0, grass},
                                          {43, top, 0, grass},
                                          {55, top, 0, grass},
                                          {61, top - 0.5F, 0.4F, 0xBFA977},
                                          {63, 1, 0.25F, sand},
                                          {70, 0.15F, 0, white},
                                          {70.9F, 0.15F, 0, lagoon},
                                          {76, 0.15F, 0, 0x62C2CF},
                                          {83, 0.15F, 0, 0x4DB2CB},
                                          {91, 0.15F, 0, 0}}};
    constexpr int sides = 56;
    const auto point = [&](size_t r, int s) {
        s %= sides;
        const float angle = 360 * float(s) / sides, a = radians(angle);
        const float coast = 1 + 0.07F * sine(3 * a + 1) + 0.05F * sine(5 * a) + 0.012F * Builder::noise(s);
        return facing(angle) * rings[r].radius * coast +
               up * (rings[r].height + rings[r].roughness * Builder::noise(int(r) * 100 + s));
    };
    Builder b;
    for (size_t r = 0; r + 1 < rings.size(); ++r) {
        b.glowing = r >= 7;
        for (int s = 0; s < sides; ++s) {
            const auto tint = [&](int n) {
                return r >= 7 ? rings[r].colour
                              : mixed(rings[r].colour, r < 5 ? leaf : stone,
                                      0.06F + 0.06F * Builder::noise(int(r) * 977 + s * 2 + n));
            };
            b.face({point(r, s), point(r + 1, s), point(r + 1, s + 1)}, tint(0));
            if (r > 0) b.face({point(r, s), point(r + 1, s + 1), point(r, s + 1)}, tint(1));
        }
    }
    return b.finish();
}

Model plaza() {
    Builder b;
    // Its rim slopes gently enough for a wheelchair.
    b.lathe({}, {{11.4F, 0}, {9.6F, 0.2F}}, 24, cream);
    b.cylinder({}, 6, 0.22F, 24, stone);
    b.lathe({0, 0.22F, 0}, {{3.6F, 0}, {3.6F, 0.74F}}, 12, white);
    b.cylinder({0, 0.9F, 0}, 3.1F, 0.12F, 12, lagoon);
    b.lathe({0, 1, 0}, {{0.6F, 0}, {0.35F, 1.3F}, {1.5F, 1.8F}}, 8, white);
    b.lathe({0, 2.8F, 0}, {{1.3F, 0}, {0.2F, 0.25F}, {0.35F, 1.2F}, {0, 1.6F}}, 8, lagoon);
    return b.finish();
}

Model path() {
    Builder b;
    b.box({}, {3.6F, 0.12F, 16}, cream, 0.04F);
    return b.finish();
}

Model tree(QRgb crown) {
    Builder b;
    b.lathe({0, -0.5F, 0}, {{0.45F, 0}, {0.28F, 3.5F}}, 6, walnut);
    b.blob({0, 4.6F, 0}, {2.4F, 2.2F, 2.4F}, crown);
    b.blob({1.4F, 3.6F, 0.7F}, {1.5F, 1.3F, 1.5F}, mixed(crown, white, 0.15F));
    b.blob({-1.3F, 3.7F, -0.6F}, {1.4F, 1.2F, 1.4F}, mixed(crown, forest, 0.15F));
    return b.finish();
}

Model pine() {
    Builder b;
    b.cylinder({0, -0.5F, 0}, 0.3F, 2.2F, 6, walnut);
    for (int i = 0; i < 3; ++i)
        b.lathe({0, 1.4F + 1.8F * float(i), 0}, {{2.3F - 0.55F * float(i), 0}, {0, 3.4F}}, 7,
                mixed(forest, leaf, 0.2F * float(i)));
    return b.finish();
}

Model rock() {
    Builder b;
    b.blob({0, 0.5F, 0}, {2, 1.5F, 1.6F}, grey, 0.2F);
    b.blob({1.9F, 0.2F, 0.8F}, {1, 0.8F, 1.1F}, stone, 0.2F);
    return b.finish();
}

} // namespace kit

} // namespace quad
