#include "editor/import/maps/MapBuildings.h"

#include "editor/import/maps/BuildingLooks.h"
#include "editor/import/maps/Clipping.h"
#include "editor/import/maps/MapGround.h"
#include "editor/import/maps/MapTags.h"

namespace quad {

namespace {

constexpr float lowestPassage = 2.2F; // metres

Box boundsOfAll(const std::vector<Patch>& patches) {
    Box box;
    for (const Patch& patch : patches) box.add(boundsOf(patch.outline));
    return box;
}

/// What is left between parts that do not quite meet.
bool isSliver(const Patch& patch) {
    float around = 0;
    for (size_t i = 0; i < patch.outline.size(); ++i)
        around += (patch.outline[i] - patch.outline[(i + 1) % patch.outline.size()]).length();
    return patch.area() < 0.12F * around;
}

class BuildingSplitter {
public:
    BuildingSplitter(const MapFeature& feature, const std::vector<Patch>& passages) : m_building{&feature} {
        const Box bounds = boundsOfAll(feature.patches);
        m_position = toCentimetres(bounds.centre());
        std::ranges::copy_if(passages, std::back_inserter(m_passages),
                             [&](const Patch& passage) { return boundsOf(passage.outline).meets(bounds); });
    }

    MapBuilding split(const std::vector<const MapFeature*>& parts) {
        const MapFeature& feature = *m_building.feature;
        const Building whole = looksFrom(feature);
        std::vector<Patch> covered;
        for (const MapFeature* part : parts) covered.insert(covered.end(), part->patches.begin(), part->patches.end());
        std::vector<Patch> rest = parts.empty() ? feature.patches : without(feature.patches, covered);
        if (!parts.empty()) std::erase_if(rest, isSliver);
        add(feature, whole, rest);
        for (const MapFeature* part : parts) add(*part, looksFrom(*part, &whole), part->patches);
        QList<Object>& pieces = m_building.pieces;
        if (pieces.isEmpty()) return m_building;
        // The largest that stands on the ground stands for the whole.
        std::iter_swap(pieces.begin(), std::ranges::max_element(pieces, {}, [](const Object& piece) {
                           return std::pair(piece.as<Building>()->base < lowestPassage,
                                            std::abs(planArea(piece.outline())));
                       }));
        Object named = objectFrom(feature);
        if (named.name.isEmpty() && feature.has("building") && feature.has("ref")) named.name = feature.tag("ref");
        named.position = m_position;
        named.data = pieces.first().data;
        pieces.first() = named;
        for (Object& piece : pieces) piece.group = pieces.size() > 1 ? feature.title() : QString();
        return m_building;
    }

private:
    /// Over a passage, the upper storeys stand whole on what is left of the ground floor.
    void add(const MapFeature& from, const Building& looks, const std::vector<Patch>& patches) {
        constexpr float leastPassage = 4; // square metres
        const bool grounded = looks.base < lowestPassage && looks.eaves() > lowestPassage + 0.3F && !m_passages.empty();
        std::vector<Patch> ground = grounded ? without(patches, m_passages) : patches;
        const auto areaOf = [](const std::vector<Patch>& all) {
            return std::accumulate(all.begin(), all.end(), 0.0F,
                                   [](float sum, const Patch& patch) { return sum + patch.area(); });
        };
        if (areaOf(patches) - areaOf(ground) < leastPassage) return addPieces(from, looks, patches);
        Building lower = looks, upper = looks;
        lower.storeys = 1;
        lower.storeyHeight =
            looks.storeys > 1 ? std::max(looks.storeyHeight, lowestPassage) : looks.storeyHeight - 0.3F;
        lower.roof = RoofShape::Bare;
        upper.base = lower.eaves();
        upper.storeys = std::max(1, looks.storeys - 1);
        upper.storeyHeight = std::max(0.1F, (looks.eaves() - upper.base) / float(upper.storeys));
        std::erase_if(ground, isSliver);
        addPieces(from, lower, ground);
        addPieces(from, upper, patches);
    }

    void addPieces(const MapFeature& from, Building looks, const std::vector<Patch>& patches) {
        constexpr size_t mostCourtyards = 200;
        for (const Patch& patch : patches) {
            looks.corners = cornersFrom(patch.outline, m_position, true, mostOutdoorCorners);
            looks.courtyards.clear();
            for (const Polygon& hole : std::span(patch.holes).first(std::min(mostCourtyards, patch.holes.size())))
                looks.courtyards.append({cornersFrom(hole, m_position, true, mostOutdoorCorners)});
            const ObjectId id = objectFrom(from, "piece" + QString::number(m_counts[&from]++)).id;
            if (looks.corners.size() > 2)
                m_building.pieces.append({.id = id, .position = m_position, .data = looks, .source = from.source});
        }
    }

    MapBuilding m_building;
    QVector3D m_position;
    std::vector<Patch> m_passages;
    std::map<const MapFeature*, int> m_counts;
};

std::vector<Patch> passagesOf(const MapData& data) {
    std::vector<Patch> passages;
    for (const MapFeature& feature : data.features) {
        const bool covered = feature.has("tunnel") || feature.has("covered");
        if (const std::optional<Way> way =
                covered && !isUnderground(feature) && !feature.has("indoor") ? wayFrom(feature) : std::nullopt;
            way && way->isPaved())
            std::ranges::move(bandsAlong(feature.lines, std::max(way->width, 2.5F)), std::back_inserter(passages));
    }
    return passages;
}

bool standsOnTheGround(const Object& piece) {
    return piece.as<Building>()->base == 0 && piece.as<Building>()->eaves() > lowestPassage;
}

bool opensOntoGround(const Object& piece, const Opening& door, const MapLayout& layout) {
    const Perimeter perimeter = piece.as<Building>()->perimeter();
    const auto [from, to] = perimeter.wallEnds(door.wall);
    return (to - from).length() > 1 && std::ranges::none_of(std::array{0.4F, 1.2F}, [&](float out) {
               return layout.isBlocked(piece.position + perimeter.middleOf(door) + perimeter.outwardAt(door) * out);
           });
}

/// Doors that are mapped close together are narrowed so as not to overlap, but never below what a wheelchair needs.
void addBesideOthers(QList<Opening>& entrances, Opening door) {
    constexpr float narrowest = 1, frame = 0.1F; // metres
    for (Opening& other : entrances) {
        const float apart = std::abs(other.along - door.along);
        if (other.wall != door.wall || apart >= (other.width + door.width) / 2) continue;
        for (Opening* one : {&other, &door}) one->width = std::min(one->width, std::max(narrowest, apart - frame));
    }
    entrances << door;
}

/// False if no wall near it has open ground in front.
QString usualNameOf(const MapFeature& entrance) {
    if (entrance.is("entrance", {"main"})) return Tr::tr("Main entrance");
    return entrance.has("ref") ? Tr::tr("Entrance %1").arg(entrance.tag("ref")) : QString();
}

bool addMappedEntrance(MapBuilding& building, const MapFeature& node, QVector3D at, const MapLayout& layout) {
    float least = 5;
    std::pair<Object*, Opening> best;
    for (Object& piece : building.pieces) {
        Opening door = doorFrom(node, 1.6F);
        door.kind = OpeningKind::Door;
        door.name = node.tags.value("name", building.pieces.first().name.isEmpty() ? QString() : usualNameOf(node));
        const float distance = piece.as<Building>()->perimeter().place(door, at - piece.position);
        if (distance >= least || !standsOnTheGround(piece) || piece.as<Building>()->entrances.size() == 200 ||
            !opensOntoGround(piece, door, layout))
            continue;
        least = distance;
        best = {&piece, door};
    }
    if (!best.first) return false;
    QList<Opening>& entrances = best.first->as<Building>()->entrances;
    addBesideOthers(entrances, best.second);
    // The first with a name counts as the main one.
    if (node.is("entrance", {"main"})) entrances.move(entrances.size() - 1, 0);
    return true;
}

void guessEntrance(MapBuilding& building, const MapLayout& layout) {
    constexpr float spacing = 2, reach = 40, pathToTheDoor = 20; // metres
    float least = infinity;
    std::pair<Object*, Opening> best;
    for (Object& piece : building.pieces) {
        const Perimeter perimeter = piece.as<Building>()->perimeter();
        for (int wall = 0; wall < perimeter.wallCount() && standsOnTheGround(piece); ++wall) {
            const auto [from, to] = perimeter.wallEnds(wall);
            const float length = (to - from).length();
            const int tries = std::min(41, int(length / spacing / 2) * 2 + 1);
            for (int i = 0; i < tries && length > 2.4F; ++i) {
                const Opening door{.wall = wall,
                                   .along = std::round(100 * length * (float(i) + 0.5F) / float(tries)) / 100,
                                   .width = 1.6F,
                                   .access = DoorAccess::Guessed};
                const MapLayout::NearestWay way =
                    layout.nearestWay(piece.position + perimeter.middleOf(door) + perimeter.outwardAt(door), reach);
                // Other things being equal, the middle of a long wall.
                const float score = std::min(way.distance, reach) - (way.ends ? pathToTheDoor : 0) +
                                    std::abs(door.along - length / 2) * 0.15F - std::min(length, 30.0F) * 0.15F;
                if (score >= least || !opensOntoGround(piece, door, layout)) continue;
                least = score;
                best = {&piece, door};
            }
        }
    }
    if (best.first) best.first->as<Building>()->entrances << best.second;
}

} // namespace

bool MapBuilding::holds(QVector3D point) const {
    return std::ranges::any_of(feature->patches, [&](const Patch& patch) { return encloses(patch.outline, point); });
}

bool isPublicEntrance(const MapFeature& feature) {
    return feature.point && feature.has("entrance") && !feature.is("entrance", {"emergency", "exit", "garage"}) &&
           !isClosedToWalkers(feature) && levelsOf(feature).whole.contains(0);
}

std::vector<MapBuilding> buildingsFrom(const MapData& data) {
    struct Whole {
        const MapFeature* feature;
        Box bounds;
        std::vector<const MapFeature*> parts;
    };

    std::vector<Whole> wholes;
    for (const MapFeature& feature : data.features)
        if (feature.has("building") && !feature.patches.empty())
            wholes.push_back({&feature, boundsOfAll(feature.patches)});
    for (const MapFeature& part : data.features) {
        if (!part.has("building:part") || part.has("building") || part.patches.empty()) continue;
        const QVector3D middle = middleOf(part.patches.front().outline);
        const auto owner = std::ranges::find_if(wholes, [&](const Whole& whole) {
            return whole.feature->has("building") && whole.bounds.distanceTo(middle) == 0 &&
                   MapBuilding{whole.feature}.holds(middle);
        });
        if (owner != wholes.end())
            owner->parts.push_back(&part);
        else
            wholes.push_back({&part, boundsOfAll(part.patches)});
    }
    const std::vector<Patch> passages = passagesOf(data);
    std::vector<MapBuilding> buildings;
    for (const Whole& whole : wholes)
        if (MapBuilding building = BuildingSplitter(*whole.feature, passages).split(whole.parts);
            !building.pieces.isEmpty())
            buildings.push_back(std::move(building));
    return buildings;
}

void addEntrances(MapBuilding& building, const MapData& data, const MapLayout& layout) {
    constexpr float onTheWall = 0.5F; // metres
    const Box bounds = boundsOfAll(building.feature->patches);
    for (const MapFeature& node : data.features) {
        if (!node.point || bounds.distanceTo(*node.point) > onTheWall || !isPublicEntrance(node)) continue;
        const QVector3D at = *node.point;
        const bool own = building.holds(at) || std::ranges::any_of(building.feature->patches, [&](const Patch& patch) {
                             return distanceToSides(patch.outline, true, at) < onTheWall;
                         });
        if (own && addMappedEntrance(building, node, at, layout)) building.entrances.push_back(&node);
    }
    if (building.entrances.empty()) guessEntrance(building, layout);
}

} // namespace quad
