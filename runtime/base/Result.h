#pragma once

#include "runtime/base/Tr.h"

#include <QString>

#include <new>
#include <variant>

namespace quad {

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

/// Runs `work`, turning refusals into an error value. Exceptions do not cross the public functions of a layer.
template <class Work>
auto guarded(const QString& file, Work&& work) {
    using Value = decltype(work());
    using Outcome = Result<std::conditional_t<std::is_void_v<Value>, std::monostate, Value>>;
    try {
        if constexpr (std::is_void_v<Value>) {
            work();
            return Outcome();
        } else {
            return Outcome(work());
        }
    } catch (Error& error) {
        if (error.file.isEmpty()) error.file = file;
        return Outcome(std::move(error));
    } catch (const std::bad_alloc&) {
        return Outcome(Error{file, Tr::tr("There is not enough memory.")});
    }
}

template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace quad
