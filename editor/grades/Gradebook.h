#pragma once

#include "editor/grades/Submissions.h"
#include "runtime/learning/Attempts.h"
#include "runtime/model/Project.h"
#include "runtime/model/ProjectFile.h"

namespace quad {

struct GradedAnswer {
    Response response;
    bool answered = false;
    bool changed = false; ///< The question is no longer the one that was answered.
    double credit = 0;    ///< From 0 to 1. Always 0 where the teacher marks.
    QString digest;       ///< To notice another answer than the one that the teacher marked.
    Doubt doubt = Doubt::None;
    std::optional<double> creditIfSame; ///< As in a Mark.
    bool asked = true;                  ///< False for one that a draw passed over.
};

struct ExerciseGrade {
    Score score;
    int attempts = 0, attemptsOverLimit = 0;
    Moment time = 0; ///< When the work that counts was first handed in.
    /// One for each question: from the best attempt or, where the teacher marks, the latest that has an answer.
    QList<GradedAnswer> answers;
    bool onlyPractised = false; ///< It is assessed, but was handed in only as practice.
    Moment attemptTime = 0;     ///< Of the best attempt.
    bool late = false, overTime = false;
    bool otherDraw = false; ///< Its questions are not those that the project now draws for this student.
};

enum class TaskOutcome { NotStarted, Started, Failed, Passed };

struct TaskGrade {
    TaskOutcome outcome = TaskOutcome::NotStarted;
    Score score;
    Moment time = 0; ///< Of the last work that counts.
    bool late = false;
    bool unproven = false; ///< The file says that it is finished, but does not show every step.
    qint64 revised = 0;    ///< The latest of the teacher's overrides; see taskGradesOf().
    bool waiting = false;  ///< Whether it is passed depends on answers that wait for the teacher.
};

struct StudentGrades {
    Sender sender;
    Score score;                    ///< Of all the project's automatically marked points.
    QList<ExerciseGrade> exercises; ///< One for each of the project's.
    QList<TaskGrade> tasks;         ///< Likewise.
    QList<Response> deleted;        ///< Answers to questions that the project no longer has.
    QList<Extension> extensions;
};

/// A class's results, marked with the project's keys. The teacher's own marks are kept apart, in TeacherMarks.
struct Gradebook {
    Project project;
    QList<StudentGrades> students;
    QList<Error> unreadable, ignored;
};

/// Works everything out from the answers and from what was seen. Only talks and visits are taken on trust.
StudentGrades gradeSubmission(const Project& project, const Submission& submission);
/// See readSubmissions() for `paths` and `corrections`. It refuses a package, which has no keys.
Result<Gradebook> loadGradebook(const ProjectFile& file, const QStringList& paths,
                                const QList<IdentityCorrection>& corrections, Progress& progress,
                                const QList<GrantedExtension>& extensions = {});

} // namespace quad
