#include "editor/bake/scene/PlacedScene.h"

#include "editor/bake/scene/Enclosure.h"
#include "runtime/base/Hash.h"

namespace quad {

namespace {
constexpr size_t maxBakeTriangles = 20'000'000;

QString nameOfPart(const BakeModel& model, int number) {
    if (!model.name.isEmpty()) return model.name;
    for (const Part& part : model.shape->parts())
        if (isBaked(part.role) && number-- == 0 && !model.shape->model().nodes[part.node].name.isEmpty())
            return model.shape->model().nodes[part.node].name;
    return Tr::tr("Model");
}

void checkTriangles(size_t count) {
    if (count > maxBakeTriangles)
        refuse(Tr::tr("The scene has more than the limit of %1 solid triangles.").arg(maxBakeTriangles));
}
} // namespace

void PlacedScene::readModels(const BakeInput& input, Progress& progress) {
    for (size_t i = input.models.size(); i < m_slots.size(); ++i) release(m_slots[i]);
    m_slots.resize(input.models.size());
    m_modelsHash = 0;
    size_t triangles = 0;
    for (size_t i = 0; i < m_slots.size(); ++i) {
        const BakeModel& model = input.models[i];
        Slot& slot = m_slots[i];
        if (!slot.geometry || slot.shapeHash != model.shape->bakeHash() || slot.transform != model.transform) {
            progress.throwIfCancelled();
            std::shared_ptr<const BakeGeometry> geometry = m_geometry[model.shape->bakeHash()].lock();
            if (!geometry) {
                size_t own = 0;
                for (const Part& part : model.shape->parts())
                    own += isBaked(part.role) ? part.primitive->triangles() : 0;
                checkTriangles(triangles + own);
                m_geometry[model.shape->bakeHash()] = geometry = std::make_shared<const BakeGeometry>(*model.shape);
            }
            release(slot);
            slot = {model.shape->bakeHash(), model.transform, model.hash(), geometry,
                    geometry->bounds.mapped(model.transform)};
            if (geometry->largestShell >= 0)
                slot.shellSize = geometry->shells[geometry->largestShell].bounds.mapped(model.transform).volume();
            slot.hasTwoSidedShell = std::ranges::any_of(geometry->shells, &BakeGeometry::Shell::twoSided);
        }
        m_modelsHash += slot.hash;
        checkTriangles(triangles += slot.geometry->triangles.size());
    }
}

void PlacedScene::update(const BakeInput& input, Progress& progress) {
    readModels(input, progress);
    const auto largest =
        std::ranges::max_element(m_slots, {}, [](const Slot& slot) { return std::pair(slot.shellSize, slot.hash); });
    const Slot* enclosure = largest != m_slots.end() && largest->shellSize > 0 ? &*largest : nullptr;
    Box rest;
    double area = 0;
    const auto addArea = [&](const Box& box) { area += std::floor(double(box.size().x()) * box.size().z()); };
    for (const Slot& slot : m_slots) {
        const Box bounds = &slot == enclosure ? slot.geometry->boundsOfTheRest.mapped(slot.transform) : slot.bounds;
        rest.add(bounds);
        addArea(bounds);
    }
    ShellUse useOfEnclosure;
    if (enclosure) {
        useOfEnclosure.hollow = inhabitedShells(input, *enclosure->geometry, enclosure->transform);
        judgeEnclosure(input, *enclosure->geometry, enclosure->transform, rest, useOfEnclosure);
        if (useOfEnclosure.sky < 0) addArea(enclosure->bounds);
    }

    if (const BakeGrid grid(input.settings, area); grid != m_grid) {
        m_grid = grid;
        for (Slot& slot : m_slots) release(slot);
        removeUnused();
    }
    for (size_t i = 0; i < m_slots.size(); ++i) {
        const Slot& slot = m_slots[i];
        if (slot.plain && !slot.hasTwoSidedShell && &slot != enclosure) continue;
        progress.throwIfCancelled();
        place(input, i,
              &slot == enclosure ? useOfEnclosure : ShellUse{inhabitedShells(input, *slot.geometry, slot.transform)});
    }
    removeUnused();
    if (m_tiles.size() > maxTiles)
        refuse(Tr::tr("The scene covers more than the limit of %1 km². Check the units of its largest model.")
                   .arg(std::floor(double(maxTiles) * m_grid.tileWidth() * m_grid.tileWidth() / 1e6)));
}

void PlacedScene::place(const BakeInput& input, size_t index, const ShellUse& use) {
    Slot& slot = m_slots[index];
    const quint64 key = Hasher().add(slot.hash, use.sky, use.skyIsFar).list(use.hollow).value();
    auto placement = m_placements.find(key);
    if (placement == m_placements.end()) {
        try {
            placement = m_placements.emplace(key, Placement{{m_grid, key, slot.geometry, slot.transform, use}}).first;
        } catch (PlacedGeometry::Misfit misfit) {
            refuseMisfit(input, index, misfit);
        }
        const PlacedGeometry& placed = placement->second.geometry;
        m_notes.insert(m_notes.end(), placed.notes.begin(), placed.notes.end());
        for (const PlacedGeometry::InTile& in : placed.tiles) {
            Tile& tile = m_tiles.try_emplace(tileKey(in.x, in.z), Tile{{in.x, in.z}}).first->second;
            auto& members = tile.source.members;
            members.insert(std::ranges::upper_bound(
                               members, key, {}, [](const TileSource::Member& member) { return member.placed->key; }),
                           {&placed, &in.triangles});
            tile.baked.reset();
        }
    }
    ++placement->second.users;
    release(slot);
    slot.placed = &placement->second.geometry;
    slot.plain = use.hollow.empty() && use.sky < 0;
}

void PlacedScene::refuseMisfit(const BakeInput& input, size_t index, PlacedGeometry::Misfit misfit) const {
    const QString name = nameOfPart(input.models[index], 0);
    const QVector3D size = m_slots[index].bounds.size() / 1000;
    if (misfit == PlacedGeometry::Misfit::TooFar && size.length() < 10)
        refuse(Tr::tr("“%1” lies %2 km from the origin. Move it closer, or check the model's units.")
                   .arg(name, QString::number(m_slots[index].bounds.centre().length() / 1000, 'f', 0)));
    refuse(Tr::tr("“%1” measures %2 × %3 km, which is more than any campus. Check the model's units.")
               .arg(name, QString::number(size.x(), 'f', 1), QString::number(size.z(), 'f', 1)));
}

void PlacedScene::release(Slot& slot) {
    if (slot.placed && --m_placements.at(slot.placed->key).users == 0) m_released.push_back(slot.placed->key);
    slot.placed = nullptr;
    slot.plain = false;
}

void PlacedScene::removeUnused() {
    for (const quint64 key : std::exchange(m_released, {})) {
        const auto placement = m_placements.find(key);
        if (placement == m_placements.end() || placement->second.users > 0) continue;
        const PlacedGeometry& placed = placement->second.geometry;
        for (const PlacedGeometry::InTile& in : placed.tiles) {
            const auto tile = m_tiles.find(tileKey(in.x, in.z));
            std::erase_if(tile->second.source.members,
                          [&](const TileSource::Member& member) { return member.placed == &placed; });
            tile->second.baked.reset();
            if (tile->second.source.members.empty()) m_tiles.erase(tile);
        }
        if (!placed.notes.empty()) std::erase_if(m_notes, [&](const BakeNote& note) { return note.model == key; });
        m_placements.erase(placement);
    }
    std::erase_if(m_geometry, [](const auto& entry) { return entry.second.expired(); });
}

void PlacedScene::invalidate(const Box& box) {
    const auto tileAt = [&](float metres) { return qint32(std::floor(metres / m_grid.tileWidth())); };
    const Box reach = box.grown(m_grid.margin);
    for (qint32 z = tileAt(reach.low.z()); z <= tileAt(reach.high.z()); ++z) {
        const auto end = m_tiles.upper_bound(tileKey(tileAt(reach.high.x()), z));
        for (auto tile = m_tiles.lower_bound(tileKey(tileAt(reach.low.x()), z)); tile != end; ++tile)
            tile->second.baked.reset();
    }
}

QString PlacedScene::nameOf(const BakeInput& input, const BakeNote& note) const {
    const auto slot = std::ranges::find(m_slots, note.model, [](const Slot& s) { return s.placed->key; });
    return nameOfPart(input.models[size_t(slot - m_slots.begin())], note.part);
}

size_t PlacedScene::countFaces(PlacedGeometry::Facing facing) const {
    size_t count = 0;
    for (const auto& [key, placement] : m_placements)
        count += size_t(std::ranges::count(placement.geometry.faces, facing, &PlacedGeometry::Face::facing));
    return count;
}

} // namespace quad
