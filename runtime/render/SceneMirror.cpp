#include "runtime/render/SceneMirror.h"

#include "runtime/assets/kit/Pieces.h"

namespace quad {

namespace {
/// Imported characters call their clips "Walk", "Walking_A" or "Armature|walk": the shortest match wins.
int clipLike(const Model& model, const QString& word) {
    int best = -1;
    for (int c = 0; c < int(model.clips.size()); ++c)
        if (model.clips[c].name.contains(word, Qt::CaseInsensitive) &&
            (best < 0 || model.clips[c].name.size() < model.clips[best].name.size()))
            best = c;
    return best;
}
} // namespace

void SceneMirror::show(const ProjectFile& file, const Scene& scene, Mode mode) {
    std::vector<Placement> placements;
    m_animatedProps.clear();
    m_bounds = {};
    for (const SceneModel& shown : modelsOf(file.project, scene)) {
        const ShapePtr shape = m_library.find(file, shown.model);
        if (!shape) continue;
        m_bounds.add(shape->bounds().mapped(shown.transform));
        if (mode == Mode::Playing && !shown.clip.isEmpty() && shape->model().findClip(shown.clip) >= 0)
            m_animatedProps.push_back(shown);
        else if (mode == Mode::Editing || !shown.character)
            placements.push_back({shape, shown.transform});
    }
    if (scene.environment.sea) {
        static const ShapePtr sea = std::make_shared<const Shape>(kit::sea());
        placements.push_back({sea, {}, false});
    }
    m_animators.clear();
    m_viewport.setEnvironment(scene.environment);
    m_viewport.setPlacements(placements);
    animate(file, {}, 0);
}

void SceneMirror::clear() {
    show({}, {}, Mode::Editing);
}

void SceneMirror::animate(const ProjectFile& file, const std::vector<Figure>& figures, float seconds) {
    std::vector<Actor> actors;
    const auto add = [&](quint64 key, const ShapePtr& shape, const QMatrix4x4& transform, int clip, float rate) {
        Animator& animator = m_animators[key];
        animator.play(clip);
        animator.advance(seconds, rate);
        actors.push_back({key, shape, transform, animator.pose(shape->model())});
    };
    for (const SceneModel& prop : m_animatedProps)
        if (const ShapePtr shape = m_library.find(file, prop.model))
            add(prop.object.value, shape, prop.transform, shape->model().findClip(prop.clip), 1);
    for (const Figure& figure : figures) {
        const ShapePtr shape = m_library.find(file, figure.model);
        if (!shape) continue;
        const int run = figure.speed > 2.8F ? clipLike(shape->model(), "run") : -1;
        if (run >= 0)
            add(figure.key, shape, figure.transform, run, figure.speed / kit::runClipSpeed);
        else if (figure.speed > 0.1F)
            add(figure.key, shape, figure.transform, clipLike(shape->model(), "walk"),
                figure.speed / kit::walkClipSpeed);
        else
            add(figure.key, shape, figure.transform, clipLike(shape->model(), "idle"), 1);
    }
    m_viewport.setActors(actors);
}

} // namespace quad
