#include "editor/ui/dialogs/ImportOptions.h"

#include "editor/ui/dialogs/Dialogs.h"

#include <QFormLayout>
#include <QHeaderView>
#include <QLocale>

namespace quad {

namespace {
constexpr std::array unitScales{1.0F, 0.01F, 0.001F, 0.0254F, 0.3048F, 10.0F, 100.0F};
constexpr std::array detailShares{1.0F, 0.5F, 0.25F, 0.1F, 0.03F};

template <class E>
QStringList labelsOf() {
    QStringList labels;
    for (const Choice& choice : choices(E())) labels << Tr::tr(choice.label);
    return labels;
}

int placeIn(std::span<const float> values, float value) {
    return int(std::ranges::find(values, value) - values.begin());
}

QStringList notesOn(const ModelDraft& draft) {
    QStringList notes = draft.source->warnings;
    if (notes.size() > 5) notes = notes.mid(0, 4) << Tr::tr("%n more warning(s).", nullptr, int(notes.size() - 4));
    const QVector3D size = draft.facts.bounds.size();
    const float longest = std::max({size.x(), size.y(), size.z()});
    if (draft.facts.triangles > 0 && (longest < 0.05F || longest > (draft.facts.skinned ? 20 : 2000)))
        notes << Tr::tr("That is an unusual size. Check the units.");
    if (draft.facts.triangles > propBudget && longest < 8 && !draft.facts.skinned)
        notes << Tr::tr("Props under %1 triangles keep a full room smooth on older computers. If you will place many "
                        "of these, try less detail.")
                     .arg(QLocale().toString(qint64(propBudget)));
    return notes;
}
} // namespace

ImportOptions::ImportOptions(std::function<void(const Asset&)> revised)
    : m_revised(std::move(revised)), m_facts(wrappedLabel({})), m_notes(wrappedLabel({}, "problem")),
      m_settings(new QWidget), m_lists(new QTabWidget), m_meshes(new QTreeWidget), m_empties(new QTreeWidget) {
    m_facts->setObjectName("facts");
    m_notes->setObjectName("notes");
    m_locate = makeButton(Tr::tr("Locate the textures…"), "locate", this, [this] {
        choosePaths(this, Tr::tr("Choose the folder with the textures"), Wanted::Folder, {},
                    [this](const QStringList& folders) {
                        m_asset.settings.textureFolders << folders.first();
                        m_revised(m_asset);
                    });
    });
    m_units = setting("units",
                      {Tr::tr("As in the file"), Tr::tr("Centimetres (÷ 100)"), Tr::tr("Millimetres (÷ 1,000)"),
                       Tr::tr("Inches"), Tr::tr("Feet"), Tr::tr("10 times larger"), Tr::tr("100 times larger")},
                      [this](int i) { m_asset.settings.scale = unitScales[size_t(i)]; });
    m_axis = setting("axis", labelsOf<UpAxis>(), [this](int i) { m_asset.settings.upAxis = UpAxis(i); });
    m_detail = setting("detail",
                       {Tr::tr("Keep every triangle"), Tr::tr("Simplify to a half"), Tr::tr("Simplify to a quarter"),
                        Tr::tr("Simplify to a tenth"), Tr::tr("Simplify as far as it goes")},
                       [this](int i) { m_asset.settings.keepTriangles = detailShares[size_t(i)]; });
    m_meshes->setObjectName("meshes");
    m_empties->setObjectName("empties");
    m_meshes->setHeaderLabels({Tr::tr("Mesh"), Tr::tr("Role")});
    m_empties->setHeaderLabels({Tr::tr("Empty", "a named spot in a model"), Tr::tr("Becomes, when placed")});
    for (QTreeWidget* tree : {m_meshes, m_empties}) {
        tree->setRootIsDecorated(false);
        tree->header()->setSectionResizeMode(QHeaderView::Stretch);
        m_lists->addTab(tree, {});
    }
    auto* form = new QFormLayout(m_settings);
    form->setContentsMargins({});
    form->addRow(Tr::tr("Units"), m_units);
    form->addRow(Tr::tr("Up axis"), m_axis);
    form->addRow(Tr::tr("Detail"), m_detail);
    form->addRow(m_lists);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{m_facts, m_notes, m_locate, m_settings})
        layout->addWidget(part, part == m_settings);
    layout->addStretch();
}

QComboBox* ImportOptions::setting(const char* name, const QStringList& labels, const std::function<void(int)>& apply) {
    auto* combo = new QComboBox;
    combo->setObjectName(name);
    combo->addItems(labels);
    connect(combo, &QComboBox::activated, this, [=, this](int index) {
        apply(index);
        m_revised(m_asset);
    });
    return combo;
}

template <class Item, class E>
void ImportOptions::fillList(QTreeWidget* tree, QList<Item> Asset::*list, E Item::*member) {
    const QList<Item> items = m_asset.*list;
    bool same = tree->topLevelItemCount() == items.size();
    for (int i = 0; same && i < items.size(); ++i) same = tree->topLevelItem(i)->text(0) == items[i].name;
    if (!same) tree->clear();
    // A row gets its drop-down at once in a short list, and in a long one when it is picked.
    const auto offer = [=, this](QTreeWidgetItem* row) {
        const int i = tree->indexOfTopLevelItem(row);
        if (i < 0) return;
        if (!tree->itemWidget(row, 1))
            tree->setItemWidget(
                row, 1, setting("", labelsOf<E>(), [=, this](int choice) { (m_asset.*list)[i].*member = E(choice); }));
        static_cast<QComboBox*>(tree->itemWidget(row, 1))->setCurrentIndex(int((m_asset.*list)[i].*member));
    };
    for (int i = 0; i < items.size(); ++i) {
        QTreeWidgetItem* row = same ? tree->topLevelItem(i) : new QTreeWidgetItem(tree, {items[i].name});
        if (items.size() <= 100 || tree->itemWidget(row, 1))
            offer(row);
        else
            row->setText(1, labelOf(items[i].*member));
    }
    disconnect(tree, &QTreeWidget::itemClicked, this, nullptr);
    connect(tree, &QTreeWidget::itemClicked, this, offer);
}

void ImportOptions::showDraft(const ModelDraft& draft) {
    const bool other = std::exchange(m_asset, draft.asset).id != draft.asset.id;
    const ModelFacts& facts = draft.facts;
    const auto length = [&](int axis) {
        return QLocale().toString(facts.bounds.size()[axis], 'f', facts.bounds.size().length() < 0.5F ? 3 : 2);
    };
    QStringList lines{QFileInfo(m_asset.source).fileName(),
                      Tr::tr("%1 m wide, %2 m high, %3 m deep").arg(length(0), length(1), length(2)),
                      Tr::tr("%Ln triangle(s)", nullptr, int(facts.triangles))};
    if (!facts.clips.isEmpty()) lines << Tr::tr("%n animation clip(s)", nullptr, int(facts.clips.size()));
    m_facts->setText(lines.join('\n'));
    m_notes->setText(notesOn(draft).join('\n'));
    m_notes->setVisible(!m_notes->text().isEmpty());
    m_locate->setVisible(!draft.source->missingTextures.isEmpty());
    m_settings->show();
    m_units->setCurrentIndex(placeIn(unitScales, m_asset.settings.scale));
    m_axis->setCurrentIndex(int(m_asset.settings.upAxis));
    m_detail->setCurrentIndex(placeIn(detailShares, m_asset.settings.keepTriangles));
    fillList(m_meshes, &Asset::meshes, &MeshSetting::role);
    fillList(m_empties, &Asset::empties, &Empty::use);
    m_lists->setTabText(0, Tr::tr("Meshes (%1)").arg(m_asset.meshes.size()));
    m_lists->setTabText(1, Tr::tr("Empties (%1)").arg(m_asset.empties.size()));
    if (other)
        m_lists->setCurrentIndex(
            std::ranges::any_of(m_asset.empties, [](const Empty& empty) { return empty.use != EmptyUse::None; }));
}

void ImportOptions::showText(const QString& text) {
    m_facts->clear();
    m_notes->setText(text);
    m_notes->show();
    m_locate->hide();
    m_settings->hide();
}

} // namespace quad
