#pragma once

#include <QImage>
#include <QVideoFrame>

namespace quad {

/// As it is stored, not turned. QVideoFrame::toImage() takes 85–180 ms for a 720p frame on software GL; this takes
/// about 5 for planar YUV.
QImage imageOfFrame(QVideoFrame frame, bool fullRange = false);

} // namespace quad
