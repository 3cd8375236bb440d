#pragma once

#include "editor/ui/shell/Workspace.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace quad {

/// The models that can be placed: imported ones, then the kit's. Models are imported and updated from here.
class ModelShelf : public QWidget {
    Q_OBJECT
public:
    explicit ModelShelf(Workspace& workspace);

    void chooseFilesToImport();
    void importFiles(const QStringList& paths);

    void choose(const ModelRef& model);

    void clearChoice() { m_list->clearSelection(); }

    /// Offers an update if the source of an imported model has changed.
    void checkSources();

signals:
    /// The user wants to place this.
    void chosen(const quad::Object& prototype, const quad::ModelRef& building);
    /// What was chosen is being dragged, or has been let go, at this place on the screen.
    void carried(QPoint global, bool drop);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void sync();
    void makeThumbnails();
    void showMenu(QPoint at);
    void openDialog(const QList<Asset>& assets);
    void reimport(const Asset& asset);
    void adopt(const QList<Asset>& assets);

    Workspace& m_workspace;
    QListWidget* m_list;
    QPushButton* m_update;
    QLabel* m_nothing;
    QLineEdit* m_search = new QLineEdit;
    QComboBox* m_group = new QComboBox;
    bool m_carrying = false;
    QList<ModelRef> m_models;
    QStringList m_keys; ///< Of the thumbnails, for each model.
    QHash<QString, QIcon> m_thumbnails;
    Job m_drawing;
};

} // namespace quad
