#include "runtime/assets/drawn/BuildingModel.h"

#include "runtime/assets/drawn/Roofs.h"
#include "runtime/assets/kit/Parts.h"

namespace quad {

namespace {

using namespace palette;

/// Calls `add(length)` on each side, with the side along +X from the origin and facing +Z.
void eachWall(Builder& b, const std::vector<Polygon>& rings, const auto& add) {
    for (const Polygon& ring : rings)
        for (size_t i = 0; i < ring.size(); ++i) {
            const QVector3D from = flat(ring[i]), along = flat(ring[(i + 1) % ring.size()]) - from;
            if (along.length() > 0.01F) b.at(from, headingOf(along) - 90, [&] { add(along.length()); });
        }
}

void addWalls(Builder& b, const Building& building, const std::vector<Polygon>& rings) {
    constexpr float footing = 1.5F; // so that it does not float where the ground falls away
    const float plinth = building.base > 0 ? building.base : std::min(0.6F, building.eaves() / 4);
    eachWall(b, rings, [&](float length) {
        if (building.base == 0) b.panel({length / 2, -footing, 0}, length, footing + plinth, stone);
        b.panel({length / 2, plinth, 0}, length, building.eaves() - plinth, building.wall.rgb());
    });
    if (building.base == 0) return;
    for (Polygon triangle : trianglesOf(rings.front(), {rings.begin() + 1, rings.end()})) {
        for (QVector3D& corner : triangle) corner.setY(building.base);
        std::ranges::reverse(triangle);
        b.face(triangle, stone);
    }
}

void addWindows(Builder& b, const Building& building, const std::vector<Polygon>& rings) {
    constexpr float mostWindows = 3000, leastStorey = 2.2F;
    if (!building.windows || building.storeyHeight < leastStorey) return;
    const Perimeter perimeter = building.perimeter();
    float around = 0;
    eachWall(b, rings, [&](float length) { around += length; });
    const float bay = std::max(3.0F, around * float(building.storeys) / mostWindows),
                height = std::min(2.0F, building.storeyHeight - 1.3F), width = bay / 2;
    const auto isAtDoor = [&](QVector3D sill) {
        return sill.y() < 3 && std::ranges::any_of(perimeter.openings, [&](const Opening& door) {
                   return perimeter.holds(door) &&
                          flat(perimeter.middleOf(door) - sill).length() < (door.width + width) / 2 + 0.5F;
               });
    };
    eachWall(b, rings, [&](float length) {
        const int bays = int(length / bay);
        for (int storey = 0; storey < building.storeys; ++storey)
            for (int i = 0; i < bays; ++i) {
                const QVector3D sill((float(i) + 0.5F) * length / float(bays),
                                     building.base + building.storeyHeight * float(storey) + 0.95F, 0.05F);
                if (isAtDoor(b.transform.map(sill))) continue;
                b.panel(sill, width, height, white);
                b.panel(sill + QVector3D(0, 0.13F, 0.05F), width - 0.26F, height - 0.26F,
                        Builder::noise(storey * 13 + i) > 0.6F ? glass : navy);
            }
    });
}

void addEntrances(Builder& b, const Building& building) {
    const Perimeter perimeter = building.perimeter();
    const float height = std::min(2.6F, building.eaves() - 0.3F);
    for (const Opening& door : building.entrances) {
        if (!perimeter.holds(door) || building.base > 0) continue;
        b.at(perimeter.middleOf(door), headingOf(perimeter.outwardAt(door)), [&] {
            b.box({}, {door.width + 0.5F, height + 0.25F, 0.26F}, white);
            b.box({0, height + 0.25F, 0.4F}, {door.width + 0.9F, 0.14F, 1}, building.roofColour.rgb());
            for (const float side : {-0.25F, 0.25F}) {
                b.panel({side * door.width, 0.03F, 0.15F}, door.width * 0.48F, height - 0.03F, walnut);
                b.panel({side * door.width, height * 0.45F, 0.17F}, door.width * 0.32F, height * 0.45F, glass);
            }
            const float step = door.access == DoorAccess::Barred ? 0.18F : 0.075F;
            b.box({0, 0, 0.6F}, {door.width + 0.9F, step, 1.2F}, stone);
        });
    }
}

/// For a roof that stands by itself.
void addPosts(Builder& b, const Building& building, const Polygon& outline) {
    constexpr float thinnestStorey = 1, spacing = 3;
    if (building.base == 0 || building.storeyHeight > thinnestStorey) return;
    QVector3D last = outline.front() + up * spacing;
    for (const QVector3D corner : outline) {
        if ((corner - last).length() < spacing) continue;
        b.box(flat(corner), {0.2F, building.base, 0.2F}, white);
        last = corner;
    }
}

} // namespace

Model buildingModel(const Building& building) {
    std::vector<Polygon> rings = polygonsOf(building.courtyards);
    rings.emplace(rings.begin(), building.corners.begin(), building.corners.end());
    if (rings.front().size() < 3) return Builder().finish();
    std::erase_if(rings, [](const Polygon& ring) { return ring.size() < 3; });
    for (Polygon& ring : rings) {
        for (QVector3D& corner : ring) corner.setY(building.eaves());
        if ((planArea(ring) > 0) != (&ring == rings.data())) std::ranges::reverse(ring);
    }
    Builder shell, details;
    addWalls(shell, building, rings);
    addRoof(shell, building, rings);
    addWindows(details, building, rings);
    addEntrances(details, building);
    addPosts(details, building, rings.front());
    Model model = shell.finish();
    model.nodes[0].role = MeshRole::IgnoredByBake;
    addPart(model, details.finish(), MeshRole::IgnoredByBake, fineDetail);
    return model;
}

} // namespace quad
