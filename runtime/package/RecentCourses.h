#pragma once

#include <QList>
#include <QString>

namespace quad {

struct RecentCourse {
    QString source; ///< A path or a web address.
    QString name;
};

/// The latest first, without files that are gone.
QList<RecentCourse> recentCourses();
void rememberCourse(RecentCourse course);

} // namespace quad
