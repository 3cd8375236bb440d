#pragma once

#include "resources/generators/sample/Facts.h"

namespace quad {

/// Sets a chapter as an A4 PDF. `source` is HTML in blocks with empty lines between them; no block is split across
/// pages. A block <figure NAME... HEIGHT>caption</figure> draws those figures side by side.
void writeChapter(const Hall& hall, const QString& source, int number, const QString& path);

} // namespace quad
