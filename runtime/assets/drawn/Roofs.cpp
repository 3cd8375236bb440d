#include "runtime/assets/drawn/Roofs.h"

#include "runtime/assets/kit/Parts.h"

namespace quad {

namespace {

constexpr float roofPitch = 0.5F;                  // rise for each metre
constexpr float longestSlope = 7, overhang = 0.4F; // metres

QVector3D cornerAfter(const Polygon& ring, size_t i, size_t steps = 1) {
    return ring[(i + steps) % ring.size()];
}

/// How each corner moves when every side moves a metre inwards. Nothing if two sides have closed in on each other.
std::optional<Polygon> velocitiesOf(const Polygon& ring) {
    Polygon velocities;
    for (size_t i = 0; i < ring.size(); ++i) {
        const QVector3D before = unit(cross(up, ring[i] - cornerAfter(ring, i, ring.size() - 1))),
                        after = unit(cross(up, cornerAfter(ring, i) - ring[i]));
        if (dot(before, after) < -0.97F) return {};
        velocities.push_back((before + after) / (1 + dot(before, after)));
    }
    return velocities;
}

/// How far the sides can move inwards before a corner meets one of them.
float roomToShrink(const std::vector<Polygon>& rings, const std::vector<Polygon>& velocities) {
    float least = infinity;
    for (size_t r = 0; r < rings.size(); ++r)
        for (size_t side = 0; side < rings[r].size(); ++side) {
            const QVector3D a = rings[r][side], b = cornerAfter(rings[r], side), along = unit(b - a),
                            inward = cross(up, along), moveA = velocities[r][side],
                            moveB = cornerAfter(velocities[r], side);
            if (const float closing = dot(moveA - moveB, along); closing > 1e-4F)
                least = std::min(least, (b - a).length() / closing);
            for (size_t other = 0; other < rings.size(); ++other)
                for (size_t i = 0; i < rings[other].size(); ++i) {
                    const QVector3D corner = rings[other][i], move = velocities[other][i];
                    const float apart = dot(corner - a, inward), closing = 1 - dot(move, inward),
                                when = apart / closing;
                    if (corner == a || corner == b || apart < 1e-3F || closing < 1e-3F || when >= least) continue;
                    const QVector3D met = corner + move * when;
                    if (dot(met - a - moveA * when, along) > -0.01F && dot(met - b - moveB * when, along) < 0.01F)
                        least = when;
                }
        }
    return least;
}

void dropShortSides(Polygon& ring) {
    const auto same = [](QVector3D a, QVector3D b) { return (a - b).lengthSquared() < 0.02F * 0.02F; };
    ring.erase(std::unique(ring.begin(), ring.end(), same), ring.end());
    if (ring.size() > 1 && same(ring.front(), ring.back())) ring.pop_back();
}

/// Where a wing has closed up, its outline runs along the ridge and straight back.
void dropRidges(Polygon& ring) {
    for (size_t i = 0; ring.size() > 2 && i < ring.size();) {
        const QVector3D in = unit(ring[i] - cornerAfter(ring, i, ring.size() - 1)),
                        out = unit(cornerAfter(ring, i) - ring[i]);
        if (dot(in, out) > -0.9999F) {
            ++i;
            continue;
        }
        ring.erase(ring.begin() + std::ptrdiff_t(std::exchange(i, 0)));
        dropShortSides(ring);
    }
}

void addCap(Builder& b, const std::vector<Polygon>& rings, QRgb colour) {
    for (const Polygon& triangle : trianglesOf(rings.front(), {rings.begin() + 1, rings.end()}))
        b.face(triangle, colour);
}

/// Moves the sides inwards and upwards, and fills the band that they sweep. False if they cannot move.
bool sweep(Builder& b, std::vector<Polygon>& rings, const std::vector<Polygon>& velocities, float inwards,
           float upwards, QRgb colour) {
    for (size_t r = 0; r < rings.size(); ++r) {
        Polygon next = rings[r];
        for (size_t i = 0; i < next.size(); ++i) next[i] += velocities[r][i] * inwards + up * upwards;
        for (size_t i = 0; i < next.size(); ++i)
            b.face({rings[r][i], cornerAfter(rings[r], i), cornerAfter(next, i), next[i]}, colour);
        dropShortSides(next);
        dropRidges(next);
        rings[r] = std::move(next);
    }
    return std::ranges::all_of(rings, [](const Polygon& ring) { return ring.size() >= 3; });
}

std::optional<std::vector<Polygon>> velocitiesOf(const std::vector<Polygon>& rings) {
    std::vector<Polygon> all;
    for (const Polygon& ring : rings) {
        const std::optional<Polygon> velocities = velocitiesOf(ring);
        if (!velocities) return {};
        all.push_back(*velocities);
    }
    return all;
}

/// Every side slopes up until the first ridge forms, so wings meet in valleys. What is left there is level.
void addHippedRoof(Builder& b, std::vector<Polygon> rings, QRgb colour) {
    constexpr int mostSweeps = 40;
    if (const auto velocities = velocitiesOf(rings)) {
        sweep(b, rings, *velocities, -overhang, 0, palette::white);
        if (const auto again = velocitiesOf(rings)) sweep(b, rings, *again, 0, 0.25F, palette::white);
    }
    float left = longestSlope;
    for (int i = 0; i < mostSweeps && left > 0.01F; ++i) {
        const auto velocities = velocitiesOf(rings);
        // Round a courtyard a narrow ridge is left, since rings that touch cannot be capped.
        const float ridge = rings.size() > 1 ? 0.05F : 0;
        const float step = velocities ? std::min(left, roomToShrink(rings, *velocities) - ridge) : 0;
        if (!velocities || step < 1e-3F) break;
        const size_t corners = rings.front().size();
        if (!sweep(b, rings, *velocities, step, step * roofPitch, colour)) return;
        left -= step;
        if (rings.front().size() == corners) break;
    }
    addCap(b, rings, colour);
}

void addFlatRoof(Builder& b, std::vector<Polygon> rings, QRgb colour) {
    constexpr float rimHeight = 0.4F, rimWidth = 0.45F;
    if (const auto velocities = velocitiesOf(rings); velocities && roomToShrink(rings, *velocities) > rimWidth) {
        sweep(b, rings, *velocities, 0, rimHeight, palette::white);
        if (!sweep(b, rings, *velocities, rimWidth, 0, palette::white)) return;
    }
    addCap(b, rings, colour);
}

void addGabledRoof(Builder& b, Polygon ring, const Building& building) {
    if ((ring[1] - ring[0]).length() < (ring[2] - ring[1]).length())
        std::rotate(ring.begin(), ring.begin() + 1, ring.end());
    const QVector3D rise = up * std::min(longestSlope, (ring[2] - ring[1]).length() / 2) * roofPitch * 1.2F,
                    near = (ring[3] + ring[0]) / 2 + rise, far = (ring[1] + ring[2]) / 2 + rise;
    b.face({ring[0], ring[1], far, near}, building.roofColour.rgb());
    b.face({ring[2], ring[3], near, far}, building.roofColour.rgb());
    b.face({ring[1], ring[2], far}, building.wall.rgb());
    b.face({ring[3], ring[0], near}, building.wall.rgb());
}

/// A pyramid has one tier, and a dome several.
void addPointedRoof(Builder& b, const Polygon& ring, int tiers, QRgb colour) {
    const QVector3D middle = middleOf(ring);
    const float height = std::min(12.0F, distanceToSides(ring, true, middle));
    const auto at = [&](size_t corner, int tier) {
        const float angle = pi / 2 * float(tier) / float(tiers);
        return lerp(middle, ring[corner % ring.size()], cosine(angle)) + up * height * sine(angle);
    };
    for (size_t i = 0; i < ring.size(); ++i) {
        for (int tier = 0; tier + 1 < tiers; ++tier)
            b.face({at(i, tier), at(i + 1, tier), at(i + 1, tier + 1), at(i, tier + 1)}, colour);
        b.face({at(i, tiers - 1), at(i + 1, tiers - 1), middle + up * height}, colour);
    }
}

bool isConvex(const Polygon& ring) {
    for (size_t i = 0; i < ring.size(); ++i)
        if (cross(unit(cornerAfter(ring, i) - ring[i]), unit(cornerAfter(ring, i, 2) - cornerAfter(ring, i))).y() <
            -0.1F)
            return false;
    return true;
}

} // namespace

void addRoof(Builder& b, const Building& building, const std::vector<Polygon>& rings) {
    constexpr size_t mostSlopes = 400;
    std::vector<Polygon> plain;
    size_t corners = 0;
    for (Polygon ring : rings) {
        ring.push_back(ring.front());
        ring = simplified(ring, 0.05F);
        dropShortSides(ring);
        if (ring.size() < 3 && plain.empty()) return;
        corners += ring.size();
        if (ring.size() >= 3) plain.push_back(std::move(ring));
    }
    const QRgb colour = building.roofColour.rgb();
    const bool simple = plain.size() == 1 && isConvex(plain.front());
    if (corners > mostSlopes || building.roof == RoofShape::Bare)
        addCap(b, plain, colour);
    else if (building.roof == RoofShape::Flat)
        addFlatRoof(b, plain, colour);
    else if (building.roof == RoofShape::Gabled && simple && corners == 4)
        addGabledRoof(b, plain.front(), building);
    else if (building.roof >= RoofShape::Pyramid && simple)
        addPointedRoof(b, plain.front(), building.roof == RoofShape::Dome ? 4 : 1, colour);
    else
        addHippedRoof(b, plain, colour);
}

} // namespace quad
