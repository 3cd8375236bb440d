#pragma once

#include "runtime/model/Project.h"

namespace quad {

/// Where a section's books, exercises and task are found.
struct StudyPlace {
    SceneId scene;
    ObjectId shelf, table, receptionist;
};

/// A round emblem. No two of the first hundreds look alike.
QImage badgeNumbered(int number);
/// A furnished studio, whose layout, colours and decoration follow from its number.
StudyPlace addDesignedStudio(Project& project, CollegeId college, const QString& name, AssetId badge, int number);
/// Also on its signs.
void renameStudio(Scene& studio, const QString& name);

} // namespace quad
