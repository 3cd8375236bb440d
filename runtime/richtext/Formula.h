#pragma once

#include "runtime/base/Progress.h"
#include "runtime/richtext/FormulaDrawing.h"
#include "runtime/richtext/RichText.h"

namespace quad {

// Formulas are typeset once in the life of the program, and MathJax is not loaded before the first. Any thread may ask.

struct Formula {
    FormulaDrawing drawing;
    QString mathMl;
    QString fault; ///< Why it cannot be drawn, or nothing.
};

using FormulaPtr = std::shared_ptr<const Formula>;

/// Null until it has been typeset. It never waits.
FormulaPtr findFormula(const FormulaSource& source);
/// It may take seconds, so it is for a Job. It leaves early if that is cancelled.
FormulaPtr typesetFormula(const FormulaSource& source, const Progress& progress);
/// Likewise, but it only reads the formula, which is quicker than drawing it.
QString faultOfFormula(const FormulaSource& source, const Progress& progress);

/// As a screen reader should say it, with those formulas in words that have been typeset.
QString spokenText(const RichText& text);

} // namespace quad
