#pragma once

#include "runtime/base/Job.h"

#include <QLabel>
#include <QProgressBar>
#include <QTimer>

#include <deque>

namespace quad {

/// Runs background work, one piece after another, showing its progress and a Stop button. Hidden while idle, and
/// for work too quick to be worth showing.
class BusyBar : public QWidget {
public:
    explicit BusyBar(QWidget* parent = nullptr);

    template <class Work, class Done>
    void run(const QString& label, Work work, Done done) {
        m_waiting.push_back([=, this] {
            m_title = label;
            m_job.start(work, [=, this](auto result) {
                done(std::move(result));
                next();
            });
        });
        next();
    }

    bool busy() const { return m_job.running(); }

    /// Stops the present work and forgets what is waiting, without calling back.
    void abandon();

private:
    void next();

    QLabel* m_label;
    QProgressBar* m_bar;
    QString m_title;
    QTimer m_poll;
    std::deque<std::function<void()>> m_waiting;
    Job m_job;
};

} // namespace quad
