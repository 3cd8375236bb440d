#include "editor/ui/panels/ModelShelf.h"

#include "editor/document/Edits.h"
#include "editor/tools/PlaceTool.h"
#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/dialogs/ImportDialog.h"
#include "editor/ui/shell/Theme.h"
#include "runtime/assets/Thumbnail.h"
#include "runtime/assets/kit/Kit.h"
#include "runtime/widgets/Labels.h"

#include <QMenu>
#include <QMouseEvent>

namespace quad {

namespace {
constexpr int everyGroup = -1, importedGroup = -2;
}

ModelShelf::ModelShelf(Workspace& workspace)
    : m_workspace(workspace), m_list(new QListWidget), m_nothing(plainLabel({}, "note")) {
    m_nothing->setWordWrap(true);
    m_nothing->setAlignment(Qt::AlignCenter);
    m_list->setObjectName("models");
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize({64, 48});

    m_list->setDragEnabled(false);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->viewport()->installEventFilter(this);
    m_search->setObjectName("findModels");
    m_search->setPlaceholderText(Tr::tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_group->setObjectName("modelGroup");
    m_group->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_group->addItem(Tr::tr("Everything"), everyGroup);
    for (size_t group = 0; group < choices(KitGroup()).size(); ++group)
        m_group->addItem(labelOf(KitGroup(group)), int(group));
    m_group->addItem(Tr::tr("Imported"), importedGroup);
    connect(m_search, &QLineEdit::textChanged, this, &ModelShelf::sync);
    connect(m_group, &QComboBox::activated, this, &ModelShelf::sync);
    m_list->setWordWrap(true);
    m_list->setStyleSheet("font-size: 11px");
    m_list->ensurePolished();
    m_list->setGridSize({98, m_list->iconSize().height() + 2 * m_list->fontMetrics().lineSpacing() + 14});
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    m_update = makeButton({}, "updateModels", this, [this] {
        for (const Asset& asset : m_workspace.document.project().assets)
            if (sourceChanged(m_workspace.document.file(), asset)) reimport(asset);
    });
    m_update->setProperty("role", "primary");
    auto* side = new QWidget;
    if (!isLaptopScreen()) side->setFixedWidth(160);
    auto* controls = new QVBoxLayout(side);
    controls->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{
             m_search, m_group,
             makeButton(Tr::tr("Import models…"), "importModels", this, [this] { chooseFilesToImport(); }), m_update})
        controls->addWidget(part);
    controls->addStretch();
    auto* layout = new QBoxLayout(isLaptopScreen() ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight, this);
    layout->setContentsMargins(8, 6, 8, 6);
    layout->addWidget(side);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_nothing, 1);
    connect(m_list, &QListWidget::itemActivated, this,
            [this](QListWidgetItem* item) { choose(m_models[m_list->row(item)]); });
    connect(m_list, &QWidget::customContextMenuRequested, this, &ModelShelf::showMenu);
    connect(&workspace.document, &Document::changed, this, [this](const Project& before) {
        if (before.assets != m_workspace.document.project().assets) sync();
    });
    connect(&workspace.document, &Document::selectionChanged, this, [this](const Selection& before) {
        if (before.scene != m_workspace.document.selection().scene) sync();
    });
    sync();
}

void ModelShelf::choose(const ModelRef& model) {
    if (const Asset* asset = m_workspace.document.project().asset(model.asset))
        emit chosen({.name = asset->name, .data = Prop{model}}, {});
    if (const KitPiece* piece = findKitPiece(model.kit))
        emit chosen(objectFor(*piece), piece->group == KitGroup::Colleges ? model : ModelRef());
}

/// A press chooses at once, so that the piece can be dragged straight into the scene as well as clicked there.
bool ModelShelf::eventFilter(QObject*, QEvent* event) {
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (!mouse) return false;
    if (mouse->button() == Qt::LeftButton && event->type() != QEvent::MouseButtonRelease) {
        const QModelIndex index = m_list->indexAt(mouse->position().toPoint());
        m_carrying = index.isValid();
        m_list->setCurrentIndex(index);
        if (m_carrying) choose(m_models[index.row()]);
        return true;
    }
    if (!m_carrying) return false;
    m_carrying = event->type() != QEvent::MouseButtonRelease;
    emit carried(mouse->globalPosition().toPoint(), !m_carrying);
    return true;
}

void ModelShelf::sync() {
    m_list->clear();
    m_models.clear();
    m_keys.clear();
    const auto add = [&](const ModelRef& model, const QString& label, const QString& key, int group,
                         const QString& alias = {}) {
        const int wanted = m_group->currentData().toInt();
        const QString typed = m_search->text().trimmed();
        if (typed.isEmpty() ? wanted != everyGroup && wanted != group &&
                                  !(wanted == int(KitGroup::People) && group == int(KitGroup::Staff))
                            : !(label + ' ' + key + ' ' + alias).contains(typed, Qt::CaseInsensitive))
            return;
        auto* item = new QListWidgetItem(m_thumbnails.value(key, swatch(palette().window().color())), label, m_list);
        item->setToolTip(
            "<p>" +
            (model.asset ? Tr::tr("%1. Right-click for its import settings.").arg(label) : label).toHtmlEscaped() +
            "</p>");
        item->setSizeHint(m_list->gridSize());
        m_models << model;
        m_keys << key;
    };
    for (const Asset& asset : m_workspace.document.project().assets)
        if (asset.kind == AssetKind::Model) add({asset.id, {}}, asset.name, asset.path, importedGroup);
    const bool outdoors = m_workspace.document.scene() && m_workspace.document.scene()->isMap();
    using enum KitGroup;
    for (const KitGroup group : outdoors
                                    ? std::array{Colleges, Landscape, Decor, Staff, People, Rooms, Furniture, Devices}
                                    : std::array{Furniture, Devices, Decor, Staff, People, Rooms, Landscape, Colleges})
        for (const KitPiece& piece : kitPieces())
            if (piece.group == group)
                add(kitModel(piece.name), Tr::tr(piece.label), piece.name, int(group),
                    piece.isPerson() ? std::get<Character>(objectFor(piece).data).title : QString());
    const QString sought = m_search->text().trimmed();
    m_nothing->setText(
        sought.isEmpty()
            ? Tr::tr("No models have been imported yet. Press “Import models…” to add your own.")
            : Tr::tr("Nothing matches “%1”. Try another word, or import a model of your own.").arg(sought.left(60)));
    m_list->setHidden(m_models.isEmpty());
    m_nothing->setHidden(!m_models.isEmpty());
    checkSources();
    makeThumbnails();
}

void ModelShelf::makeThumbnails() {
    const auto missing = std::ranges::find_if(m_keys, [&](const QString& key) { return !m_thumbnails.contains(key); });
    if (missing == m_keys.end() || m_drawing.running()) return;
    m_drawing.start(
        [file = m_workspace.document.file(), library = m_workspace.library,
         model = m_models[missing - m_keys.begin()]](Progress&) {
            const ShapePtr shape = library->find(file, model);
            return shape ? thumbnailOf(*shape) : QImage();
        },
        [this, key = *missing](const Result<QImage>& image) {
            m_thumbnails[key] = !image || image->isNull() ? icon("delete") : QIcon(QPixmap::fromImage(*image));
            if (QListWidgetItem* item = m_list->item(int(m_keys.indexOf(key)))) item->setIcon(m_thumbnails[key]);
            makeThumbnails();
        });
}

void ModelShelf::checkSources() {
    const ProjectFile& file = m_workspace.document.file();
    const auto changed =
        std::ranges::count_if(file.project.assets, [&](const Asset& asset) { return sourceChanged(file, asset); });
    m_update->setText(Tr::tr("Re-import %n changed", nullptr, int(changed)));
    m_update->setVisible(changed > 0);
}

void ModelShelf::showMenu(QPoint at) {
    const Document& document = m_workspace.document;
    const Asset* found =
        m_list->itemAt(at) ? document.project().asset(m_models[m_list->indexAt(at).row()].asset) : nullptr;
    if (!found) return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(Tr::tr("Import settings…"), this,
                    [this, asset = *found] { openDialog({withAbsoluteSource(m_workspace.document.file(), asset)}); });
    menu->addAction(Tr::tr("Re-import"), this, [this, asset = *found] { reimport(asset); });
    menu->addAction(Tr::tr("Remove from the project"), this,
                    [this, asset = *found] {
                        m_workspace.document.edit(
                            Tr::tr("Remove %1").arg(asset.name),
                            [&](Project& project, Selection&) { project.assets.removeAll(asset); });
                    })
        ->setEnabled(!document.project().usedAssets().contains(found->id));
    menu->popup(m_list->mapToGlobal(at));
}

void ModelShelf::chooseFilesToImport() {
    choosePaths(this, Tr::tr("Import models"), Wanted::Files, fileFilter(Tr::tr("Models"), {AssetKind::Model}),
                [this](const QStringList& paths) { importFiles(paths); });
}

void ModelShelf::importFiles(const QStringList& paths) {
    QList<Asset> assets;
    for (const QString& path : paths) assets << assetFor(path, AssetKind::Model);
    openDialog(assets);
}

void ModelShelf::openDialog(const QList<Asset>& assets) {
    auto* dialog = new ImportDialog(m_workspace.document.file(), assets, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { adopt(dialog->imported()); });
    dialog->open();
}

void ModelShelf::reimport(const Asset& asset) {
    m_workspace.busy->run(
        Tr::tr("Importing %1").arg(asset.name),
        [file = m_workspace.document.file(), asset](Progress& progress) {
            const ModelDraft draft = draftModel(withAbsoluteSource(file, asset), progress).orThrow();
            return std::pair(storeDraft(file, draft).orThrow(), draft.source->warnings);
        },
        [this](const Result<std::pair<Asset, QStringList>>& stored) {
            if (!stored) return showError(this, Tr::tr("The model cannot be imported"), stored.error());
            adopt({stored->first});
            if (!stored->second.isEmpty()) showMessage(this, stored->first.name, stored->second.join('\n'));
        });
}

void ModelShelf::adopt(const QList<Asset>& assets) {
    if (assets.isEmpty()) return;
    const bool isNew = !m_workspace.document.project().asset(assets.first().id);
    m_workspace.document.edit(Tr::tr("Import %1").arg(assets.first().name), [&](Project& project, Selection&) {
        for (const Asset& asset : assets) {
            if (isNew)
                project.assets.append(asset);
            else
                replaceAsset(project, asset);
        }
    });
    if (!isNew || !m_workspace.document.scene()) return;
    // Loaded first, or the pointer's first move over the scene would wait for it.
    const ModelRef model{assets.first().id, {}};
    m_workspace.busy->run(
        Tr::tr("Loading models"),
        [file = m_workspace.document.file(), library = m_workspace.library, model](Progress&) {
            library->find(file, model);
        },
        [this, model](const Status&) {
            m_list->setCurrentRow(int(m_models.indexOf(model)));
            choose(model);
        });
}

} // namespace quad
