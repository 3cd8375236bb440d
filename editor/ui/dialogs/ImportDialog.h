#pragma once

#include "editor/import/AssetImport.h"
#include "editor/ui/shell/BusyBar.h"

#include <QDialog>
#include <QListWidget>
#include <QPushButton>

namespace quad {

class ImportOptions;
class Turntable;

/// Reads models in the background, shows each beside a person, and stores those that could be read.
class ImportDialog : public QDialog {
    Q_OBJECT
public:
    /// The assets' sources are absolute.
    ImportDialog(ProjectFile file, const QList<Asset>& assets, QWidget* parent);

    const QList<Asset>& imported() const { return m_imported; }

private:
    struct Entry {
        Asset asset;
        std::optional<Result<ModelDraft>> draft;
    };

    void read(size_t index);
    void revise(const Asset& asset);
    void take(size_t index, Result<ModelDraft> draft);
    void showCurrent();
    void store();

    ProjectFile m_file;
    std::vector<Entry> m_entries;
    QList<Asset> m_imported;
    int m_pending = 0;
    QListWidget* m_files;
    Turntable* m_preview;
    ImportOptions* m_options;
    QPushButton* m_accept;
    BusyBar* m_busy;
};

} // namespace quad
