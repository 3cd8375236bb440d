#include "editor/import/maps/MapGround.h"

#include "editor/import/maps/Clipping.h"
#include "editor/import/maps/MapTags.h"
#include "runtime/assets/kit/Builder.h"

namespace quad {

namespace {

std::optional<Cover> coverFrom(const MapFeature& f) {
    if (f.has("building") || f.has("indoor") || isUnderground(f)) return {};
    if (f.is("natural", {"water", "bay"}) || f.is("landuse", {"basin", "reservoir", "pond"}) ||
        f.is("waterway", {"riverbank", "dock"}) || f.is("leisure", {"swimming_pool"}))
        return Cover::Water;
    if (f.has("area:highway") || f.is("place", {"square"}) || f.is("man_made", {"pier"}) ||
        (f.is("highway", {"pedestrian", "footway", "platform", "service"}) && (f.has("area") || f.lines.empty())))
        return Cover::Square;
    if (f.is("leisure", {"track"})) return Cover::Track;
    if (f.is("leisure", {"pitch"})) return Cover::Pitch;
    if (f.is("amenity", {"parking"})) return Cover::CarPark;
    if (f.is("natural", {"sand", "beach", "shingle"}) || f.is("leisure", {"playground"}) ||
        f.is("landuse", {"construction"}))
        return Cover::Sand;
    if (f.is("natural", {"wood", "scrub"}) || f.is("landuse", {"forest", "orchard"})) return Cover::Wood;
    if (f.is("landuse", {"grass", "meadow", "village_green", "recreation_ground", "flowerbed", "cemetery"}) ||
        f.is("leisure", {"park", "garden", "common"}) || f.is("natural", {"grassland", "heath", "wetland"}))
        return Cover::Lawn;
    return {};
}

void addLines(const MapFeature& feature, Way way, const std::vector<Polygon>& lines, const char* part,
              QList<Object>& objects) {
    for (size_t i = 0; i < lines.size(); ++i) {
        Object object = objectFrom(feature, part + QString::number(i));
        object.position = toCentimetres(lines[i][lines[i].size() / 2]);
        way.corners = cornersFrom(lines[i], object.position, false, mostOutdoorCorners);
        object.data = way;
        if (!way.isPaved()) object.name.clear();
        if (!way.isPaved()) object.localNames.clear();
        objects << object;
    }
}

void addAreas(const MapFeature& feature, Cover cover, const Box& land, QList<Object>& objects) {
    constexpr size_t mostHoles = 500;
    const std::vector<Patch> patches = within(feature.patches, land);
    for (size_t i = 0; i < patches.size(); ++i) {
        Object object = objectFrom(feature, "area" + QString::number(i));
        object.position = toCentimetres(boundsOf(patches[i].outline).centre());
        GroundArea area{cornersFrom(patches[i].outline, object.position, true, mostOutdoorCorners), {}, cover};
        for (const Polygon& hole : std::span(patches[i].holes).first(std::min(mostHoles, patches[i].holes.size())))
            area.holes.append({cornersFrom(hole, object.position, true, mostOutdoorCorners)});
        object.data = area;
        if (i > 0) object.name.clear();
        if (i > 0) object.localNames.clear();
        if (area.corners.size() > 2) objects << object;
    }
}

std::optional<Way> barrierFrom(const MapFeature& feature) {
    if (feature.has("indoor") || feature.has("building") || isUnderground(feature)) return {};
    if (feature.is("barrier", {"fence", "railing", "guard_rail", "handrail"}))
        return Way{.form = WayKind::Fence, .width = 0.1F};
    if (feature.is("barrier", {"wall", "retaining_wall", "city_wall"}))
        return Way{.form = WayKind::Wall, .width = 0.3F};
    if (feature.is("barrier", {"hedge"})) return Way{.form = WayKind::Hedge, .width = 0.8F};
    return {};
}

bool isGate(const MapFeature& feature) {
    return feature.point &&
           (feature.has("entrance") ||
            feature.is("barrier", {"gate", "sliding_gate", "wicket_gate", "entrance", "kissing_gate", "turnstile",
                                   "full-height_turnstile", "stile", "lift_gate", "swing_gate"}));
}

Patch squareRound(QVector3D point, float side) {
    return patchOf(Box{point, point}.grown(side / 2));
}

/// A piece of fence across the way that a locked gate stands on.
void addLockedGate(const MapData& data, const MapFeature& gate, QVector3D at, QList<Object>& objects) {
    for (const MapFeature& feature : data.features)
        for (const Polygon& line : feature.has("highway") ? std::span(feature.lines) : std::span<const Polygon>()) {
            const auto found = std::ranges::find(line, at);
            const std::optional<Way> way = found == line.end() ? std::nullopt : wayFrom(feature);
            if (!way) continue;
            const QVector3D across =
                unit(cross(up, at - *(found == line.begin() ? found + 1 : found - 1))) * (way->width / 2 + 0.6F);
            return addLines(gate, {.form = WayKind::Fence, .width = 0.1F}, {{at - across, at + across}}, "gate",
                            objects);
        }
}

class TreePlanter {
public:
    TreePlanter(const Box& land, const MapLayout& layout) : m_land(land), m_layout(layout) {}

    void plant(const MapFeature& feature, QVector3D at, float clearance) {
        if (m_land.distanceTo(at) > 0 || (clearance > 0 ? !m_layout.isClear(at, clearance) : m_layout.isBlocked(at)))
            return;
        at = toCentimetres(at);
        Object tree{.id = objectFrom(feature, "tree" + positionText(at)).id, .position = at, .source = feature.source};
        const auto chance = [&](int n) { return Builder::noise(int(tree.id.value % 1000003) + n); };
        const float size = std::round(120 + 25 * chance(0)) / 100;
        const char* piece = chance(1) > 0.75F ? "tree-blossom" : "tree";
        if (feature.is("leaf_type", {"needleleaved"}) || (!feature.point && chance(1) < -0.6F)) piece = "pine";
        if (feature.is("natural", {"scrub"})) piece = "bush";
        tree.rotation.setY(std::round(180 * chance(2)));
        tree.scale = {size, size, size};
        tree.data = Prop{kitModel(piece)};
        trees << tree;
    }

    void plantRow(const MapFeature& feature) {
        constexpr float spacing = 12; // metres
        for (const Polygon& line : feature.lines)
            for (size_t i = 1; i < line.size(); ++i) {
                const int count = std::min(1000, int(std::lround((line[i] - line[i - 1]).length() / spacing)));
                for (int k = 0; k < count; ++k)
                    plant(feature, lerp(line[i - 1], line[i], (float(k) + 0.5F) / float(count)), 0.5F);
            }
    }

    void scatter(const MapFeature& feature, float spacing) {
        for (const Patch& patch : within(feature.patches, m_land)) {
            const Box box = boundsOf(patch.outline);
            for (int z = int(std::floor(box.low.z() / spacing)); float(z) * spacing < box.high.z(); ++z)
                for (int x = int(std::floor(box.low.x() / spacing)); float(x) * spacing < box.high.x(); ++x) {
                    const QVector3D jitter(Builder::noise(x * 7919 + z), 0, Builder::noise(z * 7907 + x + 1));
                    if (const QVector3D at =
                            (QVector3D(float(x) + 0.5F, 0, float(z) + 0.5F) + jitter * 0.35F) * spacing;
                        patch.holds(at))
                        plant(feature, at, 2.5F);
                }
        }
    }

    QList<Object> trees;

private:
    Box m_land;
    const MapLayout& m_layout;
};

} // namespace

std::optional<Way> wayFrom(const MapFeature& f) {
    Way way;
    if (f.is("waterway", {"river", "canal", "stream", "ditch", "drain"}))
        way = {.form = WayKind::Stream,
               .width = f.is("waterway", {"river"})   ? 10.0F
                        : f.is("waterway", {"canal"}) ? 6.0F
                                                      : 1.5F};
    else if (f.is("highway", {"steps"}))
        way.form = WayKind::Steps;
    else if (f.is("highway",
                  {"footway", "path", "cycleway", "bridleway", "trail", "track", "pedestrian", "platform"}) ||
             f.is("man_made", {"pier"}))
        way.width = f.is("highway", {"pedestrian"}) ? 5 : 2.5F;
    else if (f.is("highway", {"service", "living_street"}))
        way = {.form = WayKind::Road, .width = 4.5F};
    else if (f.is("highway", {"residential", "unclassified", "road", "construction", "tertiary_link", "secondary_link",
                              "primary_link", "trunk_link", "motorway_link"}))
        way = {.form = WayKind::Road, .width = 6.5F};
    else if (f.is("highway", {"tertiary", "secondary", "primary", "trunk", "motorway"}))
        way = {.form = WayKind::Road, .width = f.has("oneway") ? 8.0F : 10.0F};
    else
        return {};
    // Any narrower, and nobody could cross a bridge or pass a gap in a fence.
    way.width = std::clamp(metresFrom(f.tags.value("width")).value_or(way.width), 1.2F, 30.0F);
    if (!way.isPaved()) return way;
    way.bridge = f.has("bridge");
    if (f.is("wheelchair", {"no"})) way.access = WayAccess::NoWheelchairs;
    if (isClosedToWalkers(f)) way.access = WayAccess::Nobody;
    return way;
}

QList<Object> groundFrom(const MapData& data, const Box& land, QList<LeftOut>& leftOut) {
    QList<Object> objects;
    for (const MapFeature& feature : data.features) {
        const std::optional<Cover> cover = feature.patches.empty() ? std::nullopt : coverFrom(feature);
        const std::optional<Way> way = feature.lines.empty() ? std::nullopt : wayFrom(feature);
        if (cover)
            addAreas(feature, *cover, land, objects);
        else if (way && way->isPaved() && isUnderground(feature))
            leftOut.append({feature.title(), Tr::tr("It runs underground, and the ground is flat.")});
        else if (way && !isUnderground(feature) && !feature.has("indoor"))
            addLines(feature, *way, linesWithin(feature.lines, land), "way", objects);
        else if (feature.is("natural", {"coastline"}))
            leftOut.append({feature.title(), Tr::tr("A coastline is not imported. Draw the sea with Water.")});
    }
    return objects;
}

QList<Object> barriersFrom(const MapData& data, const Box& land, const MapLayout& layout) {
    constexpr float gateWidth = 2.4F;
    QList<Object> objects;
    std::vector<Patch> gates;
    for (const MapFeature& feature : data.features) {
        if (!isGate(feature) || !feature.point) continue;
        // A bar across the road stops only cars.
        if (!isClosedToWalkers(feature) || feature.is("barrier", {"lift_gate", "swing_gate"}))
            gates.push_back(squareRound(*feature.point, gateWidth));
        else if (feature.has("barrier"))
            addLockedGate(data, feature, *feature.point, objects);
    }
    for (const MapFeature& feature : data.features) {
        const std::optional<Way> barrier = barrierFrom(feature);
        std::vector<Polygon> lines = barrier ? linesWithin(feature.lines, land) : std::vector<Polygon>();
        if (!barrier || lines.empty()) continue;
        Box bounds;
        for (const Polygon& line : lines) bounds.add(boundsOf(line));
        std::vector<Patch> openings;
        // A way that only runs beside it takes nothing away.
        for (Patch& strip : layout.wayPatchesNear(bounds)) {
            const QVector3D from = (strip.outline[0] + strip.outline[3]) / 2,
                            to = (strip.outline[1] + strip.outline[2]) / 2;
            const Polygon middle = stripAlong(from, to, 0.02F);
            const auto crossesIt = [&](const Polygon& line) {
                return std::ranges::adjacent_find(
                           line, [&](QVector3D a, QVector3D b) { return runsThrough(middle, a, b); }) != line.end();
            };
            if (std::ranges::any_of(lines, crossesIt)) openings.push_back(std::move(strip));
        }
        std::ranges::copy_if(gates, std::back_inserter(openings),
                             [&](const Patch& gate) { return boundsOf(gate.outline).meets(bounds); });
        addLines(feature, *barrier, linesWithout(lines, openings), "barrier", objects);
    }
    return objects;
}

QList<Object> treesFrom(const MapData& data, const Box& land, const MapLayout& layout) {
    constexpr float mostScattered = 1200, closest = 13; // trees, and metres
    float wooded = 0;
    for (const MapFeature& feature : data.features)
        if (coverFrom(feature) == Cover::Wood)
            for (const Patch& patch : within(feature.patches, land)) wooded += patch.area();
    const float spacing = std::max(closest, 5 * std::ceil(std::sqrt(wooded / mostScattered) / 5));
    TreePlanter planter(land, layout);
    for (const MapFeature& feature : data.features) {
        if (feature.point && feature.is("natural", {"tree"})) planter.plant(feature, *feature.point, 0);
        if (feature.is("natural", {"tree_row"})) planter.plantRow(feature);
        if (coverFrom(feature) == Cover::Wood) planter.scatter(feature, spacing);
        if (feature.is("leisure", {"park"})) planter.scatter(feature, 2.5F * spacing);
    }
    return planter.trees;
}

} // namespace quad
