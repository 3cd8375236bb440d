#pragma once

#include <QWidget>

namespace quad {

/// Opens the manual that is built into the program at a page such as "students.md". It lists the pages that this
/// program has: the player's own, or in the editor all.
void showManual(QWidget* parent, const QString& page);

} // namespace quad
