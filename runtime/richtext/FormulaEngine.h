#pragma once

#include "runtime/base/Result.h"
#include "runtime/richtext/RichText.h"

#include <QDeadlineTimer>

#include <memory>

struct duk_hthread;

namespace quad {

/// MathJax in a JavaScript interpreter that can reach neither files nor the network. One thread may use it at a time.
class FormulaEngine {
public:
    static constexpr qsizetype longestFormula = 20000;
    static constexpr int mostSeconds = 5;

    Result<QString> toMathMl(const FormulaSource& source) { return call("toMathMl", source); }

    Result<QString> toSvg(const FormulaSource& source) { return call("toSvg", source); }

private:
    /// Duktape.c calls the function at its start.
    struct Watch {
        int (*timeIsUp)(void*) = [](void* self) { return int(static_cast<Watch*>(self)->deadline.hasExpired()); };
        QDeadlineTimer deadline;
    };

    Status start();
    Result<QString> call(const char* function, const FormulaSource& source);

    Watch m_watch;
    std::shared_ptr<duk_hthread> m_heap;
};

} // namespace quad
