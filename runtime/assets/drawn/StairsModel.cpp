#include "runtime/assets/drawn/StairsModel.h"

#include "runtime/assets/kit/Parts.h"

namespace quad {

namespace {

using namespace palette;

constexpr float slabThickness = 0.14F, usualStep = 0.175F;

/// From the middle of its lower edge, rising along +Z.
void addFlight(Builder& b, const Stairs& stairs, float run, float rise) {
    const float half = stairs.width / 2;
    if (stairs.ramp) {
        const Polygon top{{-half, 0, 0}, {-half, rise, run}, {half, rise, run}, {half, 0, 0}};
        b.face(top, stone);
        for (size_t i = 0; i < top.size(); ++i) {
            const QVector3D from = top[i], to = top[(i + 1) % top.size()];
            b.face({to, from, from - up * slabThickness, to - up * slabThickness}, white);
        }
        return;
    }
    const int steps = std::max(1, int(std::lround(rise / usualStep)));
    const float step = rise / float(steps), going = run / float(steps);
    for (int i = 0; i < steps; ++i) {
        const QVector3D tread(0, step * float(i + 1), going * (float(i) + 0.5F));
        b.box(tread - up * (step + slabThickness), {stairs.width, step + slabThickness - 0.03F, going}, white);
        b.box(tread - up * 0.03F, {stairs.width, 0.03F, going}, pineWood);
    }
}

} // namespace

Model stairsModel(const Stairs& stairs) {
    const float near = stairs.flights > 2 ? stairs.landing() : 0, far = stairs.flights > 1 ? stairs.landing() : 0,
                run = stairs.length - near - far, rise = stairs.rise / float(stairs.flights),
                edge = stairs.width / 2 - 0.03F;
    Builder b;
    for (int flight = 0; flight < stairs.flights; ++flight) {
        const bool back = flight % 2 == 1, last = flight + 1 == stairs.flights;
        const float before = back ? far : near, after = back ? near : far;
        const QVector3D start(stairs.width * float(flight), rise * float(flight), back ? stairs.length : 0);
        b.at(start, back ? 180 : 0, [&] {
            const auto landing = [&](float from, float depth, float height) {
                if (depth > 0)
                    b.box({0, height - slabThickness + 0.002F, from + depth / 2}, {stairs.width, slabThickness, depth},
                          stairs.ramp ? stone : pineWood);
            };
            landing(0, before, 0);
            landing(before + run, after, rise);
            b.at({0, 0, before}, 0, [&] { addFlight(b, stairs, run, rise); });
            for (const float x : {-edge, edge}) kit::rail(b, {x, 0, before + 0.05F}, {x, rise, before + run - 0.05F});
            if (!last) kit::rail(b, {-edge, rise, stairs.length - 0.03F}, {edge, rise, stairs.length - 0.03F});
        });
    }
    return b.finish();
}

Model liftModel(const FittedLift& lift) {
    constexpr float carHeight = 2.35F;
    const float width = lift.shaft.width, depth = lift.shaft.depth, bottom = lift.stops.first();
    Builder b;
    b.at(up * bottom, 0,
         [&] { kit::legs(b, width - 0.05F, depth - 0.05F, lift.stops.last() - bottom + carHeight + 0.25F, teal); });
    for (const float stop : lift.stops)
        b.at(up * stop, 0, [&] {
            b.box(-up * slabThickness, {width, slabThickness + 0.002F, depth}, slate);
            // Its walls are drawn only from inside, so that whoever rides is never hidden.
            for (const float heading : {0.0F, 90.0F, -90.0F}) {
                const float across = heading == 0 ? width : depth, out = (heading == 0 ? depth : width) / 2 - 0.02F;
                b.at(-facing(heading) * out, heading, [&] {
                    b.panel({}, across, 1, stone);
                    b.panel(up, across, carHeight - 1, glass);
                    b.box({0, carHeight, 0}, {across, 0.25F, 0.05F}, teal);
                });
            }
            b.at({0, carHeight, depth / 2 - 0.02F}, 0, [&] {
                b.box({}, {width, 0.25F, 0.05F}, teal);
                b.face({{-0.24F, 0.05F, 0.03F}, {-0.04F, 0.05F, 0.03F}, {-0.14F, 0.2F, 0.03F}}, white);
                b.face({{0.24F, 0.2F, 0.03F}, {0.04F, 0.2F, 0.03F}, {0.14F, 0.05F, 0.03F}}, white);
            });
        });
    return b.finish();
}

} // namespace quad
