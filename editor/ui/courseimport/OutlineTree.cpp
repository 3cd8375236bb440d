#include "editor/ui/courseimport/OutlineTree.h"

#include "editor/generate/ImportMemory.h"
#include "editor/import/courses/SectionNames.h"
#include "editor/import/media/MediaIntake.h"

#include <QCompleter>
#include <QHeaderView>
#include <QLineEdit>

namespace quad {
namespace {

constexpr int indexRole = Qt::UserRole, venueRole = Qt::UserRole + 1;

QString describeItem(const DraftItem& item) {
    const auto ofFile = [](const DraftFile& file) {
        const AssetKind kind = assetKindOf(file.name).value_or(AssetKind::File);
        const QString label = kind == AssetKind::File || kind == AssetKind::Model
                                  ? QFileInfo(file.name).suffix().toUpper()
                                  : labelOf(kind);
        return file.captions.isEmpty() ? label : label + " + " + labelOf(AssetKind::Captions);
    };
    const auto ofQuiz = [](const DraftQuiz& quiz) {
        return (quiz.exercise.assessed ? Tr::tr("Assessed exercise. Questions: %1")
                                       : Tr::tr("Practice exercise. Questions: %1"))
            .arg(quiz.exercise.questions.size());
    };
    return std::visit(Overloaded{ofFile, ofQuiz,
                                 [](const DraftPage& page) {
                                     return labelOf(page.link.isEmpty() ? BookKind::Page : BookKind::Link);
                                 }},
                      item.content);
}

QTreeWidgetItem* outlineRow(const QString& name, qsizetype index) {
    auto* row = new QTreeWidgetItem({name});
    row->setData(0, indexRole, index);
    row->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable | Qt::ItemIsUserCheckable);
    return row;
}

QString renamingIn(const QTreeWidgetItem& row, const QString& original) {
    return row.text(0) == original ? QString() : row.text(0).trimmed();
}

} // namespace

OutlineTree::OutlineTree() {
    setObjectName("outline");
    setAccessibleName(Tr::tr("Outline"));
    setHeaderLabels({Tr::tr("Name"), Tr::tr("What it is")});
    header()->setSectionResizeMode(QHeaderView::Stretch);
    setEditTriggers(NoEditTriggers);
    connect(this, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* row) { editItem(row, 0); });
    setExpandsOnDoubleClick(false);
}

void OutlineTree::show(const CourseDraft& draft, const Project* project) {
    clear();
    m_draft = draft;
    m_venues.clear();
    m_placed.clear();
    if (project && !project->scenes.isEmpty()) {
        const ImportMemory memory(*project, draft);
        memory.restoreTicks(m_draft);
        for (qsizetype i = 0; i < draft.sections.size(); ++i)
            if (memory.knows(memory.idOf(draft.sections[i].key))) m_placed << i;
        m_venues = roomsForSections(*project);
        std::ranges::stable_sort(m_venues, {}, [](const VenueChoice& choice) { return naturalOrderOf(choice.name); });
        QList<VenueChoice> studios{{{}, Tr::tr("A new studio")}};
        for (const College& college : project->colleges)
            if (takesStudios(*project, college))
                studios.append({{college.id}, Tr::tr("A new studio in %1").arg(college.name)});
        m_venues = studios + m_venues;
    }
    for (qsizetype i = 0; i < m_draft.sections.size(); ++i) {
        const DraftSection& section = m_draft.sections.at(i);
        QTreeWidgetItem* parent = outlineRow(section.name, i);
        parent->setFlags(parent->flags() | Qt::ItemIsAutoTristate);
        QFont bold = font();
        bold.setBold(true);
        parent->setFont(0, bold);
        for (qsizetype k = 0; k < section.items.size(); ++k) {
            QTreeWidgetItem* row = outlineRow(section.items[k].title, k);
            row->setCheckState(0, section.items[k].ticked ? Qt::Checked : Qt::Unchecked);
            const QString& caution = section.items[k].heldBack;
            row->setText(1, caution.isEmpty() ? describeItem(section.items[k])
                                              : caution + ' ' + describeItem(section.items[k]));
            row->setToolTip(1, row->text(1).toHtmlEscaped().prepend("<p>"));
            parent->addChild(row);
        }
        addTopLevelItem(parent);
    }
    expandAll();
    offerRooms();
}

void OutlineTree::offerRooms() {
    for (int i = 0; i < topLevelItemCount() && !m_venues.isEmpty(); ++i) {
        QTreeWidgetItem* row = topLevelItem(i);
        if (m_placed.contains(row->data(0, indexRole).toLongLong()))
            row->setText(1, Tr::tr("Imported before, and will be updated"));
        if (!row->text(1).isEmpty() || itemWidget(row, 1)) continue;
        auto* rooms = new QComboBox;
        rooms->setObjectName("room");
        rooms->setAccessibleName(Tr::tr("Room"));
        for (const VenueChoice& choice : std::as_const(m_venues)) rooms->addItem(choice.name);
        rooms->setEditable(true);
        rooms->setInsertPolicy(QComboBox::NoInsert);
        rooms->completer()->setCompletionMode(QCompleter::PopupCompletion);
        rooms->completer()->setFilterMode(Qt::MatchContains);
        connect(rooms->lineEdit(), &QLineEdit::editingFinished, rooms,
                [rooms] { rooms->setEditText(rooms->itemText(rooms->currentIndex())); });
        rooms->setCurrentIndex(row->data(0, venueRole).toInt());
        connect(rooms, &QComboBox::currentIndexChanged, this, [row](int index) { row->setData(0, venueRole, index); });
        setItemWidget(row, 1, rooms);
    }
}

void OutlineTree::moveCurrent(int by) {
    QTreeWidgetItem* row = currentItem();
    if (!row) return;
    QTreeWidgetItem* parent = row->parent() ? row->parent() : invisibleRootItem();
    const int from = parent->indexOfChild(row), to = std::clamp(from + by, 0, parent->childCount() - 1);
    parent->insertChild(to, parent->takeChild(from));
    row->setExpanded(true);
    setCurrentItem(row);
    offerRooms();
}

CourseDraft OutlineTree::draft() const {
    CourseDraft chosen = m_draft;
    chosen.sections.clear();
    for (int i = 0; i < topLevelItemCount(); ++i) {
        const QTreeWidgetItem& parent = *topLevelItem(i);
        DraftSection& section =
            chosen.sections.emplaceBack(m_draft.sections.at(parent.data(0, indexRole).toLongLong()));
        section.newName = renamingIn(parent, section.name);
        section.venue = m_venues.value(parent.data(0, venueRole).toInt()).venue;
        const QList<DraftItem> items = std::exchange(section.items, {});
        for (int k = 0; k < parent.childCount(); ++k) {
            DraftItem& item = section.items.emplaceBack(items.at(parent.child(k)->data(0, indexRole).toLongLong()));
            item.newTitle = renamingIn(*parent.child(k), item.title);
            item.ticked = parent.child(k)->checkState(0) == Qt::Checked;
        }
    }
    return chosen;
}

} // namespace quad
