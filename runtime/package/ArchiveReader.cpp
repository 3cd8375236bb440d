#include "runtime/package/ArchiveReader.h"

#include <archive.h>
#include <archive_entry.h>

namespace quad {

namespace {
constexpr qsizetype readPiece = qsizetype(256) * 1024;
}

ArchiveReader::ArchiveReader(QIODevice& device, Input input)
    : m_device(device), m_input(readPiece, 0), m_output(readPiece, 0),
      m_archive(archive_read_new(), archive_read_free) {
    archive* in = m_archive.get();
    archive_read_set_callback_data(in, this);
    archive_read_set_read_callback(in, [](archive*, void* self, const void** bytes) -> la_ssize_t {
        ArchiveReader& reader = *static_cast<ArchiveReader*>(self);
        *bytes = reader.m_input.data();
        return reader.m_device.read(reader.m_input.data(), reader.m_input.size());
    });
    switch (input) {
    case Input::Zip:
        archive_read_support_format_zip_seekable(in);
        archive_read_set_seek_callback(in, [](archive*, void* self, la_int64_t offset, int whence) -> la_int64_t {
            QIODevice& source = static_cast<ArchiveReader*>(self)->m_device;
            const qint64 from = whence == SEEK_END ? source.size() : whence == SEEK_CUR ? source.pos() : 0;
            const bool inside = offset >= -from && offset <= source.size() - from;
            return inside && source.seek(from + offset) ? from + offset : ARCHIVE_FATAL;
        });
        break;
    case Input::ZipStart: archive_read_support_format_zip_streamable(in); break;
    case Input::TarGz:
        archive_read_support_format_tar(in);
        archive_read_support_filter_gzip(in);
        break;
    }
    if (!device.seek(0) || archive_read_open1(in) != ARCHIVE_OK) fail();
}

void ArchiveReader::fail() const {
    refuse(Tr::tr("The file is damaged or cut short. Get a new copy."));
}

std::optional<ArchiveReader::Entry> ArchiveReader::next() {
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(m_archive.get(), &entry);
    if (status == ARCHIVE_EOF) return {};
    if (status != ARCHIVE_OK) fail();
    m_name = QString::fromUtf8(archive_entry_pathname_utf8(entry)).normalized(QString::NormalizationForm_C);
    if (archive_entry_is_encrypted(entry)) refuse(Tr::tr("The archive has a password. Unpack it, and use the folder."));
    const auto type = archive_entry_filetype(entry);
    return Entry{m_name,
                 type == AE_IFREG   ? Kind::File
                 : type == AE_IFDIR ? Kind::Folder
                                    : Kind::Other,
                 archive_entry_pathname(entry)};
}

void ArchiveReader::read(qint64 limit, const std::function<void(QByteArrayView)>& take) {
    while (const la_ssize_t size = archive_read_data(m_archive.get(), m_output.data(), size_t(m_output.size()))) {
        if (size < 0) fail();
        limit -= size;
        if (limit < 0) refuse(Tr::tr("The file is damaged: “%1” in it is larger than it may be.").arg(m_name));
        take({m_output.constData(), size});
    }
}

QByteArray ArchiveReader::readAll(qint64 limit) {
    QByteArray bytes;
    read(limit, [&](QByteArrayView piece) { bytes.append(piece); });
    return bytes;
}

} // namespace quad
