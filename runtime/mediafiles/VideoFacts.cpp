#include "runtime/mediafiles/VideoFacts.h"

#include "runtime/mediafiles/MediaFiles.h"

#include <QFile>

// The library is built for wide strings, and its header must be told so.
#ifndef UNICODE
#define UNICODE
#endif
#include <MediaInfo/MediaInfo.h>

namespace quad {

namespace {
/// Fed by hand, so that MediaInfo opens nothing that the file refers to.
void feedHeaders(MediaInfoLib::MediaInfo& info, QFile& file) {
    constexpr size_t finished = 0x08;
    constexpr int mostPieces = 4096;
    info.Open_Buffer_Init(quint64(file.size()), 0);
    for (int count = 0; count < mostPieces; ++count) {
        const QByteArray piece = file.read(65536);
        if (piece.isEmpty() ||
            info.Open_Buffer_Continue(reinterpret_cast<const uchar*>(piece.constData()), size_t(piece.size())) &
                finished)
            break;
        if (const auto wanted = qint64(info.Open_Buffer_Continue_GoTo_Get()); wanted >= 0 && file.seek(wanted))
            info.Open_Buffer_Init(quint64(file.size()), quint64(wanted));
    }
    info.Open_Buffer_Finalize();
}

using TrackFact = std::function<QString(const wchar_t*)>;

// These two follow the GStreamer plugins that bundlePlayer() copies.
QString missingPictureCodec(const TrackFact& fact) {
    const QString format = fact(L"Format"), profile = fact(L"Format_Profile").section('@', 0, 0);
    if (format == "VP8" || format == "VP9") return {};
    if (format == "HEVC") return "HEVC (H.265)";
    if (format != "AVC") return format.isEmpty() ? fact(L"CodecID") : format;
    if (!QStringList{"", "Baseline", "Constrained Baseline", "Main", "High", "Constrained High", "Progressive High"}
             .contains(profile))
        return "H.264 " + profile;
    return QStringList{"Interlaced", "MBAFF"}.contains(fact(L"ScanType")) ? Tr::tr("interlaced H.264") : QString();
}

QString missingSoundCodec(const TrackFact& fact) {
    const QString format = fact(L"Format");
    if (QStringList{"AAC", "MPEG Audio", "Opus", "Vorbis", "PCM"}.contains(format)) return {};
    return format.isEmpty() ? fact(L"CodecID") : format;
}
} // namespace

Result<VideoFacts> probeVideo(const QString& path) {
    if (const Status whole = checkVideoFile(path); !whole) return whole.error();
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) return Error{path, file.errorString()};
    MediaInfoLib::MediaInfo info;
    feedHeaders(info, file);
    if (info.Count_Get(MediaInfoLib::Stream_Video) == 0)
        return Error{path, Tr::tr("The file holds no picture, or is damaged.")};
    VideoFacts facts;
    facts.milliseconds =
        qRound64(QString::fromStdWString(info.Get(MediaInfoLib::Stream_General, 0, L"Duration")).toDouble());
    for (const auto kind : {MediaInfoLib::Stream_Video, MediaInfoLib::Stream_Audio})
        for (size_t track = 0; track < info.Count_Get(kind); ++track) {
            const TrackFact fact = [&](const wchar_t* name) {
                return QString::fromStdWString(info.Get(kind, track, name));
            };
            const QString missing =
                kind == MediaInfoLib::Stream_Video ? missingPictureCodec(fact) : missingSoundCodec(fact);
            if (!missing.isEmpty() && !facts.unplayable.contains(missing)) facts.unplayable << missing;
        }
    return facts;
}

} // namespace quad
