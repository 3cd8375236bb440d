#pragma once

#include <QString>

namespace quad {

/// The section to which a file of a course folder belongs.
struct SectionOfFile {
    QString key, name, part;
    QString order;         ///< Sections are sorted by this.
    QString within;        ///< The rest of the file's path.
    bool ofFolder = false; ///< Its name is a folder's, rather than taken from a file's.
};

SectionOfFile sectionOfFile(const QString& path);
/// Sorts "Week 2" before "Week 10", and 第二周 before 第十周.
QString naturalOrderOf(const QString& name);
/// Why a file of this path is not for students, or nothing.
QString secretInName(const QString& path);

} // namespace quad
