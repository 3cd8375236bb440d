#include "runtime/mediafiles/MediaFiles.h"

#include "runtime/base/Files.h"
#include "runtime/mediafiles/MediaContainer.h"

#include <QtEndian>

#include <bit>

namespace quad {

namespace {
// FFmpeg reads a file that was cut short without complaint, so these two look for that.

/// Walks the top-level boxes, which must fill the file and include the index.
bool mp4IsWhole(QFile& file) {
    bool indexed = false;
    for (qint64 at = 0; at + 8 <= file.size();) {
        const QByteArray head = file.seek(at) ? file.read(16).leftJustified(16, 0) : QByteArray(16, 0);
        qint64 size = qFromBigEndian<quint32>(head.constData());
        size = size == 0 ? file.size() - at : size == 1 ? qFromBigEndian<qint64>(head.constData() + 8) : size;
        const bool vital = head.mid(4, 4) == "moov" || head.mid(4, 4) == "mdat";
        if (size < 8 || size > file.size() - at) return indexed && !vital;
        indexed = indexed || head.mid(4, 4) == "moov";
        at += size;
    }
    return indexed;
}

/// After the EBML header comes one segment, whose length is stated unless it was recorded live.
bool webmIsWhole(QFile& file) {
    const QByteArray head = file.seek(0) ? file.read(256) : QByteArray();
    const qsizetype at = head.indexOf("\x18\x53\x80\x67") + 4;
    if (at < 4 || at + 8 > head.size() || head[at] == 0) return false;
    const int bytes = std::countl_zero(uchar(head[at])) + 1;
    const quint64 unknown = (quint64(1) << 7 * bytes) - 1,
                  length = qFromBigEndian<quint64>(head.constData() + at) >> (64 - 8 * bytes) & unknown;
    return length == unknown || quint64(at + bytes) + length <= quint64(file.size());
}

} // namespace

Status checkVideoFile(const QString& path) {
    if (Status readable = checkReadable(path, 16384 * megabyte); !readable) return readable;
    QFile file(path);
    using enum MediaContainer::Kind;
    const MediaContainer::Kind kind = file.open(QIODevice::ReadOnly) ? MediaContainer::kindOf(file) : Unknown;
    if (kind != Mp4 && kind != Matroska) return Error{path, Tr::tr("The file is not an MP4 or WebM video.")};
    if (kind == Mp4 ? !mp4IsWhole(file) : !webmIsWhole(file))
        return Error{path, Tr::tr("The video is damaged or cut short.")};
    return {};
}

Status checkSoundFile(const QString& path) {
    if (Status readable = checkReadable(path, 2000 * megabyte); !readable) return readable;
    QFile file(path);
    using enum MediaContainer::Kind;
    const MediaContainer::Kind kind = file.open(QIODevice::ReadOnly) ? MediaContainer::kindOf(file) : Unknown;
    if (kind != Unknown && (kind != Matroska || MediaContainer(file).tracks(AVMEDIA_TYPE_VIDEO).isEmpty())) return {};
    return Error{path, Tr::tr("The file is not a sound, or is damaged. Save it as WAV, MP3, Ogg or M4A.")};
}

Status checkPdfFile(const QString& path) {
    if (Status readable = checkReadable(path, 2000 * megabyte); !readable) return readable;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || !file.read(1024).contains("%PDF-"))
        return Error{path, Tr::tr("The file is not a PDF.")};
    if (!file.seek(std::max<qint64>(0, file.size() - 65536)) || !file.readAll().contains("%%EOF"))
        return Error{path, Tr::tr("The PDF is damaged or cut short.")};
    return {};
}

} // namespace quad
