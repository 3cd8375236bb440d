#include "runtime/player/study/MarkNotes.h"

#include "runtime/learning/Draws.h"
#include "runtime/player/study/AnswerForm.h"
#include "runtime/player/study/ExerciseSheet.h"
#include "runtime/widgets/RichTextView.h"
#include "runtime/widgets/Rows.h"

namespace quad {
namespace {

QString keyAsLines(const QString& key) {
    const QString heading = Tr::tr("The answer: %1");
    return key.contains('\n') ? heading.arg("\n\n" + key) : heading.arg(key);
}

} // namespace

void addPracticeMark(Page& page, const ProjectFile& file, const Question& question, const Response* response,
                     bool showKey) {
    const Mark mark = markOf(question, response);
    if (isTeacherMarked(question.type) || mark.doubt != Doubt::None) {
        page.addText(Tr::tr("Your teacher marks this answer."), "note");
    } else if (isAutoMarked(question.type)) {
        QStringList lines{Tr::tr("Not right.")};
        if (mark.credit > 0)
            lines = {Tr::tr("Partly right. Points: %1").arg(pointsInWords(mark.credit * question.points))};
        if (mark.credit >= 1) lines = {Tr::tr("Right.")};
        lines << mark.feedback;
        if (mark.credit < 1 && showKey) lines << keyAsLines(keyInWords(question));
        page.add(richLabel(lines.join('\n'), file, mark.credit >= 1 ? "right" : "wrong"));
    }
    if (!question.feedback.isEmpty()) page.add(new RichTextView(question.feedback, Syntax::Markdown, file));
}

void addReturnedMark(Page& page, const ProjectFile& file, const ReturnedAnswer& returned, bool besidePracticeMark) {
    QStringList lines;
    if (returned.points)
        lines << Tr::tr("Your teacher's mark: %1 of %2")
                     .arg(pointsInWords(*returned.points), pointsInWords(returned.possible));
    else if (!besidePracticeMark)
        lines << Tr::tr("Your teacher has not marked this answer yet.");
    if (!returned.comment.isEmpty())
        lines << (lines.isEmpty() ? Tr::tr("Your teacher's comment:") + '\n' : QString()) + returned.comment;
    if (!returned.rightAnswer.isEmpty() && !besidePracticeMark) lines << keyAsLines(returned.rightAnswer);
    if (!lines.isEmpty()) page.add(richLabel(lines.join('\n'), file, "returned"))->setObjectName("returnedMark");
    if (!returned.explanation.isEmpty() && !besidePracticeMark)
        page.add(new RichTextView(returned.explanation, Syntax::Markdown, file));
}

Score returnedScore(const Project& project, const Record& record, const ReturnedExercise& returned) {
    const Exercise* exercise = project.exercise(returned.key);
    const Work* work = findByKey(record.works, returned.key);
    const Score asReturned{returned.earned, returned.possible};
    if (!exercise || !work || project.isAssessed(*exercise)) return asReturned;
    const auto attempt = std::ranges::find(work->attempts, returned.attemptTime, &Attempt::time);
    if (attempt == work->attempts.end()) return asReturned;
    Score score;
    for (const Question& question : questionsAskedIn(*exercise, &*attempt)) {
        const ReturnedAnswer* answer = findByKey(returned.answers, question.id);
        if (answer && answer->points)
            score += {*answer->points, answer->possible};
        else if (isAsked(question.type))
            score += {markOf(question, findByKey(attempt->responses, question.id)).credit * question.points,
                      question.points};
    }
    score.earned = std::max(0.0, score.earned);
    return score;
}

} // namespace quad
