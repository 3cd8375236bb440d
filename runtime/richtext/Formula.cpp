#include "runtime/richtext/Formula.h"

#include "runtime/richtext/FormulaEngine.h"
#include "runtime/richtext/SpokenMath.h"

#include <mutex>

namespace quad {
namespace {

struct FormulaStore {
    std::mutex mutex;
    QHash<FormulaSource, FormulaPtr> typeset;
    QHash<FormulaSource, QString> faults;
};

FormulaStore& formulaStore() {
    static FormulaStore store;
    return store;
}

/// Checking a whole course must not hold up the question on screen, so each has an engine of its own.
class SharedEngine {
public:
    template <class Work>
    auto use(const Progress& progress, const Work& work) {
        constexpr std::chrono::milliseconds patience(10);
        std::unique_lock lock(m_mutex, std::defer_lock);
        do {
            progress.throwIfCancelled();
        } while (!lock.try_lock_for(patience));
        return work(m_engine);
    }

private:
    std::timed_mutex m_mutex;
    FormulaEngine m_engine;
};

Formula typesetWith(FormulaEngine& engine, const FormulaSource& source) {
    const auto made = guarded({}, [&] {
        const QString mathMl = engine.toMathMl(source).orThrow();
        return Formula{drawingOfSvg(engine.toSvg(source).orThrow()).orThrow(), mathMl};
    });
    return made ? *made : Formula{.fault = made.error().cause};
}

} // namespace

FormulaPtr findFormula(const FormulaSource& source) {
    const std::scoped_lock lock(formulaStore().mutex);
    return formulaStore().typeset.value(source);
}

FormulaPtr typesetFormula(const FormulaSource& source, const Progress& progress) {
    static SharedEngine shared;
    if (FormulaPtr known = findFormula(source)) return known;
    return shared.use(progress, [&](FormulaEngine& engine) {
        if (FormulaPtr known = findFormula(source)) return known;
        FormulaPtr made = std::make_shared<const Formula>(typesetWith(engine, source));
        const std::scoped_lock lock(formulaStore().mutex);
        formulaStore().typeset[source] = made;
        return made;
    });
}

QString faultOfFormula(const FormulaSource& source, const Progress& progress) {
    static SharedEngine shared;
    if (const FormulaPtr known = findFormula(source)) return known->fault;
    FormulaStore& store = formulaStore();
    {
        const std::scoped_lock lock(store.mutex);
        if (store.faults.contains(source)) return store.faults[source];
    }
    const Result<QString> read = shared.use(progress, [&](FormulaEngine& engine) { return engine.toMathMl(source); });
    const std::scoped_lock lock(store.mutex);
    return store.faults[source] = read ? QString() : read.error().cause;
}

QString spokenText(const RichText& text) {
    return text.plain([](const TextRun& run) {
        const FormulaPtr formula = findFormula(run.formula);
        return formula && formula->fault.isEmpty() ? spokenMath(formula->mathMl) : run.formula.code;
    });
}

} // namespace quad
