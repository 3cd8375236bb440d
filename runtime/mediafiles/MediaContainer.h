#pragma once

#include <QFile>

extern "C" {
#include <libavformat/avformat.h>
}

namespace quad {

/// The headers of a video or sound file. FFmpeg is fed by hand and may use no protocol, so it opens nothing that the
/// file refers to.
class MediaContainer {
public:
    enum class Kind { Unknown, Mp4, Matroska, Wav, Mp3, Ogg };

    /// Reads only as much as it takes to tell. The file must be open.
    static Kind kindOf(QFile& file);

    explicit MediaContainer(QFile& file);
    ~MediaContainer();
    Q_DISABLE_COPY_MOVE(MediaContainer)

    /// None if the file is damaged. A cover picture is no track.
    QList<const AVStream*> tracks(AVMediaType type) const;
    /// 0 if the file does not say.
    qint64 milliseconds() const;
    /// By reading all the packets that are left.
    qint64 measureMilliseconds();
    /// Empty if it does not come early in the file.
    QByteArray firstPacketOf(const AVStream& track);

private:
    std::shared_ptr<AVIOContext> m_input;
    AVFormatContext* m_format = nullptr;
};

} // namespace quad
