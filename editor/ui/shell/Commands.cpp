#include "editor/ui/shell/Commands.h"

#include "editor/ui/shell/Theme.h"

namespace quad {

QAction* Commands::add(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                       const std::function<void()>& perform, const Condition& available) {
    QAction* made = menu->addAction(text, keys, this, perform);
    made->setObjectName(name);
    made->setData(menu->title().remove('&'));
    if (hasIcon(name)) made->setIcon(icon(name));
    m_enabledWhile.emplace_back(made, available);
    return made;
}

QAction* Commands::addToggle(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys, bool on,
                             const std::function<void(bool)>& set) {
    QAction* made = add(menu, name, text, keys, [] {});
    made->setCheckable(true);
    made->setChecked(on);
    connect(made, &QAction::toggled, this, set);
    return made;
}

void Commands::adopt(QAction* action) {
    m_enabledWhile.emplace_back(action, nullptr);
}

void Commands::showWhile(QAction* action, const Condition& shown) {
    m_shownWhile.emplace_back(action, shown);
}

void Commands::update(bool editing) {
    for (const auto& [action, shown] : m_shownWhile) action->setVisible(editing && shown());
    for (const auto& [action, available] : m_enabledWhile) action->setEnabled(editing && (!available || available()));
}

std::vector<PaletteEntry> Commands::paletteEntries() const {
    std::vector<PaletteEntry> entries;
    for (const auto& [action, available] : m_enabledWhile)
        if (action->isEnabled() && !action->menu())
            entries.push_back(
                {action->text().replace("&&", "&"),
                 action->data().toString() + "   " + action->shortcut().toString(QKeySequence::NativeText),
                 [chosen = action] { chosen->trigger(); }});
    return entries;
}

} // namespace quad
