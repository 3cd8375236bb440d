#include "editor/grades/Summary.h"

#include "runtime/learning/TaskRules.h"
#include "runtime/richtext/RichText.h"

namespace quad {

namespace {
bool meansTheSame(const Question& question, const GradedAnswer& answer, const TeacherMark& mark) {
    return answer.creditIfSame && !mark.sameMeaning.isEmpty() &&
           mark.sameMeaning == answer.response.stamp + ' ' + stampOf(question);
}
} // namespace

TeacherMark markFor(const TeacherMarks& marks, const StudentGrades& student, const Question& question,
                    const GradedAnswer& answer) {
    return marks.find(student.sender, question.id, answer.digest);
}

bool waitsForTeacher(const Question& question, const GradedAnswer& answer, const TeacherMark& mark) {
    const MarkState state = markStateOf(answer, mark);
    if (state == MarkState::Blank || state == MarkState::Marked) return false;
    return isTeacherMarked(question.type) || (answer.doubt != Doubt::None && !meansTheSame(question, answer, mark));
}

int acceptNewWording(const Gradebook& book, qsizetype exercise, qsizetype question, const GradedAnswer& like,
                     TeacherMarks& marks) {
    const Question& asked = book.project.exercises[exercise].questions[question];
    int accepted = 0;
    for (const StudentGrades& student : book.students) {
        const GradedAnswer& answer = student.exercises[exercise].answers[question];
        TeacherMark mark = markFor(marks, student, asked, answer);
        if (!answer.creditIfSame || answer.response.stamp != like.response.stamp ||
            !waitsForTeacher(asked, answer, mark))
            continue;
        mark.sameMeaning = answer.response.stamp + ' ' + stampOf(asked);
        marks.put(mark);
        ++accepted;
    }
    return accepted;
}

MarkState markStateOf(const GradedAnswer& answer, const TeacherMark& mark) {
    if (!answer.answered) return MarkState::Blank;
    return !mark.points ? MarkState::Unmarked : mark.digest == answer.digest ? MarkState::Marked : MarkState::Stale;
}

double pointsFor(const Question& question, const GradedAnswer& answer, const TeacherMark& mark) {
    const MarkState state = markStateOf(answer, mark);
    const bool holds = state == MarkState::Marked || (state == MarkState::Stale && isTeacherMarked(question.type));
    if (holds) return std::min(mark.points.value_or(0), question.points);
    return question.points * (meansTheSame(question, answer, mark) ? answer.creditIfSame.value_or(0) : answer.credit);
}

Tally tallyOf(const Project& project, const StudentGrades& student, const TeacherMarks& marks, qsizetype exercise) {
    const QList<Question>& questions = project.exercises[exercise].questions;
    const ExerciseGrade& grade = student.exercises[exercise];
    Tally tally{grade.score};
    for (qsizetype i = 0; i < questions.size(); ++i) {
        if (!grade.answers[i].asked) continue;
        const TeacherMark mark = markFor(marks, student, questions[i], grade.answers[i]);
        const bool byTeacher = isTeacherMarked(questions[i].type);
        const double extra =
            pointsFor(questions[i], grade.answers[i], mark) - grade.answers[i].credit * questions[i].points;
        tally.total += {extra, byTeacher ? questions[i].points : 0};
        tally.fromTeacher += extra;
        tally.revised = std::max(tally.revised, mark.revised);
        tally.toMark += waitsForTeacher(questions[i], grade.answers[i], mark);
        tally.stale += byTeacher && markStateOf(grade.answers[i], mark) == MarkState::Stale;
    }
    return tally;
}

Tally tallyOf(const Project& project, const StudentGrades& student, const TeacherMarks& marks) {
    Tally all;
    for (qsizetype i = 0; i < project.exercises.size(); ++i) {
        const Tally one = tallyOf(project, student, marks, i);
        all.total += one.total;
        all.fromTeacher += one.fromTeacher;
        all.toMark += one.toMark;
        all.stale += one.stale;
        all.revised = std::max(all.revised, one.revised);
    }
    return all;
}

QList<TaskGrade> taskGradesOf(const Project& project, const StudentGrades& student, const TeacherMarks& marks) {
    QList<TaskGrade> grades = student.tasks;
    for (qsizetype t = 0; t < grades.size(); ++t) {
        TaskGrade& grade = grades[t];
        bool doubtful = false;
        for (const Exercise* exercise : requiredExercises(project, project.tasks[t]))
            for (qsizetype q = 0; q < exercise->questions.size(); ++q) {
                const Question& question = exercise->questions[q];
                if (!isAutoMarked(question.type)) continue;
                const GradedAnswer& answer = student.exercises[exercise - project.exercises.constData()].answers[q];
                const TeacherMark mark = markFor(marks, student, question, answer);
                doubtful = doubtful || waitsForTeacher(question, answer, mark);
                grade.score.earned += pointsFor(question, answer, mark) - answer.credit * question.points;
                grade.revised = std::max(grade.revised, mark.revised);
            }
        if (grade.outcome == TaskOutcome::Passed || grade.outcome == TaskOutcome::Failed)
            grade.outcome = grade.score.reaches(project.tasks[t].passMark) ? TaskOutcome::Passed : TaskOutcome::Failed;
        grade.waiting = doubtful && grade.outcome == TaskOutcome::Failed;
        if (grade.waiting) grade.outcome = TaskOutcome::Started;
    }
    return grades;
}

int tasksPassedBy(const Project& project, const StudentGrades& student, const TeacherMarks& marks) {
    return int(std::ranges::count(taskGradesOf(project, student, marks), TaskOutcome::Passed, &TaskGrade::outcome));
}

QStringList notesOn(const Project& project, const StudentGrades& student, const Tally& tally) {
    QStringList notes;
    const Sender& sender = student.sender;
    if (sender.id.isEmpty()) notes << Tr::tr("The result has no student id.");
    if (!sender.rivals.isEmpty())
        notes << Tr::tr("This id was also used by: %1. The results are kept apart until you say who is who.")
                     .arg(sender.rivals.join(", "));
    if (sender.version > project.edition.version)
        notes << Tr::tr("The result comes from a newer version of the course than this project.");
    for (qsizetype i = 0; i < project.tasks.size(); ++i) {
        if (student.tasks[i].late) notes << Tr::tr("Work on “%1” was late.").arg(project.tasks[i].title);
        if (student.tasks[i].unproven)
            notes << Tr::tr("The result calls “%1” finished, but does not show all of its steps.")
                         .arg(project.tasks[i].title);
    }
    for (qsizetype i = 0; i < project.exercises.size(); ++i) {
        const ExerciseGrade& grade = student.exercises[i];
        if (grade.attemptsOverLimit > 0)
            notes << Tr::tr("Attempts at “%1” beyond its limit are not counted.").arg(project.exercises[i].title);
        if (grade.late) notes << Tr::tr("Work on “%1” was late.").arg(project.exercises[i].title);
        if (grade.overTime) notes << Tr::tr("“%1” took longer than its time limit.").arg(project.exercises[i].title);
        const QList<Question>& questions = project.exercises[i].questions;
        const auto unseen = std::ranges::count_if(questions, [&](const Question& question) {
            const GradedAnswer& answer = grade.answers[&question - questions.constData()];
            return grade.attempts > 0 && answer.asked && isAutoMarked(question.type) && !answer.response.key;
        });
        if (unseen > 0)
            notes << Tr::tr("Questions of “%1” that were added after the student finished it: %2. They earn nothing "
                            "unless you type points.")
                         .arg(project.exercises[i].title, QString::number(unseen));
        if (grade.otherDraw)
            notes << Tr::tr("In “%1” the student answered other questions than are drawn for them now. That is so if "
                            "you have changed the pool.")
                         .arg(project.exercises[i].title);
        if (grade.onlyPractised)
            notes << Tr::tr("“%1” is assessed, but was handed in only as practice, which does not count.")
                         .arg(project.exercises[i].title);
        if (std::ranges::any_of(grade.answers, &GradedAnswer::changed))
            notes << Tr::tr("A question of “%1” has changed since it was answered.").arg(project.exercises[i].title);
    }
    if (!student.deleted.isEmpty()) notes << Tr::tr("There are answers to deleted questions.");
    if (tally.stale > 0) notes << Tr::tr("An answer has changed since you marked it.");
    return notes;
}

void correctSender(const Sender& sender, const QString& trueId, const QString& trueName, TeacherMarks& marks) {
    for (const StudentKey& typed : sender.typedAs)
        marks.correct({typed.id, typed.name, trueId.simplified(), trueName.simplified()});
}

void joinResultsWithId(const Gradebook& book, const QString& id, TeacherMarks& marks) {
    QList<Sender> senders;
    for (const StudentGrades& student : book.students)
        if (student.sender.key.id == studentKeyOf(id, {}).id) senders << student.sender;
    if (senders.size() < 2) return;
    const Sender latest = std::ranges::max(senders, {}, &Sender::time);
    for (const Sender& sender : std::as_const(senders)) correctSender(sender, latest.id, latest.name, marks);
}

QString outcomeInWords(const TaskGrade& grade) {
    switch (grade.outcome) {
    case TaskOutcome::NotStarted: return Tr::tr("Not started");
    case TaskOutcome::Started: return grade.waiting ? Tr::tr("Waits for your marks") : Tr::tr("Started");
    case TaskOutcome::Failed: return Tr::tr("Below the pass mark");
    case TaskOutcome::Passed: break;
    }
    return grade.late ? Tr::tr("Passed late") : Tr::tr("Passed");
}

QString questionInBrief(const Question& question) {
    return question.title.isEmpty() ? briefText(question.prompt, Syntax::Markdown, 120)
                                    : briefText(question.title, Syntax::Typed, 120);
}

double roundedPoints(double points) {
    return std::round(points * 100) / 100;
}

QList<std::array<int, 4>> completionOf(const Gradebook& book, const TeacherMarks& marks) {
    QList<std::array<int, 4>> counts(book.project.tasks.size(), std::array<int, 4>{});
    for (const StudentGrades& student : book.students) {
        const QList<TaskGrade> grades = taskGradesOf(book.project, student, marks);
        for (qsizetype i = 0; i < grades.size(); ++i) ++counts[i][size_t(grades[i].outcome)];
    }
    return counts;
}

QList<QuestionDifficulty> hardestQuestions(const Gradebook& book) {
    QList<QuestionDifficulty> all;
    for (qsizetype e = 0; e < book.project.exercises.size(); ++e)
        for (qsizetype q = 0; q < book.project.exercises[e].questions.size(); ++q) {
            if (!isAutoMarked(book.project.exercises[e].questions[q].type)) continue;
            QuestionDifficulty found{e, q};
            for (const StudentGrades& student : book.students) {
                const GradedAnswer& answer = student.exercises[e].answers[q];
                found.students += bool(answer.response.key);
                found.credit += answer.credit;
            }
            if (found.students == 0) continue;
            found.credit /= found.students;
            all << found;
        }
    std::stable_sort(all.begin(), all.end(),
                     [](const QuestionDifficulty& a, const QuestionDifficulty& b) { return a.credit < b.credit; });
    return all;
}

} // namespace quad
