#pragma once

#include "runtime/assets/ModelLibrary.h"
#include "runtime/nav/NavData.h"

namespace quad {

struct BakeModel {
    ShapePtr shape;
    QMatrix4x4 transform;
    QString name; ///< Of its object, for messages.

    quint64 hash() const;
};

/// An upright prism in which the floor is blocked, or has another cost.
struct BakeVolume {
    std::array<QVector3D, 4> foot; ///< Convex, and level. A triangle repeats a corner.
    float height = 0;
    std::optional<NavArea> area; ///< Nothing blocks the floor.

    /// `foot` is the middle of its bottom.
    static BakeVolume box(QVector3D foot, QVector3D size, float heading = 0, std::optional<NavArea> area = {});
};

/// Everything that a bake depends on.
struct BakeInput {
    NavSettings settings;
    std::vector<BakeModel> models;
    std::vector<BakeVolume> volumes;
    std::vector<OffMeshLink> links;
    std::vector<QVector3D> seeds;

    quint64 hash() const;
    /// The same, given the sum of the models' hashes.
    quint64 hashWith(quint64 modelsHash) const;
};

/// Fails if a solid model cannot be loaded: a navmesh without it would be silently wrong.
Result<BakeInput> gatherBakeInput(ModelLibrary& library, const ProjectFile& file, const Scene& scene,
                                  Profile profile = Profile::Walking);

} // namespace quad
