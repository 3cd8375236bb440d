#include "runtime/package/CourseFile.h"

#include "runtime/mediafiles/Pictures.h"
#include "runtime/package/Archive.h"
#include "runtime/package/ArchiveReader.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QStorageInfo>

namespace quad {

namespace {
/// Media are stored as they are, so an honest course comes nowhere near this.
void checkExpansion(const Manifest& manifest, qint64 packedBytes) {
    if (manifest.bytes() > 256 * megabyte + 100 * packedBytes)
        refuse(Tr::tr("The course would expand to more than 100 times the size of its file."));
}

void openCourseFile(QFile& file) {
    checkReadable(file.fileName(), maxCourseBytes).orThrow();
    if (!file.open(QIODevice::ReadOnly)) refuse(Tr::tr("The file cannot be read: %1.").arg(file.errorString()));
}

Manifest findManifest(QIODevice& device, ArchiveReader::Input input) {
    const QString foreign = Tr::tr("This is not a Quadrangle course file.");
    if (device.peek(2) != "PK") refuse(foreign);
    ArchiveReader reader(device, input);
    for (int seen = 0; seen <= 2 * maxCourseFiles; ++seen) {
        const auto entry = reader.next();
        if (!entry) break;
        if (entry->name == manifestName) return manifestFromJson(reader.readAll(maxManifestBytes)).orThrow();
    }
    refuse(foreign);
}

/// Files are written under the manifest's paths, which have been checked, and never under the archive's own.
void takeEntry(ArchiveReader& reader, const Manifest::File& listed, const QDir* folder,
               const std::function<void(qint64)>& advance) {
    QFile out(folder ? folder->filePath(listed.path) : QString());
    const auto check = [&](bool ok) {
        if (!ok) refuse(Tr::tr("“%1” cannot be unpacked: %2.").arg(listed.path, out.errorString()));
    };
    if (folder) {
        QFileInfo(out).dir().mkpath(".");
        check(out.open(QIODevice::WriteOnly | QIODevice::NewOnly));
    }
    QCryptographicHash sum(QCryptographicHash::Sha256);
    qint64 size = 0;
    reader.read(listed.bytes, [&](QByteArrayView piece) {
        sum.addData(piece);
        size += piece.size();
        if (folder) check(out.write(piece.data(), piece.size()) == piece.size());
        advance(piece.size());
    });
    if (folder) check(out.flush());
    if (size != listed.bytes || sum.result().toHex() != listed.sha256)
        refuse(Tr::tr("The file is damaged: “%1” in it does not match its checksum.").arg(listed.path));
}

Result<Manifest> readWholeCourse(const QString& path, const QDir* folder, Progress& progress) {
    return guarded(path, [&] {
        QFile file(path);
        openCourseFile(file);
        Manifest manifest = findManifest(file, ArchiveReader::Input::Zip);
        checkExpansion(manifest, file.size());
        const qint64 total = manifest.bytes();
        if (const qint64 free = folder ? QStorageInfo(*folder).bytesAvailable() : -1; free > 0 && free < total)
            refuse(Tr::tr("The disk lacks the %1 MB needed to unpack the course.").arg(total / megabyte + 1));
        QHash<QString, const Manifest::File*> awaited{{manifestName, nullptr}};
        for (const Manifest::File& listed : std::as_const(manifest.files)) awaited[listed.path] = &listed;
        qint64 done = 0;
        ArchiveReader reader(file, ArchiveReader::Input::Zip);
        while (const auto entry = reader.next()) {
            progress.throwIfCancelled();
            if (entry->kind == ArchiveReader::Kind::Folder) continue;
            if (entry->kind != ArchiveReader::Kind::File || !awaited.contains(entry->name))
                refuse(Tr::tr("The file is damaged: “%1” does not belong in it.").arg(entry->name.left(200)));
            if (const Manifest::File* listed = awaited.take(entry->name))
                takeEntry(reader, *listed, folder, [&](qint64 bytes) {
                    done += bytes;
                    progress.report(float(done) / float(total), Tr::tr("Checking the course"));
                });
        }
        if (!awaited.isEmpty())
            refuse(Tr::tr("The file is damaged: “%1” is missing from it.").arg(awaited.constBegin().key()));
        if (folder) writeFile(folder->filePath(manifestName), manifest.text).orThrow();
        return manifest;
    });
}
} // namespace

bool looksLikeCourseFile(const QString& path) {
    QFile file(path);
    return !QFileInfo(path).isDir() &&
           (path.endsWith(".qcourse", Qt::CaseInsensitive) ||
            (QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && file.read(2) == "PK"));
}

Status packCourse(const QDir& folder, const QString& path, Progress& progress) {
    return guarded(path, [&] {
        const Manifest manifest = readFolderManifest(folder).orThrow();
        QList<ArchiveMember> members{{manifestName, folder.filePath(manifestName)}};
        const QStringList shrinking{"quadrangle", "nav", "glb"};
        for (const Manifest::File& file : manifest.files)
            members.append(
                {file.path, folder.filePath(file.path), false, shrinking.contains(QFileInfo(file.path).suffix())});
        writeArchive(path, ArchiveFormat::Zip, members, progress).orThrow();
    });
}

Result<Manifest> readCourseManifest(const QString& path) {
    return guarded(path, [&] {
        QFile file(path);
        openCourseFile(file);
        return findManifest(file, ArchiveReader::Input::Zip);
    });
}

Result<Manifest> manifestAtStart(const QByteArray& start) {
    return guarded({}, [&] {
        QBuffer buffer;
        buffer.setData(start);
        buffer.open(QIODevice::ReadOnly);
        return findManifest(buffer, ArchiveReader::Input::ZipStart);
    });
}

Result<Manifest> verifyCourse(const QString& path, Progress& progress) {
    return readWholeCourse(path, nullptr, progress);
}

Result<Manifest> unpackCourse(const QString& path, const QDir& folder, Progress& progress) {
    return readWholeCourse(path, &folder, progress);
}

QImage courseIcon(const ProjectFile& file) {
    const Asset* asset = file.project.asset(file.project.edition.icon);
    const auto picture = asset ? readPicture(file.pathOf(*asset), 256) : Result<QImage>(Error());
    return picture ? *picture : QImage(":/desktop/quadrangle.png");
}

} // namespace quad
