#include "runtime/assets/kit/Parts.h"
#include "runtime/assets/kit/Pieces.h"

namespace quad {

namespace kit {
using namespace palette;

Model doubleDesk() {
    Builder b;
    legs(b, 2.6F, 0.65F, 0.71F, white);
    b.box({0, 0.71F, 0}, {2.8F, 0.04F, 0.8F}, pineWood, 0.012F);
    b.box({0, 0.6F, -0.41F}, {2.7F, 0.42F, 0.04F}, teal, 0.015F);
    monitor(b, {-0.7F, 0.75F, -0.15F}, navy);
    monitor(b, {0.7F, 0.75F, -0.15F}, forest);
    b.box({0, 0.75F, 0.1F}, {0.18F, 0.03F, 0.25F}, gold);
    return b.finish();
}

Model longTable() {
    Builder b;
    for (const float x : {-1.2F, 1.2F}) {
        b.box({x, 0, 0}, {0.08F, 0.05F, 0.9F}, slate);
        b.box({x, 0, 0}, {0.08F, 0.7F, 0.3F}, slate);
    }
    b.box({0, 0.7F, 0}, {3.2F, 0.05F, 1.2F}, pineWood, 0.02F);
    return b.finish();
}

Model coffeeTable() {
    Builder b;
    legs(b, 0.95F, 0.45F, 0.42F, ink);
    b.box({0, 0.42F, 0}, {1.15F, 0.05F, 0.62F}, walnut, 0.02F);
    b.at({-0.2F, 0.47F, 0}, 18, [&] { b.box({}, {0.3F, 0.02F, 0.22F}, lagoon); });
    b.cylinder({0.3F, 0.47F, 0.08F}, 0.045F, 0.09F, 8, white);
    return b.finish();
}

Model officeChair() {
    Builder b;
    for (int i = 0; i < 5; ++i) bar(b, {0, 0.1F, 0}, facing(72 * float(i)) * 0.28F + up * 0.02F, 0.04F, ink);
    b.cylinder({0, 0.08F, 0}, 0.03F, 0.36F, 6, grey);
    b.box({0, 0.44F, 0}, {0.48F, 0.08F, 0.48F}, teal, 0.03F);
    b.box({0, 0.45F, -0.26F}, {0.07F, 0.3F, 0.03F}, ink);
    b.box({0, 0.6F, -0.23F}, {0.44F, 0.42F, 0.07F}, teal, 0.03F);
    return b.finish();
}

Model armchair() {
    Builder b;
    legs(b, 0.7F, 0.62F, 0.14F, walnut);
    b.box({0, 0.14F, 0}, {0.8F, 0.2F, 0.78F}, gold, 0.04F);
    b.box({0, 0.3F, -0.31F}, {0.8F, 0.62F, 0.18F}, gold, 0.06F);
    for (const float x : {-0.38F, 0.38F}) b.box({x, 0.14F, 0}, {0.16F, 0.5F, 0.8F}, gold, 0.05F);
    b.box({0, 0.34F, 0.08F}, {0.6F, 0.14F, 0.62F}, cream, 0.05F);
    return b.finish();
}

Model stool() {
    Builder b;
    for (int i = 0; i < 3; ++i)
        bar(b, facing(120 * float(i)) * 0.2F + up * 0.005F, facing(120 * float(i)) * 0.1F + up * 0.48F, 0.04F,
            pineWood);
    b.lathe({0, 0.47F, 0}, {{0.17F, 0}, {0.2F, 0.03F}, {0.17F, 0.06F}}, 10, coral);
    return b.finish();
}

Model beanbag() {
    Builder b;
    b.lathe({}, {{0.36F, 0}, {0.5F, 0.14F}, {0.46F, 0.34F}, {0.3F, 0.44F}}, 9, coral);
    b.blob({0, 0.46F, -0.22F}, {0.38F, 0.28F, 0.24F}, coral, 0.05F);
    return b.finish();
}

Model cabinet() {
    Builder b;
    legs(b, 1.45F, 0.32F, 0.12F, walnut);
    b.box({0, 0.12F, 0}, {1.6F, 0.68F, 0.45F}, white, 0.02F);
    b.box({0, 0.8F, 0}, {1.64F, 0.03F, 0.48F}, pineWood);
    for (int i = -1; i <= 1; ++i) {
        b.panel({0.51F * float(i), 0.17F, 0.23F}, 0.48F, 0.58F, i == 1 ? gold : teal);
        b.box({0.51F * float(i), 0.64F, 0.24F}, {0.14F, 0.02F, 0.02F}, ink);
    }
    return b.finish();
}

Model lockers() {
    Builder b;
    b.box({}, {1.7F, 1.8F, 0.45F}, slate, 0.02F);
    for (int i = 0; i < 8; ++i) {
        const QVector3D foot(0.41F * float(i % 4) - 0.615F, i < 4 ? 0.08F : 0.93F, 0.23F);
        b.panel(foot, 0.38F, 0.82F, i % 3 == 0 ? gold : teal);
        b.panel(foot + QVector3D(0.13F, 0.32F, 0.006F), 0.03F, 0.12F, ink);
        b.panel(foot + QVector3D(0, 0.68F, 0.006F), 0.18F, 0.05F, white);
    }
    return b.finish();
}

Model lectern() {
    Builder b;
    b.box({}, {0.6F, 0.06F, 0.5F}, walnut, 0.02F);
    b.box({0, 0.06F, 0}, {0.46F, 1, 0.32F}, walnut, 0.02F);
    disc(b, {0, 0.72F, 0.165F}, 0.12F, gold);
    b.transform.translate(0, 1.06F, 0);
    rotate(b.transform, -15, {1, 0, 0});
    b.box({}, {0.68F, 0.05F, 0.5F}, pineWood, 0.015F);
    b.box({0, 0.05F, 0}, {0.4F, 0.015F, 0.3F}, white);
    return b.finish();
}

Model waterCooler() {
    Builder b;
    b.box({}, {0.36F, 0.98F, 0.36F}, white, 0.03F);
    b.panel({0, 0.6F, 0.185F}, 0.24F, 0.26F, slate);
    for (const float x : {-0.05F, 0.05F}) b.box({x, 0.76F, 0.19F}, {0.04F, 0.05F, 0.04F}, x < 0 ? coral : palette::sea);
    b.lathe({0, 0.98F, 0}, {{0.06F, 0}, {0.15F, 0.08F}, {0.15F, 0.38F}, {0.11F, 0.42F}}, 10, glass);
    return b.finish();
}

} // namespace kit

} // namespace quad
