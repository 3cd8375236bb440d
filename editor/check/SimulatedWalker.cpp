#include "editor/check/SimulatedWalker.h"

#include "editor/bake/Baker.h"
#include "runtime/nav/MeshQueries.h"

namespace quad {

bool SimulatedWalker::canEnter(const Scene& studio) const {
    const Project& project = m_file.project;
    if (!project.map()) return studio.id == project.scenes.first().id;
    const College* college = project.college(studio.college);
    return college && project.standsOnMap(*college);
}

StationPlace SimulatedWalker::placeOf(const Object& station) const {
    return {station, m_index.ownBoundsOf(station.id)};
}

bool SimulatedWalker::isThere(const Object& object, QVector3D feet) const {
    if (const Npc* npc = m_simulation->character(object.id))
        return (npc->body.position - feet).length() < Dialogue::talkingRange;
    return object.station() ? placeOf(object).inReach(feet) : object.zoneHolds(feet);
}

QVector3D SimulatedWalker::aimFor(const Object& object, bool fromTheFront) const {
    if (const Npc* npc = m_simulation->character(object.id))
        return npc->body.position + facing(npc->body.heading) * (fromTheFront ? 1.3F : 0);
    return object.station() && fromTheFront ? placeOf(object).front : object.position;
}

Status SimulatedWalker::goTo(Site site) {
    constexpr double secondsToChangeStudio = 15;
    const Scene& studio = *site.studio;
    if (!canEnter(studio)) return Error{{}, Tr::tr("“%1” cannot be entered from the map.").arg(studio.name)};
    if (!m_meshes.contains(studio.id)) return Error{{}, Tr::tr("“%1” has no floor to walk on.").arg(studio.name)};
    if (!m_simulation || m_simulation->scene().id != studio.id) {
        m_simulation = std::make_unique<Simulation>(studio, m_meshes[studio.id], studio.id.value);
        m_index.of(m_library, m_file, studio);
        m_stepFree.reset();
        m_seconds += secondsToChangeStudio;
    }
    if (!site.object) return {};
    const Object& object = *site.object;
    // Somebody on the move is followed for some legs, and waited for in between.
    const Npc* npc = m_simulation->character(object.id);
    for (int leg = 0; leg < (npc && (npc->patrolling() || npc->following()) ? 40 : 2); ++leg) {
        SimInput input{.walkTo = m_simulation->approach(aimFor(object, leg % 2 == 0)), .busy = true};
        bool walking = true;
        for (int tick = 0; walking || (npc && tick < 180); ++tick) {
            if (isThere(object, m_simulation->student().position)) return {};
            m_progress.throwIfCancelled();
            for (const SimEvent& event : m_simulation->step(input)) walking = walking && event.character;
            input.walkTo.reset();
            m_seconds += Simulation::tick;
            walking = walking && tick < 3600 * 60;
        }
    }
    if (isThere(object, m_simulation->student().position)) return {};
    return Error{{}, Tr::tr("Students cannot walk to “%1” in “%2”.").arg(object.name, studio.name)};
}

Status SimulatedWalker::talkTo(const Object& person) {
    constexpr double secondsToTalk = 20;
    Npc& npc = *m_simulation->character(person.id);
    npc.talk();
    if (!npc.dialogue().conversing()) return Error{{}, Tr::tr("“%1” has nothing to say.").arg(person.name)};
    npc.hush();
    m_seconds += secondsToTalk;
    return {};
}

bool SimulatedWalker::isStepFree(Site site) {
    if (!m_stepFree) {
        Progress unshown(m_progress, m_progress.state().fraction, m_progress.state().fraction);
        const auto input = gatherBakeInput(m_library, m_file, *site.studio, Profile::StepFree);
        const auto baked = input ? Baker().bake(*input, unshown) : input.error();
        m_progress.throwIfCancelled();
        m_stepFree = baked ? meshForStudents(baked->mesh) : nullptr;
    }
    const NavMeshPtr& mesh = *m_stepFree;
    const auto start = mesh ? mesh->snap(startingPlace(*mesh, site.studio->first<Spawn>())) : std::nullopt;
    return start && std::ranges::any_of(std::array{true, false}, [&](bool fromTheFront) {
               const QVector3D aim = aimFor(*site.object, fromTheFront),
                               feet = nearestApproach(*mesh, *start, aim).position;
               return isThere(*site.object, feet) && std::abs(feet.y() - aim.y()) < 0.3F;
           });
}

} // namespace quad
