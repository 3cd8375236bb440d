#pragma once

#include "runtime/base/Job.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

namespace quad {

/// Runs background work for the student, with its stage, a bar and a Cancel button. Hidden while idle.
class JobMeter : public QWidget {
public:
    JobMeter();

    template <class Work, class Done>
    void run(Work work, Done done) {
        m_job.start(work, [this, done](auto result) {
            m_poll.stop();
            hide();
            done(std::move(result));
        });
        begin();
    }

private:
    void begin();
    void showState();

    QLabel* m_stage;
    QProgressBar* m_bar;
    QPushButton* m_cancel;
    QTimer m_poll;
    Job m_job;
};

} // namespace quad
