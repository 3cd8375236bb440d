#include "runtime/package/RecentCourses.h"

#include "runtime/package/Download.h"
#include "runtime/platform/UserFolders.h"

#include <QFileInfo>

namespace quad {

namespace {
QList<RecentCourse> storedCourses() {
    QSettings settings = userSettings("player");
    QList<RecentCourse> courses;
    for (int i = 0, count = settings.beginReadArray("recent"); i < count; ++i) {
        settings.setArrayIndex(i);
        courses.append({settings.value("source").toString(), settings.value("name").toString()});
    }
    return courses;
}
} // namespace

QList<RecentCourse> recentCourses() {
    QList<RecentCourse> courses = storedCourses();
    courses.removeIf([](const RecentCourse& course) {
        return !looksLikeAddress(course.source) && !QFileInfo::exists(course.source);
    });
    return courses;
}

void rememberCourse(RecentCourse course) {
    constexpr qsizetype kept = 10;
    course.source = looksLikeAddress(course.source) ? QUrl(course.source.trimmed()).toString(QUrl::RemovePassword)
                                                    : QFileInfo(course.source).absoluteFilePath();
    QList<RecentCourse> courses = storedCourses();
    courses.removeIf([&](const RecentCourse& other) { return other.source == course.source; });
    courses.prepend(std::move(course));
    QSettings settings = userSettings("player");
    settings.beginWriteArray("recent");
    for (int i = 0; i < std::min(courses.size(), kept); ++i) {
        settings.setArrayIndex(i);
        settings.setValue("source", courses[i].source);
        settings.setValue("name", courses[i].name);
    }
    settings.endArray();
}

} // namespace quad
