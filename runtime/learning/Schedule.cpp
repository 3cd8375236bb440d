#include "runtime/learning/Schedule.h"

#include <QLocale>

namespace quad {
namespace {

/// An extension for everything adds to one for this alone.
Extension extensionFor(ExerciseId exercise, TaskId task, const QList<Extension>& extensions) {
    Extension all;
    for (const Extension& extension : extensions) {
        if ((extension.exercise || extension.task) && (extension.exercise != exercise || extension.task != task))
            continue;
        all.days += extension.days;
        all.minutes += extension.minutes;
    }
    return all;
}

} // namespace

QDateTime dueTimeOf(const Task& task, Moment taken, const QList<Extension>& extensions) {
    const Extension more = extensionFor({}, task.id, extensions);
    QDateTime due = task.due.addDays(more.days);
    if (task.minutes == 0 || !taken) return due;
    const QDateTime end = QDateTime::fromSecsSinceEpoch(taken + 60 * qint64(task.minutes + more.minutes));
    return due.isValid() ? std::min(due, end) : end;
}

QDateTime dueTimeOf(const Exercise& exercise, const QList<Extension>& extensions) {
    return exercise.due.addDays(extensionFor(exercise.id, {}, extensions).days);
}

qint64 secondsAllowedFor(const Exercise& exercise, const QList<Extension>& extensions) {
    return 60 * qint64(exercise.minutes + extensionFor(exercise.id, {}, extensions).minutes);
}

bool isLate(const QDateTime& due, Moment moment) {
    return due.isValid() && moment > due.toSecsSinceEpoch();
}

QString timeInWords(const QDateTime& time) {
    const QDateTime here = time.toLocalTime();
    const QString zone = time.timeSpec() == Qt::LocalTime
                             ? QString()
                             : ' ' + here.toOffsetFromUtc(here.offsetFromUtc()).timeZoneAbbreviation();
    return QLocale().toString(here.date(), QLocale::LongFormat) + ", " +
           QLocale().toString(here.time(), QLocale::ShortFormat) + zone;
}

Project withEverythingOpen(Project project) {
    for (Task& task : project.tasks) task.opens = {};
    for (Exercise& exercise : project.exercises) exercise.opens = {};
    return project;
}

QString extensionInWords(const Project& project, const Extension& extension) {
    QString subject = Tr::tr("Everything");
    if (const Exercise* exercise = project.exercise(extension.exercise)) subject = exercise->title;
    if (const Task* task = project.task(extension.task)) subject = task->title;
    return Tr::tr("%1: days added to the due time: %2; minutes added to the time limit: %3.")
        .arg(subject)
        .arg(extension.days)
        .arg(extension.minutes);
}

} // namespace quad
