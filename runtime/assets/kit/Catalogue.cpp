#include "runtime/assets/kit/Builder.h"
#include "runtime/assets/kit/Kit.h"
#include "runtime/assets/kit/Pieces.h"

namespace quad {

namespace {

template <Model (*Make)(int), int Storeys>
constexpr KitPiece collegePiece(const char* name, const char* label, QRgb walls, QRgb roof, QVector3D door) {
    return {name, label, KitGroup::Colleges, [] { return Make(Storeys); }, walls, roof, Mount::Standing, {},
            Make, door};
}

template <kit::Looks Looks>
constexpr KitPiece personPiece(const char* name, const char* label, KitGroup group = KitGroup::People) {
    return {name, label, group, [] { return kit::person(Looks); }, Looks.top, Looks.trousers};
}

} // namespace

std::span<const KitPiece> kitPieces() {
    using namespace kit;
    using namespace palette;
    using enum KitGroup;
    using enum Mount;
    static constexpr auto pieces = std::to_array<KitPiece>({
        {"desk", Tr::later("Computer desk"), Furniture, desk, white},
        {"desk-double", Tr::later("Desk for two"), Furniture, doubleDesk, pineWood, teal},
        {"table", Tr::later("Round table"), Furniture, roundTable, white},
        {"table-long", Tr::later("Long table"), Furniture, longTable, pineWood, slate},
        {"table-coffee", Tr::later("Coffee table"), Furniture, coffeeTable, walnut},
        {"chair", Tr::later("Chair"), Furniture, chair, coral, walnut},
        {"chair-office", Tr::later("Office chair"), Furniture, officeChair, teal},
        {"armchair", Tr::later("Armchair"), Furniture, armchair, gold, cream},
        {"stool", Tr::later("Stool"), Furniture, stool, coral},
        {"beanbag", Tr::later("Beanbag"), Furniture, beanbag, coral},
        {"sofa", Tr::later("Sofa"), Furniture, sofa, navy, cushion},
        {"reception", Tr::later("Reception desk"), Furniture, reception, white, pineWood},
        {"bookshelf", Tr::later("Bookshelf"), Furniture, bookshelf, walnut},
        {"cabinet", Tr::later("Low cabinet"), Furniture, cabinet, white, teal},
        {"lockers", Tr::later("Lockers"), Furniture, lockers, teal, gold},
        {"practice-table", Tr::later("Practice table"), Furniture, practiceTable, pineWood, forest},
        {"lectern", Tr::later("Lectern"), Furniture, lectern, walnut},
        {"whiteboard",
         Tr::later("Whiteboard"),
         Furniture,
         whiteboard,
         0,
         0,
         Standing,
         {{0, 0.84F, 0.032F}, 1.78F, 1.02F, white}},
        {"cooler", Tr::later("Water cooler"), Furniture, waterCooler},
        {"seat-theatre", Tr::later("Theatre seat"), Furniture, theatreSeat, lips},
        {"workbench", Tr::later("Workbench"), Furniture, workbench, pineWood, teal},
        {"tea-trolley", Tr::later("Tea trolley"), Furniture, teaTrolley, pineWood},
        {"fireplace", Tr::later("Fireplace"), Furniture, fireplace, brick},
        {"monitor", Tr::later("Monitor"), Devices, screenOnStand, 0, 0, Loose, {{0, 0.14F, 0.03F}, 0.56F, 0.33F, navy}},
        {"laptop", Tr::later("Laptop"), Devices, laptop, stone, 0, Loose},
        {"keyboard", Tr::later("Keyboard"), Devices, keyboard, white, 0, Loose},
        {"mouse", Tr::later("Mouse"), Devices, mouse, white, 0, Loose},
        {"server", Tr::later("Server rack"), Devices, serverRack, ink},
        {"printer", Tr::later("Printer"), Devices, printer},
        {"robot-arm", Tr::later("Robot arm"), Devices, robotArm, gold},
        {"tv", Tr::later("TV"), Devices, television, 0, 0, Wall, {{0, 0.04F, 0.075F}, 1.92F, 1.08F, navy}},
        {"plant", Tr::later("Plant"), Decor, plant, brick},
        {"plant-palm", Tr::later("Potted palm"), Decor, pottedPalm, white},
        {"plant-small", Tr::later("Small pot"), Decor, smallPot, coral, 0, Loose},
        {"planter", Tr::later("Planter"), Decor, planter, white},
        {"lamp", Tr::later("Floor lamp"), Decor, lamp, ink},
        {"lamp-desk", Tr::later("Desk lamp"), Decor, deskLamp, gold, 0, Loose},
        {"rug", Tr::later("Rug"), Decor, rug, coral, gold, Loose},
        {"rug-long", Tr::later("Long rug"), Decor, longRug, navy, cream, Loose},
        {"books", Tr::later("Pile of books"), Decor, bookPile, 0, 0, Loose},
        {"globe", Tr::later("Globe"), Decor, globe},
        {"telescope", Tr::later("Telescope"), Decor, telescope, white, gold},
        {"orrery", Tr::later("Orrery"), Decor, orrery, walnut},
        {"maze-table", Tr::later("Maze table"), Decor, mazeTable, navy},
        {"sculpture", Tr::later("Sculpture"), Decor, sculpture, coral, white},
        {"easel", Tr::later("Easel"), Decor, easel, walnut},
        {"curtain", Tr::later("Curtain"), Decor, curtain, lips, gold, Wall},
        {"clock", Tr::later("Wall clock"), Decor, wallClock, coral, 0, Wall},
        {"noticeboard", Tr::later("Noticeboard"), Decor, noticeboard, oak, walnut, Wall},
        {"poster",
         Tr::later("Poster frame"),
         Decor,
         poster,
         white,
         walnut,
         Wall,
         {{0, 0.04F, 0.05F}, 0.82F, 1.12F, white}},
        {"sign", Tr::later("Wall sign"), Decor, wallSign, teal, white, Wall, {{0, 0.03F, 0.05F}, 2.14F, 0.44F, teal}},
        {"signpost",
         Tr::later("Standing sign"),
         Decor,
         standingSign,
         navy,
         walnut,
         Standing,
         {{0, 0.94F, 0.04F}, 1.02F, 0.62F, navy}},
        {"room", Tr::later("Room, 14 × 10 m"), Rooms, [] { return room(14, 10); }, cream, sage},
        {"room-small", Tr::later("Room, 8 × 6 m"), Rooms, [] { return room(8, 6); }, cream, sage},
        {"partition", Tr::later("Partition"), Rooms, partition, teal},
        {"platform", Tr::later("Platform with steps"), Rooms, platform, pineWood, walnut},
        {"mezzanine", Tr::later("Mezzanine"), Rooms, mezzanine, pineWood, white},
        {"stairs", Tr::later("Stairs"), Rooms, stairs, pineWood, white},
        {"ramp", Tr::later("Ramp"), Rooms, ramp, pineWood, white},
        {"lift", Tr::later("Lift"), Rooms, lift, teal},
        {"lift-doors", Tr::later("Lift doors"), Rooms, liftDoors, slate, stone, Wall},
        {"railing", Tr::later("Railing"), Rooms, railing, walnut, white},
        {"column", Tr::later("Column"), Rooms, column, white},
        {"tree", Tr::later("Tree"), Landscape, [] { return tree(leaf); }, leaf},
        {"tree-blossom", Tr::later("Tree in blossom"), Landscape, [] { return tree(blossom); }, blossom},
        {"pine", Tr::later("Pine"), Landscape, pine},
        {"palm", Tr::later("Palm"), Landscape, palm},
        {"bush", Tr::later("Bush"), Landscape, bush, leaf, blossom},
        {"rock", Tr::later("Rock"), Landscape, rock, grey},
        {"bench", Tr::later("Bench"), Landscape, bench, pineWood},
        {"street-lamp", Tr::later("Street lamp"), Landscape, streetLamp, slate},
        {"plaza", Tr::later("Plaza"), Landscape, plaza, cream},
        {"flower-bed", Tr::later("Flower bed"), Landscape, flowerBed, coral, blossom},
        {"pond", Tr::later("Pond"), Landscape, pond},
        {"tennis-court", Tr::later("Tennis court"), Landscape, tennisCourt, teal, brick},
        {"parasol", Tr::later("Parasol"), Landscape, parasolTable, coral},
        {"path", Tr::later("Path"), Landscape, path, cream},
        {"pier", Tr::later("Pier"), Landscape, pier, pineWood},
        {"boat", Tr::later("Sailing boat"), Landscape, boat, coral, white},
        {"lighthouse", Tr::later("Lighthouse"), Landscape, lighthouse, coral},
        {"cloud", Tr::later("Cloud"), Landscape, cloud, 0, 0, Loose},
        {"island", Tr::later("Round island"), Landscape, island},
        collegePiece<clockHall, 2>("college-hall", Tr::later("Clock hall"), brick, slate, {0, 0, 7.2F}),
        collegePiece<domedLibrary, 3>("college-dome", Tr::later("Domed library"), cream, teal, {0, 0, 7.5F}),
        collegePiece<glassTower, 6>("college-tower", Tr::later("Glass tower"), glazing, gold, {-3, 0, 4.8F}),
        collegePiece<observatory, 2>("college-observatory", Tr::later("Observatory"), sand, navy, {5, 0, 5.5F}),
        collegePiece<workshop, 2>("college-workshop", Tr::later("Workshop"), gold, slate, {-2, 0, 7.5F}),
        collegePiece<pavilion, 3>("college-pavilion", Tr::later("Tiered pavilion"), coral, forest, {0, 0, 7.5F}),
        personPiece<Looks{skinMid, ink, teal, slate, false}>("person-teal", Tr::later("Person in teal")),
        personPiece<Looks{skinLight, walnut, coral, navy, true}>("person-coral", Tr::later("Person in coral")),
        personPiece<Looks{skinDark, ink, gold, navy, false, Backpack}>("person-gold", Tr::later("Person in gold")),
        personPiece<Looks{skinLight, stone, white, slate, false, Glasses | Beard | Coat}>("person-professor",
                                                                                          Tr::later("Professor")),
        personPiece<Looks{skinMid, ink, navy, ink, false, Cap | Sleeves}>("person-guard", Tr::later("Guard")),
        personPiece<Looks{skinDark, ink, blossom, forest, false, Bun | Skirt | Glasses}>("person-librarian",
                                                                                         Tr::later("Librarian")),
        personPiece<Looks{skinLight, brick, leaf, walnut, false, Bun | Backpack | Sleeves}>(
            "person-green", Tr::later("Person in green")),
        personPiece<Looks{skinMid, navy, palette::sea, stone, false, Scarf | Sleeves}>("person-blue",
                                                                                       Tr::later("Person in blue")),
        personPiece<Looks{skinMid, walnut, lips, ink, true, Skirt | Sleeves}>("person-receptionist",
                                                                              Tr::later("Receptionist"), Staff),
        personPiece<Looks{skinDark, ink, coral, sand, false, Cap | Backpack}>("person-guide", Tr::later("Guide"),
                                                                              Staff),
    });
    return pieces;
}

} // namespace quad
