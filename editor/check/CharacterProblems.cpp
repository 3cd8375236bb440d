#include "editor/check/Problems.h"

namespace quad {

QList<Problem> findCharacterProblems(const Project& project, const Scene& scene) {
    const auto isElsewhere = [&](ObjectId place) {
        return project.college({place.value}) || std::ranges::any_of(project.scenes, [&](const Scene& other) {
                   return other.id.value == place.value || other.find(place);
               });
    };
    QList<Problem> problems;
    for (const ObjectPtr& object : scene.objects) {
        const auto* character = object->as<Character>();
        if (!character) continue;
        const Character& c = *character;
        const auto report = [&](const QString& message, const QString& fixLabel = {},
                                void (*fix)(Character&) = nullptr) {
            const std::function<void(Object&)> change = [fix](Object& changed) {
                if (changed.as<Character>()) fix(*changed.as<Character>());
            };
            problems << problemWith(scene, *object, Severity::Warning, message.arg(object->name, scene.name), fixLabel,
                                    fix ? change : nullptr);
        };
        if (c.applies("target") && !c.target.student &&
            (!scene.find(c.target.object) || c.target.object == object.id()))
            report(Tr::tr("“%1” in “%2” has no target to follow."), Tr::tr("Follow the student"),
                   [](Character& fixed) { fixed.target = {true}; });
        if (c.applies("aggroDistance") && c.aggroDistance <= 0)
            report(Tr::tr("“%1” in “%2” never follows, because “Notices within” is 0."), Tr::tr("Make it 3 m"),
                   [](Character& fixed) { fixed.aggroDistance = 3; });
        if (c.applies("aggroDistance") && c.maxFollowDistance != 0 && c.maxFollowDistance <= c.aggroDistance)
            report(Tr::tr("For “%1” in “%2”, “Gives up beyond” must be more than “Notices within”, or 0."),
                   Tr::tr("Make it twice that"),
                   [](Character& fixed) { fixed.maxFollowDistance = std::min(1e4F, 2 * fixed.aggroDistance); });
        if (!c.zone.isEmpty() && !c.usesZone())
            report(Tr::tr("The patrol zone of “%1” in “%2” has fewer than three corners."), Tr::tr("Clear it"),
                   [](Character& fixed) { fixed.zone.clear(); });
        if (std::ranges::any_of(c.dialogue, [&](const Line& line) {
                return std::ranges::any_of(
                    line.replies, [&](const Reply& reply) { return reply.next && !findById(c.dialogue, reply.next); });
            }))
            report(Tr::tr("A reply to “%1” in “%2” leads to a line that is gone."), Tr::tr("End the talk there"),
                   [](Character& fixed) {
                       const QList<Line> lines = fixed.dialogue;
                       changeEachValue<Reply>(fixed.dialogue, [&](Reply& reply) {
                           if (!findById(lines, reply.next)) reply.next = {};
                       });
                   });
        for (qsizetype i = 0; i < c.reactions.size(); ++i) {
            const Reaction& r = c.reactions[i];
            const auto lacks = [&](bool missing, const QString& message) {
                if (missing) report(QString(message).replace("%3", QString::number(i + 1)));
            };
            lacks(r.applies("zone") && (r.zone ? !scene.find(r.zone) : !c.usesZone()),
                  Tr::tr("Reaction %3 of “%1” in “%2” has no zone to be entered."));
            lacks(r.applies("line") && !findById(c.dialogue, r.line),
                  Tr::tr("Reaction %3 of “%1” in “%2” waits for a line that the dialogue lacks."));
            lacks(r.applies("place") && !scene.find(r.place) && !(r.deed == Deed::Lead && isElsewhere(r.place)),
                  Tr::tr("Reaction %3 of “%1” in “%2” has no place to go to."));
            lacks(r.deed == Deed::PlaySound && !r.sound, Tr::tr("Reaction %3 of “%1” in “%2” has no sound to play."));
        }
    }
    return problems;
}

} // namespace quad
