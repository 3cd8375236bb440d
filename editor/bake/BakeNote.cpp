#include "editor/bake/BakeNote.h"

#include "runtime/base/Tr.h"
#include "runtime/geometry/Geometry.h"

namespace quad {

QString describe(const BakeNote& note, const QString& name) {
    const QString place = positionText(note.position);
    switch (note.kind) {
    case BakeNote::Kind::Sky:
        return Tr::tr("“%1”, centred at %2, surrounds everything else. It is taken for the sky and left out.")
            .arg(name, place);
    case BakeNote::Kind::ReversedFace:
        return Tr::tr("Part of “%1” faces down, at %2. It is taken for floor that was turned over by mistake.")
            .arg(name, place);
    case BakeNote::Kind::Speck:
        return Tr::tr("“%1” has specks that float in the air, such as at %2. They are ignored.").arg(name, place);
    case BakeNote::Kind::ClosedGap: break;
    }
    return Tr::tr("“%1” has gaps too small to fall into, such as at %2. They are closed.").arg(name, place);
}

} // namespace quad
