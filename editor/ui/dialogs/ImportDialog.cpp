#include "editor/ui/dialogs/ImportDialog.h"

#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/dialogs/ImportOptions.h"
#include "editor/ui/dialogs/Turntable.h"
#include "editor/ui/shell/Theme.h"
#include "runtime/platform/FileSystem.h"

#include <QBoxLayout>

namespace quad {

ImportDialog::ImportDialog(ProjectFile file, const QList<Asset>& assets, QWidget* parent)
    : QDialog(parent), m_file(std::move(file)), m_files(new QListWidget), m_preview(new Turntable),
      m_options(new ImportOptions([this](const Asset& asset) { revise(asset); })),
      m_accept(makeButton(Tr::tr("Import"), "import", this, [this] { store(); })), m_busy(new BusyBar) {
    setWindowTitle(Tr::tr("Import models"));
    m_files->setFixedWidth(190);
    m_files->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_options->setFixedWidth(380);
    m_accept->setDefault(true);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(12);
    columns->addWidget(m_files);
    columns->addWidget(m_preview, 1);
    columns->addWidget(m_options);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_busy);
    buttons->addStretch();
    buttons->addWidget(makeButton(Tr::tr("Cancel"), "cancel", this, [this] { reject(); }));
    buttons->addWidget(m_accept);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(columns, 1);
    layout->addLayout(buttons);
    m_files->setVisible(assets.size() > 1);
    resize(assets.size() > 1 ? 1080 : 900, 580);
    for (const Asset& asset : assets) {
        m_entries.push_back({asset, {}});
        m_files->addItem(QFileInfo(asset.source).fileName());
        read(m_entries.size() - 1);
    }
    connect(m_files, &QListWidget::currentRowChanged, this, &ImportDialog::showCurrent);
    connect(this, &QDialog::rejected, m_busy, &BusyBar::abandon);
    m_files->setCurrentRow(0);
}

void ImportDialog::read(size_t index) {
    ++m_pending;
    m_busy->run(
        Tr::tr("Reading %1").arg(m_entries[index].asset.name),
        [asset = m_entries[index].asset](Progress& progress) { return draftModel(asset, progress); },
        [this, index](Result<ModelDraft> draft) { take(index, std::move(draft)); });
}

void ImportDialog::revise(const Asset& asset) {
    const auto index = size_t(m_files->currentRow());
    Entry& entry = m_entries[index];
    const bool newFolders = std::exchange(entry.asset, asset).settings.textureFolders != asset.settings.textureFolders;
    m_accept->setEnabled(false);
    if (newFolders || !entry.draft || !*entry.draft) return read(index);
    ModelDraft draft = **entry.draft;
    draft.asset = asset;
    ++m_pending;
    m_busy->run(
        Tr::tr("Applying the settings"), [draft](Progress& progress) { return reviseDraft(draft, progress); },
        [this, index, before = **entry.draft](Result<ModelDraft> revised) {
            if (!revised) {
                showError(this, windowTitle(), revised.error());
                m_entries[index].asset = before.asset;
            }
            take(index, revised ? std::move(revised) : before);
        });
}

void ImportDialog::take(size_t index, Result<ModelDraft> draft) {
    --m_pending;
    m_files->item(int(index))
        ->setIcon(swatch(!draft                              ? QColor(255, 92, 92)
                         : draft->source->warnings.isEmpty() ? QColor(88, 214, 141)
                                                             : QColor(255, 196, 61)));
    m_entries[index].draft = std::move(draft);
    if (int(index) == m_files->currentRow() || m_pending == 0) showCurrent();
}

void ImportDialog::showCurrent() {
    const Entry& entry = m_entries[size_t(m_files->currentRow())];
    const bool readable = entry.draft && *entry.draft;
    m_preview->showShape(readable ? (*entry.draft)->shape : nullptr);
    if (readable)
        m_options->showDraft(**entry.draft);
    else
        m_options->showText(entry.draft ? entry.draft->error().message() : Tr::tr("Reading…"));
    const auto ready = std::ranges::count_if(m_entries, [](const Entry& e) { return e.draft && *e.draft; });
    m_accept->setEnabled(m_pending == 0 && ready > 0);
    m_accept->setText(m_entries.size() == 1 ? Tr::tr("Import")
                                            : Tr::tr("Import %1 of %2").arg(ready).arg(m_entries.size()));
}

void ImportDialog::store() {
    std::vector<ModelDraft> drafts;
    for (const Entry& entry : m_entries)
        if (entry.draft && *entry.draft) drafts.push_back(**entry.draft);
    m_accept->setEnabled(false);
    m_busy->run(
        Tr::tr("Importing"),
        [file = m_file, drafts](Progress& progress) {
            QList<Asset> stored;
            const Status all = guarded({}, [&] {
                for (const ModelDraft& draft : drafts) {
                    progress.report(float(stored.size()) / float(drafts.size()));
                    stored << storeDraft(file, draft).orThrow();
                }
            });
            for (const Asset& asset : all ? QList<Asset>() : stored) removeFile(file.pathOf(asset));
            return all ? Result<QList<Asset>>(stored) : all.error();
        },
        [this](const Result<QList<Asset>>& stored) {
            m_accept->setEnabled(true);
            if (!stored) return showError(this, Tr::tr("The model cannot be imported"), stored.error());
            m_imported = *stored;
            accept();
        });
}

} // namespace quad
