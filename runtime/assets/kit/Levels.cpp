#include "runtime/assets/kit/Parts.h"
#include "runtime/assets/kit/Pieces.h"

namespace quad {

namespace kit {
using namespace palette;

Model mezzanine() {
    Builder b;
    b.box({}, {6, levelHeight - 0.1F, 4}, white);
    b.box({0, levelHeight - 0.1F, 0}, {6.04F, 0.1F, 4.04F}, pineWood);
    for (int i = 0; i < 5; ++i) b.panel({1.16F * float(i) - 2.32F, 0.15F, 2.006F}, 1.04F, 1.02F, i % 2 ? sage : cream);
    return b.finish();
}

Model stairs() {
    constexpr int steps = 8;
    constexpr float going = 0.3F, rise = levelHeight / steps;
    Builder b;
    for (int step = 1; step <= steps; ++step) {
        const float z = going * (steps / 2.0F + 0.5F - float(step));
        b.box({0, 0, z}, {1.8F, rise * float(step) - 0.04F, going}, white);
        b.box({0, rise * float(step) - 0.04F, z + 0.01F}, {1.84F, 0.04F, going + 0.02F}, pineWood);
    }
    for (const float x : {-0.87F, 0.87F}) rail(b, {x, rise, 1.05F}, {x, levelHeight, -1.05F});
    return b.finish();
}

Model ramp() {
    constexpr float w = 0.9F, l = 6; // 1 in 8.3, which a wheelchair can take
    Builder b;
    b.face({{-w, 0, l}, {w, 0, l}, {w, levelHeight, -l}, {-w, levelHeight, -l}}, pineWood);
    b.face({{w, 0, l}, {w, 0, -l}, {w, levelHeight, -l}}, white);
    b.face({{-w, 0, l}, {-w, levelHeight, -l}, {-w, 0, -l}}, white);
    b.face({{w, 0, -l}, {-w, 0, -l}, {-w, levelHeight, -l}, {w, levelHeight, -l}}, white);
    b.face({{-w, 0, -l}, {w, 0, -l}, {w, 0, l}, {-w, 0, l}}, white);
    for (const float x : {-0.87F, 0.87F}) rail(b, {x, 0, l}, {x, levelHeight, -l});
    return b.finish();
}

Model lift() {
    constexpr float height = levelHeight + 2.1F;
    Builder b;
    b.box({}, {1.5F, 0.03F, 1.5F}, slate);
    legs(b, 1.5F, 1.5F, height, teal);
    b.box({0, height, 0}, {1.64F, 0.14F, 1.64F}, teal, 0.03F);
    for (const float x : {-0.75F, 0.75F}) {
        b.box({x, 0.1F, 0}, {0.02F, height - 0.2F, 1.44F}, glass);
        b.box({x, levelHeight, 0}, {0.06F, 0.08F, 1.5F}, teal);
    }
    b.box({0, 0, -0.75F}, {1.5F, levelHeight, 0.04F}, white);
    b.box({0, 2.15F, 0.75F}, {1.5F, 0.3F, 0.05F}, teal);
    b.face({{-0.24F, 2.22F, 0.78F}, {-0.04F, 2.22F, 0.78F}, {-0.14F, 2.38F, 0.78F}}, white);
    b.face({{0.24F, 2.38F, 0.78F}, {0.04F, 2.38F, 0.78F}, {0.14F, 2.22F, 0.78F}}, white);
    return b.finish();
}

Model liftDoors() {
    Builder b;
    b.panel({0, 0, 0.03F}, 1.9F, 2.6F, slate);
    for (const float x : {-0.39F, 0.39F}) b.panel({x, 0, 0.04F}, 0.76F, 2.2F, stone);
    b.panel({1.15F, 1.05F, 0.03F}, 0.16F, 0.32F, slate);
    b.glowing = true;
    for (const float y : {1.14F, 1.28F}) disc(b, {1.15F, y, 0.04F}, 0.045F, gold);
    b.face({{-0.26F, 2.32F, 0.04F}, {-0.04F, 2.32F, 0.04F}, {-0.15F, 2.5F, 0.04F}}, gold);
    b.face({{0.26F, 2.5F, 0.04F}, {0.04F, 2.5F, 0.04F}, {0.15F, 2.32F, 0.04F}}, white);
    return b.finish();
}

Model railing() {
    Builder b;
    rail(b, {-1, 0, 0}, {1, 0, 0});
    return b.finish();
}

Model column() {
    Builder b;
    b.box({}, {0.55F, 0.12F, 0.55F}, stone, 0.02F);
    b.lathe({0, 0.12F, 0}, {{0.24F, 0}, {0.19F, 0.12F}, {0.17F, 2.72F}, {0.24F, 2.86F}}, 10, white);
    b.box({0, 2.98F, 0}, {0.55F, 0.12F, 0.55F}, stone, 0.02F);
    return b.finish();
}

} // namespace kit

} // namespace quad
