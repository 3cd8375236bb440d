#include "editor/bake/SceneBakes.h"

namespace quad {

Result<Baked> SceneBakes::bake(SceneId scene, const BakeInput& input, Progress& progress, Profile profile) {
    return guarded({}, [&] {
        std::unique_lock entries(m_mutex);
        const std::shared_ptr<Entry> entry =
            m_entries.try_emplace({scene, profile}, std::make_shared<Entry>()).first->second;
        entries.unlock();

        std::unique_lock turn(entry->turn, std::defer_lock);
        while (!turn.try_lock_for(std::chrono::milliseconds(10))) progress.throwIfCancelled();
        // Messages name objects, and names are no part of the hash.
        const quint64 hash = input.hash();
        if (entry->inputHash == hash && entry->baked && entry->baked->repairs.isEmpty()) return entry->baked;
        const Result<Baked> baked = entry->baker.bake(input, progress);
        progress.throwIfCancelled();
        entry->inputHash = hash;
        entry->baked = baked;
        entries.lock();
        entry->latest = baked ? baked->mesh : nullptr;
        return entry->baked;
    });
}

NavMeshPtr SceneBakes::latest(SceneId scene) const {
    const std::scoped_lock lock(m_mutex);
    const auto found = m_entries.find({scene, Profile::Walking});
    return found == m_entries.end() ? nullptr : found->second->latest;
}

void SceneBakes::forget(SceneId scene) {
    const std::scoped_lock lock(m_mutex);
    for (const Profile profile : bothProfiles) m_entries.erase({scene, profile});
}

void SceneBakes::forgetDeleted(const Project& project) {
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_entries, [&](const auto& entry) { return !project.scene(entry.first.first); });
}

} // namespace quad
