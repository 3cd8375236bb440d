#include "runtime/learning/Syllabus.h"

#include "runtime/learning/Draws.h"
#include "runtime/mediafiles/Clock.h"

namespace quad {

Syllabus::Syllabus(Project project) : m_project(withPointsOfDraws(std::move(project))) {
    for (const Scene& scene : m_project.scenes) {
        for (const ObjectPtr& object : scene.objects) {
            const Site site{&scene, &*object};
            if (const Station* station = object->station())
                for (const Book& book : station->books) m_books[book.id] = {site, &book};
            if (const auto* table = object->as<PracticeTable>())
                for (const ExerciseId id : table->exercises) m_exercises[id] << site;
            if (const auto* character = object->as<Character>()) {
                m_people[object.id()] = site;
                if (character->receptionist) m_receptionists << site;
            }
        }
    }
}

Site Syllabus::siteOf(const Step& step, SceneId near) const {
    switch (step.kind) {
    case StepKind::Watch:
    case StepKind::Read: return siteOf(step.book);
    case StepKind::Talk: return siteOf(step.person);
    case StepKind::Practise: {
        const QList<Site> sites = m_project.exercise(step.exercise) ? sitesOf(step.exercise) : QList<Site>();
        for (const Site& site : sites)
            if (site.studio->id == near) return site;
        return sites.value(0);
    }
    case StepKind::Visit: break;
    }
    const Scene* studio = m_project.scene(step.studio);
    const Object* place = studio ? studio->find(step.place) : nullptr;
    if (!studio || (step.place ? !place || !isVisitable(*place) : studio->isMap())) return {};
    return {studio, place};
}

QList<Site> Syllabus::giversOf(const Task& task) const {
    QList<Site> givers = m_receptionists;
    if (task.giver) givers.removeIf([&](const Site& site) { return site.object->id != task.giver; });
    return givers;
}

QString Syllabus::titleOf(const Step& step) const {
    if (!step.text.trimmed().isEmpty()) return step.text;
    const Site site = siteOf(step);
    if (const Exercise* exercise = step.kind == StepKind::Practise ? m_project.exercise(step.exercise) : nullptr)
        return Tr::tr("Answer “%1”").arg(exercise->title);
    if (!site) return labelOf(step.kind) + "…";
    if (step.kind == StepKind::Talk) return Tr::tr("Talk to %1").arg(site.object->name);
    if (step.kind == StepKind::Visit)
        return Tr::tr("Visit “%1”").arg(site.object ? site.object->title() : site.studio->name);
    const Book& about = *book(step.book);
    switch (m_project.kindOf(about)) {
    case BookKind::Video: return Tr::tr("Watch “%1”").arg(about.title);
    case BookKind::Audio: return Tr::tr("Listen to “%1”").arg(about.title);
    case BookKind::Link: return Tr::tr("Open “%1”").arg(about.title);
    case BookKind::File: return Tr::tr("Save “%1”").arg(about.title);
    case BookKind::Pdf:
    case BookKind::Page: break;
    }
    return Tr::tr("Read “%1”").arg(about.title);
}

QString Syllabus::nameOf(Site site) {
    return !site ? QString() : site.object ? site.object->name + "  ·  " + site.studio->name : site.studio->name;
}

QString placeInWords(bool video, qint64 place) {
    return video ? videoClock(place) : Tr::tr("page %1").arg(place + 1);
}

} // namespace quad
