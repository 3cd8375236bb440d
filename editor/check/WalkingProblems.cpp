#include "editor/check/Problems.h"
#include "editor/document/Edits.h"
#include "runtime/nav/MeshQueries.h"
#include "runtime/sim/StandingPlaces.h"
#include "runtime/sim/npc/Patrol.h"

namespace quad {

namespace {

class WalkingCheck {
public:
    WalkingCheck(const Scene& scene, const NavMesh& mesh, const SceneIndex* index)
        : m_scene(scene), m_mesh(mesh), m_index(index), m_students(meshForStudents(NavMeshPtr(NavMeshPtr(), &mesh))),
          m_start(m_students->snap(startingPlace(*m_students, scene.first<Spawn>()))) {}

    QList<Problem> run() {
        checkSpawn();
        for (const ObjectPtr& object : m_scene.objects) {
            if (object->station() && !canUse(*object))
                report(*object, Severity::Error, Tr::tr("Students cannot walk to “%1” in “%2”."));
            if (const auto* link = object->as<NavLink>();
                link && (!m_mesh.snap(object->position) || !m_mesh.snap(link->end)))
                report(*object, Severity::Warning,
                       Tr::tr("The link “%1” in “%2” ends off the navmesh, and is not used."));
            if (object->as<Character>()) checkCharacter(*object);
        }
        return m_problems;
    }

private:
    void report(const Object& object, Severity severity, const QString& message, const QString& fixLabel = {},
                const std::function<void(Object&)>& fix = {}) {
        m_problems << problemWith(m_scene, object, severity, message.arg(object.name, m_scene.name), fixLabel, fix);
    }

    void reportAdrift(const Object& object, Severity severity) {
        const QVector3D to =
            m_start ? nearestApproach(*m_students, *m_start, object.position).position : object.position;
        report(object, severity, Tr::tr("“%1” in “%2” is off the navmesh."), Tr::tr("Move it onto the floor"),
               [to](Object& moved) { moved.position = to; });
    }

    void checkSpawn() {
        const Object* spawn = m_scene.first<Spawn>();
        if (spawn && !m_students->snap(spawn->position)) reportAdrift(*spawn, Severity::Error);
        if (spawn || m_scene.isMap() || !m_mesh.data().seeds.empty()) return;
        m_problems.append(
            {Severity::Warning,
             Tr::tr("“%1” has no spawn point, so students start anywhere on its largest floor.").arg(m_scene.name),
             m_scene.id,
             {},
             {},
             Tr::tr("Add one"),
             [id = m_scene.id, at = m_start ? m_start->position : QVector3D()](Project& project) {
                 if (project.scene(id))
                     addObject(project, id, {.position = at, .rotation = {0, 180, 0}, .data = Spawn()});
             }});
    }

    bool canUse(const Object& station) const {
        const StationPlace place(station, m_index ? m_index->ownBoundsOf(station.id) : std::nullopt);
        const auto usableFrom = [&](QVector3D goal) {
            const QVector3D feet = m_start ? nearestApproach(*m_students, *m_start, goal).position : QVector3D(),
                            eyes = feet + up * 1.6F;
            const QVector3D top = flat(place.bounds.centre()) + up * std::min(place.bounds.high.y(), eyes.y());
            const auto between = m_index
                                     ? m_index->raycast({eyes, top - eyes},
                                                        [&](const SceneIndex::Entry& other) {
                                                            return other.shown.solid && other.object.id() != station.id;
                                                        })
                                     : std::nullopt;
            return m_start && place.inReach(feet) && !(between && between->distance < 0.7F);
        };
        return usableFrom(place.front) || usableFrom(flat(place.bounds.centre()) + up * place.front.y());
    }

    void checkCharacter(const Object& object) {
        const Character& character = *object.as<Character>();
        const auto feet = m_mesh.snap(object.position);
        if (!feet) return reportAdrift(object, Severity::Warning);
        if (character.usesZone()) {
            if (!zoneHasFloor(m_mesh, character.zone, *feet))
                report(object, Severity::Warning,
                       Tr::tr("The patrol zone of “%1” in “%2” holds no floor that it can reach."));
            return;
        }
        for (qsizetype i = 0; i < character.points.size(); ++i) {
            const auto point = m_mesh.snap(character.points[i].position);
            if (point && m_mesh.connected(feet->polygon, point->polygon)) continue;
            const QString message = point ? Tr::tr("Patrol point %3 of “%1” in “%2” cannot be reached.")
                                          : Tr::tr("Patrol point %3 of “%1” in “%2” is off the navmesh.");
            report(object, Severity::Warning, QString(message).replace("%3", QString::number(i + 1)),
                   Tr::tr("Move it within reach"),
                   [i, to = nearestApproach(m_mesh, *feet, character.points[i].position).position](Object& changed) {
                       if (auto* its = changed.as<Character>(); its && i < its->points.size())
                           its->points[i].position = to;
                   });
        }
    }

    const Scene& m_scene;
    const NavMesh& m_mesh;
    const SceneIndex* m_index;
    NavMeshPtr m_students;
    std::optional<NavPoint> m_start;
    QList<Problem> m_problems;
};

} // namespace

QList<Problem> findWalkingProblems(const Scene& scene, const NavMesh& mesh, const SceneIndex* index) {
    return WalkingCheck(scene, mesh, index).run();
}

} // namespace quad
