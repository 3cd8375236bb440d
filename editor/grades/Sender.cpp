#include "editor/grades/Sender.h"

#include "runtime/learning/questions/TypedText.h"

namespace quad {

StudentKey studentKeyOf(const QString& id, const QString& name) {
    // A folded id holds no space, so the two kinds cannot meet.
    const QString folded = foldedName(id);
    return {folded.isEmpty() ? "name " + foldedName(name) : folded, foldedName(name)};
}

QList<Extension> extensionsOf(const QString& student, const QList<GrantedExtension>& all) {
    QList<Extension> own;
    for (const GrantedExtension& granted : all)
        if (granted.student == student && (granted.extension.days > 0 || granted.extension.minutes > 0))
            own << granted.extension;
    return own;
}

} // namespace quad
