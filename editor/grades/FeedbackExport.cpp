#include "editor/grades/FeedbackExport.h"

#include "editor/files/FileTree.h"
#include "editor/identity/CourseVault.h"
#include "runtime/learning/FeedbackFile.h"
#include "runtime/learning/questions/TypedText.h"
#include "runtime/package/Archive.h"

#include <QRegularExpression>

namespace quad {
namespace {

ReturnedExercise returnedExercise(const Gradebook& book, const StudentGrades& student, const TeacherMarks& marks,
                                  qsizetype index, bool revealKeys) {
    const Exercise& exercise = book.project.exercises[index];
    const ExerciseGrade& grade = student.exercises[index];
    const Score total = tallyOf(book.project, student, marks, index).total;
    ReturnedExercise returned{exercise.id, grade.attemptTime, roundedPoints(std::max(0.0, total.earned)),
                              roundedPoints(total.possible)};
    for (qsizetype i = 0; i < exercise.questions.size(); ++i) {
        const Question& question = exercise.questions[i];
        const GradedAnswer& answer = grade.answers[i];
        if (!isAsked(question.type) || !answer.asked) continue;
        const TeacherMark mark = markFor(marks, student, question, answer);
        ReturnedAnswer& given = returned.answers.emplaceBack(
            ReturnedAnswer{.key = question.id, .possible = roundedPoints(question.points), .comment = mark.comment});
        // The player marks these itself, and so follows a key that is corrected later.
        const bool leftToPlayer = !book.project.isAssessed(exercise) && isAutoMarked(question.type) && !mark.points &&
                                  answer.doubt == Doubt::None;
        if (!leftToPlayer && !waitsForTeacher(question, answer, mark))
            given.points = roundedPoints(pointsFor(question, answer, mark));
        if (revealKeys) given.explanation = question.feedback;
        if (revealKeys && isAutoMarked(question.type)) given.rightAnswer = bestResponse(question).text;
    }
    // They are not in the course that students have.
    static const QRegularExpression picture(R"(!(\[[^\]]*\])\(picture:\w+\))");
    for (ReturnedAnswer& given : returned.answers)
        if (book.project.isAssessed(exercise)) given.explanation.replace(picture, "\\1");
    return returned;
}

/// Moodle knows a student only by the name that it gave their submission. It wants the last underscore, which it has
/// not written itself since 4.1.
QString folderInMoodle(const Sender& sender) {
    static const QRegularExpression submission(R"(([^/\\_]+)_(\d+)_assignsubmission_(file|onlinetext))");
    for (auto path = sender.files.crbegin(); path != sender.files.crend(); ++path)
        if (const QRegularExpressionMatch match = submission.match(*path); match.hasMatch())
            return match.captured() + '_';
    return {};
}

/// Also those who have handed in nothing yet, but have been given more time.
QList<StudentGrades> recipientsOf(const Gradebook& book, const TeacherMarks& marks) {
    QList<StudentGrades> recipients = book.students;
    QSet<QString> known;
    for (const StudentGrades& student : book.students) known << student.sender.key.id;
    for (const Enrolled& student : marks.classList()) {
        const QString id = foldedName(student.studentId);
        if (const QList<Extension> extensions = marks.extensionsOf(id); !known.contains(id) && !extensions.isEmpty())
            recipients.append(
                {.sender = {studentKeyOf(student.studentId, student.name), student.studentId, student.name},
                 .extensions = extensions});
    }
    return recipients;
}

} // namespace

Result<FeedbackWritten> writeFeedback(const ProjectFile& file, const Gradebook& book, const TeacherMarks& marks,
                                      const QString& path, bool revealKeys, Progress& progress) {
    return guarded(path, [&] {
        const CourseVault vault(file);
        vault.checkOutsideProject(path).orThrow();
        const QList<SigningKey> keys = vault.keys().orThrow();
        if (keys.isEmpty() || vault.lacksKey())
            refuse(Tr::tr("Feedback is signed with the key that signed the course, and this computer lacks it. Export "
                          "the course, or take in its signing key."));

        const bool forMoodle = path.endsWith(".zip", Qt::CaseInsensitive);
        const QList<StudentGrades> recipients = recipientsOf(book, marks);
        const Moment now = QDateTime::currentSecsSinceEpoch();
        FeedbackWritten written;
        QList<ArchiveMember> members;
        QSet<QString> taken;
        for (const StudentGrades& student : recipients) {
            progress.report(0.9F * float(&student - recipients.constData()) / float(recipients.size()),
                            Tr::tr("Writing feedback"));
            const Sender& sender = student.sender;
            const QString place = forMoodle ? folderInMoodle(sender) : QString();
            if (forMoodle && place.isEmpty()) {
                written.passedOver << Tr::tr("%1 has no result that was downloaded from Moodle.").arg(sender.name);
                continue;
            }
            FeedbackFile feedback{book.project.courseId(),
                                  sender.name,
                                  {foldedName(sender.id)},
                                  {.written = now, .extensions = student.extensions}};
            for (const StudentKey& typed : sender.typedAs)
                if (!feedback.studentIds.contains(typed.id)) feedback.studentIds << typed.id;
            for (qsizetype i = 0; i < student.exercises.size(); ++i)
                if (student.exercises[i].attempts > 0)
                    feedback.feedback.exercises << returnedExercise(book, student, marks, i, revealKeys);

            QString name = safeFileName(sender.id + ' ' + sender.name);
            while (taken.contains(name.toCaseFolded())) name += '+';
            taken << name.toCaseFolded();
            name += ".qfeedback";
            if (forMoodle)
                members.append({.name = place + '/' + name, .bytes = signedFeedback(feedback, keys)});
            else
                writeFile(QDir(path).filePath(name), signedFeedback(feedback, keys)).orThrow();
            ++written.files;
        }
        if (forMoodle && members.isEmpty())
            refuse(Tr::tr(
                "None of the results was downloaded from Moodle. Open the zip from “Download all submissions” first."));
        Progress packing(progress, 0.9F, 1);
        if (forMoodle) writeArchive(path, ArchiveFormat::Zip, members, packing).orThrow();
        return written;
    });
}

} // namespace quad
