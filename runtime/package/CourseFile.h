#pragma once

#include "runtime/package/Manifest.h"

#include <QImage>

namespace quad {

// A .qcourse file: a zip of a project folder, with the manifest first.

/// By its name or its first bytes; it may still be damaged.
bool looksLikeCourseFile(const QString& path);

/// `folder` holds the manifest and the files that it lists.
Status packCourse(const QDir& folder, const QString& path, Progress& progress);

Result<Manifest> readCourseManifest(const QString& path);
/// From the first bytes of a course file.
Result<Manifest> manifestAtStart(const QByteArray& start);

/// Checks that the file holds just what its manifest lists, with the right sizes and sums.
Result<Manifest> verifyCourse(const QString& path, Progress& progress);
/// The same, while writing the files into `folder`. After a failure, the caller removes what was written.
Result<Manifest> unpackCourse(const QString& path, const QDir& folder, Progress& progress);

/// The edition's icon, or else Quadrangle's.
QImage courseIcon(const ProjectFile& file);

} // namespace quad
