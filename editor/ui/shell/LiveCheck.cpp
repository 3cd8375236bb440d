#include "editor/ui/shell/LiveCheck.h"

namespace quad {

namespace {

/// That nobody can walk in a studio not yet begun is the next thing to do, not a fault.
void softenEmptyStudios(const Project& project, QList<Problem>& problems) {
    for (Problem& problem : problems)
        if (const Scene* scene = project.scene(problem.scene);
            scene && scene->objects.isEmpty() && problem.severity == Severity::Error)
            problem = {Severity::Warning,
                       Tr::tr("“%1” is still empty. Choose Room and drag a rectangle to begin.").arg(scene->name),
                       scene->id};
    std::stable_partition(problems.begin(), problems.end(),
                          [](const Problem& problem) { return problem.severity == Severity::Error; });
}

} // namespace

LiveCheck::LiveCheck(Workspace& workspace)
    : m_workspace(workspace), m_checker(std::make_shared<Checker>(workspace.bakes)) {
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
                    softenEmptyStudios(m_workspace.document.project(), m_result.problems);

                    emit checked();
                });
}

} // namespace quad
