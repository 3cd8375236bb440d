#include "runtime/assets/SceneIndex.h"

namespace quad {

const std::vector<SceneIndex::Entry>& SceneIndex::of(ModelLibrary& library, const ProjectFile& file,
                                                     const Scene& scene) {
    const Project& project = file.project;
    const int generation = library.generation();
    const bool sameModels = std::exchange(m_generation, generation) == generation && m_assets == project.assets &&
                            m_colleges == project.colleges && m_storeys == scene.storeys && m_top == m_wantedTop;
    if (sameModels && m_objects.constData() == scene.objects.constData()) return m_entries;
    const QList<ObjectPtr> before = std::exchange(m_objects, scene.objects);
    m_assets = project.assets;
    m_colleges = project.colleges;
    m_storeys = scene.storeys;
    m_top = m_wantedTop;
    const auto entryWith = [&](const SceneFit& fit, const ObjectPtr& object) {
        const SceneModel shown = modelOf(project, fit, *object);
        const ShapePtr shape = library.find(file, shown.model);
        Entry entry{object, shown, shape, shape ? shape->bounds().mapped(shown.transform) : Box(),
                    scene.storeyAt(object->position.y())};
        if (const auto* lift = object->as<LiftShaft>())
            entry.storey = std::max(lift->lowest, std::min(lift->highest, m_top.value_or(lift->lowest)));
        return entry;
    };
    // Those that shape one another are all made again at the end, if one of them has changed.
    bool refit = false;
    const Scene nothing;
    const SceneFit alone(nothing);
    const auto entryFor = [&](const ObjectPtr& object) {
        if (!SceneFit::dependsOn(*object)) return entryWith(alone, object);
        refit = true;
        return Entry{object};
    };
    const auto finish = [&] {
        if (!refit) return;
        const SceneFit fit(scene, m_top);
        for (Entry& entry : m_entries)
            if (SceneFit::dependsOn(*entry.object)) entry = entryWith(fit, entry.object);
    };
    const QList<ObjectPtr>& now = scene.objects;
    if (sameModels && before.size() == now.size()) {
        for (qsizetype i = 0; i < now.size(); ++i) {
            if (before[i].isSame(now[i])) continue;
            refit = refit || SceneFit::dependsOn(*before[i]);
            m_entries[size_t(i)] = entryFor(now[i]);
        }
        finish();
        return m_entries;
    }
    std::vector<Entry> old = std::exchange(m_entries, {});
    m_entries.reserve(size_t(now.size()));
    auto next = old.begin();
    for (const ObjectPtr& object : now) {
        // Adding and removing keep the order, so the match is at most a few places on.
        const auto limit = next + std::min<std::ptrdiff_t>(sameModels ? 16 : 0, old.end() - next);
        const auto known = std::find_if(next, limit, [&](const Entry& entry) { return entry.object.isSame(object); });
        m_entries.push_back(known == limit ? entryFor(object) : std::move(*known));
        if (known != limit) next = known + 1;
    }
    const auto shapers = [](const QList<ObjectPtr>& objects) {
        return std::ranges::count_if(objects, [](const ObjectPtr& object) { return SceneFit::dependsOn(*object); });
    };
    refit = refit || shapers(before) != shapers(now);
    finish();
    return m_entries;
}

std::optional<SceneHit> SceneIndex::raycast(const Ray& ray, const std::function<bool(const Entry&)>& accept) const {
    std::optional<SceneHit> best;
    for (const Entry& entry : m_entries) {
        const auto reach = entry.shape ? entry.bounds.hit(ray) : std::nullopt;
        if (!reach || (best && *reach > best->distance) || isAbove(entry) || entry.object->as<FloorPlan>() ||
            (accept && !accept(entry)))
            continue;
        if (const auto hit = raycastModel(*entry.shape, entry.shown, ray);
            hit && (!best || hit->distance < best->distance))
            best = hit;
    }
    return best;
}

const SceneIndex::Entry* SceneIndex::find(ObjectId object) const {
    const auto found =
        std::find_if(m_objects.cbegin(), m_objects.cend(), [object](const ObjectPtr& o) { return o.id() == object; });
    return found == m_objects.cend() ? nullptr : &m_entries[size_t(found - m_objects.cbegin())];
}

} // namespace quad
