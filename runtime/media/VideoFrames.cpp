#include "runtime/media/VideoFrames.h"

#include <libyuv/convert_argb.h>

namespace quad {

QImage imageOfFrame(QVideoFrame frame, bool fullRange) {
    using Format = QVideoFrameFormat;
#if QT_VERSION >= QT_VERSION_CHECK(6, 7, 0)
    frame.setRotation(QtVideo::Rotation::None);
#else
    frame.setRotationAngle(QVideoFrame::Rotation0);
#endif
    const bool planar = frame.pixelFormat() == Format::Format_YUV420P;
    const bool paired = frame.pixelFormat() == Format::Format_NV12;
    if ((!planar && !paired) || !frame.map(QVideoFrame::ReadOnly)) return frame.toImage();

    // Where the colour space is not stated, HD is BT.709.
    const auto space = frame.surfaceFormat().colorSpace();
    const bool bt709 =
        space == Format::ColorSpace_BT709 || (space == Format::ColorSpace_Undefined && frame.height() > 576);
    const libyuv::YuvConstants* matrix = bt709 ? &libyuv::kYuvH709Constants : &libyuv::kYuvI601Constants;
    if (fullRange || frame.surfaceFormat().colorRange() == Format::ColorRange_Full)
        matrix = bt709 ? &libyuv::kYuvF709Constants : &libyuv::kYuvJPEGConstants;
    QImage image(frame.size(), QImage::Format_RGB32);
    const auto stride = int(image.bytesPerLine());
    if (planar)
        libyuv::I420ToARGBMatrix(frame.bits(0), frame.bytesPerLine(0), frame.bits(1), frame.bytesPerLine(1),
                                 frame.bits(2), frame.bytesPerLine(2), image.bits(), stride, matrix, image.width(),
                                 image.height());
    else
        libyuv::NV12ToARGBMatrix(frame.bits(0), frame.bytesPerLine(0), frame.bits(1), frame.bytesPerLine(1),
                                 image.bits(), stride, matrix, image.width(), image.height());
    frame.unmap();
    return image;
}

} // namespace quad
