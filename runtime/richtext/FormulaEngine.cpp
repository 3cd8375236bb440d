#include "runtime/richtext/FormulaEngine.h"

#include "runtime/base/Files.h"

#include <duktape.h>

namespace quad {

Status FormulaEngine::start() {
    const auto script = readFile(":/formulas/formulas.js", 16 * megabyte);
    if (!script) return script.error();
    m_watch.deadline = QDeadlineTimer::Forever;
    m_heap = {duk_create_heap(nullptr, nullptr, nullptr, &m_watch, nullptr), duk_destroy_heap};
    if (m_heap && duk_peval_lstring_noresult(m_heap.get(), script->constData(), size_t(script->size())) == 0) return {};
    m_heap.reset();
    return Error{{}, Tr::tr("There is not enough memory to draw formulas.")};
}

Result<QString> FormulaEngine::call(const char* function, const FormulaSource& source) {
    if (source.code.size() > longestFormula)
        return Error{{}, Tr::tr("It is longer than the limit of %L1 characters.").arg(longestFormula)};
    if (const Status started = m_heap ? Status() : start(); !started) return started.error();

    // Duktape wants each half of a surrogate pair encoded by itself, which its JSON reader does.
    QByteArray quoted = "\"";
    for (const QChar character : source.code)
        quoted += "\\u" + QByteArray::number(character.unicode(), 16).rightJustified(4, '0');
    quoted += '"';

    duk_context* heap = m_heap.get();
    m_watch.deadline.setRemainingTime(std::chrono::seconds(mostSeconds));
    duk_get_global_string(heap, "formulas");
    duk_get_prop_string(heap, -1, function);
    duk_push_string(heap, quoted.constData());
    duk_json_decode(heap, -1);
    duk_push_boolean(heap, source.display);
    const bool failed = duk_pcall(heap, 2) != DUK_EXEC_SUCCESS;
    if (failed && m_watch.deadline.hasExpired()) {
        m_heap.reset();
        return Error{{}, Tr::tr("Drawing it takes longer than the limit of %1 seconds.").arg(mostSeconds)};
    }
    const QString text = QString::fromUtf8(duk_safe_to_string(heap, -1));
    duk_pop_2(heap);
    if (failed) return Error{{}, text};
    return text;
}

} // namespace quad
