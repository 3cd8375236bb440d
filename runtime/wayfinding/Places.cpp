#include "runtime/wayfinding/Places.h"

#include "runtime/model/world/SceneFit.h"

namespace quad {

namespace {

bool isEnclosedRoom(const Object& object) {
    return object.as<Room>() && object.as<Room>()->closed && object.as<Room>()->corners.size() > 2;
}

class PlaceLister {
public:
    explicit PlaceLister(const Campus& campus) : m_campus(campus), m_project(campus.project()) {}

    std::vector<Place> list() {
        for (const Scene& scene : m_project.scenes) addScene(scene);
        return std::move(m_places);
    }

private:
    Place& add(const Scene& scene, const Object* object, PlaceKind kind, Whereabouts spot) {
        Place place{.id = {object ? object->id.value : scene.id.value},
                    .kind = kind,
                    .name = object ? object->title() : scene.name,
                    .scene = &scene,
                    .object = object};
        place.searchNames = QStringList{object ? object->name : scene.name};
        for (const LocalName& local : object ? object->localNames : QList<LocalName>()) place.searchNames << local.name;
        if (const Object* plot = m_campus.plotOf(scene.id)) place.building = m_campus.nameOf(*plot);
        if (!scene.storeys.isEmpty()) {
            place.storey = scene.storeyAt(spot.position.y());
            if (scene.storeys.size() > 1) place.storeyName = scene.storey(place.storey)->title();
        } else if (m_project.college(scene.college)) {
            place.storey = scene.floor;
            place.storeyName = Tr::tr("Floor %1").arg(scene.floor);
        }
        spot.scene = scene.id;
        place.spots = {std::move(spot)};
        return m_places.emplace_back(std::move(place));
    }

    void addScene(const Scene& scene) {
        const Object* plot = m_campus.plotOf(scene.id);
        const bool inside = plot && insideOf(m_project, *plot) == scene.id;
        const auto rooms = std::ranges::count_if(scene.objects, [](const ObjectPtr& o) { return isEnclosedRoom(*o); });
        if (!scene.isMap() && !inside) add(scene, nullptr, PlaceKind::Room, Whereabouts::at(defaultDoorOf(scene)));
        for (const ObjectPtr& object : scene.objects) {
            if (isPlot(*object) && scene.isMap()) addBuilding(scene, *object);
            if (isEnclosedRoom(*object) && (inside || rooms > 1)) addRoom(scene, *object);
            if (object->as<LiftShaft>()) addLift(scene, *object);
            addThing(scene, *object);
        }
    }

    void addRoom(const Scene& scene, const Object& object) {
        const Room& room = *object.as<Room>();
        if (room.corridor || (object.name.isEmpty() && room.number.isEmpty())) return;
        const Polygon outline = object.outline();
        add(scene, &object, PlaceKind::Room, {{}, middleOf(outline), boundsOf(outline).size().length(), outline})
                .searchNames
            << room.number;
    }

    void addBuilding(const Scene& map, const Object& plot) {
        const College* college = m_project.collegeAt(plot.id);
        if (!college && (plot.as<Anchor>() || (plot.name.isEmpty() && !insideOf(m_project, plot)))) return;
        const std::vector<DoorSide> entrances = entrancesOf(m_project, map.id, plot);
        const Box bounds = boundsOf(plot.outline());
        const QString name = m_campus.nameOf(plot);
        Place& place = add(map, &plot, PlaceKind::Building,
                           {{}, flat(bounds.centre()) + up * plot.position.y(), bounds.size().length() / 2 + 5});
        place.name = place.building = name;
        if (plot.as<Anchor>()) {
            place.id = {college->id.value};
            place.searchNames.clear();
        }
        place.searchNames << name;
        if (!entrances.empty()) place.spots.clear();
        for (const DoorSide& entrance : entrances) place.spots.push_back(Whereabouts::at(entrance));
        for (size_t i = 0; i < entrances.size(); ++i) {
            if (entrances[i].name.isEmpty()) continue;
            Place& door = add(map, &plot, PlaceKind::Entrance, Whereabouts::at(entrances[i]));
            door.id.entrance = int(i) + 1;
            door.name = entrances[i].name;
            door.searchNames = QStringList{door.name};
            door.building = name;
        }
    }

    /// Students are sent to its door on whichever storey is nearest.
    void addLift(const Scene& scene, const Object& lift) {
        constexpr float beforeDoor = 0.7F; // metres
        const QVector3D door =
            flat(lift.uprightTransform().map(QVector3D(0, 0, lift.as<LiftShaft>()->depth / 2 + beforeDoor)));
        std::vector<Whereabouts> landings;
        for (const int stop : stopsOf(scene, *lift.as<LiftShaft>()))
            landings.push_back({scene.id, door + up * scene.levelOf(stop)});
        if (landings.size() < 2) return;
        Place& place = add(scene, &lift, PlaceKind::Spot, landings.front());
        place.spots = landings;
        place.storeyName.clear();
        place.searchNames << Tr::tr(LiftShaft::kind.label) << Tr::tr("Elevator", "another word for a lift");
    }

    void addThing(const Scene& scene, const Object& object) {
        constexpr float earshot = 2; // metres
        if (object.station())
            add(scene, &object, PlaceKind::Station, {.position = object.position, .station = &object});
        if (const auto* character = object.as<Character>())
            add(scene, &object, PlaceKind::Person, {{}, object.position + facing(object.rotation.y()) * 1.3F, earshot})
                    .searchNames
                << character->title;
        if (const auto* zone = object.as<TriggerZone>())
            add(scene, &object, PlaceKind::Spot, {{}, object.position, std::max(1.2F, flat(zone->size).length() / 2)});
        if (object.as<Spawn>() && scene.isMap()) add(scene, &object, PlaceKind::Spot, {{}, object.position, 3});
        if (object.as<GroundArea>() && !object.name.isEmpty() && object.as<GroundArea>()->corners.size() > 2) {
            const Polygon outline = object.outline();
            add(scene, &object, PlaceKind::Spot, {{}, middleOf(outline), boundsOf(outline).size().length() / 2 + 3});
        }
    }

    const Campus& m_campus;
    const Project& m_project;
    std::vector<Place> m_places;
};

} // namespace

QString PlaceId::toString() const {
    const QString id = ObjectId{owner}.toString();
    return entrance == 0 ? id : id + '-' + QString::number(entrance);
}

QString Place::address() const {
    QStringList parts;
    if (object && !scene->isMap() && scene->name != building) parts << scene->name;
    parts << storeyName << (kind == PlaceKind::Building ? QString() : building);
    parts.removeAll(QString());
    return parts.isEmpty() ? labelOf(kind) : parts.join("  ·  ");
}

std::vector<Place> placesOf(const Campus& campus) {
    return PlaceLister(campus).list();
}

float roughDistance(const Campus& campus, const Whereabouts& from, const Place& place) {
    constexpr float perMetreUp = 8, otherScene = 300, offTheMap = 10'000;
    if (place.scene->id == from.scene) {
        float least = infinity;
        for (const Whereabouts& spot : place.spots) {
            const QVector3D way = spot.position - from.position;
            least = std::min(least, flat(way).length() + perMetreUp * std::abs(way.y()));
        }
        return least;
    }
    const Object* plot = campus.plotOf(from.scene);
    const std::optional<QVector3D> there = mapPositionOf(campus, place);
    return otherScene + (there ? (*there - (plot ? plot->position : from.position)).length() : offTheMap);
}

std::optional<QVector3D> mapPositionOf(const Campus& campus, const Place& place) {
    if (place.scene->isMap())
        return place.kind == PlaceKind::Building ? place.object->position : place.spots.front().position;
    const Object* plot = campus.plotOf(place.scene->id);
    if (!plot) return {};
    const bool drawn = plot->as<Building>() && plot->as<Building>()->inside == place.scene->id;
    return drawn ? plot->transform().map(place.spots.front().position) : plot->position;
}

} // namespace quad
