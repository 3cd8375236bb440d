#include "runtime/mediafiles/VideoFacts.h"

#include "runtime/mediafiles/H264Range.h"
#include "runtime/mediafiles/MediaContainer.h"
#include "runtime/mediafiles/MediaFiles.h"

#include <QFile>

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/display.h>
}

namespace quad {

namespace {
struct H264Coding {
    int profile = -1; ///< As the standard numbers it, or negative if the file does not say.
    bool interlaced = false;
};

H264Coding codingOf(const AVStream& track, QByteArray packet) {
    constexpr int profileBits = 0xFF;
    const int size = int(packet.size());
    packet.append(AV_INPUT_BUFFER_PADDING_SIZE, '\0');
    AVCodecContext* codec = avcodec_alloc_context3(nullptr);
    avcodec_parameters_to_context(codec, track.codecpar);
    AVCodecParserContext* parser = av_parser_init(AV_CODEC_ID_H264);
    parser->flags |= PARSER_FLAG_COMPLETE_FRAMES;
    uint8_t* frame = nullptr;
    int frameSize = 0;
    av_parser_parse2(parser, codec, &frame, &frameSize, reinterpret_cast<const uint8_t*>(packet.constData()), size,
                     AV_NOPTS_VALUE, AV_NOPTS_VALUE, 0);
    const bool fields = parser->picture_structure == AV_PICTURE_STRUCTURE_TOP_FIELD ||
                        parser->picture_structure == AV_PICTURE_STRUCTURE_BOTTOM_FIELD;
    const H264Coding coding{codec->profile < 0 ? -1 : codec->profile & profileBits,
                            fields || parser->field_order > AV_FIELD_PROGRESSIVE};
    av_parser_close(parser);
    avcodec_free_context(&codec);
    return coding;
}

QString nameOf(AVCodecID codec) {
    switch (codec) {
    case AV_CODEC_ID_HEVC: return "HEVC (H.265)";
    case AV_CODEC_ID_AC3: return "AC-3";
    case AV_CODEC_ID_EAC3: return "E-AC-3";
    case AV_CODEC_ID_MPEG4: return "MPEG-4 Visual";
    case AV_CODEC_ID_NONE: return Tr::tr("an unknown codec");
    default: return QString(avcodec_get_name(codec)).toUpper();
    }
}

// These two name what every exported player can decode: see LinuxPlayerFiles.cpp and the Windows recipe for FFmpeg.
QString missingPictureCodec(MediaContainer& container, const AVStream& track) {
    constexpr int baseline = 66, main = 77, high = 100;
    const AVCodecID codec = track.codecpar->codec_id;
    if (codec == AV_CODEC_ID_VP8 || codec == AV_CODEC_ID_VP9) return {};
    if (codec != AV_CODEC_ID_H264) return nameOf(codec);
    const H264Coding coding = codingOf(track, container.firstPacketOf(track));
    if (coding.profile >= 0 && coding.profile != baseline && coding.profile != main && coding.profile != high)
        return ("H.264 " + QString(avcodec_profile_name(codec, coding.profile))).trimmed();
    constexpr int block = 16, mostBlocks = 36864; // level 5.2, the most that OpenH264 decodes
    const int width = track.codecpar->width, height = track.codecpar->height;
    if (qint64((width + block - 1) / block) * ((height + block - 1) / block) > mostBlocks)
        return Tr::tr("H.264 larger than 4096 × 2304");
    return coding.interlaced ? Tr::tr("interlaced H.264") : QString();
}

QString missingSoundCodec(const AVStream& track) {
    constexpr std::array playable{AV_CODEC_ID_AAC,       AV_CODEC_ID_MP2,       AV_CODEC_ID_MP3,
                                  AV_CODEC_ID_OPUS,      AV_CODEC_ID_VORBIS,    AV_CODEC_ID_PCM_U8,
                                  AV_CODEC_ID_PCM_S16LE, AV_CODEC_ID_PCM_S16BE, AV_CODEC_ID_PCM_S24LE,
                                  AV_CODEC_ID_PCM_S24BE, AV_CODEC_ID_PCM_S32LE, AV_CODEC_ID_PCM_F32LE};
    const AVCodecID codec = track.codecpar->codec_id;
    return std::ranges::count(playable, codec) > 0 ? QString() : nameOf(codec);
}

int turnOf(const AVStream& track) {
#if LIBAVFORMAT_VERSION_MAJOR < 61
    const uint8_t* matrix = av_stream_get_side_data(&track, AV_PKT_DATA_DISPLAYMATRIX, nullptr);
#else
    const AVPacketSideData* data = av_packet_side_data_get(
        track.codecpar->coded_side_data, track.codecpar->nb_coded_side_data, AV_PKT_DATA_DISPLAYMATRIX);
    const uint8_t* matrix = data ? data->data : nullptr;
#endif
    const double anticlockwise = matrix ? av_display_rotation_get(reinterpret_cast<const int32_t*>(matrix)) : 0;
    return std::isfinite(anticlockwise) ? (360 - 90 * int(std::lround(anticlockwise / 90))) % 360 : 0;
}

} // namespace

Result<VideoFacts> probeVideo(const QString& path) {
    if (const Status whole = checkVideoFile(path); !whole) return whole.error();
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) return Error{path, file.errorString()};
    MediaContainer container(file);
    if (container.tracks(AVMEDIA_TYPE_VIDEO).isEmpty())
        return Error{path, Tr::tr("The file holds no picture, or is damaged.")};
    VideoFacts facts{.milliseconds = container.milliseconds()};
    for (const AVStream* track : container.tracks(AVMEDIA_TYPE_VIDEO))
        facts.unplayable << missingPictureCodec(container, *track);
    for (const AVStream* track : container.tracks(AVMEDIA_TYPE_AUDIO)) facts.unplayable << missingSoundCodec(*track);
    facts.unplayable.removeAll(QString());
    facts.unplayable.removeDuplicates();

    const AVStream& picture = *container.tracks(AVMEDIA_TYPE_VIDEO).first();
    facts.turn = turnOf(picture);
    const AVCodecParameters& coding = *picture.codecpar;
    facts.fullRange =
        coding.color_range == AVCOL_RANGE_JPEG ||
        (coding.codec_id == AV_CODEC_ID_H264 && isFullRangeH264({coding.extradata, coding.extradata_size}));
    if (picture.sample_aspect_ratio.num > 0)
        facts.pixelAspect = std::clamp(av_q2d(picture.sample_aspect_ratio), 0.1, 10.0);
    facts.statesLength = facts.milliseconds > 0;
    if (!facts.statesLength) facts.milliseconds = container.measureMilliseconds();
    return facts;
}

Result<VideoFacts> probeSound(const QString& path) {
    if (const Status whole = checkSoundFile(path); !whole) return whole.error();
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) return Error{path, file.errorString()};
    MediaContainer container(file);
    VideoFacts facts{.milliseconds = container.milliseconds()};
    for (const AVStream* track : container.tracks(AVMEDIA_TYPE_AUDIO)) facts.unplayable << missingSoundCodec(*track);
    facts.unplayable.removeAll(QString());
    if (facts.milliseconds == 0) facts.milliseconds = container.measureMilliseconds();
    return facts;
}

bool holdsOnlySound(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) return false;
    const MediaContainer container(file);
    return container.tracks(AVMEDIA_TYPE_VIDEO).isEmpty() && !container.tracks(AVMEDIA_TYPE_AUDIO).isEmpty();
}

} // namespace quad
