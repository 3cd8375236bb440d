#include "editor/grades/Statements.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QUuid>

namespace quad {

namespace {

/// Changing it would make every record store take old results for new ones.
constexpr QUuid statementNamespace(0x7c1f0b52, 0x93ad, 0x4e67, 0xa4, 0x1b, 0x5d, 0x20, 0xc8, 0x6e, 0x39, 0xf7);

QJsonObject xapiActivity(const QString& id, const QString& type, const QString& name) {
    return {{"objectType", "Activity"},
            {"id", id},
            {"definition", QJsonObject{{"type", "http://adlnet.gov/expapi/activities/" + type},
                                       {"name", QJsonObject{{"und", name}}}}}};
}

QJsonObject xapiResult(Score score, bool complete) {
    QJsonObject result{{"completion", complete}};
    if (roundedPoints(score.possible) > 0)
        result["score"] = QJsonObject{{"raw", roundedPoints(std::min(score.earned, score.possible))},
                                      {"min", 0},
                                      {"max", roundedPoints(score.possible)},
                                      {"scaled", std::min(1.0, roundedPoints(score.percent()) / 100)}};
    return result;
}

QJsonObject xapiVerb(const QString& verb) {
    return {{"id", "http://adlnet.gov/expapi/verbs/" + verb}, {"display", QJsonObject{{"en", verb}}}};
}

QJsonObject xapiAgent(const QString& site, const QString& account) {
    return {{"objectType", "Agent"}, {"account", QJsonObject{{"homePage", site}, {"name", account}}}};
}

} // namespace

QString siteOf(const QUrl& home) {
    return home.adjusted(QUrl::StripTrailingSlash).toString(QUrl::FullyEncoded).remove(QRegularExpression("/$"));
}

QStringList activityIdsOf(const Project& project, const QUrl& home) {
    const QString course = siteOf(home) + "/quadrangle/" + project.courseId().toString();
    QStringList ids{course};
    for (const Exercise& exercise : project.exercises) ids << course + "/exercise/" + exercise.id.toString();
    for (const Task& task : project.tasks) ids << course + "/task/" + task.id.toString();
    return ids;
}

QString statementId(const QByteArray& facts) {
    return QUuid::createUuidV5(statementNamespace, facts).toString(QUuid::WithoutBraces);
}

bool isOurStatement(const QJsonObject& statement, const QUrl& home) {
    const QString site = siteOf(home);
    return statement["actor"]["account"]["homePage"] == site && statement["result"].isObject() &&
           statement["object"]["id"].toString().startsWith(site + "/quadrangle/") &&
           QUuid(statement["id"].toString()).version() == QUuid::Sha1;
}

QJsonObject voidingStatement(const QString& voided, const QUrl& home) {
    return {{"id", statementId("voided " + voided.toLatin1())},
            {"actor", xapiAgent(siteOf(home), "Quadrangle gradebook")},
            {"verb", xapiVerb("voided")},
            {"object", QJsonObject{{"objectType", "StatementRef"}, {"id", voided}}}};
}

Result<QList<QJsonObject>> statementsOf(const Gradebook& book, const TeacherMarks& marks, const QUrl& home,
                                        Progress& progress) {
    return guarded({}, [&] {
        const Project& project = book.project;
        const QString site = siteOf(home);
        const QStringList activities = activityIdsOf(project, home);
        const QString& courseId = activities.first();
        const Moment now = QDateTime::currentSecsSinceEpoch();
        const QJsonObject course = xapiActivity(courseId, "course", project.name);
        const QJsonObject context{
            {"platform", "Quadrangle"},
            {"contextActivities", QJsonObject{{"parent", QJsonArray{QJsonObject{{"id", courseId}}}}}}};
        QList<QJsonObject> all;
        for (const StudentGrades& student : book.students) {
            progress.throwIfCancelled();
            const Sender& sender = student.sender;
            if (sender.id.isEmpty() || !sender.rivals.isEmpty()) continue;
            Moment latest = 0;
            const auto state = [&](const QString& verb, const QJsonObject& activity, const QJsonObject& result,
                                   Moment time, qint64 revised = 0) {
                latest = std::max(latest, time);
                QByteArray facts = QJsonDocument(QJsonArray{sender.key.id, verb, activity["id"], result, time})
                                       .toJson(QJsonDocument::Compact);
                // Or a mark that is changed back would be taken for the one that the store has already.
                if (revised != 0) facts += QByteArray::number(revised);
                QJsonObject actor = xapiAgent(site, sender.id);
                if (!sender.name.isEmpty()) actor["name"] = sender.name;
                QJsonObject statement{
                    {"id", statementId(facts)},
                    {"actor", actor},
                    {"verb", xapiVerb(verb)},
                    {"object", activity},
                    {"result", result},
                    // A student's clock may have been ahead.
                    {"timestamp",
                     QDateTime::fromSecsSinceEpoch(std::min(time, now), Qt::UTC).toString(Qt::ISODateWithMs)}};
                if (activity["id"] != courseId) statement["context"] = context;
                all << statement;
            };
            for (qsizetype i = 0; i < project.exercises.size(); ++i) {
                const Exercise& exercise = project.exercises[i];
                const Tally tally = tallyOf(project, student, marks, i);
                if (student.exercises[i].attempts > 0)
                    state("completed", xapiActivity(activities[1 + i], "assessment", exercise.title),
                          xapiResult(tally.total, true), student.exercises[i].time, tally.revised);
            }
            bool allPassed = true;
            const QList<TaskGrade> grades = taskGradesOf(project, student, marks);
            for (qsizetype i = 0; i < project.tasks.size(); ++i) {
                const Task& task = project.tasks[i];
                const TaskGrade& grade = grades[i];
                const bool passed = grade.outcome == TaskOutcome::Passed;
                allPassed = allPassed && passed;
                if (!passed && grade.outcome != TaskOutcome::Failed) continue;
                QJsonObject result = xapiResult(grade.score, true);
                result["success"] = passed;
                state(passed ? "passed" : "failed",
                      xapiActivity(activities[1 + project.exercises.size() + i], "module", task.title), result,
                      grade.time, grade.revised);
            }
            const Tally tally = tallyOf(project, student, marks);
            state("scored", course, xapiResult(tally.total, allPassed), latest ? latest : sender.time, tally.revised);
        }
        return all;
    });
}

} // namespace quad
