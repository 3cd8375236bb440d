#pragma once

#include "editor/document/ProjectCopy.h"
#include "runtime/model/ProjectFile.h"

#include <QPointer>
#include <QUndoStack>

namespace quad {

/// The scene being edited and what is picked in it.
struct Selection {
    SceneId scene;
    ObjectId object; ///< The one that the inspector shows.
    QList<ObjectId> others;
    CollegeId college; ///< Only for one that has no anchor by which to pick it.

    bool operator==(const Selection&) const = default;

    QList<ObjectId> objects() const { return object ? QList{object} + others : QList<ObjectId>(); }

    void pick(const QList<ObjectId>& objects) { *this = {scene, objects.value(0), objects.mid(1)}; }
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

    void selectAll(const QList<ObjectId>& objects) { select({m_selection.scene, objects.value(0), objects.mid(1)}); }

    /// In the scene's order.
    QList<ObjectPtr> selectedObjects() const;
    /// The object's name, or such as "3 objects".
    QString selectionName() const;

    /// One undo step, or none if nothing changed.
    void edit(const QString& label, const Change& change);

    /// A field holds text that it has not stored yet. `store` would make that edit, if the text is still unstored.
    void noteTyping(QObject* field, std::function<void()> store);
    /// The project as it would be if that text were stored now. Nothing changes.
    Project withTyping();

    QUndoStack& history() { return m_history; }

    bool modified() const { return !m_history.isClean(); }

    /// Keeps a backup of the file that it replaces.
    Status save();

    /// Goes on in a folder that has been moved or renamed. Changes stay unsaved.
    void follow(const QString& path) { m_file.path = path; }

    /// Goes on in what copyProject() made. Undo still works: paths to files outside the project are adjusted
    /// throughout.
    void continueIn(const ProjectFile& copy);
    /// Makes it a course of its own, on disk too and throughout the undo history, so that what is exported next cannot
    /// be left without a project. Other changes stay unsaved.
    Status becomeNewCourse();
    /// Whether the file differs from what was last opened, saved or accepted.
    bool changedOnDisk() const;
    void acceptDisk();
    /// Takes the file's content as an edit, so that undo returns to what was being worked on.
    Status reload();

signals:
    /// After an edit, an undo or a step of a drag.
    void changed(const quad::Project& before);
    void selectionChanged(const quad::Selection& before);
    /// An open transaction must end now, because something else is about to change the project.
    void interrupting();
    void typing();

private:
    class Step;
    void replace(const Project& project, Selection selection);
    void markSaved();
    /// Changes the project and every state that undo can bring back.
    void rewriteHistory(const std::function<void(Project&)>& change);

    ProjectFile m_file;
    Selection m_selection;
    QUndoStack m_history;
    QByteArray m_diskDigest;
    Transaction* m_editing = nullptr; ///< That of the edit() under way.
    QPointer<QObject> m_typingIn;
    std::function<void()> m_storeTyping;
    Project* m_trial = nullptr; ///< While set, edit() changes only this.
};

} // namespace quad
