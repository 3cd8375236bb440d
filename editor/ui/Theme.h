#pragma once

#include <QIcon>

namespace quad {

void applyEditorTheme();
/// One of resources/icons, in the theme's text colour.
QIcon icon(const QString& name);
QIcon swatch(const QColor& colour);

} // namespace quad
