#include "runtime/media/VideoFrames.h"

namespace quad {

QImage imageOfFrame(QVideoFrame frame) {
    using Format = QVideoFrameFormat;
    const bool planar = frame.pixelFormat() == Format::Format_YUV420P,
               paired = frame.pixelFormat() == Format::Format_NV12;
    if ((!planar && !paired) || !frame.map(QVideoFrame::ReadOnly)) return frame.toImage();

    // Coefficients × 256, for limited-range video. Where the colour space is not stated, HD is BT.709.
    struct Matrix {
        int redV, greenU, greenV, blueU;
    };

    const auto space = frame.surfaceFormat().colorSpace();
    const bool bt709 =
        space == Format::ColorSpace_BT709 || (space == Format::ColorSpace_Undefined && frame.height() > 576);
    const Matrix m = bt709 ? Matrix{459, 55, 136, 541} : Matrix{409, 100, 208, 516};
    const int step = planar ? 1 : 2, width = frame.width();
    QImage image(frame.size(), QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        const uchar* luma = frame.bits(0) + y * frame.bytesPerLine(0);
        const uchar* us = frame.bits(1) + y / 2 * frame.bytesPerLine(1);
        const uchar* vs = planar ? frame.bits(2) + y / 2 * frame.bytesPerLine(2) : us + 1;
        auto* out = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < width; ++x) {
            const int bright = 298 * (luma[x] - 16) + 128, u = us[x / 2 * step] - 128, v = vs[x / 2 * step] - 128;
            const auto byte = [](int scaled) { return std::clamp(scaled >> 8, 0, 255); };
            out[x] =
                qRgb(byte(bright + m.redV * v), byte(bright - m.greenU * u - m.greenV * v), byte(bright + m.blueU * u));
        }
    }
    frame.unmap();
    return image;
}

} // namespace quad
