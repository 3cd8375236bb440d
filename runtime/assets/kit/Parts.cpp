#include "runtime/assets/kit/Parts.h"

namespace quad {

namespace kit {
using namespace palette;

void legs(Builder& b, float width, float depth, float height, QRgb colour) {
    for (const float x : {-width / 2, width / 2})
        for (const float z : {-depth / 2, depth / 2}) b.box({x, 0, z}, {0.05F, height, 0.05F}, colour);
}

void monitor(Builder& b, QVector3D foot, QRgb picture, bool alone) {
    b.at(foot, 0, [&] {
        b.box({}, {0.22F, 0.015F, 0.16F}, slate);
        b.box({0, 0, -0.03F}, {0.05F, 0.2F, 0.03F}, slate);
        b.box({0, 0.12F, 0}, {0.6F, 0.37F, 0.035F}, ink, 0.01F);
        if (!alone) {
            b.box({0, 0, 0.3F}, {0.42F, 0.018F, 0.14F}, stone, 0.005F);
            b.box({0.32F, 0, 0.3F}, {0.06F, 0.025F, 0.1F}, stone, 0.01F);
        }
        b.glowing = true;
        b.panel({0, 0.14F, 0.02F}, 0.56F, 0.33F, picture);
        for (int i = 0; i < 4; ++i)
            b.panel({-0.06F + 0.03F * float(i % 2), 0.19F + 0.065F * float(i), 0.025F}, 0.3F + 0.06F * float(i % 2),
                    0.025F, white);
        b.glowing = false;
    });
}

void disc(Builder& b, QVector3D centre, float radius, QRgb colour) {
    std::vector<QVector3D> rim(12);
    for (size_t i = 0; i < rim.size(); ++i)
        rim[i] = centre + QVector3D(cosine(float(i) * pi / 6), sine(float(i) * pi / 6), 0) * radius;
    b.face(rim, colour);
}

void bar(Builder& b, QVector3D from, QVector3D to, float thickness, QRgb colour) {
    const QMatrix4x4 before = b.transform;
    b.transform.translate(from);
    b.transform.rotate(QQuaternion::rotationTo(up, unit(to - from)));
    b.box({}, {thickness, (to - from).length(), thickness}, colour);
    b.transform = before;
}

void fronds(Builder& b, QVector3D root, float length, int count) {
    for (int i = 0; i < count; ++i)
        b.at(root, 360 * float(i) / float(count) + 15 * Builder::noise(i), [&] {
            const float rise = length * (i % 2 ? 0.55F : 0.28F);
            const QVector3D middle(0, rise, length * 0.5F), side(length * 0.17F, 0, 0),
                tip(0, rise - length * 0.35F, length);
            for (std::vector half : {std::vector{QVector3D(), middle - side, middle + side},
                                     std::vector{middle + side, middle - side, tip}}) {
                b.face(half, i % 2 ? leaf : forest);
                std::ranges::reverse(half);
                b.face(half, forest);
            }
        });
}

void rail(Builder& b, QVector3D from, QVector3D to) {
    const int gaps = std::max(1, int(flat(to - from).length() / 0.6F));
    for (int i = 0; i <= gaps; ++i) b.box(lerp(from, to, float(i) / float(gaps)), {0.04F, 0.95F, 0.04F}, white);
    bar(b, from + up * 0.96F, to + up * 0.96F, 0.07F, walnut);
    bar(b, from + up * 0.5F, to + up * 0.5F, 0.03F, white);
}

QRgb mixed(QRgb a, QRgb b, float t) {
    const auto mix = [t](int x, int y) { return int(std::lerp(float(x), float(y), t)); };
    return qRgb(mix(qRed(a), qRed(b)), mix(qGreen(a), qGreen(b)), mix(qBlue(a), qBlue(b)));
}

} // namespace kit

} // namespace quad
