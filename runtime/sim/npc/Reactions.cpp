#include "runtime/sim/npc/Reactions.h"

namespace quad {

namespace {

bool answers(const Reaction& rule, const SimEvent& event, ObjectId self) {
    using enum SimEventKind;
    constexpr std::array kinds{ZoneEntered,        LineSpoken,    TaskFinished,     DestinationReached, PathBlocked,
                               PatrolPointReached, PatrolStarted, PatrolCompleted,  StartFollowing,     StopFollowing,
                               SpeedChanged,       PathUpdated,   PathStatusChanged};
    static_assert(kinds.size() == choices(Cue()).size());
    if (event.kind != kinds[size_t(rule.when)] || event.kind == ZoneEntered) return false;
    if (event.kind == TaskFinished) return !rule.task || !event.task || rule.task == event.task;
    return event.character == self && (event.kind != LineSpoken || (rule.line && event.line == rule.line)) &&
           (event.kind != PatrolPointReached || rule.point == 0 || rule.point == event.point + 1);
}

void carryOut(const Reaction& rule, Npc& npc, const Scene& scene, Stage& stage) {
    const Object* place = rule.applies("place") ? scene.find(rule.place) : nullptr;
    switch (rule.deed) {
    case Deed::Say: npc.say(rule.text, rule.sound); break;
    case Deed::PlaySound:
        stage.events.push_back({.kind = SimEventKind::SoundPlayed, .character = npc.id, .sound = rule.sound});
        break;
    case Deed::PlayClip: npc.playClip(rule.clip); break;
    case Deed::Run:
    case Deed::Walk: npc.setRunning(rule.deed == Deed::Run); break;
    case Deed::ChangeMode: npc.setMode(rule.mode); break;
    case Deed::GoTo:
        if (place) npc.setDestination(floorBeside(*stage.mesh, *place));
        break;
    case Deed::Lead:
        if (place)
            npc.lead(floorBeside(*stage.mesh, *place));
        else if (rule.place)
            stage.events.push_back({.kind = SimEventKind::LeadingAway, .character = npc.id, .place = rule.place});
    }
}

} // namespace

QVector3D floorBeside(const NavMesh& mesh, const Object& object) {
    const Perimeter perimeter = object.perimeter().value_or(Perimeter());
    QVector3D wanted = object.position + facing(object.rotation.y()) * (object.model() ? 0.6F : 0);
    if (object.as<Building>() && !perimeter.openings.isEmpty() && perimeter.holds(perimeter.openings.first()))
        wanted = object.transform().map(perimeter.middleOf(perimeter.openings.first()));
    else if (perimeter.closed && perimeter.corners.size() > 2)
        wanted = middleOf(object.outline());
    const auto spot = mesh.snap(wanted, 3);
    return spot ? spot->position : object.position;
}

void Reactions::step(Npc& npc, const Scene& scene, Stage& stage, QVector3D student,
                     const std::vector<SimEvent>& events) {
    const Character& settings = npc.settings();
    m_rules.resize(size_t(settings.reactions.size()));
    for (size_t i = 0; i < m_rules.size(); ++i) {
        const Reaction& rule = settings.reactions[qsizetype(i)];
        bool entered = false;
        if (rule.when == Cue::ZoneEntered) {
            const Object* zone = rule.zone ? scene.find(rule.zone) : nullptr;
            const bool inside = zone ? zone->zoneHolds(student)
                                     : !rule.zone && settings.usesZone() && zoneContains(settings.zone, student) &&
                                           std::abs(student.y() - settings.zone.first().y()) < 1;
            entered = !std::exchange(m_rules[i].inside, inside) && inside;
            if (entered)
                stage.events.push_back(
                    {.kind = SimEventKind::ZoneEntered, .character = npc.id, .text = zone ? zone->name : QString()});
        }
        if ((rule.once && m_rules[i].done) || !(entered || std::ranges::any_of(events, [&](const SimEvent& event) {
                                                    return answers(rule, event, npc.id);
                                                })))
            continue;
        m_rules[i].done = true;
        carryOut(rule, npc, scene, stage);
    }
}

} // namespace quad
