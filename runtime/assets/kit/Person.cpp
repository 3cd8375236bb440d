#include "runtime/assets/kit/Builder.h"
#include "runtime/assets/kit/Pieces.h"
#include "runtime/assets/kit/Skeleton.h"

namespace quad {

namespace kit {
using namespace palette;

namespace {

void dressHead(Builder& b, const Looks& looks) {
    const auto has = [&](Wear wear) { return (looks.wear & wear) != 0; };
    b.joint = Head;
    b.box({0, 1.36F, 0}, {0.11F, 0.08F, 0.11F}, looks.skin);
    b.box({0, 1.41F, 0}, {0.29F, 0.31F, 0.28F}, looks.skin, 0.06F);
    b.box({0, 1.63F, -0.005F}, {0.32F, 0.14F, 0.32F}, has(Cap) ? looks.top : looks.hair, 0.05F);
    const bool hangs = looks.longHair || has(Scarf);
    b.box({0, hangs ? 1.3F : 1.48F, has(Scarf) ? -0.04F : -0.085F},
          {0.33F, hangs ? 0.4F : 0.22F, has(Scarf) ? 0.28F : 0.18F}, looks.hair, 0.05F);
    if (has(Cap)) b.box({0, 1.645F, 0.19F}, {0.24F, 0.02F, 0.13F}, ink);
    if (has(Bun)) b.box({0, 1.72F, -0.1F}, {0.16F, 0.14F, 0.16F}, looks.hair, 0.045F);
    if (has(Beard)) b.box({0, 1.385F, 0.085F}, {0.22F, 0.095F, 0.13F}, looks.hair, 0.03F);
    b.panel({0, 1.485F, 0.142F}, 0.07F, 0.014F, lips);
    for (const float s : {-1.0F, 1.0F}) {
        if (has(Glasses)) {
            b.panel({s * 0.062F, 1.528F, 0.143F}, 0.115F, 0.088F, ink);
            b.panel({s * 0.062F, 1.54F, 0.146F}, 0.088F, 0.064F, glass);
        }
        b.panel({s * 0.06F, 1.55F, has(Glasses) ? 0.149F : 0.142F}, 0.032F, 0.048F, ink);
    }
}

void dressBody(Builder& b, const Looks& looks) {
    const auto has = [&](Wear wear) { return (looks.wear & wear) != 0; };
    b.joint = Hips;
    b.box({0, 0.76F, 0}, {0.37F, 0.18F, 0.22F}, looks.trousers, 0.04F);
    if (has(Skirt) || has(Coat))
        b.lathe({0, 0.56F, 0}, {{0.27F, 0}, {0.18F, 0.36F}}, 8, has(Coat) ? looks.top : looks.trousers);
    b.joint = Chest;
    b.box({0, 0.88F, 0}, {0.4F, 0.5F, 0.25F}, looks.top, 0.06F);
    if (has(Coat))
        b.panel({0, 1.02F, 0.128F}, 0.07F, 0.3F, teal);
    else
        b.panel({0.09F, 1.14F, 0.128F}, 0.08F, 0.1F, has(Cap) ? gold : white);
    if (has(Backpack)) b.box({0, 0.95F, -0.19F}, {0.3F, 0.36F, 0.16F}, brick, 0.04F);
    for (const int side : {0, 1}) {
        const float s = side ? -1 : 1;
        const auto use = [&](Bone left) { b.joint = quint16(left + side * toRight); };
        use(ArmL);
        b.box({s * 0.25F, 1.03F, 0}, {0.12F, 0.33F, 0.14F}, looks.top, 0.035F);
        use(ForearmL);
        b.box({s * 0.25F, 0.77F, 0}, {0.095F, 0.31F, 0.105F}, looks.skin, 0.03F);
        if (has(Sleeves) || has(Coat)) b.box({s * 0.25F, 0.87F, 0}, {0.105F, 0.2F, 0.115F}, looks.top);
        use(ThighL);
        b.box({s * 0.1F, 0.42F, 0}, {0.165F, 0.43F, 0.19F}, looks.trousers, 0.035F);
        use(ShinL);
        b.box({s * 0.1F, 0.07F, 0}, {0.145F, 0.42F, 0.16F}, has(Skirt) ? looks.skin : looks.trousers, 0.03F);
        use(FootL);
        b.box({s * 0.1F, 0, 0.04F}, {0.15F, 0.09F, 0.27F}, has(Cap) || has(Coat) ? walnut : white, 0.03F);
    }
}

} // namespace

Model person(const Looks& looks) {
    Builder b;
    dressHead(b, looks);
    dressBody(b, looks);
    Model model = b.finish(true);
    addSkeleton(model);
    return model;
}

} // namespace kit

} // namespace quad
