#include "editor/ui/forms/UndoKeys.h"

#include "editor/ui/forms/Form.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace quad {
namespace {

bool isInForm(const QObject* object) {
    return object && (dynamic_cast<const Form*>(object) || isInForm(object->parent()));
}

bool holdsTyping(const QObject* field) {
    if (const auto* paragraph = qobject_cast<const QPlainTextEdit*>(field)) return paragraph->document()->isModified();
    const auto* line =
        qobject_cast<const QLineEdit*>(field) ? qobject_cast<const QLineEdit*>(field) : field->findChild<QLineEdit*>();
    return line && line->isModified();
}

class UndoKeyFilter : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride) return false;
        const auto* key = static_cast<QKeyEvent*>(event);
        if (!(key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) || !isInForm(watched) ||
            holdsTyping(watched))
            return false;
        event->ignore();
        return true;
    }
};

} // namespace

void passUndoKeysToProject(QObject* owner) {
    qApp->installEventFilter(new UndoKeyFilter(owner));
}

} // namespace quad
