#include "runtime/base/Job.h"

namespace quad {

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
