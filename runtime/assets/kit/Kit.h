#pragma once

#include "runtime/assets/Shape.h"

#include <span>

namespace quad {

enum class KitGroup { Rooms, Furniture, Landscape, Colleges, People };

struct KitPiece {
    const char* name;
    const char* label;
    KitGroup group;
    Model (*make)();
};

/// The built-in models. Projects store their names, so a piece is never renamed or removed.
std::span<const KitPiece> kitPieces();
const KitPiece* findKitPiece(const QString& name);
/// Made on first use. Null for an unknown name.
ShapePtr kitShape(const QString& name);

} // namespace quad
