#include "editor/import/maps/BuildingLooks.h"

#include "editor/import/maps/MapTags.h"
#include "runtime/assets/kit/Parts.h"

namespace quad {

namespace {

using namespace palette;

constexpr float usualStorey = 3.4F;

int guessStoreys(const MapFeature& f, float area) {
    if (f.is("building", {"shed", "garage", "garages", "kiosk", "hut", "service", "utility", "entrance", "greenhouse",
                          "glasshouse", "outbuilding", "toilets", "pavilion", "underpass_entrance"}) ||
        area < 50)
        return 1;
    if (f.is("building", {"house", "detached", "terrace", "retail", "industrial", "warehouse", "grandstand",
                          "sports_hall", "chapel"}))
        return 2;
    if (f.is("building", {"apartments", "dormitory", "hotel", "hospital"})) return 6;
    if (f.is("building", {"university", "college", "school", "office", "public", "church", "cathedral"}))
        return area < 400 ? 3 : 4;
    return area < 250 ? 2 : area < 1200 ? 3 : 4;
}

void setHeight(const MapFeature& f, float area, const Building* whole, Building& building) {
    const std::optional<float> levels = numberFrom(f.tags.value("building:levels", f.tags.value("levels"))),
                               height = metresFrom(
                                   f.tags.value("height", f.tags.value("building:height", f.tags.value("est_height")))),
                               lowest = metresFrom(f.tags.value("min_height"));
    const bool canopy = f.is("building", {"roof", "carport", "canopy"}) || f.is("building:part", {"roof"});
    const float storey = height && levels > 0.0F ? std::clamp(*height / levels.value_or(1), 2.4F, 6.0F) : usualStorey;
    building.base =
        std::min(900.0F, lowest.value_or(numberFrom(f.tags.value("building:min_level")).value_or(0) * storey));
    building.heightGuessed = !height && !(levels > 0.0F) && (!whole || whole->heightGuessed);
    float top = whole ? whole->eaves() : float(canopy ? 1 : guessStoreys(f, area)) * usualStorey;
    if (levels > 0.0F) top = levels.value_or(1) * storey;
    if (height) top = *height - std::min(*height / 2, metresFrom(f.tags.value("roof:height")).value_or(0));
    if (canopy) building.base = std::max(2.6F, top - 0.3F);
    const float walls = std::clamp(top - building.base, 0.3F, 900.0F);
    building.storeys = std::clamp(int(std::lround(walls / storey)), 1, 200);
    building.storeyHeight = std::round(walls / float(building.storeys) * 100) / 100;
    building.base = std::round(building.base * 100) / 100;
}

RoofShape roofFrom(const MapFeature& f, float area, int storeys, quint64 variety) {
    if (f.is("roof:shape", {"gabled", "saltbox", "gambrel", "round"})) return RoofShape::Gabled;
    if (f.is("roof:shape", {"hipped", "half-hipped", "mansard", "side_hipped"})) return RoofShape::Hipped;
    if (f.is("roof:shape", {"pyramidal", "cone"})) return RoofShape::Pyramid;
    if (f.is("roof:shape", {"dome", "onion"})) return RoofShape::Dome;
    if (f.has("roof:shape") || storeys > 7 || area > 9000 ||
        f.is("building",
             {"roof", "carport", "retail", "industrial", "warehouse", "parking", "grandstand", "commercial", "office"}))
        return RoofShape::Flat;
    return f.is("building", {"house", "detached"}) ? RoofShape::Gabled
           : variety % 5 == 0                      ? RoofShape::Flat
                                                   : RoofShape::Hipped;
}

/// A mapped colour is softened, to sit with the rest of the palette.
std::optional<QColor> colourFrom(const MapFeature& f, const char* colour, const char* material) {
    if (const QColor named(f.tag(colour).remove('_').remove(' ')); named.isValid())
        return QColor(kit::mixed(named.rgb(), cream, 0.35F));
    if (f.is(material, {"brick", "roof_tiles", "tile"})) return QColor(brick);
    if (f.is(material, {"glass"})) return QColor(glazing);
    if (f.is(material, {"wood"})) return QColor(pineWood);
    if (f.is(material, {"copper"})) return QColor(teal);
    return {};
}

} // namespace

Building looksFrom(const MapFeature& feature, const Building* whole) {
    constexpr std::array<std::pair<QRgb, QRgb>, 8> colours{{{cream, brick},
                                                            {brick, slate},
                                                            {sand, navy},
                                                            {cream, teal},
                                                            {0xE8C9A0, 0xB5574A},
                                                            {white, coral},
                                                            {0xD99873, slate},
                                                            {0xF0D58C, forest}}};
    float area = 0;
    for (const Patch& patch : feature.patches) area += patch.area();
    // Buildings of one kind and size are likely to be one estate, and look alike.
    const bool estate = feature.is("building", {"apartments", "dormitory"});
    const quint64 variety = idValueFrom(estate ? feature.tag("building") : feature.source) >> 8;
    const auto [walls, tiles] = colours[variety % colours.size()];
    Building building;
    setHeight(feature, area, whole, building);
    building.roof = whole && !feature.has("roof:shape")
                        ? RoofShape::Flat
                        : roofFrom(feature, area, building.storeys, estate ? 1 : variety / 8);
    building.wall =
        colourFrom(feature, "building:colour", "building:material").value_or(whole ? whole->wall : QColor(walls));
    building.roofColour =
        colourFrom(feature, "roof:colour", "roof:material")
            .value_or(building.roof == RoofShape::Flat ? QColor(kit::mixed(stone, tiles, 0.2F)) : QColor(tiles));
    building.windows = !feature.is("building", {"shed", "garage", "garages", "grandstand", "silo", "storage_tank"});
    if (isUnderground(feature))
        building = {.storeys = 1,
                    .storeyHeight = 0.1F,
                    .roof = RoofShape::Bare,
                    .wall = QColor(stone),
                    .roofColour = QColor(stone)};
    return building;
}

} // namespace quad
