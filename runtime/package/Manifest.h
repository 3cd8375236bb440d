#pragma once

#include "runtime/base/Crypto.h"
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
    bool exam = false;
    QString note;        ///< What changed, for students.
    QString content;     ///< Stands for all but the version, the note and the signatures.
    QStringList follows; ///< The `content` of the project's earlier exports.
    QByteArrayList keys; ///< The public keys that signed it, in hex. The first exports had none.
    QByteArray text;     ///< The very bytes that were signed or received.

    bool operator==(const Manifest&) const = default;

    qint64 bytes() const;
    /// In hex. It stands for the whole package, since the manifest holds the sum of each file.
    QString digest() const;

    bool isSignedWithAnyOf(const QByteArrayList& others) const;
};

/// Whether a relative path stays in its folder and can be written on Linux, Windows and macOS alike.
bool isPortablePath(const QString& path);

/// With its `keys` and its `text`. Signatures come on the first line, and cover every byte after it.
Manifest signedManifest(Manifest manifest, const QList<SigningKey>& keys);
/// Checks the format, the signatures, the paths and the limits.
Result<Manifest> manifestFromJson(const QByteArray& text);
Result<Manifest> readFolderManifest(const QDir& folder);
/// Every file below `folder`, in order of path.
Result<QList<Manifest::File>> sumFiles(const QDir& folder, Progress& progress);

} // namespace quad
