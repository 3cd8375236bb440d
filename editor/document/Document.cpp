#include "editor/document/Document.h"

#include "editor/document/Backups.h"
#include "editor/document/Edits.h"
#include "editor/document/ProjectCopy.h"
#include "editor/identity/CourseVault.h"
#include "runtime/model/world/Bindings.h"

#include <QCryptographicHash>
#include <QScopedValueRollback>

namespace quad {

class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& label, Project before, Selection selectedBefore)
        : QUndoCommand(label), m_document(document), m_before(std::move(before)), m_after(document.project()),
          m_selectedBefore(std::move(selectedBefore)), m_selectedAfter(document.selection()) {}

    void undo() override {
        emit m_document.interrupting();
        m_document.replace(m_before, m_selectedBefore);
    }

    void redo() override {
        if (std::exchange(m_fresh, false)) return;
        emit m_document.interrupting();
        m_document.replace(m_after, m_selectedAfter);
    }

    void rewrite(const std::function<void(Project&)>& change) {
        change(m_before);
        change(m_after);
    }

private:
    Document& m_document;
    Project m_before, m_after;
    Selection m_selectedBefore, m_selectedAfter;
    bool m_fresh = true; ///< The document already holds the result.
};

Document::Transaction::Transaction(Document& document, QString label)
    : m_document(document), m_label(std::move(label)), m_original(document.project()),
      m_selection(document.selection()) {}

Document::Transaction::~Transaction() {
    if (m_open) m_document.replace(m_original, m_selection);
}

void Document::Transaction::update(const Change& change) {
    Project project = m_original;
    Selection selection = m_selection;
    change(project, selection);
    followBindings(project);
    m_document.replace(project, selection);
}

void Document::Transaction::commit() {
    if (std::exchange(m_open, false) && m_document.project() != m_original)
        m_document.m_history.push(new Step(m_document, m_label, m_original, m_selection));
}

Document::Document(ProjectFile file) : m_file(std::move(file)) {
    select(Selection());
    acceptDisk();
}

QList<ObjectPtr> Document::selectedObjects() const {
    return scene() ? objectsAmong(*scene(), m_selection.objects()) : QList<ObjectPtr>();
}

QString Document::selectionName() const {
    return selected() && m_selection.others.isEmpty()
               ? selected()->name
               : Tr::tr("%n object(s)", nullptr, int(m_selection.objects().size()));
}

void Document::select(Selection selection) {
    replace(project(), std::move(selection));
}

void Document::noteTyping(QObject* field, std::function<void()> store) {
    m_typingIn = field;
    m_storeTyping = std::move(store);
    emit typing();
}

Project Document::withTyping() {
    Project trial = project();
    const QScopedValueRollback trying(m_trial, &trial);
    if (m_typingIn) m_storeTyping();
    return trial;
}

void Document::edit(const QString& label, const Change& change) {
    if (m_trial) {
        Selection selection = m_selection;
        return change(*m_trial, selection);
    }
    // A field that an edit takes off the screen stores its text, as a second step after that edit's own.
    if (m_editing) m_editing->commit();
    emit interrupting();
    Transaction transaction(*this, label);
    const QScopedValueRollback editing(m_editing, &transaction);
    transaction.update(change);
    transaction.commit();
}

void Document::replace(const Project& project, Selection selection) {
    if (!project.scene(selection.scene))
        selection = {project.scenes.isEmpty() ? SceneId() : project.scenes.first().id, {}};
    if (selection.object) {
        QSet<ObjectId> present;
        for (const ObjectPtr& object : objectsAmong(*project.scene(selection.scene), selection.objects()))
            present << object.id();
        QList<ObjectId> kept;
        for (const ObjectId id : selection.objects())
            if (present.remove(id)) kept << id;
        selection.pick(kept);
    } else {
        selection.others.clear();
        if (const College* college = project.college(selection.college); !college)
            selection.college = {};
        else if (project.map() && project.map()->find(college->anchor))
            selection = {project.map()->id, college->anchor};
    }
    const Selection selectedBefore = std::exchange(m_selection, selection);
    if (project != m_file.project) emit changed(std::exchange(m_file.project, project));
    if (selectedBefore != selection) emit selectionChanged(selectedBefore);
}

Status Document::save() {
    emit interrupting();
    if (Status there = checkProjectFolder(m_file); !there) return there;
    keepBackup(m_file);
    Status saved = saveProject(m_file);
    if (saved) markSaved();
    return saved;
}

void Document::markSaved() {
    acceptDisk();
    m_history.setClean();
}

void Document::rewriteHistory(const std::function<void(Project&)>& change) {
    for (int i = 0; i < m_history.count(); ++i)
        if (auto* step = dynamic_cast<Step*>(const_cast<QUndoCommand*>(m_history.command(i)))) step->rewrite(change);
    change(m_file.project);
}

Status Document::becomeNewCourse() {
    emit interrupting();
    const auto renew = [id = CourseId::generate()](Project& project) { makeNewCourse(project, id); };
    return guarded(m_file.path, [&] {
        const bool inStep = !changedOnDisk();
        ProjectFile stored = openProject(m_file.path).orThrow();
        renew(stored.project);
        keepBackup(stored);
        saveProject(stored).orThrow();
        if (inStep) acceptDisk();
        const Project before = project();
        rewriteHistory(renew);
        emit changed(before);
    });
}

void Document::continueIn(const ProjectFile& copy) {
    emit interrupting();
    rewriteHistory([&](Project& project) { rebaseSources(project, m_file.folder(), copy.folder()); });
    m_file.path = copy.path;
    edit(Tr::tr("Save as"), [&](Project& project, Selection&) { project = copy.project; });
    markSaved();
}

namespace {

QByteArray digestOf(const QString& path) {
    const auto bytes = readFile(path, maxProjectBytes);
    return bytes ? QCryptographicHash::hash(*bytes, QCryptographicHash::Sha1) : QByteArray();
}

} // namespace

bool Document::changedOnDisk() const {
    const QByteArray digest = digestOf(m_file.path);
    return !digest.isEmpty() && digest != m_diskDigest;
}

void Document::acceptDisk() {
    m_diskDigest = digestOf(m_file.path);
}

Status Document::reload() {
    const auto file = openProject(m_file.path);
    if (!file) return file.error();
    m_file.warnings = file->warnings;
    edit(Tr::tr("Reload"), [&](Project& project, Selection&) { project = file->project; });
    markSaved();
    return {};
}

} // namespace quad
