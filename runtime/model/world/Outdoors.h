#pragma once

#include "runtime/model/world/Perimeter.h"

#include <QColor>

namespace quad {

// What staff draw on the map.

constexpr int mostOutdoorCorners = 5000;

enum class RoofShape { Flat, Hipped, Gabled, Pyramid, Dome, Bare };

constexpr auto choices(RoofShape) {
    return std::to_array<Choice>({{"flat", Tr::later("Flat")},
                                  {"hipped", Tr::later("Hipped")},
                                  {"gabled", Tr::later("Gabled")},
                                  {"pyramid", Tr::later("Pyramid")},
                                  {"dome", Tr::later("Dome")},
                                  {"bare", Tr::later("Flat, with no rim")}});
}

/// A building from outside, drawn by its footprint.
struct Building {
    QList<QVector3D> corners;
    QList<Hole> courtyards;
    int storeys = 3;
    float storeyHeight = 3.4F;
    float base = 0; ///< The open height under it, as over a passage.
    RoofShape roof = RoofShape::Hipped;
    QColor wall{0xF1, 0xE3, 0xC8}, roofColour{0xC4, 0x69, 0x4B};
    bool windows = true;
    QList<Opening> entrances;
    SceneId inside;
    bool heightGuessed = false;

    bool operator==(const Building&) const = default;
    static constexpr Choice kind{"building", Tr::later("Building"), 4};

    float eaves() const { return base + float(storeys) * storeyHeight; }

    Perimeter perimeter() const { return {corners, true, entrances}; }

    static void table(auto&& row) {
        row(&Building::corners, stored({.key = "corners", .max = mostOutdoorCorners}));
        row(&Building::courtyards, sparse(stored({.key = "courtyards", .max = 200})));
        row(&Building::storeys, {"storeys", Tr::later("Storeys"), "", 1, 200});
        row(&Building::storeyHeight, {"storeyHeight", Tr::later("Storey height"), "m", 0.1, 200});
        row(&Building::base, sparse(Field{"base", Tr::later("Open below"), "m", 0, 1000,
                                          Tr::later("For a part over a passage, or a roof on posts.")}));
        row(&Building::roof, {.key = "roof", .label = Tr::later("Roof")});
        row(&Building::wall, {.key = "wall", .label = Tr::later("Wall colour")});
        row(&Building::roofColour, {.key = "roofColour", .label = Tr::later("Roof colour")});
        row(&Building::windows, sparse(Field{.key = "windows", .label = Tr::later("Windows")}));
        row(&Building::inside, sparse(Field{.key = "inside",
                                            .label = Tr::later("Inside"),
                                            .tip = Tr::later("The scene that its entrances lead to."),
                                            .edit = Edit::Inside,
                                            .none = Tr::later("None")}));
        row(&Building::entrances, {.key = "entrances",
                                   .label = Tr::later("Entrances"),
                                   .max = 200,
                                   .tip = Tr::later("Choose Door in the toolbar, then click a wall.")});
        row(&Building::heightGuessed, sparse(stored("heightGuessed")));
    }
};

enum class WayKind { Footpath, Road, Steps, Stream, Fence, Wall, Hedge };

constexpr auto choices(WayKind) {
    return std::to_array<Choice>({{"footpath", Tr::later("Footpath")},
                                  {"road", Tr::later("Road")},
                                  {"steps", Tr::later("Steps")},
                                  {"stream", Tr::later("Stream")},
                                  {"fence", Tr::later("Fence")},
                                  {"wall", Tr::later("Wall")},
                                  {"hedge", Tr::later("Hedge")}});
}

enum class WayAccess { Everybody, NoWheelchairs, Nobody };

constexpr auto choices(WayAccess) {
    return std::to_array<Choice>({{"everybody", Tr::later("Everybody")},
                                  {"no-wheelchairs", Tr::later("Not for wheelchairs")},
                                  {"nobody", Tr::later("Private: nobody")}});
}

/// Something long that runs over the ground. A path or a road that crosses water can be walked on there.
struct Way {
    QList<QVector3D> corners; ///< At the height of the ground.
    WayKind form = WayKind::Footpath;
    float width = 2.5F;
    WayAccess access = WayAccess::Everybody;
    bool bridge = false;

    bool operator==(const Way&) const = default;
    static constexpr Choice kind{"way", Tr::later("Path, road or fence"), 4};

    bool isPaved() const { return form <= WayKind::Steps; }

    bool isBarrier() const { return form >= WayKind::Fence; }

    bool isWalked() const { return isPaved() && access != WayAccess::Nobody; }

    bool barsWheelchairs() const { return isPaved() && (form == WayKind::Steps || access != WayAccess::Everybody); }

    bool applies(std::string_view key) const { return isPaved() || (key != "access" && key != "bridge"); }

    static void table(auto&& row) {
        row(&Way::corners, stored({.key = "corners", .max = mostOutdoorCorners}));
        row(&Way::form, {.key = "form", .label = Tr::later("Kind")});
        row(&Way::width, {"width", Tr::later("Width"), "m", 0.05, 100});
        row(&Way::access, sparse(Field{.key = "access", .label = Tr::later("Open to")}));
        row(&Way::bridge, sparse(Field{.key = "bridge", .label = Tr::later("Bridge railings")}));
    }
};

/// Each lies on top of those before it.
enum class Cover { Land, Lawn, Wood, Sand, CarPark, Pitch, Track, Water, Square };

constexpr auto choices(Cover) {
    return std::to_array<Choice>({{"land", Tr::later("Mainland")},
                                  {"lawn", Tr::later("Lawn")},
                                  {"wood", Tr::later("Woodland")},
                                  {"sand", Tr::later("Sand")},
                                  {"car-park", Tr::later("Car park")},
                                  {"pitch", Tr::later("Sports pitch")},
                                  {"track", Tr::later("Running track")},
                                  {"water", Tr::later("Water")},
                                  {"square", Tr::later("Paved square")}});
}

/// A level piece of ground. Mainland is solid; every other cover is only a coat on the ground below.
struct GroundArea {
    QList<QVector3D> corners;
    QList<Hole> holes;
    Cover cover = Cover::Square;

    bool operator==(const GroundArea&) const = default;
    static constexpr Choice kind{"area", Tr::later("Area"), 4};

    std::vector<Polygon> triangles() const { return trianglesOf({corners.begin(), corners.end()}, polygonsOf(holes)); }

    static void table(auto&& row) {
        row(&GroundArea::corners, stored({.key = "corners", .max = mostOutdoorCorners}));
        row(&GroundArea::holes, sparse(stored({.key = "holes", .max = 500})));
        row(&GroundArea::cover, {.key = "cover", .label = Tr::later("Kind")});
    }
};

/// Where on Earth the map lies, for one that was imported. Its X axis points east, and its Z axis south.
struct MapOrigin {
    int latitude = 0, longitude = 0; ///< Of the point (0, 0), in ten-millionths of a degree.
    QString credit;
    QVector3D northWest, southEast; ///< Of the area that was imported.
    QByteArray imported;            ///< For each object that an import made: its id and its fingerprint, 8 bytes each.

    bool operator==(const MapOrigin&) const = default;

    bool known() const { return !credit.isEmpty(); }

    struct Degrees {
        double latitude = 0, longitude = 0;
    };

    Degrees degreesOf(QVector3D position) const;
    QVector3D positionOf(Degrees place) const;

    static void table(auto&& row) {
        row(&MapOrigin::latitude, stored({.key = "latitude", .min = -9e8, .max = 9e8}));
        row(&MapOrigin::longitude, stored({.key = "longitude", .min = -18e8, .max = 18e8}));
        row(&MapOrigin::credit, stored("credit"));
        row(&MapOrigin::northWest, stored("northWest"));
        row(&MapOrigin::southEast, stored("southEast"));
        row(&MapOrigin::imported, sparse(stored({.key = "imported", .max = 1e8})));
    }
};

} // namespace quad
