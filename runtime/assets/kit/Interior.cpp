#include "runtime/assets/kit/Parts.h"
#include "runtime/assets/kit/Pieces.h"

namespace quad {

namespace kit {
using namespace palette;

namespace {
void wall(Builder& b, float length, bool windows, QRgb accent) {
    constexpr float height = 3.1F;
    b.panel({0, 0, 0}, length, 0.12F, white);
    b.panel({0, 0.12F, 0}, length, 0.83F, accent);
    b.panel({0, 0.95F, 0}, length, 0.06F, white);
    b.panel({0, 1.01F, 0}, length, height - 1.13F, cream);
    b.panel({0, height - 0.12F, 0}, length, 0.12F, white);
    const int bays = int(length / 3.2F);
    for (int i = 0; i < bays; ++i) {
        const float x = (float(i) + 0.5F) * length / float(bays) - length / 2;
        if (windows) {
            b.panel({x, 1.2F, 0.01F}, 2, 1.5F, white);
            b.glowing = true;
            for (const float pane : {-0.63F, 0.0F, 0.63F}) {
                b.panel({x + pane, 1.28F, 0.02F}, 0.57F, 0.9F, 0xCDE9F3);
                b.panel({x + pane, 2.23F, 0.02F}, 0.57F, 0.39F, glass);
            }
            b.glowing = false;
        } else {
            b.panel({x, 1.75F, 0.01F}, 0.8F, 1, walnut);
            b.panel({x, 1.79F, 0.02F}, 0.72F, 0.92F, white);
            b.face({{x - 0.28F, 1.9F, 0.03F}, {x + 0.28F, 1.9F, 0.03F}, {x - 0.05F, 2.4F, 0.03F}}, spines[size_t(i)]);
            b.panel({x + 0.16F, 2.4F, 0.03F}, 0.16F, 0.16F, spines[size_t(i) + 2]);
        }
    }
}
} // namespace

Model room(float width, float depth) {
    Builder b;
    b.box({0, -0.32F, 0}, {width + 0.3F, 0.3F, depth + 0.3F}, stone, 0.04F);
    const int rows = int(depth / 0.5F);
    for (int row = 0; row < rows; ++row) {
        const float z0 = float(row) * depth / float(rows) - depth / 2,
                    z1 = float(row + 1) * depth / float(rows) - depth / 2;
        float x0 = -width / 2;
        for (int plank = 0; x0 < width / 2; ++plank) {
            const float x1 = std::min(width / 2, x0 + (plank == 0 ? float(1 + row % 3) : 3.0F));
            const int shade = int(Builder::noise(row * 17 + plank) * 7);
            b.face({{x0, 0, z1}, {x1, 0, z1}, {x1, 0, z0}, {x0, 0, z0}},
                   qRgb(qRed(oak) + shade, qGreen(oak) + shade, qBlue(oak) + shade));
            x0 = x1;
        }
    }
    for (int side = 0; side < 4; ++side) {
        const float heading = 90 * float(side);
        b.at(facing(heading) * -(side % 2 ? width : depth) / 2, heading,
             [&] { wall(b, side % 2 ? depth : width, side % 2 == 1, sage); });
    }
    return b.finish();
}

Model partition() {
    Builder b;
    b.box({0, 0, 0}, {2, 1.3F, 0.1F}, white, 0.02F);
    b.box({0, 0.25F, 0}, {1.84F, 0.95F, 0.13F}, teal, 0.01F);
    return b.finish();
}

Model platform() {
    Builder b;
    b.box({0, 0, 0}, {4, 0.54F, 3}, pineWood, 0.015F);
    for (int step = 1; step <= 2; ++step)
        b.box({0, 0, 1.36F + 0.28F * float(step)}, {1.8F, 0.54F - 0.18F * float(step), 0.28F}, walnut, 0.015F);
    return b.finish();
}

Model desk() {
    Builder b;
    legs(b, 1.3F, 0.6F, 0.71F, slate);
    b.box({0, 0.71F, 0}, {1.45F, 0.04F, 0.72F}, white, 0.012F);
    b.box({0.45F, 0.05F, 0}, {0.2F, 0.45F, 0.45F}, slate, 0.015F);
    monitor(b, {-0.05F, 0.75F, -0.15F}, navy);
    b.cylinder({-0.55F, 0.75F, 0.1F}, 0.04F, 0.1F, 8, coral);
    return b.finish();
}

Model roundTable() {
    Builder b;
    b.lathe({}, {{0.3F, 0}, {0.05F, 0.06F}, {0.05F, 0.71F}}, 10, slate);
    b.lathe({0, 0.71F, 0}, {{0.56F, 0}, {0.6F, 0.025F}, {0.59F, 0.04F}}, 18, white);
    b.at({0.15F, 0.75F, 0.1F}, 25, [&] { b.box({}, {0.2F, 0.03F, 0.28F}, gold); });
    b.cylinder({-0.25F, 0.75F, -0.1F}, 0.04F, 0.1F, 8, teal);
    return b.finish();
}

Model chair() {
    Builder b;
    legs(b, 0.38F, 0.38F, 0.42F, walnut);
    b.box({0, 0.42F, 0}, {0.48F, 0.07F, 0.48F}, coral, 0.025F);
    for (const float x : {-0.19F, 0.19F}) b.box({x, 0.45F, -0.22F}, {0.04F, 0.3F, 0.04F}, walnut);
    b.box({0, 0.64F, -0.21F}, {0.48F, 0.26F, 0.07F}, coral, 0.025F);
    return b.finish();
}

Model sofa() {
    Builder b;
    legs(b, 1.8F, 0.65F, 0.1F, walnut);
    b.box({0, 0.1F, 0}, {1.9F, 0.22F, 0.82F}, navy, 0.04F);
    b.box({0, 0.3F, -0.33F}, {1.9F, 0.55F, 0.2F}, navy, 0.06F);
    for (const float s : {-1.0F, 1.0F}) {
        b.box({s * 0.95F, 0.1F, 0}, {0.2F, 0.54F, 0.86F}, navy, 0.06F);
        b.box({s * 0.425F, 0.32F, 0.08F}, {0.84F, 0.16F, 0.68F}, cushion, 0.05F);
        b.at({s * 0.62F, 0.47F, -0.13F}, s * -20, [&] {
            b.box({}, {0.36F, 0.33F, 0.13F}, s < 0 ? gold : coral, 0.05F);
        });
    }
    return b.finish();
}

Model reception() {
    Builder b;
    b.box({}, {2.4F, 1, 0.7F}, white, 0.03F);
    b.box({0, 1, 0}, {2.56F, 0.06F, 0.84F}, walnut, 0.02F);
    for (int i = -5; i <= 5; ++i)
        b.box({0.2F * float(i), 0.1F, 0.36F}, {0.12F, 0.8F, 0.03F}, i == 3 ? coral : pineWood);
    b.at({-0.6F, 1.06F, 0.1F}, 180, [&] { monitor(b, {}, teal); });
    b.lathe({0.8F, 1.06F, 0.15F}, {{0.07F, 0}, {0.05F, 0.05F}, {0, 0.08F}}, 8, gold);
    return b.finish();
}

Model bookshelf() {
    Builder b;
    b.box({0, 0, -0.18F}, {1.8F, 2.05F, 0.03F}, walnut);
    for (const float x : {-0.9F, 0.0F, 0.9F}) b.box({x, 0, 0}, {0.05F, 2.08F, 0.42F}, walnut);
    for (int shelf = 0; shelf <= 4; ++shelf) {
        const float y = 0.06F + 0.49F * float(shelf);
        b.box({0, y, 0}, {1.8F, 0.04F, 0.4F}, walnut);
        for (int i = 0; i < 16 && shelf < 4; ++i) {
            const int seed = shelf * 31 + i;
            if (Builder::noise(seed) > 0.68F) continue;
            b.box({-0.81F + 0.1F * float(i) + (i > 7 ? 0.12F : 0), y + 0.04F, 0.02F},
                  {0.09F, 0.32F + 0.06F * Builder::noise(seed + 500), 0.26F},
                  spines[size_t((Builder::noise(seed + 900) + 1) * 3.49F)]);
        }
    }
    return b.finish();
}

Model practiceTable() {
    Builder b;
    legs(b, 1.8F, 0.8F, 0.7F, walnut);
    b.box({0, 0.7F, 0}, {2, 0.05F, 0.95F}, pineWood, 0.015F);
    b.box({0, 0.75F, 0.12F}, {0.95F, 0.006F, 0.55F}, forest);
    monitor(b, {0, 0.756F, -0.15F}, teal);
    for (int i = 0; i < 4; ++i)
        b.at({-0.72F, 0.75F + 0.045F * float(i), 0.1F}, 18 * Builder::noise(i), [&] {
            b.box({}, {0.24F, 0.045F, 0.32F}, spines[size_t(i)], 0.008F);
        });
    b.lathe({0.75F, 0.75F, -0.2F}, {{0.09F, 0}, {0.015F, 0.03F}, {0.015F, 0.36F}}, 8, slate);
    b.lathe({0.75F, 1.08F, -0.2F}, {{0.15F, 0}, {0.07F, 0.15F}}, 10, gold);
    return b.finish();
}

Model whiteboard() {
    Builder b;
    for (const float x : {-0.95F, 0.95F}) {
        b.box({x, 0, 0}, {0.05F, 1.95F, 0.05F}, slate);
        b.box({x, 0, 0}, {0.07F, 0.05F, 0.55F}, slate, 0.01F);
    }
    b.box({0, 0.8F, 0}, {1.86F, 1.1F, 0.04F}, white, 0.01F);
    for (int i = 0; i < 4; ++i) {
        b.panel({0.2F + 0.17F * float(i), 1, 0.025F}, 0.11F, 0.2F + 0.14F * float(i), spines[size_t(i)]);
        b.panel({-0.45F, 1.65F - 0.17F * float(i), 0.025F}, 0.6F + 0.1F * Builder::noise(i), 0.03F, slate);
    }
    return b.finish();
}

Model plant() {
    Builder b;
    b.lathe({}, {{0.17F, 0}, {0.24F, 0.38F}, {0.26F, 0.39F}, {0.26F, 0.46F}}, 10, brick);
    b.cylinder({0, 0.46F, 0}, 0.025F, 0.7F, 5, walnut);
    b.blob({0, 1.3F, 0}, {0.3F, 0.32F, 0.3F}, leaf);
    b.blob({0.16F, 0.98F, 0.08F}, {0.24F, 0.22F, 0.24F}, grass);
    b.blob({-0.15F, 0.88F, -0.06F}, {0.22F, 0.2F, 0.22F}, forest);
    return b.finish();
}

Model lamp() {
    Builder b;
    b.lathe({}, {{0.18F, 0}, {0.02F, 0.05F}, {0.02F, 1.45F}}, 10, ink);
    b.glowing = true;
    b.lathe({0, 1.4F, 0}, {{0.26F, 0}, {0.16F, 0.32F}}, 12, lamplight);
    return b.finish();
}

Model rug() {
    Builder b;
    const std::array colours{coral, cream, gold, cream};
    for (size_t i = 0; i < colours.size(); ++i)
        b.cylinder({}, 1.6F - 0.3F * float(i) + (i == 1 ? 0.1F : 0), 0.008F + 0.003F * float(i), 24, colours[i]);
    return b.finish();
}

} // namespace kit

} // namespace quad
