#pragma once

#include "runtime/base/Tr.h"

#include <QString>

#include <variant>

namespace quad {

// The rule for errors: whatever one layer offers to another reports failure by returning a Result. Inside a layer,
// refuse(), orThrow() and Progress::report() jump to the nearest guarded(), which makes that Result. The build does not
// let another layer include a header that says it "belongs inside guarded()". Every Job is guarded.

/// What went wrong, in words for the user, and in which file.
struct Error {
    QString file;
    QString cause;
    bool cancelled = false;

    QString message() const;
};

template <class T>
class [[nodiscard]] Result {
public:
    Result() = default;

    Result(T value) : m_state(std::move(value)) {}

    Result(Error error) : m_state(std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }

    T& operator*() { return std::get<0>(m_state); }

    const T& operator*() const { return std::get<0>(m_state); }

    T* operator->() { return &**this; }

    const T* operator->() const { return &**this; }

    const Error& error() const { return std::get<1>(m_state); }

    T valueOrDefault() const { return *this ? **this : T(); }

    /// The value; inside guarded(), an error leaves through it.
    T orThrow() && {
        if (!*this) throw Error(error());
        return std::move(**this);
    }

private:
    std::variant<T, Error> m_state;
};

using Status = Result<std::monostate>;

/// Abandons the work inside the nearest guarded(), which names the file.
[[noreturn]] void refuse(const QString& cause);

/// The exception that is being handled, as an error about `file` unless it names another.
Error presentError(const QString& file);

/// What guarded() returns for work that returns `Value`.
template <class Value>
struct OutcomeOf {
    using Type = Result<Value>;
};

template <class Value>
struct OutcomeOf<Result<Value>> {
    using Type = Result<Value>;
};

template <>
struct OutcomeOf<void> {
    using Type = Status;
};

/// Runs `work`, and turns any exception into an error value.
template <class Work>
auto guarded(const QString& file, Work&& work) {
    using Outcome = typename OutcomeOf<decltype(work())>::Type;
    try {
        if constexpr (std::is_void_v<decltype(work())>) {
            work();
            return Outcome();
        } else {
            return Outcome(work());
        }
    } catch (...) {
        return Outcome(presentError(file));
    }
}

template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace quad
