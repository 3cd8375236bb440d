#include "editor/check/Playthrough.h"
#include "editor/ui/course/Pages.h"
#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/shell/Theme.h"

#include <QListWidget>

namespace quad {

namespace {

class ProofPage : public QWidget {
public:
    ProofPage(Workspace& workspace, const std::function<void(const Problem&)>& reveal) : m_workspace(workspace) {
        m_list->setObjectName("proof");
        m_list->setWordWrap(true);
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        QPushButton* start = makeButton(Tr::tr("Send a simulated student"), "prove", this, [this] { prove(); });
        start->setProperty("role", "primary");
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(wrappedLabel(
            Tr::tr("A simulated student walks to every receptionist and station, watches, reads, answers from the key, "
                   "and tries to finish every task. Export does the same."),
            "note"));
        layout->addWidget(inARow({start, m_busy, nullptr}));
        layout->addWidget(m_verdict);
        layout->addWidget(m_list, 1);
        m_busy->hide();
        connect(m_list, &QListWidget::itemClicked, this, [this, reveal](const QListWidgetItem* item) {
            if (const Problem problem = m_rows.value(m_list->row(item));
                problem.task || problem.exercise || problem.scene)
                reveal(problem);
        });
        connect(&workspace.document, &Document::changed, this, [this] {
            if (m_list->count() > 0) m_verdict->setText(Tr::tr("The project has changed since."));
        });
    }

private:
    void prove() {
        if (m_busy->busy()) return;
        m_busy->run(
            Tr::tr("Checking the project"),
            [file = m_workspace.document.file(), library = m_workspace.library](Progress& progress) {
                Progress checking(progress, 0, 0.3F), playing(progress, 0.3F, 1);
                Checked checked = Checker().check(*library, file, checking).orThrow();
                Playthrough played = playThrough(*library, file, checked, playing).orThrow();
                checked.problems.removeIf([](const Problem& problem) { return problem.severity != Severity::Error; });
                played.problems = checked.problems + played.problems;
                return played;
            },
            [this](const Result<Playthrough>& played) {
                if (played)
                    present(*played);
                else
                    showError(this, Tr::tr("Proof"), played.error());
            });
    }

    void present(const Playthrough& played) {
        m_list->clear();
        m_rows.clear();
        for (const PlayedTask& outcome : played.tasks)
            if (const Task* task = m_workspace.document.project().task(outcome.id); task && outcome.completed) {
                new QListWidgetItem(icon("done"), task->title + "  ·  " + durationInWords(outcome.seconds), m_list);
                m_rows.append({.task = task->id});
            }
        m_verdict->setText(Tr::tr("Tasks finished: %1 of %2. Estimated study time: %3.")
                               .arg(m_rows.size())
                               .arg(played.tasks.size())
                               .arg(durationInWords(played.seconds())));
        for (const Problem& problem : played.problems)
            new QListWidgetItem(icon(problem.severity == Severity::Error ? "error" : "warning"), problem.message,
                                m_list);
        m_rows << played.problems;
    }

    Workspace& m_workspace;
    BusyBar* m_busy = new BusyBar;
    QLabel* m_verdict = wrappedLabel({}, "heading");
    QListWidget* m_list = new QListWidget;
    QList<Problem> m_rows;
};

} // namespace

QWidget* makeProofPage(Workspace& workspace, const std::function<void(const Problem&)>& reveal) {
    return new ProofPage(workspace, reveal);
}

} // namespace quad
