#include "editor/ui/Outline.h"

#include "editor/document/Edits.h"
#include "editor/ui/Dialogs.h"
#include "editor/ui/Theme.h"
#include "runtime/player/Hud.h"

namespace quad {

namespace {
struct OutlineRow {
    quint64 id;
    QString text, iconName;
};

/// Touches only the rows that differ, so that scrolling is kept and a drag stays cheap.
void showRows(QListWidget& list, const std::vector<OutlineRow>& rows, quint64 current) {

    const QSignalBlocker quiet(list);
    while (list.count() > int(rows.size())) delete list.takeItem(list.count() - 1);
    int currentRow = -1;
    for (int i = 0; i < int(rows.size()); ++i) {
        const OutlineRow& row = rows[size_t(i)];
        QListWidgetItem* item = i < list.count() ? list.item(i) : new QListWidgetItem(&list);
        if (row.id == current) currentRow = i;
        if (item->data(Qt::UserRole).toULongLong() == row.id && item->text() == row.text) continue;

        item->setData(Qt::UserRole, row.id);
        item->setText(row.text);
        item->setIcon(icon(row.iconName));
    }
    if (list.currentRow() != currentRow) list.setCurrentRow(currentRow);
}

/// Each kind's icon is named after its key.
QString iconNameOf(const ObjectData& data) {
    return std::visit([](const auto& kind) { return kind.kind.key; }, data);
}
} // namespace

Outline::Outline(Document& document) : m_document(document), m_scenes(new QListWidget), m_objects(new QListWidget) {
    const auto adder = [this](SceneKind kind) {
        return [this, kind] {
            m_document.edit(Tr::tr("Add a scene"), [&](Project& project, Selection& selection) {
                selection = {addScene(project, kind), {}};
            });
        };
    };
    m_addMap = makeButton(Tr::tr("Add map"), "addMap", this, adder(SceneKind::Map));
    m_removeScene = makeButton({}, "removeScene", this, [this] {
        m_document.edit(Tr::tr("Remove %1").arg(m_document.scene()->name),
                        [](Project& project, Selection& selection) { removeScene(project, selection.scene); });
    });
    m_removeScene->setIcon(icon("delete"));
    m_removeScene->setToolTip(Tr::tr("Remove this scene"));
    m_removeScene->setAccessibleName(m_removeScene->toolTip());
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_addMap, 1);
    buttons->addWidget(makeButton(Tr::tr("Add studio"), "addStudio", this, adder(SceneKind::Studio)), 1);
    buttons->addWidget(m_removeScene);
    m_scenes->setObjectName("scenes");
    m_objects->setObjectName("objects");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 0, 8, 8);
    for (QListWidget* list : {m_scenes, m_objects}) {
        list->setUniformItemSizes(true);
        list->setIconSize({17, 17});
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list->setMinimumHeight(60);
    }
    layout->addWidget(m_scenes, 2);
    layout->addLayout(buttons);
    layout->addWidget(m_objects, 3);
    // A list picks its first row when it gains focus; only a real selection counts.
    const auto chosen = [](QListWidget* list) {
        return list->selectedItems().isEmpty() ? 0 : list->selectedItems().first()->data(Qt::UserRole).toULongLong();
    };
    connect(m_scenes, &QListWidget::itemSelectionChanged, this, [=, this] {
        if (chosen(m_scenes)) m_document.select({SceneId{chosen(m_scenes)}, {}});
    });
    connect(m_scenes, &QListWidget::itemClicked, this, [this] { m_document.select(ObjectId()); });
    connect(m_objects, &QListWidget::itemSelectionChanged, this,
            [=, this] { m_document.select(ObjectId{chosen(m_objects)}); });
    connect(&document, &Document::changed, this, &Outline::sync);
    connect(&document, &Document::selectionChanged, this, &Outline::sync);
    sync();
}

void Outline::sync() {
    const Project& project = m_document.project();
    std::vector<OutlineRow> scenes, objects;
    for (const Scene& scene : project.scenes) scenes.push_back({scene.id.value, scene.name, keyOf(scene.kind)});
    for (const ObjectPtr& object : m_document.scene() ? m_document.scene()->objects : QList<ObjectPtr>()) {
        const College* college = object->as<Anchor>() ? project.collegeAt(object->id) : nullptr;
        objects.push_back({object->id.value, college ? college->name : object->name, iconNameOf(object->data)});
    }
    // What students use comes before the scenery.
    std::stable_partition(objects.begin(), objects.end(),
                          [](const OutlineRow& row) { return row.iconName != QLatin1String(Prop::kind.key); });
    showRows(*m_scenes, scenes, m_document.selection().scene.value);
    showRows(*m_objects, objects, m_document.selection().object.value);
    m_addMap->setVisible(!project.map());
    m_removeScene->setEnabled(m_document.scene() != nullptr);
}

} // namespace quad
