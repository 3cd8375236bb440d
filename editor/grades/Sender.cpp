#include "editor/grades/Sender.h"

#include "runtime/learning/questions/TypedText.h"

namespace quad {

StudentKey studentKeyOf(const QString& id, const QString& name) {
    // A folded id holds no space, so the two kinds cannot meet.
    const QString folded = foldedName(id);
    return {folded.isEmpty() ? "name " + foldedName(name) : folded, foldedName(name)};
}

} // namespace quad
