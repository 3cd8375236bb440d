#include "runtime/sim/Simulation.h"

#include "runtime/base/Geometry.h"
#include "runtime/nav/Survey.h"

namespace quad {

namespace {
NavMeshPtr meshForStudents(const NavMeshPtr& mesh) {
    return std::ranges::any_of(mesh->data().areas, &NavArea::staffOnly)
               ? std::make_shared<const NavMesh>(mesh->data(), Walker::Student)
               : mesh;
}

QVector3D startingPlace(const NavMesh& mesh, const Object* spawn) {
    if (const auto point = spawn ? mesh.snap(spawn->position) : std::nullopt) return point->position;
    const auto& polygons = mesh.polygons();
    if (polygons.empty()) return spawn ? spawn->position : QVector3D();
    const auto roomiest = std::ranges::max_element(
        polygons, {}, [&](const NavMesh::Polygon& p) { return mesh.islands()[p.island].area; });
    const NavPoint inside = mesh.pointAt(int(roomiest - polygons.begin()), roomiest->centre);
    return spawn ? nearestApproach(mesh, inside, spawn->position).position : inside.position;
}
} // namespace

Simulation::Simulation(const Scene& scene, NavMeshPtr mesh, quint64 seed)
    : m_mesh(std::move(mesh)), m_studentMesh(meshForStudents(m_mesh)), m_surface(m_studentMesh) {
    const Object* spawn = scene.first<Spawn>();
    m_student = {startingPlace(*m_studentMesh, spawn), spawn ? spawn->rotation.y() : 0};
    for (const ObjectPtr& object : scene.objects)
        if (const auto* character = object->as<Character>())
            m_characters.push_back(
                {object->id, {object->position, object->rotation.y()}, {object->id, *character, seed}});
    std::ranges::sort(m_characters, {}, &Npc::id);
}

QVector3D Simulation::approach(QVector3D target) const {
    const auto here = m_studentMesh->snap(m_student.position);
    return here ? nearestApproach(*m_studentMesh, *here, target).position : m_student.position;
}

void Simulation::steerStudent(QVector3D direction, float speed) {
    m_studentMover.stop();
    if (!m_footing) m_footing = m_studentMesh->snap(m_student.position);
    if (!m_footing) return;
    m_footing = m_surface.slide(*m_footing, m_footing->position + direction * speed * tick);
    m_student.speed = std::min(speed, flat(m_footing->position - m_student.position).length() / tick);
    m_student.position = m_footing->position;
    m_student.turnTowards(direction, 720 * tick);
}

std::vector<SimEvent> Simulation::step(const SimInput& input) {
    std::vector<SimEvent> events;
    const float speed = input.run ? runSpeed : walkSpeed;
    if (!flat(input.steer).isNull()) {
        steerStudent(unit(flat(input.steer)), speed);
    } else {
        if (input.walkTo && !m_studentMover.setDestination(*m_studentMesh, m_student, *input.walkTo))
            events.push_back({SimEventKind::PathBlocked});
        if (m_studentMover.moving()) m_footing.reset();
        if (m_studentMover.step(m_student, speed, tick)) events.push_back({SimEventKind::DestinationReached});
    }
    for (Npc& npc : m_characters) npc.patrol.step(*m_mesh, npc.body, tick, events);
    return events;
}

} // namespace quad
