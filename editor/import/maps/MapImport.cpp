#include "editor/import/maps/MapImport.h"

#include "editor/document/Edits.h"
#include "editor/import/maps/Clipping.h"
#include "editor/import/maps/MapGround.h"
#include "editor/import/maps/MapIndoors.h"
#include "editor/import/maps/MapTags.h"
#include "editor/import/maps/MapUpdate.h"

namespace quad {

namespace {

constexpr float landMargin = 12; // metres

Object landFor(const Box& box) {
    const Polygon outline = patchOf(box).outline;
    return {.id = {idValueFrom("land")},
            .data = GroundArea{cornersFrom(outline, {}, true, 5), {}, Cover::Land},
            .locked = true};
}

float footprintOf(const MapBuilding& building) {
    return building.feature->patches.front().area();
}

/// The named buildings that are tagged as a university's, or failing that the largest named ones.
std::vector<const MapBuilding*> likelyCollegesAmong(const std::vector<MapBuilding>& buildings) {
    constexpr size_t most = 10, mostGuessed = 5;
    const auto isAcademic = [](const MapBuilding* building) {
        return building->pieces.first().as<Building>()->inside ||
               building->feature->is("building", {"university", "college"}) ||
               building->feature->is("amenity", {"university", "college"});
    };
    std::vector<const MapBuilding*> named;
    for (const MapBuilding& building : buildings)
        if (!building.pieces.first().name.isEmpty()) named.push_back(&building);
    std::ranges::stable_sort(named, std::greater(),
                             [&](const MapBuilding* one) { return std::pair(isAcademic(one), footprintOf(*one)); });
    const auto academic = size_t(std::ranges::count_if(named, isAcademic));
    named.resize(academic > 0 ? std::min(academic, most) : std::min(named.size(), mostGuessed));
    return named;
}

/// In front of the first entrance of a building, looking at it. A mapped main entrance comes before any other.
std::optional<Object> spawnBefore(const MapBuilding& building, const MapLayout& layout) {
    std::optional<Object> best;
    float least = infinity;
    for (const Object& piece : building.pieces) {
        const Perimeter perimeter = piece.as<Building>()->perimeter();
        for (const Opening& door : perimeter.openings)
            for (const float out : {2.0F, 5.0F, 9.0F}) {
                const QVector3D spot = piece.position + perimeter.middleOf(door) + perimeter.outwardAt(door) * out;
                if (layout.isBlocked(spot)) break;
                const float score = std::min(layout.nearestWay(spot, 20).distance, 20.0F) * 2 - out / 10 +
                                    (door.name.isEmpty() ? 3.0F : 0.0F);
                if (score >= std::exchange(least, std::min(least, score))) continue;
                best = {.id = {idValueFrom("spawn")},
                        .name = Tr::tr("Arrival point"),
                        .position = toCentimetres(spot),
                        .rotation = {0, std::round(headingOf(-perimeter.outwardAt(door))), 0},
                        .data = Spawn()};
            }
    }
    return best;
}

void addInsides(const MapData& data, std::vector<MapBuilding>& buildings, SceneId map, ImportedMap& imported) {
    std::map<MapBuilding*, std::vector<const MapFeature*>> spaces;
    for (const MapFeature& feature : data.features) {
        if (!isIndoorSpace(feature)) continue;
        const QVector3D middle = middleOf(feature.patches.front().outline);
        const auto building =
            std::ranges::find_if(buildings, [&](const MapBuilding& one) { return one.holds(middle); });
        if (building == buildings.end())
            imported.leftOut.append({feature.title(), Tr::tr("It lies in no building.")});
        else
            spaces[&*building].push_back(&feature);
    }
    for (const auto& [building, own] : spaces) {
        const std::optional<Scene> inside = insideFrom(*building, own, data, map, imported.leftOut);
        if (!inside) continue;
        imported.project.scenes << *inside;
        building->pieces.first().as<Building>()->inside = inside->id;
        imported.rooms += int(std::ranges::count_if(own, [](const MapFeature* space) {
            return space->is("indoor", {"room"}) && !levelsOf(*space).whole.empty();
        }));
    }
}

ImportedMap campusFrom(const MapData& data, Progress& progress) {
    ImportedMap imported{.project = {.name = data.name, .origin = data.origin}, .leftOut = data.leftOut};
    imported.project.origin.northWest = toCentimetres(flat(data.area.low));
    imported.project.origin.southEast = toCentimetres(flat(data.area.high));
    Scene map{.id = {idValueFrom("map")},
              .kind = SceneKind::Map,
              .name = Tr::tr("Campus"),
              .navigation = NavSettings::outdoor()};
    progress.report(0, Tr::tr("Raising the buildings"));
    std::vector<MapBuilding> buildings = buildingsFrom(data);
    Box land = data.area;
    for (const MapBuilding& building : buildings)
        for (const Object& piece : building.pieces) land.add(boundsOf(piece.outline()));
    const QList<Object> ground = groundFrom(data, land, imported.leftOut);
    if (buildings.empty() && ground.isEmpty()) refuse(Tr::tr("The file has no buildings and no paths in this area."));
    MapLayout layout;
    for (const Object& object : ground) layout.add(object);
    for (const MapBuilding& building : buildings)
        for (const Object& piece : building.pieces) layout.add(piece);
    for (MapBuilding& building : buildings) {
        progress.report(0.2F + 0.5F * float(&building - buildings.data()) / float(buildings.size()));
        addEntrances(building, data, layout);
        imported.buildings += building.feature->has("building");
    }
    addInsides(data, buildings, map.id, imported);
    const std::vector<const MapBuilding*> colleges = likelyCollegesAmong(buildings);
    for (const MapBuilding* college : colleges) imported.likelyColleges << college->pieces.first().id;

    map.objects << landFor(land.grown(landMargin));
    const auto largest = std::ranges::max_element(buildings, {}, footprintOf);
    if (const auto spawn =
            buildings.empty() ? std::nullopt : spawnBefore(colleges.empty() ? *largest : *colleges.front(), layout))
        map.objects << *spawn;
    for (const MapBuilding& building : buildings) map.objects.append({building.pieces.begin(), building.pieces.end()});
    progress.report(0.8F, Tr::tr("Planting the trees"));
    for (const Object& object : ground + barriersFrom(data, land, layout) + treesFrom(data, land, layout))
        map.objects << object;
    map.environment = {.sunHeading = 40,
                       .sunElevation = 44,
                       .hazeDistance = std::max(900.0F, std::round(2.5F * land.size().length())),
                       .fillLight = 0.8F};
    imported.project.scenes.prepend(map);
    noteImported(imported.project);
    return imported;
}

} // namespace

Result<ImportedMap> importMap(const QString& path, const GeoBox& area, Progress& progress,
                              std::optional<MapOrigin> origin) {
    return guarded(path, [&] {
        Progress reading(progress, 0, 0.7F), building(progress, 0.7F, 1);
        return campusFrom(readMap(path, area, origin.value_or(area.origin()), reading).orThrow(), building);
    });
}

void makeColleges(Project& project, const QList<ObjectId>& buildings) {
    for (const ObjectId id : buildings)
        if (project.map() && project.map()->find(id) && !project.collegeAt(id)) addCollege(project, id);
}

GeoBox importedAreaOf(const Project& project) {
    return GeoBox::of({project.origin.northWest, project.origin.southEast}, project.origin);
}

} // namespace quad
