#pragma once

#include "runtime/platform/UserFolders.h"

#include <QIcon>

namespace quad {

enum class Theme { Dark, Light };

/// The one last chosen.
void applyEditorTheme();
Theme editorTheme();
void setEditorTheme(Theme theme);

/// One of resources/icons, in the theme's text colour.
QIcon icon(const QString& name);
bool hasIcon(const QString& name);
QIcon swatch(const QColor& colour);

/// What the editor remembers from one run to the next.
inline QSettings editorSettings() {
    return userSettings("editor");
}

/// Too low for panels under the view.
bool isLaptopScreen();

} // namespace quad
