#pragma once

#include "editor/ui/shell/Workspace.h"
#include "runtime/model/Field.h"

#include <QFormLayout>
#include <QWidget>

namespace quad {

/// Rows of labels and editors that follow the project. It knows nothing of what they edit: addFields() fills it.
class Form : public QWidget {
public:
    explicit Form(Workspace& workspace);

    Workspace& workspace() const { return m_workspace; }

    const Project& project() const { return m_workspace.document.project(); }

    void addHeading(const QString& text);
    void addNote(const QString& text);

    void addRow(QWidget* widget) { m_layout->addRow(widget); }

    /// The editor is named after the field's key.
    void addRow(const Field& field, QWidget* editor, bool unitInLabel = false);

    /// Below the last editor, with no label.
    void addBelow(QWidget* widget) { m_layout->addRow(QString(), widget); }

    void addTick(const QString& label, const std::function<bool()>& ticked, const std::function<void(bool)>& tick);
    /// A heading that folds. True while what belongs under it should be added.
    bool addFold(const QString& key, const QString& text);

    int rowCount() const { return m_layout->rowCount(); }

    /// For the rows from `first` to the last so far.
    void showRowsWhile(int first, const std::function<bool()>& shown);

    void onRefresh(std::function<void()> refresher) { m_refreshers.push_back(std::move(refresher)); }

    /// Shows the project's present values.
    void refresh();
    /// The form must be made anew once this gives another value.
    void dependOn(const std::function<QString()>& shape);
    bool stale() const;

    /// Called when something was folded or unfolded.
    std::function<void()> refolded;

private:
    Workspace& m_workspace;
    QFormLayout* m_layout;
    std::vector<std::function<void()>> m_refreshers;
    std::vector<std::pair<std::function<QString()>, QString>> m_shapes;
};

/// Translated.
QString unitOf(const Field& field);

} // namespace quad
