#pragma once

#include "editor/generate/CourseMaterial.h"
#include "editor/generate/SettingsMerge.h"

namespace quad {

struct ImportedSection {
    QString name;
    int books = 0, exercises = 0;
    SceneId scene;
};

struct ImportedCourse {
    QList<ImportedSection> sections;
    int questions = 0;
    QList<LeftOut> leftOut;
    CourseChanges changes;
    QStringList removed; ///< The titles of the books and exercises that have gone.
};

/// Adds the course, or brings it up to date. A project without scenes gets an island. It is meant for
/// Document::edit().
ImportedCourse mergeCourse(Project& project, CourseMaterial material);

} // namespace quad
