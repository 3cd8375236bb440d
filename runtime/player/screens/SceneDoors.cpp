#include "runtime/player/screens/SceneDoors.h"

namespace quad {

SceneDoors::SceneDoors(const Campus& campus, const Scene& scene) : m_campus(campus), m_scene(scene) {
    for (const size_t number : campus.doorwaysFrom(scene.id)) {
        const Doorway& doorway = campus.doorways()[number];
        // A corridor swings its studios' doors itself.
        const bool ofCorridor = campus.corridor(scene.id) && !campus.scene(doorway.to.scene)->isMap();
        // With no door to stand at, a studio is left through "Where to?"; anything else at its spawn point.
        const bool doorless = !doorway.from.object && campus.corridor(doorway.to.scene);
        if (!ofCorridor && !doorless) m_doors.push_back(&doorway);
    }
    for (const ObjectPtr& object : scene.objects)
        if (object->as<LiftShaft>()) m_lifts.push_back(&*object);
}

const Doorway* SceneDoors::doorAt(const Body& student) const {
    for (const Doorway* door : m_doors) {
        const QVector3D way = door->from.threshold - student.position;
        const float reach = m_scene.isMap() ? std::min(door->from.reach, 6.0F) + 0.8F : 1.4F;
        if (flat(way).length() < reach && std::abs(way.y()) < 1.5F && dot(facing(student.heading), flat(way)) > -0.1F)
            return door;
    }
    return nullptr;
}

const Doorway* SceneDoors::doorClicked(ObjectId object, QVector3D point) const {
    const Doorway* nearest = nullptr;
    float least = m_scene.isMap() ? infinity : 1.4F;
    for (const Doorway* door : m_doors) {
        const float distance = (door->from.threshold + up * 1.5F - point).length();
        if (door->from.object != object || distance >= least) continue;
        least = distance;
        nearest = door;
    }
    return nearest;
}

QString SceneDoors::promptFor(const Doorway& door, const QString& key) const {
    const Scene& beyond = *m_campus.scene(door.to.scene);
    if (beyond.isMap() || !opensByPushing(door)) return Tr::tr("Press %1 to leave.").arg(key);
    const Object* plot = m_scene.isMap() ? m_campus.plotOf(beyond.id) : nullptr;
    return Tr::tr("Press %1, or walk in, to enter “%2”.").arg(key, plot ? m_campus.nameOf(*plot) : beyond.name);
}

const Object* SceneDoors::liftAt(QVector3D feet) const {
    for (const Object* lift : m_lifts)
        if (const int storey = m_scene.storeyAt(feet.y());
            storey >= lift->as<LiftShaft>()->lowest && storey <= lift->as<LiftShaft>()->highest &&
            encloses(mapped(lift->as<LiftShaft>()->footprint(), lift->uprightTransform()), feet))
            return lift;
    return nullptr;
}

} // namespace quad
