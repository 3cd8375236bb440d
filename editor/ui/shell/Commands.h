#pragma once

#include "editor/ui/shell/CommandPalette.h"

#include <QMenu>

namespace quad {

/// The actions of an editor window, and when each is enabled and shown.
class Commands : public QObject {
public:
    using Condition = std::function<bool()>;

    /// `name` is also that of its icon, if there is one. It is enabled while editing, whenever `available` holds.
    QAction* add(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                 const std::function<void()>& perform, const Condition& available = {});
    QAction* addToggle(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys, bool on,
                       const std::function<void(bool)>& set);
    /// For an action that was made elsewhere.
    void adopt(QAction* action);
    /// It is hidden while playing too.
    void showWhile(QAction* action, const Condition& shown);
    void update(bool editing);
    /// Those that are enabled.
    std::vector<PaletteEntry> paletteEntries() const;

private:
    std::vector<std::pair<QAction*, Condition>> m_enabledWhile, m_shownWhile;
};

} // namespace quad
