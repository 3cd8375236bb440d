#pragma once

#include "editor/grades/Summary.h"

#include <QJsonObject>
#include <QUrl>

namespace quad {

// xAPI 1.0.3. `home` is the site that the student ids belong to.

/// For each student with an id of their own: one for each exercise handed in, one for each task done, and one for the
/// course. An id follows from who did what, when and how well, so the same results give the same ids.
Result<QList<QJsonObject>> statementsOf(const Gradebook& book, const TeacherMarks& marks, const QUrl& home,
                                        Progress& progress);
QJsonObject voidingStatement(const QString& voided, const QUrl& home);

QString siteOf(const QUrl& home);
/// The course's first.
QStringList activityIdsOf(const Project& project, const QUrl& home);
/// Whether it has the form that statementsOf() gives.
bool isOurStatement(const QJsonObject& statement, const QUrl& home);
/// The same facts give the same UUID.
QString statementId(const QByteArray& facts);

} // namespace quad
