#include "editor/ui/panels/CampusTree.h"

#include "editor/document/BuildingEdits.h"
#include "editor/document/Edits.h"
#include "editor/publish/Templates.h"
#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/shell/Theme.h"
#include "runtime/wayfinding/Doors.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QMenu>
#include <QTimer>

namespace quad {

namespace {

struct CampusItem : QTreeWidgetItem {
    SceneId scene;
    CollegeId college;
    std::optional<int> floor;
};

CampusItem* campusItem(QTreeWidgetItem* item) {
    return static_cast<CampusItem*>(item);
}

} // namespace

class CampusTree::Tree : public QTreeWidget {
public:
    explicit Tree(Document& document) : m_document(document) {}

protected:
    void dropEvent(QDropEvent* event) override {
        const CampusItem *moved = campusItem(currentItem()), *onto = campusItem(itemAt(event->position().toPoint()));
        event->ignore();
        if (!moved || !onto) return;
        // Later, because the edit rebuilds the tree.
        QTimer::singleShot(0, this, [this, id = moved->scene, college = onto->college, floor = onto->floor] {
            m_document.edit(Tr::tr("Move a studio"), [&](Project& project, Selection&) {
                if (!project.scene(id) || !college) return;
                project.scene(id)->college = college;
                project.scene(id)->floor = floor.value_or(project.scene(id)->floor);
            });
        });
    }

private:
    Document& m_document;
};

CampusTree::CampusTree(Document& document) : m_document(document), m_tree(new Tree(document)) {
    m_addMap = makeButton(Tr::tr("Add map"), "addMap", this, [this] {
        m_document.edit(Tr::tr("Add a map"), [](Project& project, Selection& selection) {
            selection = {addScene(project, SceneKind::Map), {}};
        });
    });
    auto* addStudioButton = new QPushButton(Tr::tr("Add studio"));
    addStudioButton->setObjectName("addStudio");
    auto* menu = new QMenu(this);
    for (const Template kind : {Template::Empty, Template::Lab, Template::Library, Template::Seminar, Template::Theatre,
                                Template::ScienceLab})
        menu->addAction(kind == Template::Empty ? Tr::tr("Empty studio") : labelOf(kind), this, [this, kind] {
            const CollegeId college = m_tree->currentItem() ? campusItem(m_tree->currentItem())->college : CollegeId();
            m_document.edit(Tr::tr("Add a studio"), [&](Project& project, Selection& selection) {
                selection = {addStudio(project, kind, college), {}};
            });
        });
    menu->addSeparator();
    menu->addAction(Tr::tr("Inside of a building, with storeys"), this, [this] {
        m_document.edit(Tr::tr("Add a studio"), [](Project& project, Selection& selection) {
            selection = {addInside(project, Tr::tr("Building"))};
        });
    });
    QAction* duplicate = menu->addAction(Tr::tr("Copy of this studio"), this, [this] {
        m_document.edit(Tr::tr("Add a studio"), [](Project& project, Selection& selection) {
            selection = {duplicateScene(project, selection.scene)};
        });
    });
    connect(menu, &QMenu::aboutToShow, this,
            [=, this] { duplicate->setEnabled(m_document.scene() && !m_document.scene()->isMap()); });
    connect(addStudioButton, &QPushButton::clicked, menu,
            [=] { menu->popup(addStudioButton->mapToGlobal(addStudioButton->rect().bottomLeft())); });
    m_remove = makeButton({}, "removeScene", this, [this] {
        if (m_tree->selectedItems().isEmpty()) return;
        const CampusItem item = *campusItem(m_tree->selectedItems().first());
        m_document.edit(Tr::tr("Remove %1").arg(item.text(0)), [&](Project& project, Selection&) {
            if (item.scene)
                removeScene(project, item.scene);
            else
                removeCollege(project, item.college);
        });
    });
    m_remove->setIcon(icon("delete"));
    m_remove->setToolTip(Tr::tr("Remove what is chosen in this list"));
    m_remove->setAccessibleName(m_remove->toolTip());

    m_tree->setObjectName("scenes");
    m_tree->setHeaderHidden(true);
    m_tree->setIndentation(12);
    m_tree->setRootIsDecorated(false);
    m_tree->setIconSize({16, 16});
    m_tree->setDragDropMode(QAbstractItemView::InternalMove);
    m_tree->setExpandsOnDoubleClick(false);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_addMap, 1);
    buttons->addWidget(addStudioButton, 1);
    buttons->addWidget(m_remove);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 0, 8, 8);
    layout->addWidget(m_tree);
    layout->addLayout(buttons);

    // A tree makes its first row current when it gains focus; only a real selection counts.
    const auto choose = [this] {
        m_remove->setEnabled(!m_tree->selectedItems().isEmpty());
        if (const CampusItem* item = campusItem(m_tree->selectedItems().value(0)))
            m_document.select(item->scene ? Selection{item->scene}
                                          : Selection{.scene = m_document.selection().scene, .college = item->college});
    };
    connect(m_tree, &QTreeWidget::itemSelectionChanged, this, choose);
    connect(m_tree, &QTreeWidget::itemClicked, this, choose);
    connect(&document, &Document::changed, this, &CampusTree::sync);
    connect(&document, &Document::selectionChanged, this, &CampusTree::sync);
    sync();
}

void CampusTree::rebuild() {
    const Project& project = m_document.project();
    m_tree->clear();
    const auto add = [&](QTreeWidgetItem* parent, const QString& text, const char* iconName, Qt::ItemFlags flags) {
        auto* item = new CampusItem;
        item->setText(0, text.simplified());
        item->setIcon(0, icon(iconName));
        item->setFlags(flags | Qt::ItemIsEnabled | Qt::ItemIsDropEnabled);
        parent->addChild(item);
        return item;
    };
    const auto addStudioItem = [&](QTreeWidgetItem* parent, const Scene& studio) {
        CampusItem* item = add(parent, studio.name, "studio", Qt::ItemIsSelectable | Qt::ItemIsDragEnabled);
        item->scene = studio.id;
        item->college = project.college(studio.college) ? studio.college : CollegeId();
        item->floor = studio.floor;
    };
    QSet<SceneId> listed;
    QTreeWidgetItem* top = m_tree->invisibleRootItem();
    for (const Scene& scene : project.scenes) {
        CampusItem* item =
            !scene.isMap() ? nullptr : add(m_tree->invisibleRootItem(), scene.name, "map", Qt::ItemIsSelectable);
        if (item) item->scene = scene.id;
        if (&scene == project.map()) top = item;
    }
    for (const College& college : project.colleges) {
        CampusItem *item = add(top, college.name, "anchor", Qt::ItemIsSelectable), *floor = nullptr;
        item->college = college.id;
        const Object* plot = project.standsOnMap(college) ? project.map()->find(college.anchor) : nullptr;
        if (const Scene* inside = plot ? project.scene(insideOf(project, *plot)) : nullptr;
            inside && !project.college(inside->college)) {
            addStudioItem(item, *inside);
            listed << inside->id;
        }
        for (const Scene* studio : project.studiosOf(college.id)) {
            if (!floor || floor->floor != studio->floor)
                floor = add(item, Tr::tr("Floor %1").arg(studio->floor), "floor", {});
            floor->college = college.id;
            floor->floor = studio->floor;
            addStudioItem(floor, *studio);
        }
    }
    for (const Scene& scene : project.scenes)
        if (!scene.isMap() && !project.college(scene.college) && !listed.contains(scene.id))
            addStudioItem(m_tree->invisibleRootItem(), scene);
    m_tree->expandAll();
}

void CampusTree::sync() {
    const Project& project = m_document.project();
    const QSignalBlocker quiet(m_tree);
    QStringList shown;
    for (const Scene& scene : project.scenes)
        shown << scene.id.toString() << scene.name << scene.college.toString() << QString::number(scene.floor);
    for (const College& college : project.colleges)
        shown << college.id.toString() << college.name << college.inside.toString();
    if (std::exchange(m_shown, shown) != shown) rebuild();
    const Selection& selection = m_document.selection();
    const CollegeId college = selection.object && project.collegeAt(selection.object)
                                  ? project.collegeAt(selection.object)->id
                                  : selection.college;
    for (QTreeWidgetItemIterator each(m_tree); *each; ++each) {
        const CampusItem& item = *campusItem(*each);
        if ((college ? item.college == college && !item.floor && !item.scene
                     : item.scene && item.scene == selection.scene) &&
            !item.isSelected())
            m_tree->setCurrentItem(*each, 0, QItemSelectionModel::ClearAndSelect);
    }
    m_addMap->setVisible(!project.map());
    m_remove->setEnabled(!m_tree->selectedItems().isEmpty());
}

} // namespace quad
