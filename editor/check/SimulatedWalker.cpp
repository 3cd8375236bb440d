#include "editor/check/SimulatedWalker.h"

namespace quad {

bool SimulatedWalker::canEnter(const Scene& studio) const {
    const Campus& campus = m_checked.routes->campus();
    if (studio.id == campus.firstScene()->id) return true;
    return campus.project().map() ? campus.plotOf(studio.id) != nullptr : !campus.doorwaysFrom(studio.id).empty();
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
    const Place* place = object.perimeter() ? m_checked.routes->place({object.id.value}) : nullptr;
    if (const auto spot =
            place ? m_checked.routes->footholds().of(place->spots.front(), Profile::Walking) : std::nullopt)
        return spot->position;
    if (object.as<Room>()) return middleOf(object.outline());
    return object.station() && fromTheFront ? placeOf(object).front : object.position;
}

Status SimulatedWalker::goTo(Site site) {
    constexpr double secondsToChangeStudio = 15;
    const Scene& studio = *site.studio;
    if (!canEnter(studio)) return Error{{}, Tr::tr("“%1” cannot be entered from the map.").arg(studio.name)};
    if (!m_checked.meshes.contains(studio.id))
        return Error{{}, Tr::tr("“%1” has no floor to walk on.").arg(studio.name)};
    if (!m_simulation || m_simulation->scene().id != studio.id) {
        m_simulation = std::make_unique<Simulation>(studio, m_checked.meshes.at(studio.id), studio.id.value);
        m_index.of(m_library, m_file, studio);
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
    return Error{{}, Tr::tr("Students cannot walk to “%1” in “%2”.").arg(object.title(), studio.name)};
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

} // namespace quad
