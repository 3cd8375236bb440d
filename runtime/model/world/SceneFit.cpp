#include "runtime/model/world/SceneFit.h"

namespace quad {

namespace {
constexpr float sameLevel = 0.3F, thickestWall = 0.2F; // metres

/// To the millimetre, so that moving a whole building leaves the models of its rooms as they were.
float toMillimetres(float metres) {
    return std::round(metres * 1000) / 1000 + 0.0F;
}

Polygon raised(Polygon outline, float by) {
    for (QVector3D& corner : outline) corner += up * by;
    return outline;
}
} // namespace

Stairs fittedStairs(const Scene& scene, const Object& stairs) {
    const Stairs& drawn = *stairs.as<Stairs>();
    if (drawn.rise > 0) return drawn.fitted(drawn.rise);
    const int number = scene.storeyAt(stairs.position.y());
    const float next = scene.storey(number) ? scene.levelOf(number) + scene.storey(number)->height
                                            : stairs.position.y() + Storey().height;
    return drawn.fitted(std::max(0.1F, toMillimetres(next - stairs.position.y())));
}

QList<int> stopsOf(const Scene& scene, const LiftShaft& lift) {
    QList<int> stops;
    for (const Storey& storey : scene.storeys)
        if (storey.number >= lift.lowest && storey.number <= lift.highest) stops << storey.number;
    return stops;
}

SceneFit::SceneFit(const Scene& scene, std::optional<int> top) : m_scene(scene), m_top(top) {
    for (const ObjectPtr& object : scene.objects) {
        if (object->as<Room>()) addRoom(*object);
        if (object->as<Stairs>()) {
            const Stairs stairs = fittedStairs(scene, *object);
            const Polygon outline = raised(mapped(stairs.footprint(), object->uprightTransform()), stairs.rise);
            m_claims.push_back({object.id(), outline, boundsOf(outline).centre(), 0, 3});
        }
        const auto* lift = object->as<LiftShaft>();
        for (const int stop : lift ? stopsOf(scene, *lift) : QList<int>()) {
            const Polygon outline = raised(mapped(lift->footprint(), object->uprightTransform()),
                                           scene.levelOf(stop) - object->position.y());
            m_claims.push_back({object.id(), outline, boundsOf(outline).centre()});
        }
    }
}

void SceneFit::addRoom(const Object& object) {
    const Perimeter perimeter = object.as<Room>()->perimeter();
    const QMatrix4x4 transform = object.transform();
    for (Opening opening : perimeter.openings) {
        if (opening.kind == OpeningKind::Window || opening.leadsTo || !perimeter.holds(opening)) continue;
        const auto [from, to] = perimeter.wallEnds(opening.wall);
        const QVector3D along = transform.mapVector(unit(to - from));
        opening.width *= along.length();
        m_openings.push_back({object.id, opening, transform.map(perimeter.middleOf(opening)), unit(along)});
    }
    if (!perimeter.closed || perimeter.corners.size() < 3) return;
    const Polygon outline = object.outline();
    const QVector3D centre = boundsOf(outline).centre();
    m_claims.push_back(
        {object.id, outline, encloses(outline, centre) ? centre : middleOf(outline), std::abs(planArea(outline))});
}

QList<Opening> SceneFit::openingsOf(const Object& room) const {
    constexpr float parallel = 0.98F; // the cosine of 11°
    const Perimeter perimeter = room.as<Room>()->perimeter();
    const QMatrix4x4 inverse = room.transform().inverted();
    const Box bounds = boundsOf(room.outline());
    QList<Opening> openings = perimeter.openings;
    for (const SharedOpening& shared : m_openings) {
        if (shared.room == room.id || std::abs(shared.middle.y() - room.position.y()) > sameLevel ||
            !bounds.grown(shared.opening.width / 2 + thickestWall).meets({shared.middle, shared.middle}))
            continue;
        const QVector3D middle = flat(inverse.map(shared.middle)), along = inverse.mapVector(shared.along);
        const float half = shared.opening.width * along.length() / 2;
        for (int wall = 0; wall < perimeter.wallCount(); ++wall) {
            const auto [from, to] = perimeter.wallEnds(wall);
            const QVector3D direction = unit(to - from);
            const float centre = dot(middle - from, direction), first = std::max(0.0F, centre - half),
                        last = std::min((to - from).length(), centre + half);
            if (last - first < 0.02F || std::abs(dot(direction, unit(along))) < parallel ||
                (from + direction * centre - middle).length() > thickestWall)
                continue;
            openings.append(
                {shared.opening.kind, wall, toMillimetres((first + last) / 2), toMillimetres(last - first)});
        }
    }
    return openings;
}

QList<FloorCut> SceneFit::cutsIn(const Object& room) const {
    const Polygon outline = room.outline();
    const Box bounds = boundsOf(outline).grown(sameLevel);
    const float area = std::abs(planArea(outline));
    const QMatrix4x4 inverse = room.transform().inverted();
    QList<FloorCut> cuts;
    for (const Claim& claim : m_claims) {
        if (claim.owner == room.id || std::abs(claim.middle.y() - room.position.y()) > sameLevel) continue;
        const bool inside = bounds.meets({claim.middle, claim.middle}) && encloses(outline, claim.middle);
        if (claim.roomArea > 0 ? !inside || claim.roomArea >= area : !bounds.meets(boundsOf(claim.outline))) continue;
        FloorCut& cut = cuts.emplaceBack(FloorCut{{}, inside ? claim.railedSides : 0});
        for (const QVector3D corner : mapped(claim.outline, inverse))
            cut.corners << QVector3D(toMillimetres(corner.x()), 0, toMillimetres(corner.z()));
    }
    return cuts;
}

ModelRef SceneFit::modelOf(const Object& object) const {
    if (const auto* room = object.as<Room>()) {
        FittedRoom fitted{*room, room->closed ? cutsIn(object) : QList<FloorCut>(), !m_scene.storeys.isEmpty()};
        fitted.room.openings = openingsOf(object);
        return generated({fitted});
    }
    if (object.as<Stairs>()) return generated({fittedStairs(m_scene, object)});
    const auto* lift = object.as<LiftShaft>();
    if (!lift) return object.model();
    FittedLift fitted{*lift};
    for (const int stop : stopsOf(m_scene, *lift))
        if (stop <= m_top.value_or(stop) || fitted.stops.isEmpty())
            fitted.stops << toMillimetres(m_scene.levelOf(stop) - object.position.y());
    if (fitted.stops.isEmpty()) fitted.stops << 0;
    return generated({fitted});
}

} // namespace quad
