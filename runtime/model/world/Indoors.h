#pragma once

#include "runtime/model/world/Perimeter.h"

#include <QColor>

namespace quad {

// What staff draw inside a building.

enum class Flooring { Planks, Tiles, Carpet };

constexpr auto choices(Flooring) {
    return std::to_array<Choice>(
        {{"planks", Tr::later("Planks")}, {"tiles", Tr::later("Tiles")}, {"carpet", Tr::later("Carpet")}});
}

/// Walls from corner to corner. Closed, they have a floor and are drawn only from inside, so they never hide it.
struct Room {
    static constexpr int mostCorners = 200, mostOpenings = 200;

    QList<QVector3D> corners; ///< In the object's own space; heights are ignored.
    bool closed = true;
    float height = 3.1F;
    Flooring flooring = Flooring::Planks;
    QColor floor{0xD9, 0xAE, 0x78}, wall{0xF1, 0xE3, 0xC8}, dado{0x8D, 0xBD, 0xB0};
    QList<Opening> openings;
    QString number;
    bool corridor = false;

    bool operator==(const Room&) const = default;
    static constexpr Choice kind{"room", Tr::later("Room"), 2};

    bool applies(std::string_view key) const {
        return closed || !(key.starts_with("floor") || key == "number" || key == "corridor");
    }

    Perimeter perimeter() const { return {corners, closed, openings}; }

    static void table(auto&& row) {
        row(&Room::number, since(4, {.key = "number",
                                     .label = Tr::later("Room number"),
                                     .tip = Tr::later("Students can search for it, and for the room's name.")}));
        row(&Room::corridor, since(4, {.key = "corridor",
                                       .label = Tr::later("Corridor"),
                                       .tip = Tr::later("Students pass through it, and do not search for it.")}));
        row(&Room::corners, stored({.key = "corners", .max = mostCorners}));
        row(&Room::closed, {.key = "closed",
                            .label = Tr::later("Closed"),
                            .tip = Tr::later("Joins the last corner to the first, and lays a floor.")});
        row(&Room::height, {"height", Tr::later("Wall height"), "m", 0.5, 20});
        row(&Room::flooring, {.key = "flooring", .label = Tr::later("Flooring")});
        row(&Room::floor, {.key = "floor", .label = Tr::later("Floor colour")});
        row(&Room::wall, {.key = "wall", .label = Tr::later("Upper wall")});
        row(&Room::dado, {.key = "dado", .label = Tr::later("Lower wall")});
        row(&Room::openings, {.key = "openings",
                              .label = Tr::later("Doors and windows"),
                              .max = mostOpenings,
                              .tip = Tr::later("Choose Door or Window in the toolbar, then click a wall.")});
    }
};

/// Where a floor is left out.
struct FloorCut {
    QList<QVector3D> corners;
    int railedSides = 0; ///< From the first corner on.

    bool operator==(const FloorCut&) const = default;

    static void table(auto&& row) {
        row(&FloorCut::corners, stored("corners"));
        row(&FloorCut::railedSides, stored("railedSides"));
    }
};

/// A room as its scene shapes it: with its neighbours' doors, and without the floor that something else takes.
struct FittedRoom {
    Room room;
    QList<FloorCut> cuts;
    bool slimKerbs = false; ///< A wide one would stand in the way in the next room.

    static void table(auto&& row) {
        row(&FittedRoom::room, stored("room"));
        row(&FittedRoom::cuts, stored("cuts"));
        row(&FittedRoom::slimKerbs, stored("slimKerbs"));
    }
};

/// Stairs or a ramp. It starts at the object's position and rises along +Z. Further flights lie beside the first
/// towards +X, each going back the way that the one before came.
struct Stairs {
    bool ramp = false;
    float length = 5;
    float width = 1.4F;
    float rise = 0;  ///< 0 is up to the next storey.
    int flights = 0; ///< 0 is as few as are not too steep.

    bool operator==(const Stairs&) const = default;
    static constexpr Choice kind{"stairs", Tr::later("Stairs"), 4};

    /// The depth of the landings at which flights turn.
    float landing() const { return ramp ? 1.6F : std::min(width, 1.2F); }

    /// For a known rise: with enough flights, and long enough for them.
    Stairs fitted(float height) const;
    /// Of fitted stairs, anticlockwise. People step off at the top across the last side.
    Polygon footprint() const;

    static void table(auto&& row) {
        row(&Stairs::ramp, {.key = "ramp",
                            .label = Tr::later("Ramp"),
                            .tip = Tr::later("A ramp rises by at most 1 in 12, so wheelchairs can take it.")});
        row(&Stairs::length, {"length", Tr::later("Length"), "m", 0.3, 200});
        row(&Stairs::width, {"width", Tr::later("Width"), "m", 0.7, 30});
        row(&Stairs::rise, {.key = "rise",
                            .label = Tr::later("Height"),
                            .unit = "m",
                            .min = 0,
                            .max = 30,
                            .tip = Tr::later("With 0, it reaches the next storey."),
                            .none = Tr::later("To the next storey")});
        row(&Stairs::flights,
            {.key = "flights", .label = Tr::later("Flights"), .min = 0, .max = 40, .none = Tr::later("As few as fit")});
    }
};

/// The object's position is the middle of the car, whose door faces +Z.
struct LiftShaft {
    int lowest = 0, highest = 1;
    float width = 1.7F, depth = 1.7F;

    bool operator==(const LiftShaft&) const = default;
    static constexpr Choice kind{"lift", Tr::later("Lift"), 4};

    Polygon footprint() const { return stripAlong({0, 0, -depth / 2}, {0, 0, depth / 2}, width); }

    static void table(auto&& row) {
        const char* tip = Tr::later("0 is the ground floor, and basements count down from -1.");
        row(&LiftShaft::lowest, {"lowest", Tr::later("Lowest storey"), "", -20, 200, tip});
        row(&LiftShaft::highest, {"highest", Tr::later("Highest storey"), "", -20, 200, tip});
        row(&LiftShaft::width, {"width", Tr::later("Width"), "m", 1.1, 10});
        row(&LiftShaft::depth, {"depth", Tr::later("Depth"), "m", 1.1, 10});
    }
};

struct FittedLift {
    LiftShaft shaft;
    QList<float> stops; ///< Heights above the object's position, from the lowest up.

    static void table(auto&& row) {
        row(&FittedLift::shaft, stored("shaft"));
        row(&FittedLift::stops, stored("stops"));
    }
};

/// A picture that staff trace over, centred on the object's position. Students never get it.
struct FloorPlan {
    static constexpr int longestSide = 2560; ///< Pixels.

    AssetId picture;
    float width = 40;

    bool operator==(const FloorPlan&) const = default;
    static constexpr Choice kind{"floor-plan", Tr::later("Plan to trace"), 4};

    static void table(auto&& row) {
        row(&FloorPlan::picture, stored("picture"));
        row(&FloorPlan::width, {"width", Tr::later("Width"), "m", 0.1, 10000});
    }
};

/// One level of a building's inside. An object belongs to the storey at whose height it stands.
struct Storey {
    int number = 0; ///< 0 is the ground floor.
    QString name;
    float height = 3.5F; ///< From its floor to the next one.

    bool operator==(const Storey&) const = default;

    /// Its name, or else such as "Floor 2".
    QString title() const;

    static void table(auto&& row) {
        row(&Storey::number, stored({.key = "number", .min = -20, .max = 200}));
        row(&Storey::name, {.key = "name",
                            .label = Tr::later("Name"),
                            .tip = Tr::later("Without one, it is named after its number.")});
        row(&Storey::height, {"height", Tr::later("Height"), "m", 2.4, 30,
                              Tr::later("From this floor to the next. Stairs and lifts adapt to it.")});
    }
};

} // namespace quad
