#include "runtime/model/world/Character.h"

namespace quad {

bool Reaction::applies(std::string_view key) const {
    if (key == "zone") return when == Cue::ZoneEntered;
    if (key == "line") return when == Cue::LineSpoken;
    if (key == "point") return when == Cue::PatrolPointReached;
    if (key == "task") return when == Cue::TaskFinished;
    if (key == "text") return deed == Deed::Say;
    if (key == "sound") return deed == Deed::Say || deed == Deed::PlaySound;
    if (key == "clip") return deed == Deed::PlayClip;
    if (key == "mode") return deed == Deed::ChangeMode;
    return key != "place" || deed == Deed::GoTo || deed == Deed::Lead;
}

bool Character::applies(std::string_view key) const {
    const auto canBe = [this](CharacterMode wanted) {
        return mode == wanted || std::ranges::any_of(reactions, [&](const Reaction& r) {
                   return r.deed == Deed::ChangeMode && r.mode == wanted;
               });
    };
    const bool combined = canBe(CharacterMode::Combined);
    if (key == "triggerDistance") return canBe(CharacterMode::Follow);
    if (key == "aggroDistance" || key == "maxFollowDistance") return combined;
    if (key == "target" || key == "runWhileFollowing") return combined || canBe(CharacterMode::Follow);
    return (key != "patrolWait" && key != "loop") || combined || canBe(CharacterMode::Patrol);
}

Character characterPreset(Preset preset, Character from) {
    Character c = std::move(from);
    const bool indoor = preset != Preset::Standard;
    c.mode = !indoor                   ? CharacterMode::Follow
             : preset == Preset::Guard ? CharacterMode::Combined
                                       : CharacterMode::Patrol;
    c.stoppingDistance = indoor ? 0.3F : 2;
    c.triggerDistance = 0;
    c.patrolWait = preset == Preset::Classmate ? 4 : 1;
    c.aggroDistance = indoor ? 3 : 10;
    c.maxFollowDistance = indoor ? 6 : 20;
    c.walkSpeed = indoor ? 1.3F : 3;
    c.runSpeed = indoor ? 2.8F : 6;
    c.runWhileFollowing = !indoor;
    c.receptionist = preset == Preset::Receptionist;
    if (!indoor) return c;
    c.title = labelOf(preset);
    if (!c.dialogue.isEmpty()) return c;
    const QStringList greetings{{},
                                Tr::tr("Welcome! Have a look round."),
                                Tr::tr("Hello! Have you tried the bookshelf?"),
                                Tr::tr("Just doing my rounds."),
                                Tr::tr("Shall I show you the way?")};
    c.dialogue = {{LineId::generate(), greetings[int(preset)]}};
    if (preset != Preset::Guide) return c;
    const LineId agreed = LineId::generate();
    c.dialogue[0].replies = {{Tr::tr("Yes, please."), agreed}, {Tr::tr("No, thank you."), {}}};
    c.dialogue.append({agreed, Tr::tr("Follow me.")});
    c.reactions.append({.when = Cue::LineSpoken, .line = agreed, .deed = Deed::Lead});
    return c;
}

} // namespace quad
