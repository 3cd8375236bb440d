#pragma once

#include "runtime/course/CourseCache.h"
#include "runtime/course/Download.h"

namespace quad {

/// Opens courses from wherever they are, and updates them. A value, so that a Job can take a copy.
struct Courses {
    CourseCache cache{};
    Patience patience = usualPatience;

    /// `source` is a .qcourse file, a project, an exported folder or a web address. An address that cannot be reached
    /// gives the copy from last time, with a warning in its file. Nothing else here uses the network.
    Result<OpenedCourse> open(const QString& source, Progress& progress) const;
    /// The last update of `course` that has been downloaded, or has passed through here as a file; or itself.
    OpenedCourse newest(OpenedCourse course) const;

    /// The manifest at the course's update address, if it is of the same course and a higher version. Reads only the
    /// start of the file, and makes no request without an address.
    Result<std::optional<Manifest>> findUpdate(const OpenedCourse& course, Progress& progress) const;
    /// Downloads and verifies it. From then on, newest() gives it.
    Result<OpenedCourse> update(const OpenedCourse& course, Progress& progress) const;
};

} // namespace quad
