#pragma once

#include "runtime/base/Progress.h"

namespace quad {

/// Qt draws no form fields, and finds text in the wrong place on a page that is turned or cropped. In the copy, filled
/// fields are part of the page and such pages are plain ones. Any other PDF is copied as it is.
Status copyRepairedPdf(const QString& from, const QString& to, Progress& progress);

} // namespace quad
