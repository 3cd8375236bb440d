#pragma once

#include "runtime/learning/Attempts.h"
#include "runtime/player/study/BlankFields.h"

#include <QWidget>

namespace quad {

/// Where one question is answered: below `prompt`, or in its blanks. With no `changed`, it only shows the response.
QWidget* makeAnswerForm(const Question& question, RichTextView& prompt, const ProjectFile& file,
                        const Response& response, BlankOptions options,
                        const std::function<void(const Response&)>& changed);

/// "True" and "False" are stored in English, and shown in the student's language.
QString optionText(const Question& question, const Answer& answer);
/// The answer that earns full credit, for people.
QString keyInWords(const Question& question);

} // namespace quad
