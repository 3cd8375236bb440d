#include "runtime/mediafiles/MediaContainer.h"

namespace quad {

namespace {
int readFromFile(void* file, uint8_t* bytes, int size) {
    const qint64 count = static_cast<QFile*>(file)->read(reinterpret_cast<char*>(bytes), size);
    return count > 0 ? int(count) : AVERROR_EOF;
}

int64_t seekInFile(void* opened, int64_t offset, int whence) {
    QFile& file = *static_cast<QFile*>(opened);
    if (whence & AVSEEK_SIZE) return file.size();
    return (whence & ~AVSEEK_FORCE) == SEEK_SET && file.seek(offset) ? offset : -1;
}

std::shared_ptr<AVIOContext> inputFrom(QFile& file) {
    constexpr int bufferBytes = 65536;
    av_log_set_level(AV_LOG_QUIET);
    file.seek(0);
    auto* buffer = static_cast<uchar*>(av_malloc(bufferBytes));
    return {avio_alloc_context(buffer, bufferBytes, 0, &file, readFromFile, nullptr, seekInFile),
            [](AVIOContext* input) {
                av_freep(&input->buffer);
                avio_context_free(&input);
            }};
}
} // namespace

MediaContainer::Kind MediaContainer::kindOf(QFile& file) {
    constexpr int leastScore = 5;                  // of 100; what an MP3 of two frames gets
    constexpr unsigned mostProbedBytes = 16 << 20; // a cover picture may come before the sound
    const AVInputFormat* format = nullptr;
    if (av_probe_input_buffer2(inputFrom(file).get(), &format, nullptr, nullptr, 0, mostProbedBytes) < leastScore)
        return Kind::Unknown;
    for (const auto& [name, kind] : {std::pair{"mp4", Kind::Mp4},
                                     {"webm", Kind::Matroska},
                                     {"wav", Kind::Wav},
                                     {"mp3", Kind::Mp3},
                                     {"ogg", Kind::Ogg}})
        if (format == av_find_input_format(name)) return kind;
    return Kind::Unknown;
}

MediaContainer::MediaContainer(QFile& file) : m_input(inputFrom(file)), m_format(avformat_alloc_context()) {
    m_format->pb = m_input.get();
    m_format->protocol_whitelist = av_strdup("none");
    avformat_open_input(&m_format, nullptr, nullptr, nullptr);
}

MediaContainer::~MediaContainer() {
    avformat_close_input(&m_format);
}

QList<const AVStream*> MediaContainer::tracks(AVMediaType type) const {
    QList<const AVStream*> found;
    for (unsigned index = 0; m_format && index < m_format->nb_streams; ++index)
        if (const AVStream* track = m_format->streams[index];
            track->codecpar->codec_type == type && !(track->disposition & AV_DISPOSITION_ATTACHED_PIC))
            found << track;
    return found;
}

qint64 MediaContainer::milliseconds() const {
    constexpr AVRational millisecond{1, 1000};
    if (m_format && m_format->duration > 0) return av_rescale(m_format->duration, 1000, AV_TIME_BASE);
    qint64 longest = 0;
    for (const AVStream* track : tracks(AVMEDIA_TYPE_VIDEO) + tracks(AVMEDIA_TYPE_AUDIO))
        if (track->duration > 0)
            longest = std::max<qint64>(longest, av_rescale_q(track->duration, track->time_base, millisecond));
    return longest;
}

qint64 MediaContainer::measureMilliseconds() {
    qint64 end = 0;
    AVPacket* packet = av_packet_alloc();
    while (m_format && av_read_frame(m_format, packet) >= 0) {
        if (packet->pts != AV_NOPTS_VALUE)
            end = std::max<qint64>(end, av_rescale_q(packet->pts + packet->duration,
                                                     m_format->streams[packet->stream_index]->time_base, {1, 1000}));
        av_packet_unref(packet);
    }
    av_packet_free(&packet);
    return end;
}

QByteArray MediaContainer::firstPacketOf(const AVStream& track) {
    constexpr int mostPackets = 1000;
    QByteArray bytes;
    AVPacket* packet = av_packet_alloc();
    for (int count = 0; count < mostPackets && bytes.isEmpty() && av_read_frame(m_format, packet) >= 0; ++count) {
        if (packet->stream_index == track.index)
            bytes = QByteArray(reinterpret_cast<const char*>(packet->data), packet->size);
        av_packet_unref(packet);
    }
    av_packet_free(&packet);
    return bytes;
}

} // namespace quad
