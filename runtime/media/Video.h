#pragma once

#include "runtime/base/Result.h"

#include <QImage>

namespace quad {

/// Call before QApplication is made. `bundle` is the folder of an exported player, if this is one.
void prepareVideo(const QString& bundle = {});

/// Creating a QMediaPlayer aborts when Qt has no backend or GStreamer no plugins, so ask here first.
Status videoAvailable();

/// Decodes the first frame, running the event loop meanwhile.
Result<QImage> firstVideoFrame(const QString& path);

} // namespace quad
