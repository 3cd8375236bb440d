#include "runtime/learning/questions/QuestionTexts.h"

namespace quad {

TextRuns runsOfQuestion(const Question& question) {
    QStringList shown, feedback;
    for (const Answer& answer : question.answers) {
        if (showsAnswers(question.type)) shown << answer.text << answer.match;
        feedback << answer.feedback;
    }
    for (const Blank& blank : question.blanks)
        for (const Answer& answer : blank.answers) {
            if (blank.type == BlankType::DropDown) shown << answer.text;
            feedback << answer.feedback;
        }
    TextRuns runs = RichText(question.prompt, Syntax::Markdown).runs();
    for (const QString& text : shown + feedback)
        if (!text.isEmpty()) runs << RichText(text, Syntax::Typed).runs();
    return runs + RichText(question.feedback, Syntax::Markdown).runs();
}

QString answerInBrief(const Question& question, const QString& text) {
    return showsAnswers(question.type) || question.type == QuestionType::Cloze ? briefText(text, Syntax::Typed)
                                                                               : text.left(200).simplified();
}

} // namespace quad
