#include "editor/bake/Baker.h"

#include "editor/bake/TileMesher.h"
#include "runtime/base/Hash.h"
#include "runtime/model/ProjectJson.h"

#include <set>
#include <thread>

namespace quad {

namespace {
constexpr size_t maxBakeTriangles = 20'000'000;
constexpr int widestTile = 768; // cells, with the border; each thread holds about 60 bytes for each

float roundedUp(double value) {
    const double step = std::pow(10.0, std::floor(std::log10(value)) - 1);
    return float(std::ceil(value / step) * step);
}

/// A cell size at which even the scene's whole bounding box has few enough tiles.
float cellSizeThatFits(const BakeInput& input) {
    Box bounds;
    for (const BakeModel& model : input.models)
        for (const Part& part : model.shape->parts()) bounds.add(part.bounds.mapped(model.transform * part.transform));
    float cell = input.settings.cellSize;
    const auto tilesAlong = [&](float metres) {
        return double(metres + 2 * input.settings.agentRadius) / (cell * float(input.settings.tileSize)) + 3;
    };
    do cell = roundedUp(cell * 1.05);
    while (tilesAlong(bounds.size().x()) * tilesAlong(bounds.size().z()) > maxTiles);
    return cell;
}

std::vector<NavArea> areasOf(const BakeInput& input) {
    std::set<std::pair<bool, float>> distinct{{false, 1.0F}};
    for (const BakeVolume& volume : input.volumes)
        if (volume.area) distinct.insert({volume.area->staffOnly, volume.area->cost});
    if (distinct.size() > maxAreas + 1)
        refuse(Tr::tr("The walking areas have more than %1 different costs.").arg(maxAreas));
    std::vector<NavArea> areas;
    areas.reserve(distinct.size());
    for (const auto& [staffOnly, cost] : distinct) areas.push_back({cost, staffOnly});
    return areas;
}

void addVolumes(const BakeInput& input, const BakeGrid& grid, const std::vector<NavArea>& areas,
                std::map<quint64, TileSource>& sources) {
    const double cell = input.settings.cellSize, ch = input.settings.cellHeight, size = input.settings.tileSize;
    for (const BakeVolume& v : input.volumes) {
        const GridVolume volume{{v.foot.x() / cell, v.foot.z() / cell},
                                {facing(v.heading).x(), facing(v.heading).z()},
                                v.size.x() / cell / 2,
                                v.size.z() / cell / 2,
                                v.foot.y() / ch - grid.climb - 1,
                                (v.foot.y() + v.size.y()) / ch,
                                v.area ? int(std::ranges::find(areas, *v.area) - areas.begin()) : -1};
        const quint64 hash = Hasher().add(v.foot, v.size, v.heading, volume.area).value();
        const double reachX =
            std::abs(volume.axis.x) * volume.halfDepth + std::abs(volume.axis.z) * volume.halfWidth + grid.width / 2.0;
        const double reachZ =
            std::abs(volume.axis.z) * volume.halfDepth + std::abs(volume.axis.x) * volume.halfWidth + grid.width / 2.0;
        for (auto& [key, source] : sources) {
            if (std::abs((source.x + 0.5) * size - volume.centre.x) > reachX ||
                std::abs((source.z + 0.5) * size - volume.centre.z) > reachZ)
                continue;
            source.volumes.push_back(volume);
            source.hash += hash;
        }
    }
}

/// A box that can be seen from inside and has a spawn point in it is a room, whichever way its faces point.
std::vector<int> inhabitedShells(const BakeInput& input, const BakeGeometry& geometry, const QMatrix4x4& transform) {
    std::vector<int> shells;
    for (int s = 0; s < int(geometry.shells.size()); ++s) {
        const bool inhabited =
            geometry.shells[s].twoSided && std::ranges::any_of(input.seeds, [&](QVector3D seed) {
                const QVector3D local = transform.inverted().map(seed + up * input.settings.agentHeight / 2);
                return geometry.shells[s].bounds.hit({local, up}) == 0.0F && geometry.encloses(s, local);
            });
        if (inhabited) shells.push_back(s);
    }
    return shells;
}
} // namespace

QString settingsProblem(const NavSettings& s) {
    QString problem;
    NavSettings::table([&](auto member, const Field& field) {
        if constexpr (std::is_arithmetic_v<std::decay_t<decltype(s.*member)>>)
            if (const QString why = rangeProblem(field, s.*member); !why.isEmpty())
                problem = Tr::tr("%1: %2.").arg(Tr::tr(field.label), why);
    });
    if (!problem.isEmpty()) return problem;
    if (BakeGrid(s).width > widestTile)
        return Tr::tr("A radius of %1 m in cells of %2 m would need too much memory. A cell size of %3 m would work.")
            .arg(s.agentRadius)
            .arg(s.cellSize)
            .arg(roundedUp(2.0 * s.agentRadius / (widestTile - s.tileSize - 10)));
    if (BakeGrid(s).height < 3)
        return Tr::tr("A cell height of %1 m is too coarse for a body %2 m tall. %3 m would work.")
            .arg(s.cellHeight)
            .arg(s.agentHeight)
            .arg(roundedUp(s.agentHeight / 10));
    if (s.maxClimb >= s.agentHeight)
        return Tr::tr("The highest step must be less than the body height. %1 m would work.")
            .arg(roundedUp(s.agentHeight / 4.5));
    return {};
}

Baker::Sources Baker::sortIntoTiles(const BakeInput& input, const BakeGrid& grid, Progress& progress) {
    decltype(m_geometry) geometryInUse;
    decltype(m_placed) placedInUse(input.models.size());
    Sources sources;
    size_t triangles = 0;
    const quint64 settingsHash = hashOf(input.settings);
    for (const BakeModel& model : input.models) {
        progress.throwIfCancelled();
        for (const Part& part : model.shape->parts()) triangles += isBaked(part.role) ? part.primitive->triangles() : 0;
        if (triangles > maxBakeTriangles)
            refuse(Tr::tr("The scene has more than the limit of %1 solid triangles.").arg(maxBakeTriangles));
        auto& geometry = m_geometry[model.shape->bakeHash()];
        if (!geometry) geometry = std::make_shared<const BakeGeometry>(*model.shape);
        geometryInUse.try_emplace(model.shape->bakeHash(), geometry);
        const std::vector<int> hollow = inhabitedShells(input, *geometry, model.transform);
        const quint64 hash = Hasher().add(settingsHash, model.hash()).list(hollow).value();
        auto& placed = m_placed[hash];
        if (!placed)
            placed = std::make_shared<const PlacedGeometry>(placeOnGrid(grid, geometry, model.transform, hollow));
        if (!placedInUse.try_emplace(hash, placed).second) continue;
        for (const PlacedGeometry::InTile& in : placed->tiles) {
            TileSource& source = sources.try_emplace(tileKey(in.x, in.z), TileSource{in.x, in.z}).first->second;
            source.geometry.emplace_back(placed.get(), &in.triangles);
            source.hash += hash;
        }
        if (sources.size() > maxTiles) throw TooManyTiles();
    }
    m_geometry = std::move(geometryInUse);
    m_placed = std::move(placedInUse);
    return sources;
}

int Baker::buildTiles(const Sources& sources, const BakeGrid& grid, Progress& progress, int threads) {
    std::erase_if(m_tiles, [&](const auto& entry) { return !sources.contains(entry.first); });
    std::vector<std::pair<const TileSource*, CachedTile*>> stale;
    for (const auto& [key, source] : sources)
        if (CachedTile& cached = m_tiles[key]; !cached.tile || cached.hash != source.hash)
            stale.emplace_back(&source, &cached);

    std::atomic<size_t> next = 0;
    const QString stage = Tr::tr("Baking");
    const auto work = [&] {
        Voxeliser voxeliser(grid);
        for (size_t i = next++; i < stale.size(); i = next++) {
            progress.report(float(i) / float(stale.size()), stage);
            const auto [source, cached] = stale[i];
            const Floors& floors = voxeliser.voxelise(*source);
            *cached = {source->hash, std::make_shared<const NavTile>(meshTile(grid, source->x, source->z, floors)),
                       !floors.floors.empty()};
        }
    };
    const size_t wanted = threads > 0 ? size_t(threads) : std::thread::hardware_concurrency();
    std::vector<Status> outcomes(std::max<size_t>(1, std::min(wanted, stale.size())));
    const auto run = [&](size_t worker) {
        outcomes[worker] = guarded({}, work);
        if (!outcomes[worker]) next = stale.size();
    };
    std::vector<std::thread> helpers;
    for (size_t worker = 1; worker < outcomes.size(); ++worker) helpers.emplace_back(run, worker);
    run(0);
    for (std::thread& helper : helpers) helper.join();
    for (Status& outcome : outcomes) std::move(outcome).orThrow();
    return int(stale.size());
}

QString Baker::whyEmpty(const BakeInput& input) const {
    std::array<size_t, 3> facings{};
    for (const auto& [hash, placed] : m_placed)
        for (const auto facing : placed->facings) ++facings[size_t(facing)];
    const auto [steep, walkable, underside] = facings;
    const NavSettings& s = input.settings;
    if (steep + walkable + underside == 0)
        return Tr::tr("there is nothing solid to walk on. Place a room or a floor first.");
    if (walkable == 0 && underside > 0)
        return Tr::tr("every level face points down. Flip the model's normals, or check its up axis.");
    if (walkable == 0)
        return Tr::tr("every face is steeper than %1°. Check the model's up axis, or raise the steepest slope.")
            .arg(s.maxSlope);
    Box bounds;
    for (const BakeModel& model : input.models) bounds.add(model.shape->bounds().mapped(model.transform));
    const QString size =
        Tr::tr("The scene measures %1 × %2 m.").arg(bounds.size().x(), 0, 'g', 3).arg(bounds.size().z(), 0, 'g', 3);
    if (std::ranges::any_of(m_tiles, [](const auto& entry) { return entry.second.hadFloor; }) ||
        std::min(bounds.size().x(), bounds.size().z()) < 2 * s.agentRadius + 3 * s.cellSize)
        return Tr::
            tr("no floor is wide enough for a body radius of %1 m. %2 If that is too small, check the model's units.")
                .arg(s.agentRadius)
                .arg(size);
    return Tr::tr("every floor is blocked, narrower than three cells, or has less than %1 m of headroom. %2")
        .arg(s.agentHeight)
        .arg(size);
}

QStringList settingsWarnings(const NavSettings& s) {
    const BakeGrid grid(s);
    QStringList warnings;
    if (grid.climb == 0)
        warnings << Tr::tr("The highest step is less than the cell height of %1 m, so even a smooth ramp "
                           "breaks into separate pieces. Lower the cell height.")
                        .arg(s.cellHeight);
    if (s.agentRadius > 0 && grid.radius < 1)
        warnings << Tr::tr("The body radius is less than one cell, so paths may touch walls. Use a cell size "
                           "of %1 m or less.")
                        .arg(s.agentRadius);
    return warnings;
}

Result<Baked> Baker::bake(const BakeInput& input, Progress& progress, int threads) {
    return guarded({}, [&] {
        const NavSettings& s = input.settings;
        if (const QString problem = settingsProblem(s); !problem.isEmpty()) refuse(problem);
        const BakeGrid grid(s);
        NavData data{s.cellSize, s.cellHeight, s.tileSize,     s.agentRadius, s.agentHeight,
                     s.maxClimb, input.hash(), areasOf(input), input.links,   input.seeds};
        Sources sources;
        try {
            sources = sortIntoTiles(input, grid, progress);
        } catch (const TooManyTiles&) {
            refuse(Tr::tr("With cells of %1 m the scene needs more than the limit of %2 tiles. A cell size of %3 m "
                          "would work.")
                       .arg(s.cellSize)
                       .arg(maxTiles)
                       .arg(cellSizeThatFits(input)));
        }
        addVolumes(input, grid, data.areas, sources);
        Baked baked{nullptr, buildTiles(sources, grid, progress, threads)};
        for (const auto& [key, source] : sources)
            if (const auto& tile = m_tiles[key].tile; !tile->polygons.empty()) data.tiles.push_back(tile);
        if (data.tiles.empty()) refuse(Tr::tr("The navmesh is empty: %1").arg(whyEmpty(input)));
        if (!data.fitsReferences())
            refuse(Tr::tr("%1 tiles of up to %2 polygons are more than can be numbered. Try a cell size of %3 m.")
                       .arg(data.tiles.size())
                       .arg(data.mostPolygonsInATile())
                       .arg(s.cellSize * 2));
        baked.mesh = std::make_shared<const NavMesh>(std::move(data));
        baked.warnings = baked.mesh->warnings() + settingsWarnings(s);
        return baked;
    });
}

} // namespace quad
