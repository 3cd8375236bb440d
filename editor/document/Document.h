#pragma once

#include "runtime/model/ProjectFile.h"

#include <QUndoStack>

namespace quad {

/// The scene being edited and the object picked in it.
struct Selection {
    SceneId scene;
    ObjectId object;

    bool operator==(const Selection&) const = default;
};

/// An open project. Every change goes through edit() or a Transaction, and can be undone.
class Document : public QObject {
    Q_OBJECT
public:
    /// Changes a copy of the project, and may move the selection with it.
    using Change = std::function<void(Project&, Selection&)>;

    /// A change that is still being made, such as a drag. It is rolled back unless it is committed.
    class Transaction {
    public:
        Transaction(Document& document, QString label);
        ~Transaction();
        Q_DISABLE_COPY_MOVE(Transaction)

        /// Starts again from the project as it was.
        void update(const Change& change);
        void commit();

    private:
        Document& m_document;
        QString m_label;
        Project m_original;
        Selection m_selection;
        bool m_open = true;
    };

    explicit Document(ProjectFile file);

    const ProjectFile& file() const { return m_file; }

    const Project& project() const { return m_file.project; }

    const Selection& selection() const { return m_selection; }

    const Scene* scene() const { return project().scene(m_selection.scene); }

    const Object* selected() const { return scene() ? scene()->find(m_selection.object) : nullptr; }

    void select(Selection selection);

    void select(ObjectId object) { select({m_selection.scene, object}); }

    /// One undo step, or none if nothing changed.
    void edit(const QString& label, const Change& change);

    QUndoStack& history() { return m_history; }

    bool modified() const { return !m_history.isClean(); }

    Status save();

signals:
    /// After an edit, an undo or a step of a drag.
    void changed(const quad::Project& before);
    void selectionChanged(const quad::Selection& before);
    /// An open transaction must end now, because something else is about to change the project.
    void interrupting();

private:
    class Step;
    void replace(const Project& project, Selection selection);

    ProjectFile m_file;
    Selection m_selection;
    QUndoStack m_history;
};

} // namespace quad
