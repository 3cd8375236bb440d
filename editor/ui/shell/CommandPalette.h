#pragma once

#include <QIcon>
#include <QWidget>

#include <functional>
#include <vector>

namespace quad {

struct PaletteEntry {
    QString text;
    QString detail; ///< Its shortcut or its menu. It is searched too.
    std::function<void()> run;
};

/// A box to type into, which lists the entries that hold every word typed.
void showCommandPalette(QWidget* window, const std::vector<PaletteEntry>& entries);

} // namespace quad
