#pragma once

#include "runtime/wayfinding/Doors.h"
#include "runtime/wayfinding/FloorCorridor.h"

namespace quad {

/// Stairs and lifts join scenes only between the generated corridors of a college.
enum class DoorwayKind { Door, Stairs, Lift };

/// One direction of a way between two scenes. The other direction is its neighbour in the campus's list.
struct Doorway {
    DoorSide from, to;
    DoorwayKind kind = DoorwayKind::Door;

    DoorAccess access() const {
        return kind == DoorwayKind::Stairs ? DoorAccess::Barred : std::max(from.access, to.access);
    }
};

/// The scenes of a project, with the corridors that are generated for it, and the doorways that join them all.
class Campus {
public:
    explicit Campus(Project project);
    Q_DISABLE_COPY_MOVE(Campus)
    ~Campus() = default;

    const Project& project() const { return m_project; }

    const Scene* scene(SceneId id) const;
    /// These two give null if there is none.
    const FloorCorridor* corridor(SceneId id) const;
    const FloorCorridor* corridor(CollegeId college, int floor) const;

    const std::vector<Doorway>& doorways() const { return m_doorways; }

    static size_t reverseOf(size_t doorway) { return doorway ^ 1U; }

    /// Numbers in doorways(). Of several that share a door, the best match comes first.
    const std::vector<size_t>& doorwaysFrom(SceneId scene) const;
    /// The anchor or the drawn building on the map that a scene is in, or null.
    const Object* plotOf(SceneId scene) const;
    /// The name of its college, or else its own.
    QString nameOf(const Object& plot) const;
    /// The scene that students start in: the map, or else the first. Null for an empty project.
    const Scene* firstScene() const;

private:
    void add(const Doorway& doorway);
    void join(const std::vector<DoorSide>& these, const std::vector<DoorSide>& those);
    void joinBuildings(const Scene& map);
    void joinCorridors(const College& college);
    void joinRoomDoors();
    void findPlots();

    const Project m_project;
    std::map<SceneId, FloorCorridor> m_corridors;
    std::vector<Doorway> m_doorways;
    std::map<SceneId, std::vector<size_t>> m_doorwaysFrom;
    std::map<SceneId, const Object*> m_plots;
};

} // namespace quad
