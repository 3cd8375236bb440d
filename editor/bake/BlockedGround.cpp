#include "editor/bake/BlockedGround.h"

#include "editor/bake/BoxIndex.h"

namespace quad {

namespace {

class GroundBlocker {
public:
    GroundBlocker(const Scene& scene, Profile profile) : m_stepFree(profile == Profile::StepFree) {
        std::vector<BoxIndex::Item> items;
        Box all;
        for (const ObjectPtr& object : scene.objects) {
            const auto* way = object->as<Way>();
            if (!way || !way->isWalked() || (m_stepFree && way->barsWheelchairs())) continue;
            for (Polygon& strip : stripsOf(*object, *way)) {
                items.push_back({boundsOf(strip).grown(reachInHeight), quint32(m_crossings.size())});
                all.add(items.back().box);
                m_crossings.push_back(std::move(strip));
            }
        }
        m_index = BoxIndex(std::move(items), all);
    }

    void add(const Object& object) {
        const QMatrix4x4 transform = object.transform();
        if (const auto* building = object.as<Building>();
            building && building->base < NavSettings().agentHeight && building->eaves() > NavSettings().maxClimb)
            for (const Polygon& triangle :
                 trianglesOf({building->corners.begin(), building->corners.end()}, polygonsOf(building->courtyards)))
                block(mapped(triangle, transform), building->eaves());
        if (const auto* area = object.as<GroundArea>(); area && area->cover == Cover::Water)
            for (const Polygon& triangle : area->triangles()) blockUnlessCrossed(mapped(triangle, transform));
        if (const auto* way = object.as<Way>()) addWay(object, *way);
        if (const auto* room = object.as<Room>(); room && m_stepFree) addBarredDoors(room->perimeter(), transform);
        if (const auto* prop = object.as<Prop>(); prop && prop->solid && prop->model.kit == "pond") {
            Polygon rim;
            for (int i = 0; i < 12; ++i) rim.push_back(facing(30 * float(i)) * QVector3D(7, 0, 5.2F));
            blockUnlessCrossed(mapped(rim, transform));
        }
    }

    std::vector<BakeVolume> volumes;

private:
    static constexpr float reachInHeight = 1.5F; // metres, as the ground under something may be uneven

    /// Each reaches a little into the next, so that a bend has no gap.
    static std::vector<Polygon> stripsOf(const Object& object, const Way& way) {
        const Polygon line = object.outline();
        std::vector<Polygon> strips;
        for (size_t i = 1; i < line.size(); ++i) {
            const QVector3D overlap = unit(flat(line[i] - line[i - 1])) * way.width / 3;
            if (overlap.isNull()) continue;
            strips.push_back(stripAlong(line[i - 1] - (i > 1 ? overlap : QVector3D()),
                                        line[i] + (i + 1 < line.size() ? overlap : QVector3D()), way.width));
        }
        return strips;
    }

    void addWay(const Object& object, const Way& way) {
        const bool closed = way.isPaved() && (!way.isWalked() || (m_stepFree && way.barsWheelchairs()));
        if (way.isPaved() && !closed) return;
        for (const Polygon& strip : stripsOf(object, way)) {
            if (way.isBarrier() || way.form == WayKind::Steps)
                block(strip, reachInHeight);
            else
                blockUnlessCrossed(strip);
        }
    }

    void addBarredDoors(const Perimeter& perimeter, const QMatrix4x4& transform) {
        for (const Opening& door : perimeter.openings) {
            if (door.kind != OpeningKind::Door || door.access != DoorAccess::Barred || !perimeter.holds(door)) continue;
            const QVector3D middle = perimeter.middleOf(door), across = perimeter.outwardAt(door) * 0.02F;
            block(mapped(stripAlong(middle - across, middle + across, door.width), transform), 0.5F);
        }
    }

    void block(const Polygon& convex, float height) {
        const Box bounds = boundsOf(convex);
        const auto corner = [&](size_t i) {
            return flat(convex[std::min(i, convex.size() - 1)]) + up * (bounds.low.y() - reachInHeight);
        };
        for (size_t i = 1; i + 1 < convex.size(); i += 2)
            volumes.push_back(
                {{corner(0), corner(i), corner(i + 1), corner(i + 2)}, bounds.size().y() + reachInHeight + height});
    }

    void blockUnlessCrossed(Polygon convex) {
        constexpr float belowADeck = 0.5F; // metres
        if (planArea(convex) < 0) std::ranges::reverse(convex);
        std::vector<quint32> crossings;
        m_index.visit(boundsOf(convex), [&](quint32 crossing) { crossings.push_back(crossing); });
        std::ranges::sort(crossings);
        std::vector<Polygon> pieces{convex};
        for (const quint32 crossing : crossings) cutOut(pieces, m_crossings[crossing]);
        for (const Polygon& piece : pieces) block(piece, belowADeck);
    }

    bool m_stepFree;
    std::vector<Polygon> m_crossings;
    BoxIndex m_index;
};

} // namespace

bool isBakedByOutline(const Object& object) {
    const auto* area = object.as<GroundArea>();
    return object.as<Building>() || object.as<Way>() || (area && area->cover != Cover::Land);
}

std::vector<BakeVolume> blockedGroundOf(const Scene& scene, Profile profile) {
    GroundBlocker blocker(scene, profile);
    for (const ObjectPtr& object : scene.objects) blocker.add(*object);
    // Mainland is land wherever it is drawn, even at the level of the sea.
    const bool mainland = std::ranges::any_of(scene.objects, [](const ObjectPtr& object) {
        return object->as<GroundArea>() && object->as<GroundArea>()->cover == Cover::Land;
    });
    if (scene.isMap() && scene.environment.sea) {
        constexpr float depth = 1000, width = 40000; // metres
        const float shore = scene.environment.seaLevel + (mainland ? -0.1F : 0.2F);
        blocker.volumes.push_back(BakeVolume::box(up * (shore - depth), {width, depth, width}));
    }
    return std::move(blocker.volumes);
}

} // namespace quad
