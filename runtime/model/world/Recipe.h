#pragma once

#include "runtime/model/Asset.h"

#include <QColor>

#include <string_view>
#include <variant>

namespace quad {

// The settings from which models are generated: restyled kit pieces, rooms and terrain.

/// Changes to a kit piece. Each piece takes only some of them; those left unset stay as designed.
struct Style {
    int storeys = 0;
    QColor colour, trim;
    QString text;
    AssetId picture;

    bool operator==(const Style&) const = default;

    static void table(auto&& row) {
        row(&Style::storeys, since(2, {.key = "storeys",
                                       .label = Tr::later("Storeys"),
                                       .min = 0,
                                       .max = 30,
                                       .tip = Tr::later("0 keeps the building as designed."),
                                       .none = Tr::later("As designed")}));
        row(&Style::colour, since(2, {.key = "colour", .label = Tr::later("Colour")}));
        row(&Style::trim, since(2, {.key = "trim", .label = Tr::later("Second colour")}));
        row(&Style::text, since(2, {.key = "text", .label = Tr::later("Text"), .edit = Edit::Paragraph}));
        row(&Style::picture, since(2, {.key = "picture", .label = Tr::later("Picture"), .edit = Edit::Picture}));
    }
};

enum class OpeningKind { Door, Window };

constexpr auto choices(OpeningKind) {
    return std::to_array<Choice>({{"door", Tr::later("Door")}, {"window", Tr::later("Window")}});
}

struct Opening {
    OpeningKind kind = OpeningKind::Door;
    int wall = 0;    ///< The one that starts at this corner.
    float along = 1; ///< From that corner to the opening's middle.
    float width = 1.2F;

    bool operator==(const Opening&) const = default;

    static void table(auto&& row) {
        row(&Opening::kind, {.key = "kind", .label = Tr::later("Kind")});
        row(&Opening::wall, stored({.key = "wall", .min = 0, .max = 200}));
        row(&Opening::along, {"along", Tr::later("From the corner"), "m", 0, 1e5});
        row(&Opening::width, {"width", Tr::later("Width"), "m", 0.3, 50});
    }
};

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

    bool operator==(const Room&) const = default;
    static constexpr Choice kind{"room", Tr::later("Room"), 2};

    bool applies(std::string_view key) const { return closed || !key.starts_with("floor"); }

    static void table(auto&& row) {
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

    int wallCount() const {
        return corners.size() < 2 ? 0 : int(corners.size()) - (closed && corners.size() > 2 ? 0 : 1);
    }

    std::array<QVector3D, 2> wallEnds(int index) const;
};

/// A footpath draped over terrain.
struct Trail {
    QList<QVector3D> points; ///< In the terrain's own space; heights are ignored.
    float width = 3;
    QColor colour{0xF1, 0xE3, 0xC8};

    bool operator==(const Trail&) const = default;

    static void table(auto&& row) {
        row(&Trail::points, stored({.key = "points", .max = 2000}));
        row(&Trail::width, {"width", Tr::later("Width"), "m", 0.2, 50});
        row(&Trail::colour, {.key = "colour", .label = Tr::later("Colour")});
    }
};

/// An island grown from a seed, with what staff have sculpted and painted on it.
struct Terrain {
    static constexpr int cells = 64, side = cells + 1, samples = side * side, mostTrails = 500;
    int seed = 1;
    float size = 220;
    float hills = 10;
    QByteArray sculpted; ///< Empty, or for each sample the centimetres added to it: 16 bits, little-endian.
    QByteArray painted;  ///< Empty, or for each sample red, green, blue and how much they cover.
    QList<Trail> trails;

    bool operator==(const Terrain&) const = default;
    static constexpr Choice kind{"terrain", Tr::later("Island"), 2};

    static void table(auto&& row) {
        row(&Terrain::seed, {"seed", Tr::later("Seed"), "", 0, 99999, Tr::later("Each number grows another island.")});
        row(&Terrain::size, {"size", Tr::later("Size"), "m", 40, 2000});
        row(&Terrain::hills, {"hills", Tr::later("Hills"), "m", 0, 100});
        row(&Terrain::sculpted, stored({.key = "sculpted", .min = 2 * samples, .max = 2 * samples}));
        row(&Terrain::painted, stored({.key = "painted", .min = 4 * samples, .max = 4 * samples}));
        row(&Terrain::trails, {.key = "paths",
                               .label = Tr::later("Footpaths"),
                               .max = mostTrails,
                               .tip = Tr::later("Choose Path in the toolbar, then drag across the island.")});
    }
};

struct Recipe {
    std::variant<Style, Room, Terrain> settings;
};

ModelRef generated(Recipe recipe);
/// Imported models take no style.
ModelRef styled(const ModelRef& model, const Style& style);

} // namespace quad
