#pragma once

#include "runtime/assets/ModelLibrary.h"
#include "runtime/nav/NavMesh.h"
#include "runtime/wayfinding/Places.h"

#include <mutex>

namespace quad {

/// Null for a scene that has none.
using MeshSource = std::function<NavMeshPtr(SceneId, Profile)>;

/// The students' navmeshes of a campus, and where on them somebody stands to be at a place. Any thread may use it.
class Footholds {
public:
    /// Each mesh is asked for once, when it is first needed.
    Footholds(const Campus& campus, ModelLibrary& library, ProjectFile file, MeshSource meshes)
        : m_campus(campus), m_library(library), m_file(std::move(file)), m_source(std::move(meshes)) {}

    const NavMesh* meshOf(SceneId scene, Profile profile) const;
    /// With the floor that is for staff only.
    NavMeshPtr wholeMeshOf(SceneId scene, Profile profile) const;
    /// Nothing if there is no floor that will do. Floor that the scene's spawn point reaches is preferred.
    std::optional<NavPoint> of(const Whereabouts& spot, Profile profile) const;
    /// Of the side that a doorway leaves from.
    std::optional<NavPoint> ofDoorway(size_t doorway, Profile profile) const;

private:
    const Campus& m_campus;
    ModelLibrary& m_library;
    ProjectFile m_file;
    MeshSource m_source;
    mutable std::recursive_mutex m_mutex;
    mutable std::map<std::pair<SceneId, Profile>, NavMeshPtr> m_wholeMeshes, m_meshes;
    mutable std::map<std::pair<size_t, Profile>, std::optional<NavPoint>> m_doors;
};

} // namespace quad
