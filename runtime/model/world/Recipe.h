#pragma once

#include "runtime/model/Asset.h"
#include "runtime/model/world/Indoors.h"
#include "runtime/model/world/Outdoors.h"

#include <QColor>

#include <string_view>
#include <variant>

namespace quad {

// The settings from which models are generated: restyled kit pieces, terrain, and whatever staff draw.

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
    std::variant<Style, FittedRoom, Terrain, Building, Way, GroundArea, Stairs, FittedLift, FloorPlan> settings;
};

ModelRef generated(Recipe recipe);
/// Imported models take no style.
ModelRef styled(const ModelRef& model, const Style& style);

} // namespace quad
