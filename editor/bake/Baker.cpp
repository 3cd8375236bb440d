#include "editor/bake/Baker.h"

#include "editor/bake/BoxIndex.h"
#include "runtime/base/Hash.h"
#include "runtime/model/ProjectJson.h"

#include <set>
#include <thread>
#include <unordered_set>

namespace quad {

namespace {
float roundedUp(double value) {
    const double step = std::pow(10.0, std::floor(std::log10(value)) - 1);
    return float(std::ceil(value / step) * step);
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
} // namespace

QString settingsProblem(const NavSettings& s) {
    QString problem;
    NavSettings::table([&](auto member, const Field& field) {
        if constexpr (std::is_arithmetic_v<std::decay_t<decltype(s.*member)>>)
            if (const QString why = rangeProblem(field, s.*member); !why.isEmpty())
                problem = Tr::tr("%1: %2.").arg(Tr::tr(field.label), why);
    });
    if (!problem.isEmpty()) return problem;
    if (s.agentHeight < 3 * s.cellHeight)
        return Tr::tr("A cell height of %1 m is too coarse for a body %2 m tall. %3 m would work.")
            .arg(s.cellHeight)
            .arg(s.agentHeight)
            .arg(roundedUp(s.agentHeight / 10));
    if (s.maxClimb >= s.agentHeight)
        return Tr::tr("The highest step must be less than the body height. %1 m would work.")
            .arg(roundedUp(s.agentHeight / 4.5));
    return {};
}

void Baker::numberVolumes(const BakeInput& input, const std::vector<NavArea>& areas) {
    std::vector<NumberedVolume> volumes;
    for (const BakeVolume& volume : input.volumes) {
        volumes.push_back({volume.foot, volume.height});
        if (volume.area) volumes.back().area = quint8(std::ranges::find(areas, *volume.area) - areas.begin());
    }
    std::ranges::stable_sort(volumes, std::greater(), &NumberedVolume::area);
    const auto keyOf = [](const NumberedVolume& v) {
        return Hasher().add(v.foot, v.height, v.area ? int(*v.area) : -1).value();
    };
    for (const auto& [these, those] : {std::pair(&volumes, &m_volumes), std::pair(&m_volumes, &volumes)}) {
        std::unordered_set<quint64> known;
        for (const NumberedVolume& volume : *those) known.insert(keyOf(volume));
        for (const NumberedVolume& volume : *these)
            if (!known.contains(keyOf(volume))) m_scene.invalidate(volume.bounds());
    }
    m_volumes = std::move(volumes);
}

int Baker::buildTiles(Progress& progress, int threads) {
    std::vector<PlacedScene::Tile*> stale;
    for (auto& [key, tile] : m_scene.tiles())
        if (!tile.baked) stale.push_back(&tile);

    std::vector<BoxIndex::Item> items;
    Box region;
    for (const NumberedVolume& volume : m_volumes) items.push_back({volume.bounds(), quint32(items.size())});
    for (const PlacedScene::Tile* tile : stale) {
        const Box around = m_scene.grid().surroundingsOf(tile->source.x, tile->source.z);
        region.add(Box{flat(around.low), flat(around.high)});
    }
    const BoxIndex index(std::move(items), region);
    const auto volumesNear = [&](const TileSource& tile) {
        std::set<quint32> numbers;
        index.visit(m_scene.grid().surroundingsOf(tile.x, tile.z), [&](quint32 number) { numbers.insert(number); });
        std::vector<NumberedVolume> near;
        near.reserve(numbers.size());
        for (const quint32 number : numbers) near.push_back(m_volumes[number]);
        return near;
    };
    std::atomic<size_t> next = 0;
    const QString stage = Tr::tr("Baking");
    const auto work = [&] {
        for (size_t i = next++; i < stale.size(); i = next++) {
            progress.report(float(i) / float(stale.size()), stage);
            stale[i]->baked = meshTile(m_scene.grid(), stale[i]->source, volumesNear(stale[i]->source));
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

QString Baker::whyEmpty(const BakeInput& input, bool hadFloor) const {
    using Facing = PlacedGeometry::Facing;
    const size_t steep = m_scene.countFaces(Facing::Steep), walkable = m_scene.countFaces(Facing::Walkable),
                 underside = m_scene.countFaces(Facing::Underside);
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
    if (hadFloor || std::min(bounds.size().x(), bounds.size().z()) < 2 * s.agentRadius)
        return Tr::
            tr("no floor is wide enough for a body radius of %1 m. %2 If that is too small, check the model's units.")
                .arg(s.agentRadius)
                .arg(size);
    return Tr::tr("every floor is blocked, or has less than %1 m of headroom. %2").arg(s.agentHeight).arg(size);
}

QStringList Baker::describeRepairs(const BakeInput& input, const NavMesh& mesh, std::vector<BakeNote> notes) const {
    constexpr qsizetype mostRepairs = 10;
    std::ranges::stable_sort(notes, {},
                             [](const BakeNote& note) { return std::tuple(note.kind, note.model, note.part); });
    std::set<std::pair<BakeNote::Kind, QString>> told;
    QStringList repairs;
    for (const BakeNote& note : notes) {
        if (repairs.size() == mostRepairs) break;
        if (note.kind == BakeNote::Kind::ReversedFace || note.kind == BakeNote::Kind::ClosedGap) {
            const std::optional<NavPoint> floor = mesh.snap(note.position, input.settings.agentRadius);
            if (!floor || !mesh.kept(floor->polygon) ||
                std::abs(floor->position.y() - note.position.y()) > input.settings.maxClimb)
                continue;
        }
        const QString name = m_scene.nameOf(input, note);
        if (told.emplace(note.kind, name).second) repairs << describe(note, name);
    }
    return repairs;
}

Result<Baked> Baker::bake(const BakeInput& input, Progress& progress, int threads) {
    return guarded({}, [&] {
        const NavSettings& s = input.settings;
        if (const QString problem = settingsProblem(s); !problem.isEmpty()) refuse(problem);
        const std::vector<NavArea> areas = areasOf(input);
        m_scene.update(input, progress);
        numberVolumes(input, areas);
        const int tilesBuilt = buildTiles(progress, threads);

        const BakeGrid& grid = m_scene.grid();
        NavData data{grid.pixel,
                     s.cellHeight,
                     grid.tilePixels(),
                     s.agentRadius,
                     s.agentHeight,
                     s.maxClimb,
                     input.hashWith(m_scene.modelsHash()),
                     areas,
                     input.links,
                     input.seeds};
        std::vector<BakeNote> notes = m_scene.notes();
        bool hadFloor = false;
        data.tiles.reserve(m_scene.tiles().size());
        for (const auto& [key, tile] : m_scene.tiles()) {
            if (!tile.baked) continue;
            if (tile.baked->mesh) data.tiles.push_back(tile.baked->mesh);
            hadFloor = hadFloor || tile.baked->hadFloor;
            notes.insert(notes.end(), tile.baked->notes.begin(), tile.baked->notes.end());
        }
        if (data.tiles.empty()) refuse(Tr::tr("The navmesh is empty: %1").arg(whyEmpty(input, hadFloor)));
        m_latest = std::make_shared<const NavMesh>(std::move(data), m_latest.get());
        return Baked{m_latest, tilesBuilt, m_latest->warnings(), describeRepairs(input, *m_latest, std::move(notes))};
    });
}

} // namespace quad
