#pragma once

#include "runtime/assets/Model.h"

#include <deque>
#include <memory>

namespace quad {

/// One primitive where the rest pose shows it, with morphs and skin already applied.
struct Part {
    const Primitive* primitive = nullptr;
    QMatrix4x4 transform;
    MeshRole role = MeshRole::Visible;
    Box bounds; ///< Before `transform`.
    int node = 0;
};

struct SurfaceHit {
    float distance = 0; ///< In lengths of the ray's direction.
    QVector3D normal;
};

struct ModelFacts {
    size_t triangles = 0;
    double area = 0;
    Box bounds;
    bool skinned = false;
    QStringList clips;
    QList<Empty> empties;
};

/// A model made ready for drawing, picking and baking. Immutable, and shared between threads.
class Shape {
public:
    explicit Shape(Model model);
    Q_DISABLE_COPY_MOVE(Shape)

    const Model& model() const { return m_model; }

    const std::vector<Part>& parts() const { return m_parts; }

    /// Of the drawn parts, or of all when none is drawn.
    const Box& bounds() const { return m_bounds; }

    /// Of the geometry that a bake sees.
    quint64 bakeHash() const { return m_bakeHash; }

    /// The nearest part that is drawn or solid. Back faces that are not drawn are not hit.
    std::optional<SurfaceHit> raycast(const Ray& ray) const;
    ModelFacts measure() const;

private:
    /// Boxes round runs of triangles: cheap to make, and enough for a pointer's ray.
    struct Runs {
        Box bounds;
        std::vector<Box> boxes;
        quint64 hash = 0;
    };

    const Runs& runsOf(const Primitive& primitive);

    Model m_model;
    std::deque<Primitive> m_deformed;
    std::vector<Part> m_parts;
    std::unordered_map<const Primitive*, Runs> m_runs;
    Box m_bounds;
    quint64 m_bakeHash = 0;
};

using ShapePtr = std::shared_ptr<const Shape>;

} // namespace quad
