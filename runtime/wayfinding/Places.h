#pragma once

#include "runtime/wayfinding/Campus.h"

namespace quad {

enum class PlaceKind { Building, Room, Entrance, Station, Person, Spot };

constexpr auto choices(PlaceKind) {
    return std::to_array<Choice>({{"building", Tr::later("Building")},
                                  {"room", Tr::later("Room")},
                                  {"entrance", Tr::later("Entrance")},
                                  {"station", Tr::later("Study place")},
                                  {"person", Tr::later("Person")},
                                  {"spot", Tr::later("Spot")}});
}

/// The id of an object, a college or a studio; for an entrance, with its number in its building.
struct PlaceId {
    quint64 owner = 0;
    int entrance = 0;

    auto operator<=>(const PlaceId&) const = default;
    QString toString() const;
};

/// Somewhere to stand, before a navmesh has been asked.
struct Whereabouts {
    SceneId scene;
    QVector3D position;
    float reach = 1.2F; ///< How far from there will do.
    Polygon within;     ///< If it has corners, only a spot inside will do.
    DoorAccess access = DoorAccess::Level;
    const Object* station = nullptr; ///< If set, any spot will do from which it can be used.

    static Whereabouts at(const DoorSide& door) { return {door.scene, door.spot(), door.reach, {}, door.access}; }
};

/// Anything named that one can go to. It points into the campus that it is from.
struct Place {
    PlaceId id;
    PlaceKind kind = PlaceKind::Spot;
    QString name;
    QStringList searchNames; ///< In every language, and a room's number by itself.
    QString building;        ///< The one that it is in, or is.
    int storey = 0;
    QString storeyName; ///< Empty where there is only one.
    const Scene* scene = nullptr;
    const Object* object = nullptr; ///< Null for a studio as a whole.
    std::vector<Whereabouts> spots; ///< Reaching any of them will do. There is at least one.

    /// Such as "Floor 2 · Science Building".
    QString address() const;
};

std::vector<Place> placesOf(const Campus& campus);
/// Where it is on the map: exactly for what is there or in a drawn building, and otherwise at its college.
std::optional<QVector3D> mapPositionOf(const Campus& campus, const Place& place);
/// Metres as the crow flies, with something added for each storey and for another scene. It only serves to sort places.
float roughDistance(const Campus& campus, const Whereabouts& from, const Place& place);

} // namespace quad
