#include "runtime/assets/kit/Kit.h"

#include "runtime/assets/kit/Pieces.h"
#include "runtime/base/Tr.h"

#include <mutex>

namespace quad {

std::span<const KitPiece> kitPieces() {
    using namespace kit;
    using enum KitGroup;
    static constexpr auto pieces = std::to_array<KitPiece>({
        {"room", Tr::later("Room, 14 × 10 m"), Rooms, [] { return room(14, 10); }},
        {"room-small", Tr::later("Room, 8 × 6 m"), Rooms, [] { return room(8, 6); }},
        {"partition", Tr::later("Partition"), Rooms, partition},
        {"platform", Tr::later("Platform with steps"), Rooms, platform},
        {"desk", Tr::later("Computer desk"), Furniture, desk},
        {"table", Tr::later("Round table"), Furniture, roundTable},
        {"chair", Tr::later("Chair"), Furniture, chair},
        {"sofa", Tr::later("Sofa"), Furniture, sofa},
        {"reception", Tr::later("Reception desk"), Furniture, reception},
        {"bookshelf", Tr::later("Bookshelf"), Furniture, bookshelf},
        {"practice-table", Tr::later("Practice table"), Furniture, practiceTable},
        {"whiteboard", Tr::later("Whiteboard"), Furniture, whiteboard},
        {"plant", Tr::later("Plant"), Furniture, plant},
        {"lamp", Tr::later("Floor lamp"), Furniture, lamp},
        {"rug", Tr::later("Rug"), Furniture, rug},
        {"island", Tr::later("Island"), Landscape, island},
        {"plaza", Tr::later("Plaza"), Landscape, plaza},
        {"path", Tr::later("Path"), Landscape, path},
        {"tree", Tr::later("Tree"), Landscape, [] { return tree(palette::leaf); }},
        {"tree-blossom", Tr::later("Tree in blossom"), Landscape, [] { return tree(palette::blossom); }},
        {"pine", Tr::later("Pine"), Landscape, pine},
        {"rock", Tr::later("Rock"), Landscape, rock},
        {"college-hall", Tr::later("Clock hall"), Colleges, clockHall},
        {"college-dome", Tr::later("Domed library"), Colleges, domedLibrary},
        {"college-tower", Tr::later("Glass tower"), Colleges, glassTower},
        {"person-teal", Tr::later("Person in teal"), People,
         [] {
             return person({palette::skinMid, palette::ink, palette::teal, palette::slate, false});
         }},
        {"person-coral", Tr::later("Person in coral"), People,
         [] {
             return person({palette::skinLight, palette::walnut, palette::coral, palette::navy, true});
         }},
        {"person-gold", Tr::later("Person in gold"), People,
         [] {
             return person({palette::skinDark, palette::ink, palette::gold, palette::navy, false});
         }},
    });
    return pieces;
}

const KitPiece* findKitPiece(const QString& name) {
    for (const KitPiece& piece : kitPieces())
        if (name == QLatin1String(piece.name)) return &piece;
    return nullptr;
}

ShapePtr kitShape(const QString& name) {
    static std::mutex mutex;
    static QHash<QString, ShapePtr> made;
    const std::lock_guard lock(mutex);
    if (ShapePtr shape = made.value(name)) return shape;
    const KitPiece* piece = findKitPiece(name);
    return piece ? made[name] = std::make_shared<const Shape>(piece->make()) : nullptr;
}

} // namespace quad
