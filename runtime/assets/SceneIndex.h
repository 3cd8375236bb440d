#pragma once

#include "runtime/assets/ModelLibrary.h"

namespace quad {

/// The models of a scene with their shapes and bounds. Keeping it up to date costs only what changed.
class SceneIndex {
public:
    struct Entry {
        ObjectPtr object;
        SceneModel shown; ///< Its model is empty for an object that has none.
        ShapePtr shape;   ///< Also null for a model that cannot be loaded.
        Box bounds;
        int storey = 0; ///< For a lift, the highest that is shown of those it stops at.
    };

    /// Hides the storeys above this one, from the next of() on.
    void setTopStorey(std::optional<int> storey) { m_wantedTop = storey; }

    bool isAbove(const Entry& entry) const { return m_top && entry.storey > *m_top; }

    /// One entry for each object, in order.
    const std::vector<Entry>& of(ModelLibrary& library, const ProjectFile& file, const Scene& scene);

    /// This and the rest are about what of() last gave.
    const std::vector<Entry>& entries() const { return m_entries; }

    /// It passes through hidden storeys, and through plans.
    std::optional<SceneHit> raycast(const Ray& ray, const std::function<bool(const Entry&)>& accept = {}) const;
    const Entry* find(ObjectId object) const;

    /// Of its model, in the model's space.
    std::optional<Box> ownBoundsOf(ObjectId object) const {
        const Entry* entry = find(object);
        return entry && entry->shape ? std::optional(entry->shape->bounds()) : std::nullopt;
    }

private:
    std::vector<Entry> m_entries;
    QList<ObjectPtr> m_objects;
    QList<Asset> m_assets;
    QList<College> m_colleges;
    QList<Storey> m_storeys;
    std::optional<int> m_wantedTop, m_top;
    int m_generation = 0;
};

} // namespace quad
