#include "runtime/sim/Simulation.h"

#include "runtime/nav/MeshQueries.h"
#include "runtime/nav/Trace.h"

namespace quad {

Simulation::Simulation(const Scene& scene, NavMeshPtr mesh, quint64 seed)
    : m_scene(scene), m_stage(new Stage{mesh, {mesh, seed}}),
      m_studentMesh(meshForStudents(std::exchange(mesh, nullptr))) {
    // So that equally short paths are chosen alike, whatever the mesh was asked before.
    m_stage->mesh->faces();
    m_studentMesh->faces();
    const Object* spawn = scene.first<Spawn>();
    m_student = {startingPlace(*m_studentMesh, spawn), spawn ? spawn->rotation.y() : 0};
    std::map<ObjectId, const Object*> placed;
    for (const ObjectPtr& object : scene.objects)
        if (object->as<Character>()) placed[object.id()] = &*object;
    m_characters.reserve(placed.size());
    for (const auto& [id, object] : placed) m_characters.emplace_back(*m_stage, *object, seed);
    m_reactions.resize(m_characters.size());
}

Npc* Simulation::character(ObjectId id) {
    const auto found = std::ranges::lower_bound(m_characters, id, {}, &Npc::id);
    return found != m_characters.end() && found->id == id ? &*found : nullptr;
}

QVector3D Simulation::approach(QVector3D target) const {
    const auto here = m_studentMesh->snap(m_student.position), there = m_studentMesh->snap(target, 0);
    // Looking at every polygon takes long on a large map.
    if (here && there && m_studentMesh->connected(here->polygon, there->polygon)) return there->position;
    return here ? nearestApproach(*m_studentMesh, *here, target).position : m_student.position;
}

bool Simulation::placeStudent(QVector3D position, std::optional<float> heading) {
    const auto place = m_studentMesh->snap(position);
    if (!place) return false;
    m_studentMover.stop();
    m_studentPlace = place;
    m_student.position = place->position;
    m_student.heading = heading.value_or(m_student.heading);
    return true;
}

void Simulation::steerStudent(QVector3D direction, float speed) {
    m_studentMover.stop();
    if (!m_studentPlace) m_studentPlace = m_studentMesh->snap(m_student.position);
    if (!m_studentPlace) return;
    m_studentPlace =
        slide(*m_studentMesh, *m_studentPlace, m_studentPlace->at + m_studentMesh->planOf(direction * speed * tick));
    m_student.speed = std::min(speed, flat(m_studentPlace->position - m_student.position).length() / tick);
    m_student.position = m_studentPlace->position;
    m_student.turnTowards(direction, 720 * tick);
}

void Simulation::moveStudent(const SimInput& input) {
    const float speed = input.run ? runSpeed : walkSpeed;
    // Nobody steps out of a lift between two storeys.
    if (!flat(input.steer).isNull() && !m_student.riding) return steerStudent(unit(flat(input.steer)), speed);
    if (!input.follow.empty()) m_studentMover.follow(input.follow);
    if (input.walkTo && !m_student.riding && !m_studentMover.setDestination(*m_studentMesh, m_student, *input.walkTo))
        m_stage->events.push_back({SimEventKind::PathBlocked});
    if (m_studentMover.moving()) m_studentPlace.reset();
    if (m_studentMover.step(m_student, speed, tick)) m_stage->events.push_back({SimEventKind::DestinationReached});
}

Npc::Senses Simulation::sensesOf(const Npc& npc, bool mayGreet) {
    Npc::Senses senses{m_student.position, mayGreet, {}, true};
    const Target target = npc.target();
    if (npc.mode() == CharacterMode::Patrol || !target || target.object == npc.id) return senses;
    if (target.student)
        senses.target = m_student.position;
    else if (const Npc* other = character(target.object))
        senses.target = other->body.position;
    else if (const Object* object = m_scene.find(target.object))
        senses = {m_student.position, mayGreet, floorBeside(*m_stage->mesh, *object), false};
    return senses;
}

std::vector<SimEvent> Simulation::step(const SimInput& input) {
    ++m_ticks;
    moveStudent(input);
    bool taken =
        input.busy || std::ranges::any_of(m_characters, [](const Npc& npc) { return npc.dialogue().conversing(); });
    for (size_t i = 0; i < m_characters.size(); ++i) {
        Npc& npc = m_characters[i];
        // Rules answer the last step's events, so that one rule setting off another cannot loop within a step.
        m_reactions[i].step(npc, m_scene, *m_stage, m_student.position, m_events);
        npc.decide(sensesOf(npc, !taken), tick);
        taken = taken || npc.dialogue().conversing();
    }
    m_stage->crowd.setGuest(m_student);
    m_stage->crowd.step(tick);
    for (Npc& npc : m_characters) npc.observe();
    m_events = std::exchange(m_stage->events, {});

    std::vector<SimEvent> milestones;
    for (const SimEvent& event : m_events) {
        const Npc* npc = character(event.character);
        if (npc && npc->settings().debugLog)
            qInfo("%.2f %s: %s", time(), qUtf8Printable(m_scene.find(npc->id)->name), qUtf8Printable(event.describe()));
        if (event.kind <= (npc ? SimEventKind::PathBlocked : SimEventKind::DestinationReached))
            milestones.push_back(event);
    }
    return milestones;
}

} // namespace quad
