#include "runtime/assets/kit/Kit.h"

#include "runtime/base/Tr.h"

#include <mutex>

namespace quad {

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
