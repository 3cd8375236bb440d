#pragma once

#include "editor/check/Checker.h"
#include "editor/ui/shell/Workspace.h"
#include "runtime/base/Job.h"

#include <QTimer>

namespace quad {

/// Checks the project in the background whenever editing pauses.
class LiveCheck : public QObject {
    Q_OBJECT
public:
    explicit LiveCheck(Workspace& workspace);
    /// For changes that the document does not see, such as a file that was put back.
    void request();

    const Checked& result() const { return m_result; }

    bool settled() const { return !m_job.running() && !m_pause.isActive(); }

signals:
    void checked();

private:
    void start();

    Workspace& m_workspace;
    std::shared_ptr<Checker> m_checker;
    Checked m_result;
    QTimer m_pause;
    Job m_job;
};

} // namespace quad
