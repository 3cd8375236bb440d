#include "runtime/base/Job.h"

namespace quad {

void Job::startThread(const std::function<void(Progress&)>& work, const std::function<void()>& done) {
    abandon();
    m_progress = std::make_unique<Progress>();
    m_thread.reset(QThread::create([work, progress = m_progress.get()] { work(*progress); }));
    m_receiver = new QObject;
    QObject::connect(m_thread.get(), &QThread::finished, m_receiver, [this, done, ticket = m_ticket] {
        if (ticket.expired()) return;
        abandon();
        done();
    });
    m_thread->start();
}

void Job::cancel() {
    if (m_progress) m_progress->cancel();
}

void Job::abandon() {
    if (!m_thread) return;
    cancel();
    m_thread->wait();
    m_thread.reset();
    m_receiver->deleteLater();
    m_ticket = m_current = std::make_shared<bool>();
}

} // namespace quad
