#pragma once

namespace quad {

class BusyBar;
class EditorWindow;

/// Fills the window's status bar with the tool's hint, the bars of background work and the number of problems.
void fillStatusBar(EditorWindow& window, BusyBar& bakeBar);

} // namespace quad
