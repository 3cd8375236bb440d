#include "editor/ui/shell/FirstSteps.h"

#include "editor/ui/shell/EditorWindow.h"

#include <QGridLayout>

namespace quad {

Checklist* addFirstSteps(EditorWindow& window) {
    auto* checklist = new Checklist;
    (new QGridLayout(&window.view()))->addWidget(checklist, 0, 0, Qt::AlignTop | Qt::AlignLeft);
    checklist->sync();
    return checklist;
}

void connectFirstSteps(EditorWindow& window, Checklist& checklist, const MenuBarActions& actions) {
    Document& document = window.document();
    const auto goToStudio = [&document] {
        const QList<Scene>& scenes = document.project().scenes;
        const auto studio = std::ranges::find(scenes, SceneKind::Studio, &Scene::kind);
        if (studio != scenes.end() && document.scene()->isMap()) document.select({studio->id, {}});
    };
    QObject::connect(&checklist, &Checklist::chosen, &checklist, [=, &window](Checklist::Step step) {
        if (step == Checklist::Place || step == Checklist::Bake) goToStudio();
        if (step == Checklist::Place) window.panels().shelf().choose(kitModel("sofa"));
        if (step == Checklist::Bake) actions.bake->trigger();
        if (step == Checklist::Play) actions.play->trigger();
        if (step == Checklist::Export) actions.exportCourse->trigger();
    });
    QObject::connect(&document, &Document::changed, &checklist, [&](const Project& before) {
        const Scene *now = document.scene(), *was = now ? before.scene(now->id) : nullptr;
        if (was && now->objects.size() > was->objects.size()) checklist.tick(Checklist::Place);
    });
    QObject::connect(&window.bake(), &LiveBake::changed, &checklist, [&] {
        if (window.bake().state().mesh) checklist.tick(Checklist::Bake);
    });
    QObject::connect(&window.play(), &PlaySession::changed, &checklist, [&] {
        if (window.player()) checklist.tick(Checklist::Play);
    });
}

} // namespace quad
