#pragma once

#include "editor/grades/Gradebook.h"
#include "editor/grades/TeacherMarks.h"

namespace quad {

/// A stale mark was given to a text that the student has since replaced.
enum class MarkState { Blank, Unmarked, Stale, Marked };

MarkState markStateOf(const GradedAnswer& answer, const TeacherMark& mark);
TeacherMark markFor(const TeacherMarks& marks, const StudentGrades& student, const Question& question,
                    const GradedAnswer& answer);
/// An open or code answer without a present mark, or one that cannot be marked automatically.
bool waitsForTeacher(const Question& question, const GradedAnswer& answer, const TeacherMark& mark);
/// Says that a question means what it did when `like` answered it, for everyone who saw that wording. Returns how many.
int acceptNewWording(const Gradebook& book, qsizetype exercise, qsizetype question, const GradedAnswer& like,
                     TeacherMarks& marks);

/// The teacher's points where they hold, or else the automatic ones. An automatic mark is overridden only for the very
/// answer that the teacher saw.
double pointsFor(const Question& question, const GradedAnswer& answer, const TeacherMark& mark);

/// Automatic marks and the teacher's together. A stale mark counts until it is replaced.
struct Tally {
    Score total;
    double fromTeacher = 0;
    int toMark = 0, stale = 0;
    qint64 revised = 0; ///< The latest of its marks.
};

Tally tallyOf(const Project& project, const StudentGrades& student, const TeacherMarks& marks, qsizetype exercise);
Tally tallyOf(const Project& project, const StudentGrades& student, const TeacherMarks& marks);

/// The student's tasks, with the teacher's overrides of automatic marks counted towards their pass marks.
QList<TaskGrade> taskGradesOf(const Project& project, const StudentGrades& student, const TeacherMarks& marks);
int tasksPassedBy(const Project& project, const StudentGrades& student, const TeacherMarks& marks);

/// What the teacher should know about a student's results, a sentence each.
QStringList notesOn(const Project& project, const StudentGrades& student, const Tally& tally);

/// Says whose results these are. Like the next, it shows once the gradebook is loaded again.
void correctSender(const Sender& sender, const QString& trueId, const QString& trueName, TeacherMarks& marks);
/// Says that all results with this id are one student's, under the name on the latest.
void joinResultsWithId(const Gradebook& book, const QString& id, TeacherMarks& marks);

QString outcomeInWords(const TaskGrade& grade);
/// Its name or else the start of its text, on one line.
QString questionInBrief(const Question& question);
/// To two decimal places.
double roundedPoints(double points);

/// For each task, how many students stand at each TaskOutcome.
QList<std::array<int, 4>> completionOf(const Gradebook& book, const TeacherMarks& marks);

struct QuestionDifficulty {
    qsizetype exercise = 0, question = 0;
    int students = 0;  ///< Who were asked it.
    double credit = 0; ///< Their mean, from 0 to 1.
};

/// The automatically marked questions that anyone was asked, hardest first.
QList<QuestionDifficulty> hardestQuestions(const Gradebook& book);

} // namespace quad
