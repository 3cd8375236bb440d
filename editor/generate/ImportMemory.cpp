#include "editor/generate/ImportMemory.h"

#include "editor/document/Edits.h"
#include "runtime/base/Hash.h"

#include <QDataStream>

namespace quad {
namespace {

quint64 noteKey(quint64 id, std::string_view name) {
    return Hasher().add(id).list(name).value();
}

/// Quick to find, and unlikely to be shared by items of two courses.
quint64 stampOf(const DraftItem& item) {
    const auto ofText = [](const QString& text) { return Hasher().list(text.toUtf8()).value(); };
    return std::visit(
        Overloaded{[&](const DraftPage& page) { return ofText(page.text + page.link); },
                   [](const DraftFile& file) { return quint64(QFileInfo(file.path).size()); },
                   [&](const DraftQuiz& quiz) { return ofText(quiz.exercise.questions.value(0).prompt); }},
        item.content);
}

} // namespace

ImportMemory::ImportMemory(const CourseOrigin& origin) : m_name(origin.name) {
    QDataStream stream(origin.imported);
    for (quint64 key = 0; !stream.atEnd();) {
        stream >> key;
        stream >> m_notes[key];
    }
}

ImportMemory::ImportMemory(const Project& project, const CourseDraft& draft) {
    QStringList names;
    int best = 0;
    for (const CourseOrigin& origin : project.imports) {
        names << origin.name;
        ImportMemory earlier(origin);
        int items = 0, known = 0, unchanged = 0;
        for (const DraftSection& section : draft.sections)
            for (const DraftItem& item : section.items) {
                const quint64 stamp = earlier.recall(earlier.ownIdOf(item.key), "stamp");
                ++items;
                known += stamp != 0 ? 1 : 0;
                unchanged += stamp == stampOf(item) ? 1 : 0;
            }
        const bool same = origin.name.startsWith(draft.name) ? known > 0 || !draft.whole : 2 * unchanged > items;
        if (!same || known + unchanged < best) continue;
        best = known + unchanged;
        *this = std::move(earlier);
    }
    if (m_name.isEmpty()) m_name = unusedName(draft.name.isEmpty() ? "course" : draft.name, names);
}

quint64 ImportMemory::ownIdOf(const QString& key) const {
    return idValueOf((m_name + '\n' + key).toUtf8());
}

quint64 ImportMemory::idOf(const QString& key) const {
    const quint64 own = ownIdOf(key), other = recall(own, "stands for");
    return other != 0 ? other : own;
}

void ImportMemory::redirect(const QString& key, quint64 id) {
    note(ownIdOf(key), "stands for", id);
}

quint64 ImportMemory::recall(quint64 id, std::string_view name) const {
    const auto found = m_notes.find(noteKey(id, name));
    return found == m_notes.end() ? 0 : found->second;
}

void ImportMemory::note(quint64 id, std::string_view name, quint64 value) {
    if (value == 0)
        m_notes.erase(noteKey(id, name));
    else
        m_notes[noteKey(id, name)] = value;
}

void ImportMemory::restoreTicks(CourseDraft& draft) const {
    for (DraftSection& section : draft.sections)
        for (DraftItem& item : section.items)
            if (recall(ownIdOf(item.key), item.heldBack.isEmpty() ? "unticked" : "ticked") != 0)
                item.ticked = !item.heldBack.isEmpty();
}

void ImportMemory::storeIn(Project& project, const CourseDraft& draft) {
    for (const DraftSection& section : draft.sections)
        for (const DraftItem& item : section.items) {
            const quint64 id = ownIdOf(item.key);
            note(id, "stamp", stampOf(item));
            note(id, "ticked", item.ticked && !item.heldBack.isEmpty() ? 1 : 0);
            note(id, "unticked", !item.ticked && item.heldBack.isEmpty() ? 1 : 0);
        }
    CourseOrigin origin{m_name};
    QDataStream stream(&origin.imported, QIODevice::WriteOnly);
    for (const auto& [key, value] : m_notes) stream << key << value;
    const auto earlier = std::ranges::find(project.imports, m_name, &CourseOrigin::name);
    if (earlier == project.imports.end())
        project.imports << origin;
    else
        *earlier = origin;
}

} // namespace quad
