#pragma once

#include "runtime/base/Progress.h"

#include <QObject>
#include <QThread>

#include <memory>
#include <optional>

namespace quad {

/// One piece of background work at a time. Destroying the job cancels the work and waits for it.
class Job {
public:
    Job() = default;

    ~Job() { abandon(); }
    Q_DISABLE_COPY_MOVE(Job)

    /// Runs `work(Progress&)` on a new thread, then `done(result)` on this one. Earlier work is abandoned.
    template <class Work, class Done>
    void start(Work work, Done done) {
        abandon();
        m_progress = std::make_unique<Progress>();
        auto result = std::make_shared<std::optional<decltype(work(*m_progress))>>();
        m_thread.reset(
            QThread::create([work, result, progress = m_progress.get()] { result->emplace(work(*progress)); }));
        m_receiver = new QObject;
        QObject::connect(m_thread.get(), &QThread::finished, m_receiver, [this, result, done, ticket = m_ticket] {
            if (ticket.expired()) return;
            abandon();
            done(std::move(**result));
        });
        m_thread->start();
    }

    bool running() const { return m_thread != nullptr; }

    Progress::State state() const { return m_progress ? m_progress->state() : Progress::State{}; }

    /// Asks the work to stop; `done` still runs.
    void cancel();
    /// Stops the work; `done` does not run.
    void abandon();

private:
    std::unique_ptr<Progress> m_progress;
    std::unique_ptr<QThread> m_thread;
    QObject* m_receiver = nullptr;
    std::shared_ptr<bool> m_current = std::make_shared<bool>();
    std::weak_ptr<bool> m_ticket = m_current; ///< Expires when the work it was handed out with is abandoned.
};

} // namespace quad
