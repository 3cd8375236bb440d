#include "runtime/package/Archive.h"

#include "runtime/base/Files.h"
#include "runtime/package/ArchiveReader.h"

#include <QBuffer>
#include <QDirIterator>

#include <archive.h>
#include <archive_entry.h>

namespace quad {

namespace {
constexpr qsizetype archivePiece = qsizetype(256) * 1024;
/// tar warns of files dated 1970. A zip gets no date at all, since it would be written in the local time zone.
constexpr time_t tarDate = 946684800;

la_ssize_t writeToDevice(archive*, void* device, const void* bytes, size_t size) {
    return static_cast<SaveFile*>(device)->write(static_cast<const char*>(bytes), qint64(size));
}
} // namespace

ArchiveFormat archiveFormatOf(const QString& path) {
    return path.endsWith(".zip", Qt::CaseInsensitive) ? ArchiveFormat::Zip : ArchiveFormat::TarGz;
}

Status writeArchive(const QString& path, ArchiveFormat format, const QList<ArchiveMember>& members,
                    Progress& progress) {
    return guarded(path, [&] {
        SaveFile file(path);
        const std::unique_ptr<archive, int (*)(archive*)> writer(archive_write_new(), archive_write_free);
        archive* out = writer.get();
        const auto check = [&](bool ok) {
            if (!ok)
                refuse(Tr::tr("The file cannot be written: %1.")
                           .arg(file.error() == QFile::NoError ? QString::fromUtf8(archive_error_string(out))
                                                               : file.errorString()));
        };
        const auto call = [&](int status) { check(status == ARCHIVE_OK); };
        check(file.open(QIODevice::WriteOnly));
        const bool zip = format == ArchiveFormat::Zip;
        if (zip) {
            call(archive_write_set_format_zip(out));
            call(archive_write_set_options(out, "zip:hdrcharset=UTF-8"));
        } else {
            call(archive_write_set_format_pax_restricted(out));
            call(archive_write_add_filter_gzip(out));
            call(archive_write_set_options(out, "gzip:!timestamp"));
        }
        call(archive_write_set_bytes_in_last_block(out, 1));
        call(archive_write_open(out, &file, nullptr, writeToDevice, nullptr));

        qint64 total = 1, done = 0;
        for (const ArchiveMember& member : members)
            total += member.source.isEmpty() ? member.bytes.size() : QFileInfo(member.source).size();
        for (const ArchiveMember& member : members) {
            QFile stored(member.source);
            QBuffer held;
            held.setData(member.bytes);
            QIODevice& source = member.source.isEmpty() ? static_cast<QIODevice&>(held) : stored;
            const auto unreadable = [&] {
                return Error{member.source, Tr::tr("The file cannot be read: %1.").arg(source.errorString())};
            };
            if (!source.open(QIODevice::ReadOnly)) throw unreadable();
            const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                                 archive_entry_free);
            archive_entry_set_pathname_utf8(entry.get(), member.name.toUtf8().constData());
            archive_entry_set_filetype(entry.get(), AE_IFREG);
            archive_entry_set_perm(entry.get(), member.executable ? 0755 : 0644);
            archive_entry_set_size(entry.get(), source.size());
            if (zip)
                call(member.deflate ? archive_write_zip_set_compression_deflate(out)
                                    : archive_write_zip_set_compression_store(out));
            else
                archive_entry_set_mtime(entry.get(), tarDate, 0);
            call(archive_write_header(out, entry.get()));
            while (!source.atEnd()) {
                const QByteArray piece = source.read(archivePiece);
                if (piece.isEmpty()) throw unreadable();
                check(archive_write_data(out, piece.constData(), size_t(piece.size())) == piece.size());
                done += piece.size();
                progress.report(float(done) / float(total), Tr::tr("Packing"));
            }
        }
        call(archive_write_close(out));
        commitFile(file).orThrow();
    });
}

QStringList filesBelow(const QDir& folder) {
    QStringList paths;
    QDirIterator files(folder.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
    while (files.hasNext()) paths << folder.relativeFilePath(files.nextFileInfo().absoluteFilePath());
    paths.sort();
    return paths;
}

Status readArchive(QIODevice& device, ArchiveFormat format, qint64 limit,
                   const std::function<bool(const QString&)>& wanted,
                   const std::function<bool(const QByteArray&)>& take) {
    return guarded({}, [&] {
        ArchiveReader reader(device,
                             format == ArchiveFormat::Zip ? ArchiveReader::Input::Zip : ArchiveReader::Input::TarGz);
        while (const auto entry = reader.next())
            if (!wanted(entry->name) || !take(reader.readAll(limit))) break;
    });
}

Status forEachFileIn(QIODevice& device, ArchiveFormat format,
                     const std::function<void(const QByteArray&, const PieceReader&)>& take) {
    return guarded({}, [&] {
        ArchiveReader reader(device,
                             format == ArchiveFormat::Zip ? ArchiveReader::Input::Zip : ArchiveReader::Input::TarGz);
        const PieceReader read = [&](const auto& use) { reader.read(std::numeric_limits<qint64>::max(), use); };
        while (const auto entry = reader.next())
            if (entry->kind == ArchiveReader::Kind::File)
                take(entry->name.isEmpty() ? entry->storedName : entry->name.toUtf8(), read);
    });
}

} // namespace quad
