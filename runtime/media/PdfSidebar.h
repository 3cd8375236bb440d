#pragma once

#include "runtime/media/PdfView.h"

namespace quad {

/// Thumbnails, and the outline if the PDF has one. Both steer `view`.
QWidget* makePdfSidebar(const std::shared_ptr<Pdf>& pdf, PdfView* view);

} // namespace quad
