#pragma once

#include "editor/import/courses/CourseDraft.h"

namespace quad {

/// What the earlier imports of one course brought: for each thing, a number under each of some names.
class ImportMemory {
public:
    /// That of the course that the draft is a later state of, or else a new one.
    ImportMemory(const Project& project, const CourseDraft& draft);

    /// The id of what has this key in the source, unless it has taken over another's.
    quint64 idOf(const QString& key) const;
    /// From now on the key stands for `id`, as when a file was renamed.
    void redirect(const QString& key, quint64 id);
    /// 0 if nothing is noted.
    quint64 recall(quint64 id, std::string_view name) const;
    void note(quint64 id, std::string_view name, quint64 value);

    bool knows(quint64 id) const { return recall(id, "imported") != 0; }

    void setKnown(quint64 id, bool known) { note(id, "imported", known ? 1 : 0); }

    /// Ticks and unticks as staff did last time.
    void restoreTicks(CourseDraft& draft) const;
    /// Also notes the draft's ticks, and what tells it from other courses.
    void storeIn(Project& project, const CourseDraft& draft);

private:
    explicit ImportMemory(const CourseOrigin& origin);
    quint64 ownIdOf(const QString& key) const;

    QString m_name;
    std::map<quint64, quint64> m_notes;
};

} // namespace quad
