#include "runtime/assets/kit/Parts.h"
#include "runtime/assets/kit/Pieces.h"

namespace quad {

namespace kit {
using namespace palette;

Model telescope() {
    Builder b;
    for (int leg = 0; leg < 3; ++leg) bar(b, facing(120 * float(leg)) * 0.5F + up * 0.02F, up * 1.15F, 0.06F, walnut);
    b.cylinder({0, 1.05F, 0}, 0.11F, 0.24F, 8, ink);
    b.transform.translate(0, 1.36F, 0);
    rotate(b.transform, 58, {1, 0, 0});
    b.lathe({0, -0.6F, 0}, {{0.09F, 0}, {0.14F, 1.3F}}, 10, white);
    for (const float y : {-0.62F, -0.05F, 0.62F}) b.cylinder({0, y, 0}, 0.14F + 0.045F * y, 0.16F, 10, gold);
    b.cylinder({0, -0.8F, 0}, 0.035F, 0.2F, 6, ink);
    b.cylinder({0, -0.4F, -0.19F}, 0.035F, 0.4F, 6, gold);
    b.cylinder({0, 0.78F, 0}, 0.135F, 0.01F, 10, glass);
    return b.finish();
}

Model orrery() {
    Builder b;
    b.lathe({}, {{0.5F, 0}, {0.42F, 0.12F}, {0.16F, 0.2F}, {0.16F, 0.62F}, {0.62F, 0.72F}, {0.62F, 0.8F}}, 10, walnut);
    b.cylinder({0, 0.8F, 0}, 0.56F, 0.01F, 10, navy);
    b.cylinder({0, 0.8F, 0}, 0.03F, 0.55F, 6, gold);
    for (int i = 0; i < 4; ++i) {
        const QVector3D hub = up * (1.1F - 0.07F * float(i)),
                        tip = hub + facing(40 + 107 * float(i)) * (0.36F + 0.13F * float(i));
        bar(b, hub, tip, 0.02F, gold);
        bar(b, tip, flat(tip) + up * 1.4F, 0.02F, gold);
        b.blob(flat(tip) + up * 1.42F, QVector3D(1, 1, 1) * (0.07F + 0.02F * float(i)),
               spines[size_t(i % 2 ? i : i * 2)], 0);
    }
    b.glowing = true;
    b.blob({0, 1.45F, 0}, {0.2F, 0.2F, 0.2F}, lamplight, 0);
    return b.finish();
}

Model workbench() {
    Builder b;
    legs(b, 2, 0.65F, 0.84F, slate);
    b.box({0, 0.84F, 0}, {2.2F, 0.07F, 0.8F}, pineWood, 0.012F);
    b.box({0, 0.2F, 0}, {2, 0.03F, 0.65F}, slate);
    b.box({-0.55F, 0.23F, 0}, {0.6F, 0.3F, 0.4F}, coral, 0.02F);
    b.box({0.4F, 0.23F, 0}, {0.7F, 0.22F, 0.5F}, oak);
    b.box({0, 0.91F, -0.38F}, {2.2F, 0.95F, 0.04F}, teal);
    for (int i = 0; i < 6; ++i) {
        const float x = 0.33F * float(i) - 0.83F, length = 0.34F + 0.1F * Builder::noise(i);
        b.box({x, 1.65F - length, -0.345F}, {0.045F, length, 0.03F}, i % 2 ? gold : coral);
        b.box({x, 1.62F, -0.34F}, {i % 3 ? 0.09F : 0.2F, 0.09F, 0.04F}, stone);
    }
    b.box({0.85F, 0.91F, 0.26F}, {0.16F, 0.16F, 0.3F}, navy, 0.02F);
    bar(b, {0.72F, 0.97F, 0.43F}, {0.98F, 0.97F, 0.43F}, 0.025F, stone);
    b.box({-0.3F, 0.91F, 0.1F}, {0.7F, 0.05F, 0.2F}, oak);
    return b.finish();
}

Model robotArm() {
    Builder b;
    b.box({}, {0.8F, 0.5F, 0.8F}, slate, 0.03F);
    b.cylinder({0, 0.5F, 0}, 0.24F, 0.2F, 10, gold);
    const std::array<QVector3D, 4> knees{{{0, 0.72F, 0}, {0, 1.45F, -0.25F}, {0, 1.7F, 0.45F}, {0, 1.4F, 0.62F}}};
    for (size_t i = 0; i < 3; ++i) {
        bar(b, knees[i], knees[i + 1], 0.19F - 0.04F * float(i), gold);
        b.blob(knees[i], QVector3D(1, 1, 1) * (0.17F - 0.025F * float(i)), ink, 0);
    }
    for (const float x : {-0.1F, 0.1F}) bar(b, knees[3], {x, 1.2F, 0.66F}, 0.035F, ink);
    b.box({0, 1.1F, 0.66F}, {0.17F, 0.17F, 0.17F}, coral);
    return b.finish();
}

Model mazeTable() {
    constexpr float cell = 0.17F;
    constexpr std::array<std::string_view, 7> plan{"#########", "oo#ooo# #", "#o#o#o# #", "#o#o#ooo#",
                                                   "#o#o###o#", "#ooo  #oo", "#########"};
    Builder b;
    legs(b, 1.45F, 1.1F, 0.7F, slate);
    b.box({0, 0.7F, 0}, {1.7F, 0.08F, 1.36F}, navy, 0.015F);
    for (size_t row = 0; row < plan.size(); ++row)
        for (size_t column = 0; column < plan[row].size(); ++column) {
            const QVector3D foot(cell * (float(column) - 4), 0.78F, cell * (float(row) - 3));
            b.glowing = plan[row][column] == 'o';
            if (b.glowing) b.box(foot, {0.09F, 0.04F, 0.09F}, gold);
            if (plan[row][column] == '#') b.box(foot, {cell, 0.07F, cell}, white);
        }
    return b.finish();
}

Model sculpture() {
    Builder b;
    b.box({}, {0.7F, 0.7F, 0.7F}, white, 0.02F);
    const auto onLoop = [](int i) {
        const float turn = 2 * pi * float(i) / 14;
        return QVector3D(0.46F * sine(turn), 1.36F - 0.62F * cosine(turn), 0.16F * sine(2 * turn));
    };
    for (int i = 0; i < 14; ++i) bar(b, onLoop(i), lerp(onLoop(i), onLoop(i + 1), 1.15F), 0.15F, coral);
    b.blob({0, 1.02F, 0}, {0.21F, 0.21F, 0.21F}, gold, 0);
    return b.finish();
}

Model easel() {
    Builder b;
    for (const QVector3D foot :
         {QVector3D(-0.36F, 0.01F, 0.2F), QVector3D(0.36F, 0.01F, 0.2F), QVector3D(0, 0.01F, -0.5F)})
        bar(b, foot, {foot.x() * 0.2F, 1.85F, -0.02F}, 0.045F, walnut);
    b.box({0, 0.74F, 0.17F}, {0.95F, 0.04F, 0.14F}, walnut);
    b.box({0, 0.78F, 0.15F}, {0.86F, 0.86F, 0.03F}, white);
    b.panel({0, 1.1F, 0.168F}, 0.76F, 0.49F, glass);
    b.panel({0, 0.83F, 0.168F}, 0.76F, 0.27F, palette::sea);
    b.face({{-0.3F, 1.1F, 0.171F}, {0.2F, 1.1F, 0.171F}, {-0.08F, 1.42F, 0.171F}}, leaf);
    disc(b, {0.22F, 1.44F, 0.171F}, 0.08F, gold);
    return b.finish();
}

Model fireplace() {
    Builder b;
    b.box({0, 0, 0.1F}, {1.8F, 0.08F, 0.7F}, stone);
    for (const float x : {-0.62F, 0.62F}) b.box({x, 0.08F, -0.03F}, {0.36F, 0.8F, 0.44F}, brick);
    b.box({0, 0.88F, -0.03F}, {1.6F, 0.3F, 0.44F}, brick);
    b.box({0, 0.08F, -0.22F}, {0.88F, 0.8F, 0.06F}, ink);
    b.box({0, 1.18F, 0}, {1.8F, 0.08F, 0.5F}, walnut, 0.015F);
    b.box({0, 0.08F, 0.03F}, {0.6F, 0.1F, 0.2F}, walnut, 0.03F);
    b.box({0.4F, 1.26F, 0}, {0.3F, 0.22F, 0.16F}, teal);
    for (const float x : {-0.62F, -0.45F}) b.cylinder({x, 1.26F, 0}, 0.035F, -0.4F * x, 6, cream);
    b.glowing = true;
    for (int i = -1; i <= 1; ++i)
        b.lathe({0.17F * float(i), 0.17F, 0}, {{0.07F, 0}, {0.13F, 0.1F}, {0, i ? 0.36F : 0.55F}}, 5, i ? coral : gold);
    return b.finish();
}

Model teaTrolley() {
    Builder b;
    legs(b, 0.9F, 0.45F, 0.85F, slate);
    for (const float y : {0.2F, 0.8F}) b.box({0, y, 0}, {0.95F, 0.04F, 0.5F}, pineWood);
    b.lathe({-0.25F, 0.84F, 0}, {{0.14F, 0}, {0.15F, 0.36F}, {0.03F, 0.44F}}, 8, coral);
    b.box({-0.25F, 0.94F, 0.17F}, {0.04F, 0.05F, 0.08F}, ink);
    for (int i = 0; i < 4; ++i)
        b.cylinder({0.08F + 0.09F * float(i), 0.84F, i % 2 ? 0.1F : -0.08F}, 0.045F, 0.09F, 6, spines[size_t(i) + 1]);
    b.cylinder({0.15F, 0.24F, 0}, 0.16F, 0.14F, 8, white);
    return b.finish();
}

Model theatreSeat() {
    Builder b;
    b.box({0, 0.32F, 0.03F}, {0.5F, 0.13F, 0.48F}, lips, 0.04F);
    b.box({0, 0.38F, -0.22F}, {0.52F, 0.62F, 0.12F}, lips, 0.045F);
    for (const float x : {-0.28F, 0.28F}) {
        b.box({x, 0, -0.03F}, {0.04F, 0.6F, 0.42F}, ink);
        b.box({x, 0.6F, 0}, {0.07F, 0.035F, 0.48F}, oak);
    }
    return b.finish();
}

Model curtain() {
    constexpr float height = 3, fold = 0.15F;
    Builder b;
    for (int i = 0; i < 8; ++i) {
        const auto edge = [](int n, float y) { return QVector3D(fold * float(n - 4), y, n % 2 ? 0.16F : 0.03F); };
        b.face({edge(i, 0), edge(i + 1, 0), edge(i + 1, height), edge(i, height)}, lips);
    }
    b.panel({0, height - 0.16F, 0.17F}, 1.26F, 0.18F, gold);
    return b.finish();
}

Model flowerBed() {
    Builder b;
    b.cylinder({}, 3, 0.35F, 12, stone);
    b.cylinder({}, 2.7F, 0.42F, 12, forest);
    for (int i = 0; i < 7; ++i)
        b.blob(facing(360.0F / 7 * float(i)) * 1.8F + up * 0.6F, {0.75F, 0.45F, 0.75F}, i % 2 ? blossom : coral);
    b.blob({0, 0.8F, 0}, {1, 0.7F, 1}, gold);
    return b.finish();
}

Model pond() {
    Builder b;
    b.transform.scale(1.35F, 1, 1);
    b.lathe({}, {{6.2F, 0}, {5.8F, 0.25F}}, 11, sand);
    b.cylinder({}, 5.2F, 0.32F, 11, palette::sea);
    b.transform = {};
    for (int i = 0; i < 4; ++i) {
        b.cylinder(facing(100 * float(i)) * (1.5F + 0.7F * float(i)), 0.6F, 0.38F, 6, leaf);
        b.blob(facing(130 + 31 * float(i)) * 6 + up * 0.4F, {1.1F, 0.8F, 0.9F}, i % 2 ? grey : forest);
    }
    return b.finish();
}

Model tennisCourt() {
    Builder b;
    b.box({}, {26, 0.15F, 14}, brick);
    b.box({}, {21.6F, 0.22F, 10.6F}, white);
    for (const float x : {-1.0F, 1.0F}) {
        b.box({x * 8.2F, 0, 0}, {4.6F, 0.29F, 10}, teal);
        for (const float z : {-2.58F, 2.58F}) b.box({x * 2.82F, 0, z}, {5.6F, 0.29F, 4.85F}, teal);
        b.box({0, 0, x * 5.8F}, {0.2F, 1.4F, 0.2F}, ink);
    }
    b.box({0, 0.4F, 0}, {0.06F, 0.75F, 11.6F}, slate);
    b.box({0, 1.15F, 0}, {0.12F, 0.14F, 11.6F}, white);
    return b.finish();
}

Model parasolTable() {
    Builder b;
    b.cylinder({}, 0.04F, 2.3F, 6, white);
    b.cylinder({0, 0.7F, 0}, 0.6F, 0.05F, 8, pineWood);
    for (int i = 0; i < 4; ++i) b.cylinder(facing(90 * float(i)) * 0.95F, 0.2F, 0.45F, 6, walnut);
    for (int i = 0; i < 8; ++i) {
        const QVector3D from = facing(45 * float(i)) * 1.5F + up * 2.05F,
                        to = facing(45 * float(i + 1)) * 1.5F + up * 2.05F;
        b.face({from, to, up * 2.6F}, i % 2 ? coral : white);
        b.face({to, from, up * 2.58F}, cream);
    }
    return b.finish();
}

} // namespace kit

} // namespace quad
