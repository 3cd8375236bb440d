#include "runtime/assets/kit/Parts.h"
#include "runtime/assets/kit/Pieces.h"

namespace quad {

namespace kit {
using namespace palette;

Model screenOnStand() {
    Builder b;
    monitor(b, {}, navy, true);
    return b.finish();
}

Model laptop() {
    Builder b;
    b.box({}, {0.36F, 0.018F, 0.25F}, stone, 0.006F);
    b.box({0, 0.018F, -0.03F}, {0.3F, 0.002F, 0.12F}, slate);
    b.transform.translate(0, 0.012F, -0.12F);
    rotate(b.transform, -15, {1, 0, 0});
    b.box({}, {0.36F, 0.24F, 0.012F}, stone, 0.004F);
    b.glowing = true;
    b.panel({0, 0.02F, 0.009F}, 0.33F, 0.2F, palette::sea);
    b.panel({-0.05F, 0.07F, 0.012F}, 0.16F, 0.11F, white);
    return b.finish();
}

Model keyboard() {
    Builder b;
    b.box({}, {0.44F, 0.016F, 0.15F}, white, 0.005F);
    for (int row = 0; row < 3; ++row)
        for (int key = 0; key < 10; ++key)
            b.box({0.04F * float(key) - 0.18F, 0.016F, 0.032F * float(row) - 0.048F}, {0.032F, 0.006F, 0.025F},
                  key == 9 && row == 1 ? coral : grey);
    b.box({0, 0.016F, 0.05F}, {0.2F, 0.006F, 0.025F}, grey);
    return b.finish();
}

Model mouse() {
    Builder b;
    b.box({}, {0.22F, 0.003F, 0.19F}, navy);
    b.box({0, 0.003F, 0}, {0.065F, 0.034F, 0.11F}, white, 0.014F);
    b.box({0, 0.035F, -0.025F}, {0.008F, 0.006F, 0.02F}, slate);
    return b.finish();
}

Model serverRack() {
    Builder b;
    b.box({}, {0.7F, 1.9F, 0.75F}, ink, 0.025F);
    for (int unit = 0; unit < 7; ++unit) {
        const float y = 0.14F + 0.24F * float(unit);
        b.glowing = false;
        b.panel({0, y, 0.38F}, 0.58F, 0.2F, slate);
        b.glowing = true;
        for (int led = 0; led < 3; ++led)
            b.panel({0.07F * float(led) - 0.22F, y + 0.08F, 0.386F}, 0.04F, 0.04F,
                    Builder::noise(unit * 3 + led) > 0.5F ? gold : lagoon);
    }
    return b.finish();
}

Model printer() {
    Builder b;
    b.box({}, {0.7F, 0.62F, 0.58F}, stone, 0.02F);
    b.box({0, 0.62F, 0}, {0.6F, 0.14F, 0.5F}, slate);
    b.box({0, 0.76F, 0}, {0.72F, 0.22F, 0.6F}, white, 0.03F);
    b.box({0, 0.66F, 0.3F}, {0.3F, 0.01F, 0.2F}, white);
    for (const float y : {0.22F, 0.46F}) b.panel({0, y, 0.295F}, 0.3F, 0.03F, slate);
    b.glowing = true;
    b.panel({0.18F, 0.83F, 0.305F}, 0.18F, 0.08F, lagoon);
    return b.finish();
}

Model television() {
    Builder b;
    b.panel({0, 0, 0.05F}, 2, 1.16F, ink);
    b.glowing = true;
    b.panel({0, 0.04F, 0.057F}, 1.92F, 1.08F, navy);
    for (int i = 0; i < 5; ++i)
        b.panel({0.15F + 0.15F * float(i), 0.2F, 0.065F}, 0.11F, 0.2F + 0.13F * float(i), i == 4 ? gold : lagoon);
    for (int i = 0; i < 4; ++i)
        b.panel({-0.48F, 0.85F - 0.19F * float(i), 0.065F}, 0.66F, i ? 0.04F : 0.1F, i ? glass : white);
    return b.finish();
}

} // namespace kit

} // namespace quad
