#pragma once

#include "runtime/package/CourseCache.h"
#include "runtime/package/Download.h"
#include "runtime/package/TrustedKeys.h"

namespace quad {

/// A newer version of a course, at its update address.
struct FoundUpdate {
    Manifest manifest;
    bool trusted = false; ///< It is signed with the course's key, so it may be offered.
};

/// Opens courses from wherever they are, and updates them. A value, so that a Job can take a copy.
///
/// Only a later version of the same course, of the same kind (exam or not) and signed with the same key, takes the
/// place of what was opened. A course from before exports were signed trusts the first key that its address shows.
struct Courses {
    CourseCache cache{};
    Timeout timeout = usualTimeout;
    TrustedKeys trusted{};

    /// `source` is a .qcourse file, a project, an exported folder or a web address. An address that cannot be reached
    /// or trusted gives the copy from last time, with a warning in its file. Nothing else here uses the network.
    Result<OpenedCourse> open(const QString& source, Progress& progress) const;
    /// The last update of `course` that has been downloaded, or has passed through here as a file; or itself.
    OpenedCourse newest(OpenedCourse course) const;

    /// Reads only the start of the file at the update address, and makes no request without one.
    Result<std::optional<FoundUpdate>> findUpdate(const OpenedCourse& course, Progress& progress) const;
    /// Downloads and verifies it. From then on, newest() gives it.
    Result<OpenedCourse> update(const OpenedCourse& course, Progress& progress) const;
};

} // namespace quad
