#pragma once

#include "runtime/learning/questions/QuestionKind.h"

namespace quad {

// The kinds that have no key.

class EssayKind : public QuestionKind {
public:
    double secondsToAnswer() const override { return 300; }
};

class CodeKind : public QuestionKind {
public:
    double secondsToAnswer() const override { return 600; }
};

class TextOnlyKind : public QuestionKind {
public:
    bool isAnswered(const Question&, const Response&) const override { return true; }

    double secondsToAnswer() const override { return 20; }
};

} // namespace quad
