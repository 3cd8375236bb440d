#include "runtime/render/SceneMirror.h"

#include "runtime/assets/kit/Builder.h"
#include "runtime/assets/kit/Kit.h"
#include "runtime/base/Hash.h"

namespace quad {

namespace {

/// All of them in one mesh, in a ring about the origin, so that turning it makes them drift.
ShapePtr cloudRing(int count, float radius) {
    Builder b;
    for (int i = 0; i < count; ++i) {
        const float heading = 360 * (float(i) + 0.3F * Builder::noise(i)) / float(count),
                    size = radius / 62 * (1 + 0.3F * Builder::noise(i + 50));
        b.transform = Trs{
            facing(heading) * radius * (2.7F + 0.3F * Builder::noise(i + 100)) +
                up * radius * (0.58F + 0.07F * Builder::noise(i + 150)),
            QQuaternion::fromAxisAndAngle(up, heading),
            {size, size,
             size}}.matrix();
        b.add(kitShape("cloud")->model());
    }
    return std::make_shared<const Shape>(b.finish());
}

} // namespace

void SceneMirror::show(const ProjectFile& file, const Scene& scene, Mode mode) {
    const Environment& environment = scene.environment;
    std::vector<Placement> placements;
    std::vector<const SceneIndex::Entry*> awash;
    Hasher seabed;
    m_animatedProps.clear();
    m_bounds = {};
    for (const SceneIndex::Entry& entry : m_index.of(m_library, file, scene)) {
        const SceneModel& shown = entry.shown;
        if (!entry.shape || m_index.isAbove(entry)) continue;
        if (mode == Mode::Editing ? entry.object->hidden : entry.object->as<FloorPlan>() != nullptr) continue;
        m_bounds.add(entry.bounds);
        if (mode == Mode::Playing && !shown.clip.isEmpty() && entry.shape->model().findClip(shown.clip) >= 0)
            m_animatedProps.push_back(shown);
        else if (mode == Mode::Editing || !shown.character)
            placements.push_back({entry.shape, shown.transform, !entry.object->as<FloorPlan>(), entry.storey});
        if (!environment.sea || !shown.solid || entry.bounds.low.y() > environment.seaLevel + 0.5F ||
            std::min(entry.bounds.size().x(), entry.bounds.size().z()) < 15)
            continue;
        awash.push_back(&entry);
        seabed.add(entry.shape->bakeHash()).bytes(shown.transform.constData(), 16 * sizeof(float));
    }
    if (environment.sea && std::exchange(m_seabedKey, seabed.add(environment.seaLevel).value()) != seabed.value())
        m_viewport.setSeabed(soundSeabed(awash, environment.seaLevel));
    const bool cloudy = mode == Mode::Playing && environment.sea && environment.clouds > 0 && !m_bounds.empty();
    m_clouds = cloudy ? cloudRing(environment.clouds, std::max(60.0F, m_bounds.size().x() / 2)) : nullptr;
    m_animators.clear();
    m_walkers.clear();
    m_viewport.setEnvironment(environment);
    m_viewport.setPlacements(placements);
    animate(file, {}, 0);
}

void SceneMirror::clear() {
    show({}, {}, Mode::Editing);
}

void SceneMirror::animate(const ProjectFile& file, const std::vector<Figure>& figures, float seconds,
                          std::vector<Actor> more) {
    std::vector<Actor> actors = std::move(more);
    for (const SceneModel& prop : m_animatedProps) {
        const ShapePtr shape = m_library.find(file, prop.model);
        if (!shape) continue;
        Animator& animator = m_animators[prop.object.value];
        animator.play(shape->model().findClip(prop.clip));
        animator.advance(seconds);
        actors.push_back({prop.object.value, shape, prop.transform, animator.pose(shape->model())});
    }
    for (const Figure& figure : figures) {
        const ShapePtr shape = m_library.find(file, figure.model);
        if (!shape) continue;
        auto walker = m_walkers.find(figure.key);
        if (walker == m_walkers.end() || walker->second.shape != shape || walker->second.clips != figure.clips)
            walker = m_walkers.insert_or_assign(figure.key, Walker{shape, figure.clips, {shape->model(), figure.clips}})
                         .first;
        Activity activity = figure.activity;
        activity.speed = figure.speed / std::max(1e-4F, figure.transform.column(2).length());
        actors.push_back({figure.key, shape, figure.transform,
                          walker->second.locomotion.advance(shape->model(), activity, seconds)});
    }
    if (!m_still) m_cloudHeading = std::fmod(m_cloudHeading + 0.7F * seconds, 360.0F);
    if (m_clouds)
        actors.push_back({~quint64(0), m_clouds,
                          Trs{flat(m_bounds.centre()), QQuaternion::fromAxisAndAngle(up, m_cloudHeading)}.matrix(),
                          Pose::rest(m_clouds->model()), false});
    m_viewport.setActors(actors);
}

} // namespace quad
