#include "runtime/course/Manifest.h"

#include "runtime/base/Json.h"
#include "runtime/course/Archive.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace quad {

qint64 Manifest::bytes() const {
    qint64 sum = 0;
    for (const File& file : files) sum += file.bytes;
    return sum;
}

QString Manifest::digest() const {
    return QCryptographicHash::hash(manifestToJson(*this), QCryptographicHash::Sha256).toHex();
}

bool isPortablePath(const QString& path) {
    static const QRegularExpression unfit(R"([\x00-\x1f<>:"\\|?*]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$))",
                                          QRegularExpression::CaseInsensitiveOption);
    return path.toUtf8().size() <= 200 && path == path.normalized(QString::NormalizationForm_C) &&
           std::ranges::none_of(path.split('/'),
                                [](const QString& part) { return part.isEmpty() || part.contains(unfit); });
}

QByteArray manifestToJson(const Manifest& manifest) {
    QJsonArray files;
    for (const Manifest::File& file : manifest.files)
        files << QJsonObject{{"path", file.path}, {"bytes", file.bytes}, {"sha256", QString(file.sha256)}};
    return QJsonDocument(QJsonObject{{"format", courseFormat},
                                     {"course", manifest.course.toString()},
                                     {"version", manifest.version},
                                     {"name", manifest.name},
                                     {"files", files}})
        .toJson();
}

Result<Manifest> manifestFromJson(const QByteArray& text) {
    return guarded({}, [&] {
        const QString damaged = Tr::tr("The course's manifest is damaged.");
        const auto parsed = parseJsonObject(text);
        const QJsonObject root = parsed ? *parsed : QJsonObject();
        const qint64 format = root["format"].toInteger();
        if (format < 1) refuse(damaged);
        if (format > courseFormat)
            refuse(Tr::tr("The course was made by a newer Quadrangle (format %1; this one reads up to %2). Update "
                          "the player to open it.")
                       .arg(format)
                       .arg(courseFormat));
        Manifest manifest{
            {parseIdValue(root["course"].toString()).value_or(0)}, root["version"].toInt(), root["name"].toString()};
        const QJsonArray files = root["files"].toArray();
        if (files.size() > maxCourseFiles)
            refuse(Tr::tr("The course has more than the limit of %1 files.").arg(maxCourseFiles));
        QSet<QString> taken{manifestName};
        qint64 room = maxCourseBytes;
        for (const QJsonValue item : files) {
            const Manifest::File file{item["path"].toString(), item["bytes"].toInteger(-1),
                                      item["sha256"].toString().toLatin1()};
            if (!isPortablePath(file.path))
                refuse(Tr::tr("The course names a file “%1”, which is not a safe path inside its folder.")
                           .arg(file.path.left(200)));
            if (file.bytes < 0 || file.sha256.size() != 64 || taken.contains(file.path.toCaseFolded())) refuse(damaged);
            if (file.bytes > room)
                refuse(Tr::tr("The course is larger than the limit of %1 MB.").arg(maxCourseBytes / megabyte));
            room -= file.bytes;
            taken << file.path.toCaseFolded();
            manifest.files << file;
        }
        if (!manifest.course || manifest.version < 1 || !taken.contains(courseProjectName)) refuse(damaged);
        return manifest;
    });
}

Result<Manifest> readFolderManifest(const QDir& folder) {
    const QString path = folder.filePath(manifestName);
    return guarded(path, [&] { return manifestFromJson(readFile(path, maxManifestBytes).orThrow()).orThrow(); });
}

Result<Manifest> writeManifest(const ProjectFile& course, Progress& progress) {
    return guarded({}, [&] {
        Manifest manifest{course.project.courseId(), course.project.edition.version, course.project.name};
        const QDir folder = course.folder();
        const auto total = float(folderBytes(folder.path()));
        qint64 done = 0;
        for (const QString& path : filesBelow(folder)) {
            if (path == manifestName) continue;
            QFile file(folder.filePath(path));
            QCryptographicHash sum(QCryptographicHash::Sha256);
            for (file.open(QIODevice::ReadOnly); file.error() == QFile::NoError && !file.atEnd();) {
                sum.addData(file.read(megabyte));
                progress.report(float(done + file.pos()) / total, Tr::tr("Summing the files"));
            }
            if (file.error() != QFile::NoError)
                throw Error{file.fileName(), Tr::tr("The file cannot be read: %1.").arg(file.errorString())};
            done += file.size();
            manifest.files.append({path.normalized(QString::NormalizationForm_C), file.size(), sum.result().toHex()});
        }
        writeFile(folder.filePath(manifestName), manifestToJson(manifest)).orThrow();
        // Reading it back holds the course to the limits that the player will apply.
        const auto written = readFolderManifest(folder);
        if (!written) refuse(written.error().cause);
        return manifest;
    });
}

} // namespace quad
