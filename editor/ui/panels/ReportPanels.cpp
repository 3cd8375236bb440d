#include "editor/ui/panels/ReportPanels.h"

#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/dialogs/MediaImport.h"
#include "editor/ui/forms/Controls.h"
#include "editor/ui/shell/Theme.h"
#include "runtime/widgets/Labels.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QProgressBar>
#include <QStyle>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace quad {

namespace {

/// A tree sizes its rows as if their text never wrapped.
class WrappingRows : public QStyledItemDelegate {
public:
    explicit WrappingRows(QTreeWidget* list) : QStyledItemDelegate(list), m_list(list) {
        connect(list->header(), &QHeaderView::sectionResized, this, [this] { emit sizeHintChanged({}); });
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        constexpr int iconAndPadding = 44;
        const int width = m_list->columnWidth(index.column());
        const QRect text = option.fontMetrics.boundingRect(0, 0, std::max(40, width - iconAndPadding), 0,
                                                           Qt::TextWordWrap, index.data().toString());
        return {width, text.height() + 10};
    }

private:
    QTreeWidget* m_list;
};

} // namespace

QWidget* makeProblemsPanel(Workspace& workspace, LiveCheck& check, const std::function<void()>& reveal,
                           const std::function<void()>& bake,
                           const std::function<void(const Problem&)>& revealInCourse) {
    constexpr qsizetype mostRows = 200;
    auto* list = new QTreeWidget;
    list->setObjectName("problems");
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setWordWrap(true);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list->header()->setMinimumSectionSize(0);
    list->setItemDelegate(new WrappingRows(list));
    Document& document = workspace.document;
    const auto addRow = [list](const char* iconName, const QString& text) {
        auto* item = new QTreeWidgetItem(list, {text});
        item->setIcon(0, icon(iconName));
        item->setToolTip(0, "<p>" + text.toHtmlEscaped() + "</p>");
        return item;
    };
    addRow("todo", Tr::tr("Checking the project…"));
    QObject::connect(&check, &LiveCheck::checked, list, [=, &check, &document, &workspace] {
        const QList<Problem>& problems = check.result().problems;
        list->clear();
        int buttonWidth = 0;
        for (const Problem& problem : problems.mid(0, mostRows)) {
            QTreeWidgetItem* item = addRow(problem.severity == Severity::Error ? "error" : "warning", problem.message);
            if (problem.fixLabel.isEmpty()) continue;
            QPushButton* button = makeButton(
                buttonText(list->fontMetrics().elidedText(problem.fixLabel, Qt::ElideRight, 240)), "fix", list,
                [=, &document, &workspace] {
                    list->itemWidget(item, 1)->setEnabled(false);
                    if (problem.staleBake)
                        bake();
                    else if (problem.toConvert)
                        convertInProject(workspace, problem.toConvert);
                    else
                        document.edit(problem.fixLabel, [&](Project& project, Selection&) { problem.fix(project); });
                });
            button->setProperty("role", "small");
            list->setItemWidget(item, 1, button);
            buttonWidth = std::max(buttonWidth, button->sizeHint().width() + 8);
        }
        list->header()->resizeSection(1, buttonWidth);
        if (problems.size() > mostRows)
            addRow("warning", Tr::tr("And %n more.", nullptr, int(problems.size() - mostRows)));
        if (problems.isEmpty()) addRow("done", Tr::tr("No problems. Press Play to try the campus as a student."));
    });
    const auto goTo = [=, &check, &document](QTreeWidgetItem* item) {
        const Problem problem = check.result().problems.value(list->indexOfTopLevelItem(item));
        if ((problem.task || problem.exercise) && revealInCourse) return revealInCourse(problem);
        if (!problem.scene && !problem.college) return;
        document.select(problem.scene ? Selection{problem.scene, problem.object}
                                      : Selection{.scene = document.selection().scene, .college = problem.college});
        reveal();
    };
    QObject::connect(list, &QTreeWidget::itemClicked, list, goTo);
    QObject::connect(list, &QTreeWidget::itemActivated, list, goTo);
    return list;
}

QWidget* makeStatisticsPanel(Workspace& workspace, LiveCheck& check) {
    auto* panel = new QWidget;
    panel->setObjectName("statistics");
    auto* grid = new QGridLayout(panel);
    std::vector<std::pair<QProgressBar*, QLabel*>> rows;
    for (const Statistic& statistic : statisticsOf({})) {
        const int row = int(rows.size());
        const auto& [bar, figure] = rows.emplace_back(new QProgressBar, plainLabel({}));
        bar->setTextVisible(false);
        grid->addWidget(plainLabel(statistic.name), row, 0);
        grid->addWidget(bar, row, 1);
        grid->addWidget(figure, row, 2, Qt::AlignRight);
    }
    grid->addWidget(wrappedLabel(Tr::tr("A scene beyond these budgets may be slow on students' computers."), "note"),
                    int(rows.size()), 0, 1, 3);
    const auto show = [rows, &check, &workspace] {
        const auto found = check.result().statistics.find(workspace.document.selection().scene);
        const QList<Statistic> statistics = found == check.result().statistics.end() ? statisticsOf({}) : found->second;
        for (size_t i = 0; i < rows.size(); ++i) {
            const Statistic& statistic = statistics[qsizetype(i)];
            const auto [bar, figure] = rows[i];
            bar->setValue(int(std::min<qint64>(100, 100 * statistic.amount / statistic.budget)));
            bar->setProperty("over", statistic.amount > statistic.budget);
            bar->style()->polish(bar);
            figure->setText(
                Tr::tr("%1 of %2").arg(QLocale().toString(statistic.amount), QLocale().toString(statistic.budget)));
        }
    };
    QObject::connect(&check, &LiveCheck::checked, panel, show);
    QObject::connect(&workspace.document, &Document::selectionChanged, panel,
                     [show, &workspace](const Selection& before) {
                         if (before.scene != workspace.document.selection().scene) show();
                     });
    return scrolling(panel);
}

} // namespace quad
