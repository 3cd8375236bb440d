#include "editor/ui/LiveCheck.h"

namespace quad {

LiveCheck::LiveCheck(Workspace& workspace) : m_workspace(workspace) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    connect(&m_pause, &QTimer::timeout, this, &LiveCheck::start);
    connect(&workspace.document, &Document::changed, this, &LiveCheck::request);
    request();
}

void LiveCheck::request() {
    if (m_job.running()) m_job.cancel();
    m_pause.start();
}

void LiveCheck::start() {
    if (m_job.running()) return m_pause.start();
    m_job.start([checker = m_checker, file = m_workspace.document.file(), library = m_workspace.library](
                    Progress& progress) { return checker->check(*library, file, progress); },
                [this](const Result<Checked>& result) {
                    if (m_pause.isActive() || (!result && result.error().cancelled)) return;
                    m_result = result ? *result : Checked{{{Severity::Error, result.error().message()}}};
                    // Saving bakes, so unsaved changes need no reminder.
                    if (m_workspace.document.modified())
                        m_result.problems.removeIf([](const Problem& problem) { return problem.staleBake; });
                    m_workspace.meshes = m_result.meshes;
                    emit checked();
                });
}

} // namespace quad
