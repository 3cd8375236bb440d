#include "runtime/player/study/MarkNotes.h"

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

void addReturnedMark(Page& page, const ProjectFile& file, const ReturnedAnswer& returned) {
    QStringList lines{returned.points ? Tr::tr("Your teacher's mark: %1 of %2")
                                            .arg(pointsInWords(*returned.points), pointsInWords(returned.possible))
                                      : Tr::tr("Your teacher has not marked this answer yet.")};
    if (!returned.comment.isEmpty()) lines << returned.comment;
    if (!returned.rightAnswer.isEmpty()) lines << keyAsLines(returned.rightAnswer);
    page.add(richLabel(lines.join('\n'), file, "returned"))->setObjectName("returnedMark");
    if (!returned.explanation.isEmpty()) page.add(new RichTextView(returned.explanation, Syntax::Markdown, file));
}

} // namespace quad
