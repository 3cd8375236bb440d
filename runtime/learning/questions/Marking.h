#pragma once

#include "runtime/learning/questions/QuestionKind.h"

namespace quad {

Wording wordingOf(const Question& question);
/// A fingerprint of the wording. It ignores the key and the order of the options, so it is the same in every package.
QString stampOf(const Question& question);

bool isAnswered(const Question& question, const Response* response);
/// Adds the wording that the student sees, and puts the options or pairs into words.
Response completed(const Question& question, Response response);
/// With the ids that now have the wording that the student chose.
Response inPresentTerms(const Question& question, const Response& response);

/// By the wording that the student saw. Where that cannot decide, the mark has a doubt, and its credit is for the part
/// that it does decide.
Mark markOf(const Question& question, const Response* response);
/// The response that earns the most.
Response bestResponse(const Question& question);

/// As students get it where the key stays with the teacher. Ids are kept, so that the original can mark their answers.
Question withoutKey(Question question, bool shuffled);

} // namespace quad
