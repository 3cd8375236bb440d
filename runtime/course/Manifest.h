#pragma once

#include "runtime/model/ProjectFile.h"

namespace quad {

constexpr int courseFormat = 1;
constexpr const char* manifestName = "manifest.json";
constexpr const char* courseProjectName = "course.quadrangle";

constexpr qint64 maxManifestBytes = 8 * megabyte;
constexpr qint64 maxCourseBytes = 8192 * megabyte; ///< Packed or unpacked.
constexpr int maxCourseFiles = 20000;

/// Which course a package holds, and every file of it.
struct Manifest {
    struct File {
        QString path;
        qint64 bytes = 0;
        QByteArray sha256; ///< In hex.

        bool operator==(const File&) const = default;
    };

    CourseId course;
    int version = 1;
    QString name;
    QList<File> files;

    bool operator==(const Manifest&) const = default;

    qint64 bytes() const;
    /// In hex. It stands for the whole content, since the manifest holds the sum of each file.
    QString digest() const;

    bool supersedes(const Edition& edition) const { return course == edition.course && version > edition.version; }
};

/// Whether a relative path stays in its folder and can be written on Linux, Windows and macOS alike.
bool isPortablePath(const QString& path);

QByteArray manifestToJson(const Manifest& manifest);
/// Checks the format, the paths and the limits.
Result<Manifest> manifestFromJson(const QByteArray& text);
Result<Manifest> readFolderManifest(const QDir& folder);
/// Sums every file in the folder of `course`, and writes the manifest beside them.
Result<Manifest> writeManifest(const ProjectFile& course, Progress& progress);

} // namespace quad
