#pragma once

#include "runtime/base/Progress.h"

#include <QObject>
#include <QThread>

#include <functional>
#include <memory>
#include <optional>

namespace quad {

/// One piece of background work at a time. Destroying the job cancels the work and waits for it.
class Job {
public:
    Job() = default;

    ~Job() { abandon(); }
    Q_DISABLE_COPY_MOVE(Job)

    /// Runs `work(Progress&)` on a new thread, inside guarded(). Then `done` gets the Result on this thread. Earlier
    /// work is abandoned.
    template <class Work, class Done>
    void start(Work work, Done done) {
        using Outcome = typename OutcomeOf<std::invoke_result_t<Work, Progress&>>::Type;
        const auto outcome = std::make_shared<std::optional<Outcome>>();
        startThread(
            [work, outcome](Progress& progress) { outcome->emplace(guarded({}, [&] { return work(progress); })); },
            [done, outcome] { done(std::move(**outcome)); });
    }

    bool running() const { return m_thread != nullptr; }

    Progress::State state() const { return m_progress ? m_progress->state() : Progress::State{}; }

    /// Asks the work to stop; `done` still runs.
    void cancel();
    /// Stops the work; `done` does not run.
    void abandon();

private:
    void startThread(const std::function<void(Progress&)>& work, const std::function<void()>& done);

    std::unique_ptr<Progress> m_progress;
    std::unique_ptr<QThread> m_thread;
    QObject* m_receiver = nullptr;
    std::shared_ptr<bool> m_current = std::make_shared<bool>();
    std::weak_ptr<bool> m_ticket = m_current; ///< Expires when the work it was handed out with is abandoned.
};

} // namespace quad
