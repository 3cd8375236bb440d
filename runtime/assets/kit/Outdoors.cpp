#include "runtime/assets/kit/Parts.h"
#include "runtime/assets/kit/Pieces.h"

namespace quad {

namespace kit {
using namespace palette;

Model palm() {
    Builder b;
    const auto trunk = [](int i) { return QVector3D(0.09F * float(i * i), 1.7F * float(i) - 0.4F, 0); };
    for (int i = 0; i < 4; ++i) bar(b, trunk(i), trunk(i + 1), 0.5F - 0.06F * float(i), i % 2 ? pineWood : oak);
    fronds(b, trunk(4), 3.2F, 8);
    return b.finish();
}

Model bush() {
    Builder b;
    b.blob({0, 0.5F, 0}, {1.1F, 0.9F, 1}, leaf);
    b.blob({0.9F, 0.35F, 0.4F}, {0.7F, 0.6F, 0.7F}, blossom);
    return b.finish();
}

Model bench() {
    Builder b;
    for (const float x : {-0.75F, 0.75F}) {
        b.box({x, 0, 0}, {0.07F, 0.42F, 0.46F}, slate);
        b.box({x, 0.42F, -0.23F}, {0.07F, 0.45F, 0.05F}, slate);
    }
    for (int i = 0; i < 3; ++i) b.box({0, 0.42F, 0.16F * float(i) - 0.13F}, {1.8F, 0.04F, 0.14F}, pineWood);
    for (const float y : {0.57F, 0.74F}) b.box({0, y, -0.19F}, {1.8F, 0.13F, 0.04F}, pineWood);
    return b.finish();
}

Model streetLamp() {
    Builder b;
    b.lathe({}, {{0.22F, 0}, {0.09F, 0.7F}, {0.07F, 3.6F}}, 5, slate);
    b.lathe({0, 4.15F, 0}, {{0.45F, 0}, {0, 0.35F}}, 4, slate);
    b.glowing = true;
    b.lathe({0, 3.6F, 0}, {{0.2F, 0}, {0.33F, 0.55F}}, 4, lamplight);
    return b.finish();
}

Model pier() {
    Builder b;
    for (int i = 0; i < 10; ++i) b.box({0, 1.1F, 1.8F * float(i) - 8.1F}, {3.6F, 0.2F, 1.8F}, i % 2 ? pineWood : oak);
    for (int i = 0; i < 8; ++i)
        b.box({i % 2 ? -1.8F : 1.8F, -1.5F, 2.8F * float(i - i % 2) - 8.4F}, {0.35F, 3.4F, 0.35F}, walnut);
    return b.finish();
}

Model boat() {
    Builder b;
    b.transform.scale(1, 1, 2.8F);
    b.lathe({0, -0.5F, 0}, {{0.7F, 0}, {1.4F, 1.3F}}, 7, coral);
    b.cylinder({0, 0.8F, 0}, 1.22F, 0.05F, 7, oak);
    b.transform = {};
    b.cylinder({0, 0.8F, 0.6F}, 0.09F, 7.4F, 5, walnut);
    for (std::vector sail : {std::vector<QVector3D>{{0, 1.7F, 0.4F}, {0.7F, 1.7F, -3}, {0, 8, 0.5F}},
                             std::vector<QVector3D>{{0, 1.3F, 3.3F}, {0.5F, 1.5F, 0.8F}, {0, 7, 0.7F}}}) {
        b.face(sail, white);
        std::ranges::reverse(sail);
        b.face(sail, white);
    }
    return b.finish();
}

Model lighthouse() {
    Builder b;
    b.lathe({0, -1.5F, 0}, {{4, 0}, {3.4F, 2.2F}}, 8, stone);
    for (int band = 0; band < 4; ++band)
        b.lathe({0, 0.7F + 3.2F * float(band), 0},
                {{2.6F - 0.25F * float(band), 0}, {2.35F - 0.25F * float(band), 3.2F}}, 10, band % 2 ? coral : white);
    b.cylinder({0, 13.5F, 0}, 2.3F, 0.4F, 10, slate);
    b.lathe({0, 15.7F, 0}, {{1.8F, 0}, {0, 1.8F}}, 10, coral);
    b.glowing = true;
    b.cylinder({0, 13.9F, 0}, 1.2F, 1.8F, 8, lamplight);
    return b.finish();
}

Model cloud() {
    Builder b;
    b.glowing = true;
    b.shade = [](QVector3D at, QRgb) { return mixed(0xCFDDEE, 0xFFFFFF, std::clamp(at.y() / 3.5F, 0.0F, 1.0F)); };
    b.blob({0, 2.6F, 0}, {5, 3, 4}, white);
    b.blob({5, 1.8F, 0.6F}, {3.8F, 2, 3}, white);
    b.blob({-5.2F, 1.7F, -0.4F}, {3.6F, 1.8F, 2.8F}, white);
    return b.finish();
}

} // namespace kit

} // namespace quad
