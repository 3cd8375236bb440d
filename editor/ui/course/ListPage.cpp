#include "editor/ui/course/Pages.h"
#include "editor/ui/dialogs/Dialogs.h"

#include <QSplitter>

namespace quad {

Preview::Preview(Document& document, std::function<QWidget*(Learner&)> make)
    : m_document(document), m_make(std::move(make)) {
    setObjectName("preview");
    setProperty("role", "card");
    setStyleSheet(styleSheetNamed("player"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 12, 20, 16);
    layout->addWidget(plainLabel(Tr::tr("As students see it"), "small"));
    connect(&document, &Document::changed, this, &Preview::refresh);
}

Preview::~Preview() {
    delete m_content;
}

void Preview::refresh() {
    if (!isVisible()) return;
    // The old content may be in the middle of an event, and needs its learner until it has gone.
    if (m_content) {
        m_content->hide();
        m_learner.release()->setParent(m_content);
        m_content->deleteLater();
    }
    Project project = withEverythingOpen(m_document.project());
    // So that staff can try the marking.
    project.edition.exam = false;
    for (Exercise& exercise : project.exercises) exercise.assessed = false;
    m_learner = std::make_unique<Learner>(project);
    m_content = m_make(*m_learner);
    static_cast<QVBoxLayout*>(layout())->addWidget(m_content, 1);
}

ListPage::ListPage(Workspace& workspace) : m_workspace(workspace), m_list(new QTreeWidget) {}

void ListPage::assemble(const char* name, const QList<QWidget*>& buttons) {
    m_list->setObjectName(name);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setItemsExpandable(false);
    m_list->setUniformRowHeights(true);
    const auto mover = [this](const char* iconName, const QString& tip, int by) {
        return iconButton(iconName, tip, this, [=, this] {
            edit(Tr::tr("Reorder"), [&](Project& changed) {
                shift(changed, by);
                return m_chosen;
            });
        });
    };
    m_rowButtons = sideBySide(
        {makeButton(Tr::tr("Duplicate"), "duplicateRow", this,
                    [this] { edit(Tr::tr("Duplicate"), [this](Project& changed) { return duplicate(changed); }); }),
         mover("up", Tr::tr("Move up"), -1), mover("down", Tr::tr("Move down"), 1),
         iconButton("delete", Tr::tr("Delete"), this, [this] {
             const QTreeWidgetItem* above = m_list->itemAbove(m_list->currentItem());
             edit(Tr::tr("Delete"), [&](Project& changed) {
                 remove(changed);
                 return above ? above->data(0, Qt::UserRole).toULongLong() : 0;
             });
         })});
    auto* left = new QVBoxLayout(new QWidget);
    left->setContentsMargins(0, 8, 0, 0);
    for (QWidget* button : buttons) left->addWidget(button);
    left->addWidget(m_list, 1);
    left->addWidget(m_rowButtons);
    // Before the form and the preview hear of a change, so that they never see a row that is gone.
    connect(&m_workspace.document, &Document::changed, this, &ListPage::sync);
    sync();
    m_form = new FormPanel(
        m_workspace, [this] { return QStringList{QString::number(m_chosen)}; }, [this](Form& form) { fill(form); });
    m_preview = new Preview(m_workspace.document, [this](Learner& learner) { return preview(learner); });
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    for (QWidget* part : {left->parentWidget(), scrolling(m_form), static_cast<QWidget*>(m_preview)})
        splitter->addWidget(part);
    splitter->setSizes({250, 540, 500});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addWidget(splitter);
    // A click below the last row would leave the chosen one unmarked.
    connect(
        m_list, &QTreeWidget::itemSelectionChanged, this,
        [this] {
            if (m_list->selectedItems().isEmpty() && m_list->currentItem()) m_list->currentItem()->setSelected(true);
        },
        Qt::QueuedConnection);
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item) chooseRow(item->data(0, Qt::UserRole).toULongLong());
    });
}

void ListPage::edit(const QString& label, const std::function<quint64(Project&)>& change) {
    m_list->setFocus(); // so that what was being typed is stored first
    quint64 next = m_chosen;
    m_workspace.document.edit(label, [&](Project& changed, Selection&) { next = change(changed); });
    chooseRow(next);
}

void ListPage::chooseRow(quint64 id) {
    m_chosen = id;
    sync();
    m_form->sync();
    m_preview->refresh();
}

void ListPage::sync() {
    const QSignalBlocker quiet(m_list);
    const QList<Row> now = rows(), before = std::exchange(m_rows, now);
    if (!std::ranges::equal(now, before, {}, &Row::id, &Row::id)) {
        m_list->clear();
        QTreeWidgetItem* parent = nullptr;
        for (const Row& row : now)
            (row.child ? new QTreeWidgetItem(parent) : parent = new QTreeWidgetItem(m_list))
                ->setData(0, Qt::UserRole, row.id);
        m_list->expandAll();
    }
    if (std::ranges::count(now, m_chosen, &Row::id) == 0) m_chosen = now.isEmpty() ? 0 : now.first().id;
    QTreeWidgetItemIterator item(m_list);
    for (const Row& row : now) {
        (*item)->setText(0, row.text);
        if (row.id == m_chosen) m_list->setCurrentItem(*item);
        ++item;
    }
    m_rowButtons->setEnabled(m_chosen != 0);
}

} // namespace quad
