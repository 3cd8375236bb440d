#pragma once

#include "editor/import/AssetImport.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>
#include <QTreeWidget>

namespace quad {

/// The facts about a model that is being imported, and the corrections that can be made to it.
class ImportOptions : public QWidget {
public:
    explicit ImportOptions(std::function<void(const Asset&)> revised);

    void showDraft(const ModelDraft& draft);
    /// In place of a draft.
    void showText(const QString& text);

private:
    QComboBox* setting(const char* name, const QStringList& labels, const std::function<void(int)>& apply);
    template <class Item, class E>
    void fillList(QTreeWidget* tree, QList<Item> Asset::*list, E Item::*member);

    std::function<void(const Asset&)> m_revised;
    Asset m_asset;
    QLabel *m_facts, *m_notes;
    QPushButton* m_locate;
    QWidget* m_settings;
    QComboBox *m_units, *m_axis, *m_detail;
    QTabWidget* m_lists;
    QTreeWidget *m_meshes, *m_empties;
};

} // namespace quad
