#pragma once

#include <QString>

namespace quad {

/// What a program that shows a player must do before QApplication is made. `bundle` is as for prepareVideo().
void prepareWindowedProgram(const QString& bundle = {});
/// And after: the style and the font.
void dressApplication(const QString& bundle = {});
/// On Linux, Qt aborts without one.
bool haveDisplay();

} // namespace quad
