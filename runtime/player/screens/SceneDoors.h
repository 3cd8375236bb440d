#pragma once

#include "runtime/sim/Mover.h"
#include "runtime/wayfinding/Campus.h"

namespace quad {

/// The doors and lifts of the scene that the student walks in.
class SceneDoors {
public:
    SceneDoors(const Campus& campus, const Scene& scene);

    /// The one that the student stands at and faces, or null.
    const Doorway* doorAt(const Body& student) const;
    /// The one that a click on this object, at this point, means; or null.
    const Doorway* doorClicked(ObjectId object, QVector3D point) const;

    /// Whether walking into it is enough. A studio's own door needs a key, as students work right beside it.
    bool opensByPushing(const Doorway& door) const { return !m_campus.corridor(door.to.scene) || m_scene.isMap(); }

    /// `key` is the name of the one to press.
    QString promptFor(const Doorway& door, const QString& key) const;
    /// The one that the student stands in, or null.
    const Object* liftAt(QVector3D feet) const;

private:
    const Campus& m_campus;
    const Scene& m_scene;
    std::vector<const Doorway*> m_doors;
    std::vector<const Object*> m_lifts;
};

} // namespace quad
