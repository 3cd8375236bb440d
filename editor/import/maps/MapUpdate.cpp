#include "editor/import/maps/MapUpdate.h"

#include "runtime/base/Hash.h"
#include "runtime/model/ProjectJson.h"

#include <QDataStream>

namespace quad {

namespace {

using Fingerprints = std::map<quint64, quint64>;

/// Of the object as it is saved, so fields that later versions add with a default do not change it.
quint64 fingerprintOf(Object object) {
    object.locked = object.hidden = false;
    return Hasher().list(objectToJson(object)).value();
}

Fingerprints fingerprintsIn(const MapOrigin& origin) {
    Fingerprints all;
    QDataStream stream(origin.imported);
    for (quint64 id = 0; !stream.atEnd();) {
        stream >> id;
        stream >> all[id];
    }
    return all;
}

QByteArray packed(const Fingerprints& all) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (const auto& [id, fingerprint] : all) stream << id << fingerprint;
    return bytes;
}

class MapUpdater {
public:
    MapUpdater(Project& project, const Project& fresh)
        : m_project(project), m_fresh(fresh), m_before(fingerprintsIn(project.origin)),
          m_now(fingerprintsIn(fresh.origin)) {
        const auto need = [this](ObjectId id) { m_needed << id; };
        forEachValue<ObjectId>(project.tasks, need);
        forEachValue<ObjectId>(project.colleges, need);
        forEachValue<Reaction>(project.scenes, [&](const Reaction& reaction) { need(reaction.place); });
    }

    MapChanges run() {
        for (const Scene& fresh : m_fresh.scenes) {
            if (Scene* scene = m_project.scene(fresh.id)) {
                update(*scene, fresh);
            } else if (!m_before.contains(fresh.id.value)) {
                m_project.scenes << fresh;
                m_changes.added += int(fresh.objects.size());
            }
        }
        // What has been deleted must still be known as such after an import that happens not to hold it.
        m_now.merge(m_before);
        for (const quint64 id : m_dropped) m_now.erase(id);
        m_project.origin = m_fresh.origin;
        m_project.origin.imported = packed(m_now);
        return m_changes;
    }

private:
    void update(Scene& scene, const Scene& fresh) {
        QHash<ObjectId, ObjectPtr> arriving;
        for (const ObjectPtr& object : fresh.objects) arriving[object.id()] = object;
        QList<ObjectPtr> objects;
        for (const ObjectPtr& object : std::as_const(scene.objects))
            if (const std::optional<ObjectPtr> next = successorOf(object, arriving)) objects << *next;
        for (const ObjectPtr& object : fresh.objects) {
            if (m_before.contains(object.id().value)) continue;
            objects << object;
            ++m_changes.added;
        }
        scene.objects = objects;
        for (const Storey& storey : fresh.storeys)
            if (!scene.storey(storey.number)) scene.storeys << storey;
        std::ranges::sort(scene.storeys, {}, &Storey::number);
    }

    std::optional<ObjectPtr> successorOf(const ObjectPtr& object, const QHash<ObjectId, ObjectPtr>& arriving) {
        const auto imported = m_before.find(object.id().value);
        if (imported == m_before.end()) return object;
        const bool present = arriving.contains(object.id());
        if (present && m_now.at(imported->first) == imported->second) return object;
        const bool needed =
            m_needed.contains(object.id()) || (object->as<Building>() && object->as<Building>()->inside);
        if (fingerprintOf(*object) != imported->second || (!present && needed)) {
            ++m_changes.kept;
            m_now[imported->first] = imported->second;
            return object;
        }
        ++(present ? m_changes.changed : m_changes.removed);
        if (present) return arriving[object.id()];
        m_dropped.push_back(imported->first);
        return {};
    }

    Project& m_project;
    const Project& m_fresh;
    Fingerprints m_before, m_now;
    QSet<ObjectId> m_needed;
    std::vector<quint64> m_dropped;
    MapChanges m_changes;
};

} // namespace

QString MapChanges::inWords() const {
    return Tr::tr("Added: %1. Updated: %2. Removed: %3. Kept as you left them: %4.")
        .arg(added)
        .arg(changed)
        .arg(removed)
        .arg(kept);
}

void noteImported(Project& project) {
    Fingerprints all;
    for (const Scene& scene : std::as_const(project.scenes)) {
        all[scene.id.value] = 0;
        for (const ObjectPtr& object : scene.objects) all[object.id().value] = fingerprintOf(*object);
    }
    project.origin.imported = packed(all);
}

MapChanges updateFromMap(Project& project, const Project& fresh) {
    return MapUpdater(project, fresh).run();
}

} // namespace quad
